//! RFL as a language of the book: how its cases are run, observed and shown.

mod exhibits;
mod recording;
mod trees;

use std::ops::Range;

use spec_runner::{Auditor, Claim, Language, Program as Case, Recording, Token};

use super::parse::{KEYWORDS, is_symbol};
use super::syntax::Rule;
use super::{Body, Bounds, Failure, Flaw, Function, Program, Runtime, Value, parse, semantics};
use crate::diagnostic::Diagnostic;
use crate::heap::Design;
use crate::ril::inversion::opposite;
use crate::ril::reference::support::{highlight, known_inputs};
use crate::ril::{Direction, Limits};

/// The reference implementation of RFL.
pub struct Rfl;

const LIMITS: Limits = Limits { depth: 1_000_000, steps: 200_000_000 };
/// The direct semantics counts calls, each of which is worth many instructions.
const DIRECT: Limits = Limits { steps: 2_000_000, ..LIMITS };

/// The call that a case makes.
struct Call<'p> {
    function: &'p Function,
    direction: Direction,
    value: Value,
}

impl Language for Rfl {
    fn name(&self) -> &'static str {
        "rfl"
    }

    /// Gives the direct outcome and the compiled one, so a case holds them to the same answer.
    fn run(&self, case: &Case) -> Result<Vec<String>, String> {
        let program = match program(case) {
            Ok(program) => program,
            Err(rejection) => return Ok(vec![rejection]),
        };
        let Call { function, direction, value } = call(case, &program)?;
        let design = Design::chained(1 << 16).map_err(|error| error.to_string())?;
        let direct =
            outcome(&semantics::apply(&program, function, direction, value.clone(), DIRECT))?;
        let compiled = Runtime::new(&program, design, LIMITS)
            .and_then(|mut runtime| runtime.apply(&function.name, direction, &value));
        let mut outcomes = vec![direct, outcome(&compiled)?];
        outcomes.dedup();
        Ok(outcomes)
    }

    /// A call is one step. One that has a result is then made the other way, as a second.
    fn observe(&self, case: &Case, auditor: &mut dyn Auditor) -> Result<Vec<String>, String> {
        let helpers = self.helpers();
        let mut claim = |claim| auditor.audit(claim, &*helpers);
        let rules = parse(&case.text, Bounds::DEFAULT).unwrap_or_default();
        if rules.into_iter().map(linearity).try_for_each(&mut claim).is_break() {
            return Ok(Vec::new());
        }
        let program = match program(case) {
            Ok(program) => program,
            Err(rejection) => return Ok(vec![rejection]),
        };
        let Call { function, direction, value } = call(case, &program)?;
        let tree = trees::program(&program);
        let mut observe = |direction, value: &Value| {
            let result = semantics::apply(&program, function, direction, value.clone(), DIRECT);
            let before = trees::start(&tree, &function.name, direction, value);
            let rule =
                if let Body::Add = function.body { "rfl.apply.add" } else { "rfl.apply.rule" };
            let _ = claim(match &result {
                Ok(result) => {
                    let after = trees::start(&tree, &function.name, opposite(direction), result);
                    Claim::Step { rule, direction, before, label: None, after }
                }
                Err(_) => Claim::Halt { relation: "rfl.apply", direction, configuration: before },
            });
            result
        };
        let result = observe(direction, &value);
        if let Ok(result) = &result
            && observe(opposite(direction), result) != Ok(value)
        {
            return Err("the call is not undone by running it the other way".to_owned());
        }
        Ok(vec![outcome(&result)?])
    }

    fn record(&self, case: &Case, recording: &mut Recording) -> Result<(), String> {
        if let Ok(program) = program(case) {
            recording::record(&program, call(case, &program)?, recording);
        }
        Ok(())
    }

    fn inputs(&self) -> &'static [&'static str] {
        &["call", "uncall"]
    }

    fn diagnose(&self, case: &Case) -> Vec<Diagnostic> {
        let checked =
            parse(&case.text, Bounds::DEFAULT).map(|it| Program::new(it, Bounds::DEFAULT));
        let program = match checked {
            Ok(Ok(program)) => program,
            Ok(Err(refusals)) => return refusals.into_iter().map(Into::into).collect(),
            Err(error) => return vec![error],
        };
        let failure = call(case, &program).ok().and_then(|Call { function, direction, value }| {
            semantics::apply(&program, function, direction, value, DIRECT).err()?.diagnostic()
        });
        program.warnings.iter().cloned().chain(failure).collect()
    }

    fn canonical(&self, outcome: &str) -> Result<String, String> {
        match outcome.trim() {
            "undefined" => Ok("undefined".to_owned()),
            text => value(text).map(|value| value.to_string()),
        }
    }

    fn highlight(&self, text: &str) -> Vec<(Range<usize>, Token)> {
        highlight(text, |_, word| match word {
            _ if KEYWORDS.contains(&word) => Token::Keyword,
            _ if is_symbol(word) => Token::Atom,
            _ => Token::Variable,
        })
    }

    fn generate(&self, name: &str, body: &str) -> Option<Result<String, String>> {
        Some(match name {
            "rfl-function" => exhibits::function(body),
            "rfl-rule" => exhibits::rule(body),
            "rfl-main" => exhibits::main(body),
            "rfl-copies" => exhibits::copies(body),
            "rfl-subsequences" => exhibits::subsequences(),
            "rfl-sharing" => exhibits::sharing(),
            _ => return None,
        })
    }
}

/// The program of a case, or else its outcome.
fn program(case: &Case) -> Result<Program, String> {
    let rules = parse(&case.text, Bounds::DEFAULT).map_err(|_| "rejected syntax")?;
    Program::new(rules, Bounds::DEFAULT)
        .map_err(|refusals| format!("rejected {}", refusals[0].flaw))
}

/// Reads `call: f [1, 2]`, or `uncall: f [1, 2]`.
fn call<'p>(case: &Case, program: &'p Program) -> Result<Call<'p>, String> {
    known_inputs(case, Rfl.inputs())?;
    let (direction, text) = match (case.input.get("call"), case.input.get("uncall")) {
        (Some(text), None) => (Direction::Forward, text),
        (None, Some(text)) => (Direction::Backward, text),
        _ => return Err("the case needs one input, `call` or `uncall`".to_owned()),
    };
    let (name, text) =
        text.trim().split_once(' ').ok_or("write a function, a space and a value")?;
    let function =
        program.function(name).ok_or_else(|| format!("there is no function `{name}`"))?;
    Ok(Call { function, direction, value: value(text)? })
}

fn value(text: &str) -> Result<Value, String> {
    text.parse().map_err(|error: Diagnostic| error.message)
}

fn outcome(result: &Result<Value, Box<Failure>>) -> Result<String, String> {
    match result {
        Ok(value) if value.leaves() > 1 << 20 => Err("the result is too large to list".to_owned()),
        Ok(value) => Ok(value.to_string()),
        Err(failure) if failure.cause.is_undefined() => Ok("undefined".to_owned()),
        Err(failure) => Err(failure.to_string()),
    }
}

/// That a rule binds what it uses and uses what it binds, or that it does not.
fn linearity(rule: Rule) -> Claim {
    let terms = vec![trees::rule(&rule)];
    let refusals = Program::new(vec![rule], Bounds::DEFAULT).err().unwrap_or_default();
    let holds =
        !refusals.iter().any(|refusal| matches!(refusal.flaw, Flaw::Unused | Flaw::Unbound));
    Claim::Judgement { relation: "rfl.variables", terms, holds }
}
