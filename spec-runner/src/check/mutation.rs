//! Checks the checks: a rule that is changed to say something else must fail some case.

use std::cmp::Reverse;

use itertools::Itertools;
use rayon::prelude::*;

use super::reference::audit;
use crate::rules::{BookError, RuleBook};
use crate::{Case, Suite, workers};

impl Suite {
    /// The mutants of rules that no case catches.
    pub fn surviving_mutants(&self) -> Vec<BookError> {
        let audited = |case: &Case, rules: &RuleBook| {
            let language = self.languages.get(&case.language)?;
            let fired = workers::guarded(|| audit(case, language, rules))?;
            Ok::<Vec<String>, String>(fired.into_iter().map(str::to_owned).collect())
        };
        workers::run(|| {
            // A case that fails as it stands would seem to catch every mutant.
            let sound = self.cases.par_iter();
            let sound = sound.filter_map(|case| Some((case, audited(case, &self.rules).ok()?)));
            let sound: Vec<(&Case, Vec<String>)> = sound.collect();

            let rules = self.rules.rules().collect_vec();
            let survivors = rules.into_par_iter().flat_map_iter(|(id, block)| {
                let likeliest_first = sound
                    .iter()
                    .filter(|(case, fired)| {
                        shared_words(&case.language, id) > 0 || nearness(fired, id) > 0
                    })
                    .sorted_by_cached_key(|(case, fired)| {
                        // A program that is rejected fires no rule, but may with a premise less.
                        let cited = nearness(&case.rules, id).max(1);
                        Reverse((cited, fired.is_empty(), nearness(fired, id)))
                    })
                    .collect_vec();
                let mut mutants = self.rules.mutants(id);
                mutants.retain(|mutant| {
                    likeliest_first.iter().all(|(case, _)| audited(case, &mutant.book).is_ok())
                });
                mutants.into_iter().map(move |mutant| BookError {
                    origin: block.origin.clone(),
                    message: format!("no case fails if `{id}` is changed: {}", mutant.description),
                })
            });
            survivors.collect()
        })
    }
}

/// A mutant shows where its rule fires or, if it has lost a premise, where a sibling does.
fn nearness(rules: &[String], id: &str) -> usize {
    rules.iter().map(|rule| shared_words(rule, id)).max().unwrap_or(0)
}

fn shared_words(left: &str, right: &str) -> usize {
    left.split('.').zip(right.split('.')).take_while(|(left, right)| left == right).count()
}
