//! Claims of bisimilarity as the suite sees them.

use std::ops::Range;

use itertools::Itertools;
use spec_runner::{Auditor, Language, Program as Case, Token};

use super::processes::BOUNDS;
use super::{Core, LIMITS, Loaded, Start};
use crate::diagnostic::Diagnostic;
use crate::erlang::atom::atom;
use crate::erlang::bisimulation::{self, Verdict};
use crate::erlang::machine::Machine;
use crate::erlang::outcome::Outcome;
use crate::erlang::processes::OUTSIDE;
use crate::erlang::run;
use crate::erlang::syntax::{FunName, Mfa};
use crate::erlang::term::Term;

/// The language `bisim`. A program is a module whose functions `left` and `right` take the
/// observed pid. If it has `instances/0`, that gives lists of further arguments to compare them on.
pub struct Bisimulation;

const OUTCOMES: [&str; 2] = ["not bisimilar", "bisimilar"];

impl Language for Bisimulation {
    fn name(&self) -> &'static str {
        "bisim"
    }

    fn run(&self, case: &Case) -> Result<Vec<String>, String> {
        let outcome = |verdict: &Verdict| OUTCOMES[usize::from(verdict.is_bisimilar())].to_owned();
        Ok(verdicts(case)?.iter().map(outcome).unique().collect())
    }

    fn observe(&self, _: &Case, _: &mut dyn Auditor) -> Result<Vec<String>, String> {
        Ok(Vec::new())
    }

    fn canonical(&self, outcome: &str) -> Result<String, String> {
        let known = OUTCOMES.into_iter().find(|known| *known == outcome.trim());
        known.map(str::to_owned).ok_or("expected `bisimilar` or `not bisimilar`".to_owned())
    }

    fn diagnose(&self, case: &Case) -> Vec<Diagnostic> {
        Core.diagnose(case)
    }

    fn highlight(&self, text: &str) -> Vec<(Range<usize>, Token)> {
        Core.highlight(text)
    }

    fn transcript(&self, case: &Case) -> Option<String> {
        let verdicts = verdicts(case).ok()?;
        Some(match (verdicts.iter().find(|verdict| !verdict.is_bisimilar()), &*verdicts) {
            (Some(verdict), _) | (None, [verdict]) => verdict.to_string(),
            (None, all) => {
                let states: usize = all.iter().flat_map(|verdict| verdict.states).sum();
                format!("bisimilar: {} exhaustive checks, of {states} states in all", all.len())
            }
        })
    }
}

fn verdicts(case: &Case) -> Result<Vec<Verdict>, String> {
    let loaded = Loaded::new(case)?.ok_or("the program does not parse")?;
    if let Some(error) = loaded.scope_error() {
        return Err(format!("the program is ill-scoped: {}", error.kind));
    }
    let Start::Call(module, _) = loaded.start else { return Err("expected a module".to_owned()) };
    let call = |name, arguments| Machine::calling(&loaded.program, module, name, arguments);
    let instances = match run::run(&mut call(atom!("instances"), Vec::new()), LIMITS) {
        Ok(Outcome::Value(instances)) => instances,
        Ok(Outcome::Exception(_, reason)) if reason == atom!("undef").into() => {
            Term::list([Term::Nil])
        }
        _ => return Err("`instances` gives no value".to_owned()),
    };
    let compare = |instance: &Term| {
        let arguments =
            [&Term::Pid(OUTSIDE)].into_iter().chain(instance.elements()).cloned().collect_vec();
        let [left, right] = [atom!("left"), atom!("right")].map(|name| {
            let function = FunName { name, arity: arguments.len() as u8 };
            let exists = matches!(loaded.program.export(Mfa { module, function }), Ok(Some(_)));
            exists
                .then(|| call(name, arguments.clone()))
                .ok_or(format!("`{}` is not exported", name.text()))
        });
        bisimulation::compare(left?, right?, BOUNDS).map_err(|why| why.to_string())
    };
    instances.elements().map(compare).collect()
}
