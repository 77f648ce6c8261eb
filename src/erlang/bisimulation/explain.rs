//! Why two systems are not bisimilar.

use std::collections::{BTreeSet, VecDeque};
use std::fmt;

use petgraph::graph::{EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;
use rustc_hash::FxHashSet;

use super::partition::Refinement;
use super::system::{Sight, System};
use crate::erlang::processes::{Move, brief};

/// How many pairs of a state and a set of states are tried for a difference in what can be seen.
const PATIENCE: usize = 100_000;

const SIDES: [&str; 2] = ["left", "right"];

/// A play in which one side moves and the other answers, until it cannot.
pub(super) struct Difference(Vec<Turn>);

/// A run of one side, and the other's answer to it.
struct Turn {
    side: usize,
    /// What happens in the run, a line each.
    run: Vec<String>,
    /// The same for the answer that holds out longest.
    answer: Option<Vec<String>>,
}

/// A way to a state, with what is seen on it.
#[derive(Clone)]
struct Path {
    edges: Vec<EdgeIndex>,
    sight: Option<Sight>,
    end: NodeIndex,
}

impl Difference {
    pub fn find(system: &System, refinement: &Refinement) -> Self {
        let unanswered = (0..2).filter_map(|side| Some((system.unanswered(side)?, side)));
        match unanswered.min_by_key(|(edges, _)| edges.len()) {
            Some((edges, side)) => {
                Self(vec![Turn { side, run: system.lines(&edges), answer: None }])
            }
            None => Self::play(system, refinement),
        }
    }

    /// Both sides can show the same sequences, so they differ in when they choose between them.
    fn play(system: &System, refinement: &Refinement) -> Self {
        let (mut turns, mut states) = (Vec::new(), system.starts);
        while let Some(round) = refinement.parting(states) {
            let paths = states.map(|state| system.weak_steps(state));
            // The rounds for which an answer keeps up. They must be fewer than before.
            let lasts =
                |a: &Path, b: &Path| refinement.parting([a.end, b.end]).unwrap_or(usize::MAX);
            let attacks = (0..2).flat_map(|side| paths[side].iter().map(move |path| (side, path)));
            let mut attacks = attacks.map(|(side, path)| {
                let answers =
                    paths[1 - side].iter().rev().filter(|other| other.sight == path.sight);
                (side, path, answers.max_by_key(|answer| lasts(path, answer)))
            });
            let wins =
                |path, answer: Option<&Path>| answer.is_none_or(|it| lasts(path, it) < round);
            let Some((side, path, answer)) = attacks.find(|(_, path, answer)| wins(path, *answer))
            else {
                break;
            };
            let lines = |path: &Path| system.lines(&path.edges);
            turns.push(Turn { side, run: lines(path), answer: answer.map(lines) });
            let Some(answer) = answer else { break };
            (states[side], states[1 - side]) = (path.end, answer.end);
        }
        Self(turns)
    }
}

impl System {
    /// A shortest way to each state that can be reached with at most one signal seen.
    fn weak_steps(&self, from: NodeIndex) -> Vec<Path> {
        let mut paths = vec![Path { edges: Vec::new(), sight: None, end: from }];
        let (mut known, mut next) = (FxHashSet::from_iter([(None, from)]), 0);
        while let Some(path) = paths.get(next).cloned() {
            next += 1;
            for edge in self.graph.edges(path.end) {
                let (sight, end) = (path.sight.or(edge.weight().sight), edge.target());
                if path.sight.and(edge.weight().sight).is_none() && known.insert((sight, end)) {
                    paths.push(Path {
                        edges: [&path.edges[..], &[edge.id()]].concat(),
                        sight,
                        end,
                    });
                }
            }
        }
        paths
    }

    /// A shortest run of one side whose signals no run of the other shows.
    fn unanswered(&self, side: usize) -> Option<Vec<EdgeIndex>> {
        let first = (self.starts[side], self.unseen_from([self.starts[1 - side]]));
        let mut known = FxHashSet::from_iter([first.clone()]);
        let mut pending = VecDeque::from([(first, Vec::new())]);
        while let Some(((state, others), run)) =
            pending.pop_front().filter(|_| known.len() < PATIENCE)
        {
            for edge in self.graph.edges(state) {
                let run = [&run[..], &[edge.id()]].concat();
                let others = edge.weight().sight.map_or(others.clone(), |sight| {
                    let edges = others.iter().flat_map(|other| self.graph.edges(*other));
                    self.unseen_from(
                        edges.filter(|it| it.weight().sight == Some(sight)).map(|it| it.target()),
                    )
                });
                if others.is_empty() {
                    return Some(run);
                } else if known.insert((edge.target(), others.clone())) {
                    pending.push_back(((edge.target(), others), run));
                }
            }
        }
        None
    }

    /// The states that these reach with nothing seen.
    fn unseen_from(&self, states: impl IntoIterator<Item = NodeIndex>) -> BTreeSet<NodeIndex> {
        let (mut reached, mut pending) = (BTreeSet::new(), Vec::from_iter(states));
        while let Some(state) = pending.pop() {
            if reached.insert(state) {
                let unseen = self.graph.edges(state).filter(|edge| edge.weight().sight.is_none());
                pending.extend(unseen.map(|edge| edge.target()));
            }
        }
        reached
    }

    fn lines(&self, edges: &[EdgeIndex]) -> Vec<String> {
        let line = |edge: &EdgeIndex| {
            let transition = &self.graph[*edge];
            match (transition.sight, transition.step, &transition.arrived) {
                (Some(sight), ..) => {
                    format!("the observer gets {}", spec_runner::clipped(&self.sights[sight], 2000))
                }
                (_, Move::Arrives { from, to }, Some(signal)) => {
                    format!("<0.{}.0> gets {} from <0.{}.0>", to.0, brief(signal), from.0)
                }
                (_, Move::Expires(agent), _) => format!("<0.{}.0> times out", agent.0),
                (_, step, _) => format!("<0.{}.0> goes on", step.agent().0),
            }
        };
        edges.iter().map(line).collect()
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |f: &mut fmt::Formatter<'_>, lines: &[String]| {
            lines.iter().try_for_each(|line| writeln!(f, "    {line}"))
        };
        for (number, Turn { side, run, answer }) in self.0.iter().enumerate() {
            let (mover, other) = (SIDES[*side], SIDES[1 - side]);
            writeln!(
                f,
                "{}the {mover} has this run:",
                if number == 0 { "" } else { "from there, " }
            )?;
            list(f, run)?;
            match answer.as_deref() {
                None => writeln!(f, "the {other} has no run in which the observer gets the same")?,
                Some([]) => writeln!(f, "the best answer of the {other} is to stay as it is")?,
                Some(answer) => {
                    writeln!(f, "the best answer of the {other} is:")?;
                    list(f, answer)?;
                }
            }
        }
        Ok(())
    }
}
