//! Narrows the rules or equations to try, by the head of one part of their input.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::plan::{Pattern, Plan};
use super::trees::{children, head};
use crate::Tree;

/// Numbers of plans, always in the order in which they were given.
#[derive(Clone, Default)]
pub struct Index {
    /// Which input, which of its children, and so on.
    path: Vec<usize>,
    by_head: FxHashMap<Box<str>, Vec<usize>>,
    /// Those that demand no particular head there.
    others: Vec<usize>,
}

impl Index {
    /// Looks at the place where the plans demand the greatest number of different heads.
    pub fn new(plans: &[(usize, &Plan)]) -> Self {
        let demands = plans.iter().map(|(_, plan)| demands(&plan.inputs.lead)).collect_vec();
        let variety = demands.iter().flatten().unique().counts_by(|(path, _)| path);
        let best = variety.into_iter().max_by_key(|&(path, heads)| (heads, path));
        let path = best.map(|(path, _)| path.clone()).unwrap_or_default();

        let mut index = Self { path, ..Self::default() };
        for (&(number, _), demands) in plans.iter().zip(&demands) {
            if let Some(&(_, head)) = demands.iter().find(|(path, _)| *path == index.path) {
                let bucket = index.by_head.entry(head.into());
                bucket.or_insert_with(|| index.others.clone()).push(number);
            } else {
                index.by_head.values_mut().for_each(|bucket| bucket.push(number));
                index.others.push(number);
            }
        }
        index
    }

    pub fn candidates(&self, inputs: &[Tree]) -> &[usize] {
        let tree = self.path.split_first().and_then(|(&first, rest)| {
            rest.iter().try_fold(inputs.get(first)?, |tree, &place| children(tree).get(place))
        });
        tree.and_then(|tree| self.by_head.get(head(tree))).unwrap_or(&self.others)
    }
}

/// The heads that a row of patterns demands, each with its path.
fn demands(patterns: &[Pattern]) -> Vec<(Vec<usize>, &str)> {
    let mut found = Vec::new();
    for (place, pattern) in patterns.iter().enumerate() {
        if let Pattern::Branch(head, _) | Pattern::Later(head, _) = pattern {
            found.push((vec![place], &**head));
        }
        let inner = match pattern {
            Pattern::Branch(_, sequence) => demands(&sequence.lead),
            Pattern::Cons(parts) => demands(&parts[..1]),
            _ => continue,
        };
        found.extend(inner.into_iter().map(|(path, head)| ([vec![place], path].concat(), head)));
    }
    found
}
