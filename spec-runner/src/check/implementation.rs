//! Checks one case against an implementation other than the reference.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use itertools::Itertools;
use serde::Deserialize;

use super::{Verdict, field, mismatch};
use crate::suite::canonical;
use crate::{Case, Language, Program, workers};

/// An implementation of one or more of the book's languages.
pub trait Implementation: Sync {
    /// What it is, and what it can do.
    fn profile(&self) -> Profile;

    /// Runs a program. This is called from several threads at once.
    fn run(&self, language: &str, program: &Program) -> Answer;
}

/// What an implementation says about itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Profile {
    /// The name by which cases record its differences.
    pub name: String,
    /// Its release, or nothing.
    #[serde(default)]
    pub release: String,
    /// Each language that it implements, with the features that it has.
    pub languages: BTreeMap<String, BTreeSet<String>>,
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{} {}", self.name, self.release).trim_end())
    }
}

/// What an implementation makes of a program.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    /// It ran the program.
    Outcome(String),
    /// It ran the program several times, or in several ways. The case must allow each outcome.
    Outcomes(Vec<String>),
    /// It declines, for this reason.
    Skipped(String),
    /// It broke, in this way.
    Error(String),
}

/// With the reference at hand, an outcome need not be written in canonical text.
pub(super) fn check(
    case: &Case,
    implementation: &dyn Implementation,
    profile: &Profile,
    reference: Option<&dyn Language>,
) -> Verdict {
    let Some(features) = profile.languages.get(&case.language) else {
        return Verdict::Skipped(format!("needs the language {}", case.language));
    };
    let difference = case.difference(&profile.name, &profile.release);
    let expected = match difference {
        Some(difference) => match &difference.expected {
            Some(expected) => expected,
            None => return Verdict::Skipped(format!("no stable answer: {}", difference.because)),
        },
        None if case.features.is_subset(features) => &case.expected,
        None => {
            let missing = case.features.difference(features).format(", ");
            return Verdict::Skipped(format!("needs {missing}"));
        }
    };

    let answer = workers::guarded(|| Ok(implementation.run(&case.language, &case.program)));
    let outcomes = match answer.unwrap_or_else(Answer::Error) {
        Answer::Outcome(outcome) => vec![outcome],
        Answer::Outcomes(outcomes) => outcomes,
        Answer::Skipped(reason) => return Verdict::Skipped(reason),
        Answer::Error(message) => return Verdict::Failed(field("error", &message)),
    };
    let tidy = |text: String| {
        reference.and_then(|language| canonical(language, &text).ok()).unwrap_or(text)
    };
    let actual: BTreeSet<String> = outcomes.into_iter().map(tidy).collect();
    if !actual.is_empty() && actual.iter().all(|outcome| expected.allows(outcome)) {
        return Verdict::Passed;
    }
    let recorded = difference.map(|difference| field("differs", &difference.because));
    Verdict::Failed(recorded.into_iter().chain([mismatch(expected, &actual)]).join("\n"))
}
