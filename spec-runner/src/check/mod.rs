//! Checking cases and the book, and telling the result.

mod consistency;
mod implementation;
mod known;
mod mutation;
mod reference;
mod report;
mod trials;

use std::collections::BTreeSet;

use indicatif::{ProgressBar, ProgressFinish};
use itertools::Itertools;
use rayon::prelude::*;
use strum::IntoEnumIterator;

pub use implementation::{Answer, Implementation, Profile};
pub use known::KnownFailures;
pub use report::Report;
pub use trials::trials;

use crate::{Case, Expected, Suite, workers};
use consistency::Consistency;
use report::Entry;

/// What reports call the reference implementation.
const REFERENCE: &str = "reference";

/// What came of one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The implementation did as the case says.
    Passed,
    /// It did not, and this is how.
    Failed(String),
    /// It was not asked, or declined, for this reason.
    Skipped(String),
}

impl<T> From<Result<T, String>> for Verdict {
    fn from(result: Result<T, String>) -> Self {
        result.map_or_else(Self::Failed, |_| Self::Passed)
    }
}

impl Suite {
    /// Checks the reference, the rules and these cases against each other.
    pub fn check(&self, cases: &[&Case]) -> Report {
        let entries = each(cases, |case| Entry::of_case(case, self.check_case(case).into()));
        Report::new(REFERENCE.to_owned(), entries)
    }

    /// Checks every case, and the book as a whole.
    pub fn check_all(&self) -> Report {
        let runs = each(&Vec::from_iter(&self.cases), |case| self.check_case(case));
        let problems = Consistency::iter().flat_map(|check| {
            let errors = check.run(self, || Self::fired_by_examples(self.cases.iter().zip(&runs)));
            errors.into_iter().map(move |error| Entry::of_problem(check.into(), error))
        });
        let problems = problems.collect_vec();
        let cases = self.cases.iter().zip(runs).map(|(case, run)| Entry::of_case(case, run.into()));
        Report::new(REFERENCE.to_owned(), cases.chain(problems).collect())
    }

    /// Checks another implementation against these cases.
    pub fn check_with(&self, cases: &[&Case], implementation: &dyn Implementation) -> Report {
        let profile = implementation.profile();
        let entries = each(cases, |case| {
            let language = self.languages.get(&case.language).ok();
            Entry::of_case(case, implementation::check(case, implementation, &profile, language))
        });
        Report::new(profile.to_string(), entries)
    }

    /// The rules that examples fire. One that fails has been reported, and is taken at its word.
    fn fired_by_examples<'a>(
        runs: impl Iterator<Item = (&'a Case, &'a Result<BTreeSet<&'a str>, String>)>,
    ) -> BTreeSet<String> {
        let fired = runs.filter(|(case, _)| case.is_example()).flat_map(|(case, run)| match run {
            Ok(fired) => fired.iter().map(|&rule| rule.to_owned()).collect(),
            Err(_) => case.rules.clone(),
        });
        fired.collect()
    }
}

/// Works through cases in parallel, and shows progress if standard error is a terminal.
fn each<T: Send>(cases: &[&Case], work: impl Fn(&Case) -> T + Sync) -> Vec<T> {
    let progress = ProgressBar::new(cases.len() as u64).with_finish(ProgressFinish::AndClear);
    let results = cases.par_iter().with_max_len(1).map(|case| work(case));
    workers::run(|| results.inspect(|_| progress.inc(1)).collect())
}

/// Expected against actual.
fn mismatch(expected: &Expected, actual: &BTreeSet<String>) -> String {
    let actual = actual.iter().join("\n");
    format!("{}\n{}", field("expected", &expected.to_string()), field("actual", &actual))
}

/// A name, and beside it a text whose lines stay aligned.
fn field(name: &str, text: &str) -> String {
    format!("{name:>8}: {}", text.trim_end().replace('\n', "\n          "))
}

/// A failure with the case that it is about.
fn describe(case: &Case, failure: &str) -> String {
    let input = case.program.input.iter().map(|(key, value)| field(key, value));
    let about = [field("about", &case.about), field("program", &case.program.text)];
    about.into_iter().chain(input).chain([failure.to_owned()]).join("\n")
}
