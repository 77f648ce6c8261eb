//! Partition refinement: states stay in one block until their weak steps lead to different ones.

use std::collections::BTreeSet;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::NodeIndex;
use petgraph::visit::{EdgeFiltered, EdgeRef};
use rustc_hash::FxHashMap;

use super::system::{Sight, System, Transition};

pub(super) type Block = u32;

/// The weak steps of a state: what is seen of each, and the block that it leads to.
type Signature = Vec<(Option<Sight>, Block)>;

/// Ever finer partitions, from one block to bisimilarity or until the two starts part.
pub(super) struct Refinement {
    /// The group of each state. States that reach each other unseen are alike, and form a group.
    group: Vec<usize>,
    /// For each round, the block of each group.
    rounds: Vec<Vec<Block>>,
}

impl Refinement {
    pub fn of(system: &System) -> Self {
        let graph = &system.graph;
        // Each group comes after those that it reaches unseen.
        let groups =
            kosaraju_scc(&EdgeFiltered::from_fn(graph, |edge| edge.weight().sight.is_none()));
        let mut group = vec![0; graph.node_count()];
        for (number, states) in groups.iter().enumerate() {
            states.iter().for_each(|state| group[state.index()] = number);
        }
        let mut steps = vec![BTreeSet::new(); groups.len()];
        for edge in graph.edge_references() {
            let (source, target) = (group[edge.source().index()], group[edge.target().index()]);
            let Transition { sight, .. } = edge.weight();
            if sight.is_some() || source != target {
                steps[source].insert((*sight, target));
            }
        }

        let mut refinement = Self { group, rounds: vec![vec![0; groups.len()]] };
        while refinement.parting(system.starts).is_none() {
            let blocks = &refinement.rounds[refinement.rounds.len() - 1];
            let finer = refine(&steps, blocks);
            if finer == *blocks {
                break;
            }
            refinement.rounds.push(finer);
        }
        refinement
    }

    /// The first round in which two states are in different blocks.
    pub fn parting(&self, states: [NodeIndex; 2]) -> Option<usize> {
        let [left, right] = states.map(|state| self.group[state.index()]);
        let round = self.rounds.partition_point(|blocks| blocks[left] == blocks[right]);
        (round < self.rounds.len()).then_some(round)
    }
}

/// One round. Blocks are numbered as they are met, so an unchanged partition comes out equal.
fn refine(steps: &[BTreeSet<(Option<Sight>, usize)>], blocks: &[Block]) -> Vec<Block> {
    let mut unseen: Vec<Vec<Block>> = Vec::with_capacity(steps.len());
    for (own, block) in steps.iter().zip(blocks) {
        let silent = own.iter().filter(|(sight, _)| sight.is_none());
        unseen.push(set(silent.flat_map(|(_, to)| &unseen[*to]).chain([block]).copied().collect()));
    }
    let mut signatures: Vec<Signature> = Vec::with_capacity(steps.len());
    for (own, block) in steps.iter().zip(blocks) {
        let mut signature = vec![(None, *block)];
        for &(sight, to) in own {
            match sight {
                None => signature.extend(&signatures[to]),
                Some(_) => signature.extend(unseen[to].iter().map(|block| (sight, *block))),
            }
        }
        signatures.push(set(signature));
    }
    let mut numbers = FxHashMap::default();
    let number = |key| {
        let next = numbers.len() as Block;
        *numbers.entry(key).or_insert(next)
    };
    blocks.iter().zip(&signatures).map(number).collect()
}

/// Sorts, which is quick for a few sorted runs, and keeps each member once.
fn set<T: Ord>(mut members: Vec<T>) -> Vec<T> {
    members.sort();
    members.dedup();
    members
}
