//! Cases as tests for `cargo test` and cargo-nextest, each named by its id.

use std::sync::Arc;

use itertools::Itertools;
use libtest_mimic::{Completion, Failed, Trial};
use strum::IntoEnumIterator;

use super::{Consistency, Implementation, Verdict, describe, implementation};
use crate::rules::BookError;
use crate::{Case, Errors, Suite};

/// A test of an implementation for each case.
pub fn trials(
    cases: Vec<Case>,
    implementation: impl Implementation + Send + 'static,
) -> Vec<Trial> {
    let shared = Arc::new((implementation.profile(), implementation));
    let trials = cases.into_iter().map(|case| {
        let shared = Arc::clone(&shared);
        trial(case, move |case| implementation::check(case, &shared.1, &shared.0, None))
    });
    trials.collect()
}

impl Suite {
    /// A test of the reference for each case, and tests of the book as a whole.
    pub fn into_trials(self) -> Vec<Trial> {
        let suite = Arc::new(self);
        let cases = suite.cases.iter().map(|case| {
            let suite = Arc::clone(&suite);
            trial(case.clone(), move |case| suite.check_case(case).into())
        });
        let whole = Consistency::iter().map(|check| {
            suite.trial(check.into(), move |suite| {
                check.run(suite, || {
                    let examples = suite.cases.iter().filter(|case| case.is_example());
                    let runs = examples.clone().map(|case| suite.check_case(case)).collect_vec();
                    Self::fired_by_examples(examples.zip(&runs))
                })
            })
        });
        cases.chain(whole).chain([suite.trial("book.mutants", Self::surviving_mutants)]).collect()
    }

    fn trial(
        self: &Arc<Self>,
        name: &'static str,
        check: impl FnOnce(&Self) -> Vec<BookError> + Send + 'static,
    ) -> Trial {
        let suite = Arc::clone(self);
        Trial::test(name, move || Errors::unless_empty(check(&suite)).map_err(Failed::from))
    }
}

fn trial(case: Case, check: impl FnOnce(&Case) -> Verdict + Send + 'static) -> Trial {
    Trial::ignorable_test(case.id.clone(), move || match check(&case) {
        Verdict::Passed => Ok(Completion::Completed),
        Verdict::Skipped(reason) => Ok(Completion::ignored_with(reason)),
        Verdict::Failed(how) => Err(format!("{}\n{}", case.origin, describe(&case, &how)).into()),
    })
}
