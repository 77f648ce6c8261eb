//! Claims of equivalence as the suite sees them.

use std::ops::Range;

use spec_runner::{Auditor, Language, Program as Case, Token};

use super::fold::Conditions;
use super::{Bounds, Refusal, Side, Verdict, compare};
use crate::diagnostic::Diagnostic;
use crate::erlang::Program;
use crate::erlang::reference::Core;
use crate::erlang::syntax::{self, Expr, Nesting, Node, Unit};

/// The language `equivalence`. A program is two expressions with a line `% against` between
/// them, or one, which is compared with what the input `fold` makes of it.
pub struct Equivalence;

const SEPARATOR: &str = "% against\n";

impl Language for Equivalence {
    fn name(&self) -> &'static str {
        "equivalence"
    }

    fn run(&self, case: &Case) -> Result<Vec<String>, String> {
        let word = match verdict(case)? {
            Verdict::Counterexample(_) => "different",
            Verdict::Exhaustive(_) => "equivalent",
            Verdict::NothingFound(tally) if tally.agreed > 0 => "no difference found",
            Verdict::NothingFound(_) => "undecided",
        };
        Ok(vec![word.to_owned()])
    }

    /// A verdict rests on thousands of runs, and none is checked step by step.
    fn observe(&self, _: &Case, _: &mut dyn Auditor) -> Result<Vec<String>, String> {
        Ok(Vec::new())
    }

    fn inputs(&self) -> &'static [&'static str] {
        &["fold"]
    }

    fn diagnose(&self, case: &Case) -> Vec<Diagnostic> {
        let (left, right) = case.text.split_once(SEPARATOR).unzip();
        // With blanks in place of what comes before it, the right side keeps its offsets.
        let right = right.map(|right| " ".repeat(case.text.len() - right.len()) + right);
        let sides = [left.unwrap_or(&case.text)].into_iter().chain(right.as_deref());
        sides.filter_map(|side| syntax::parse(side, Nesting::DEFAULT).err()).collect()
    }

    fn highlight(&self, text: &str) -> Vec<(Range<usize>, Token)> {
        Core.highlight(text)
    }

    fn transcript(&self, case: &Case) -> Option<String> {
        verdict(case).ok().map(|verdict| verdict.to_string())
    }
}

fn verdict(case: &Case) -> Result<Verdict, String> {
    let inputs: Vec<_> = case.input.iter().map(|(key, value)| (key.as_str(), value)).collect();
    let exprs = match (case.text.split_once(SEPARATOR), &inputs[..]) {
        (Some((left, right)), []) => [parse(left)?, parse(right)?],
        (None, [("fold", name)]) => {
            let conditions: Conditions =
                name.parse().map_err(|_| format!("no fold is `{name}`"))?;
            let mut folded = parse(&case.text)?;
            conditions.fold(&mut folded);
            [parse(&case.text)?, folded]
        }
        _ => {
            return Err("give two expressions with `% against` between, or one and a `fold`".into());
        }
    };
    if exprs[0] == exprs[1] {
        return Err("the two sides are the same expression".into());
    }
    let programs = [Program::default(), Program::default()];
    let sides = [0, 1].map(|at| Side { program: &programs[at], expr: &exprs[at], module: None });
    compare(&sides, Bounds::DEFAULT).map_err(|refusal| match refusal {
        Refusal::IllScoped(_, errors) => format!("a side is ill-scoped: {}", errors[0].kind),
        Refusal::Unfinished(unfinished) => unfinished.to_string(),
    })
}

fn parse(text: &str) -> Result<Node<Expr>, String> {
    match syntax::parse(text, Nesting::DEFAULT).map_err(|error| error.message)? {
        Unit::Expr(expr) => Ok(expr),
        Unit::Modules(_) => Err("a side must be an expression".into()),
    }
}
