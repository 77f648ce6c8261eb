//! Running Core Erlang backwards, as the suite sees it.

use std::ops::Range;

use spec_runner::{Auditor, Language, Program as Case, Token};

use super::{Lifted, Obstacle, Undone, lift};
use crate::diagnostic::Diagnostic;
use crate::erlang::reference::Core;
use crate::erlang::scope;
use crate::erlang::syntax::{self, Nesting, Unit};
use crate::erlang::term::Term;
use crate::heap::Design;
use crate::ril::Limits;

/// The language `reversible-erlang`. A program is a module, and its input `result` is given to
/// the first function that it exports.
pub struct ReversibleErlang;

const LIMITS: Limits = Limits { steps: 200_000_000, ..Limits::DEFAULT };

impl Language for ReversibleErlang {
    fn name(&self) -> &'static str {
        "reversible-erlang"
    }

    fn run(&self, case: &Case) -> Result<Vec<String>, String> {
        let result = case.input.get("result").filter(|_| case.input.len() == 1);
        let result = result.ok_or("the one input is `result`")?.parse::<Term>();
        let result = result.map_err(|error| format!("in `result`: {}", error.message))?;
        let design = Design::chained(1 << 16).map_err(|error| error.to_string())?;
        Ok(vec![match lifted(case)? {
            Err(obstacle) => format!("rejected {}", obstacle.kind),
            Ok(lifted) => match lifted.uncall(&result, design, LIMITS) {
                Undone::Arguments(arguments) => crate::erlang::Outcome::Value(arguments).text()?,
                Undone::Impossible => IMPOSSIBLE.to_owned(),
                Undone::Foreign(part) => return Err(format!("{part} is outside the fragment")),
                Undone::Unfinished(failure) => return Err(failure.to_string()),
            },
        }])
    }

    /// The steps are those of RIL, which its own cases check.
    fn observe(&self, _: &Case, _: &mut dyn Auditor) -> Result<Vec<String>, String> {
        Ok(Vec::new())
    }

    fn canonical(&self, outcome: &str) -> Result<String, String> {
        if outcome == IMPOSSIBLE { Ok(outcome.to_owned()) } else { Core.canonical(outcome) }
    }

    fn inputs(&self) -> &'static [&'static str] {
        &["result"]
    }

    fn diagnose(&self, case: &Case) -> Vec<Diagnostic> {
        Core.diagnose(case)
    }

    fn highlight(&self, text: &str) -> Vec<(Range<usize>, Token)> {
        Core.highlight(text)
    }

    fn transcript(&self, case: &Case) -> Option<String> {
        Some(lifted(case).ok()?.map_or_else(|obstacle| obstacle.to_string(), |it| it.to_string()))
    }
}

const IMPOSSIBLE: &str = "no arguments";

fn lifted(case: &Case) -> Result<Result<Lifted, Obstacle>, String> {
    let unit = syntax::parse(&case.text, Nesting::DEFAULT).map_err(|error| error.message)?;
    if let Some(error) = scope::check(&unit).first() {
        return Err(format!("the module is ill-scoped: {}", error.kind));
    }
    match &unit {
        Unit::Modules(modules) if let Some(first) = modules[0].item.exports.first() => {
            Ok(lift(&modules[0].item, first.item, crate::rfl::Bounds::DEFAULT))
        }
        _ => Err("the program must be a module that exports a function".to_owned()),
    }
}
