//! Checks one case against the reference, and the reference's run against the rules.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::mismatch;
use crate::rules::{Checker, RuleBook};
use crate::suite::canonical;
use crate::suite::case::rejection;
use crate::{Auditor, Case, Claim, Depth, Helpers, Language, Suite, workers};

/// How many claims of one case are checked, at most.
const MOST_CLAIMS: usize = 20_000;

impl Suite {
    /// Checks a case, and gives the rules that it fired.
    pub(super) fn check_case(&self, case: &Case) -> Result<BTreeSet<&str>, String> {
        let language = self.languages.get(&case.language)?;
        workers::guarded(|| {
            let actual = canonical_set(language, language.run(&case.program)?);
            let allowed = actual.iter().all(|outcome| case.expected.allows(outcome));
            let complete = case.expected.outcomes().all(|outcome| actual.contains(outcome));
            if actual.is_empty() || !allowed || !complete {
                return Err(mismatch(&case.expected, &actual));
            }
            audit(case, language, &self.rules)
        })
    }
}

fn canonical_set(language: &dyn Language, outcomes: Vec<String>) -> BTreeSet<String> {
    outcomes.into_iter().map(|text| canonical(language, &text).unwrap_or(text)).collect()
}

/// Confirms an observed run of a case by the rules, and gives those that fired.
pub(super) fn audit<'book>(
    case: &Case,
    language: &dyn Language,
    rules: &'book RuleBook,
) -> Result<BTreeSet<&'book str>, String> {
    if case.check == Depth::Outcome && case.rules.is_empty() {
        return Ok(BTreeSet::new());
    }
    let awaited = case.rules.iter().map(String::as_str).collect();
    let awaited = (case.check == Depth::Outcome).then_some(awaited);
    let mut audit = Audit { checker: rules.checker(), claims: 0, awaited };
    let observed = language.observe(&case.program, &mut audit);
    let fired = audit.checker.finish().map_err(|disagreement| disagreement.to_string())?;
    if audit.claims > MOST_CLAIMS && case.check == Depth::Steps {
        return Err(format!("the run has over {MOST_CLAIMS} steps; add `check: outcome`"));
    }

    let observed = canonical_set(language, observed?);
    if !observed.iter().all(|outcome| case.expected.allows(outcome)) {
        return Err(format!("when it is observed:\n{}", mismatch(&case.expected, &observed)));
    }
    let listed = || if fired.is_empty() { "none".to_owned() } else { fired.iter().join(", ") };
    if let Some(cited) = case.rules.iter().find(|cited| !fired.contains(cited.as_str())) {
        let exists = rules.rules().any(|(id, _)| id == cited);
        let fault = if exists { "does not fire" } else { "is not in the book" };
        return Err(format!("the case cites `{cited}`, which {fault}; these fire: {}", listed()));
    }
    let refused = case.expected.outcomes().any(|outcome| rejection(outcome).is_some());
    if case.rules.is_empty() && !fired.is_empty() && !refused {
        return Err(format!("the case cites no rule, though these fire: {}", listed()));
    }
    Ok(fired)
}

/// Passes claims on to the checker, for as long as the case wants them checked.
struct Audit<'book, 'case> {
    checker: Checker<'book>,
    claims: usize,
    /// For a case that is checked by its outcome, the cited rules that no step has named yet.
    awaited: Option<BTreeSet<&'case str>>,
}

impl Auditor for Audit<'_, '_> {
    fn audit(&mut self, claim: Claim, helpers: &dyn Helpers) -> ControlFlow<()> {
        self.claims += 1;
        if self.claims > MOST_CLAIMS || self.awaited.as_ref().is_some_and(BTreeSet::is_empty) {
            return ControlFlow::Break(());
        }
        if let (Some(awaited), Claim::Step { rule, .. }) = (&mut self.awaited, &claim) {
            awaited.remove(rule);
        }
        self.checker.audit(claim, helpers)
    }
}
