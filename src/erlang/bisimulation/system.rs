//! The two graphs as one, labelled with what the observer sees.

use itertools::Itertools;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;
use rustc_hash::FxHashMap;

use crate::erlang::atom::atom;
use crate::erlang::exploration::{Edge, Exploration};
use crate::erlang::processes::{Move, OUTSIDE, Signal};
use crate::erlang::syntax::{FunName, Mfa};
use crate::erlang::term::{Fun, Pid, Ref, Term};

/// An index into [`System::sights`].
pub(super) type Sight = usize;

pub(super) struct Transition {
    pub step: Move,
    pub arrived: Option<Signal>,
    /// What the observer sees of it, if anything.
    pub sight: Option<Sight>,
}

pub(super) struct System {
    pub graph: DiGraph<(), Transition>,
    /// The first state of each side.
    pub starts: [NodeIndex; 2],
    /// The signals that are seen, with their names disguised.
    pub sights: Vec<Signal>,
}

/// The pids and references that the observer has seen, in the order in which it first saw them.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Seen(Vec<Term>);

impl System {
    pub fn of(sides: &[Exploration; 2]) -> Self {
        let (mut graph, mut numbers) = (DiGraph::new(), FxHashMap::default());
        let starts = sides.each_ref().map(|side| add(&mut graph, &mut numbers, side));
        let sights =
            numbers.into_iter().sorted_by_key(|(_, number)| *number).map(|it| it.0).collect();
        Self { graph, starts, sights }
    }
}

/// Adds the states of a side, each paired with the names that have been seen on the way to it.
fn add(
    graph: &mut DiGraph<(), Transition>,
    sights: &mut FxHashMap<Signal, Sight>,
    side: &Exploration,
) -> NodeIndex {
    let (first, start) = ((NodeIndex::new(0), Seen::default()), graph.add_node(()));
    let mut states = FxHashMap::from_iter([(first.clone(), start)]);
    let mut pending = vec![(first, start)];
    while let Some(((state, seen), source)) = pending.pop() {
        for edge in side.graph.edges(state) {
            let (Edge { step, arrived }, mut seen) = (edge.weight(), seen.clone());
            let sight = arrived.clone().filter(|_| step.agent() == OUTSIDE).map(|signal| {
                let next = sights.len();
                *sights.entry(seen.signal(signal)).or_insert(next)
            });
            let target = *states.entry((edge.target(), seen)).or_insert_with_key(|key| {
                let target = graph.add_node(());
                pending.push((key.clone(), target));
                target
            });
            graph.add_edge(
                source,
                target,
                Transition { step: *step, arrived: arrived.clone(), sight },
            );
        }
    }
    start
}

impl Seen {
    fn signal(&mut self, mut signal: Signal) -> Signal {
        if let Signal::Via(name, _)
        | Signal::Unlink(name)
        | Signal::Unlinked(name)
        | Signal::Monitor(name)
        | Signal::Demonitor(name)
        | Signal::Down(name, _) = &mut signal
        {
            *name = Ref(self.number(&Term::Ref(*name)));
        }
        if let Some(payload) = signal.payload_mut() {
            // A part that is shared is disguised once, and stays shared.
            *payload = payload.fold(
                &mut (self, FxHashMap::<usize, Term>::default()),
                |(seen, done), term| {
                    seen.leaf(term).or_else(|| done.get(&term.address()?).cloned())
                },
                |(_, done), term, parts| {
                    let disguised = term.with_parts(parts.iter().cloned());
                    done.extend(term.address().map(|address| (address, disguised.clone())));
                    disguised
                },
            );
        }
        signal
    }

    /// The disguise of a name or a closure.
    fn leaf(&mut self, term: &Term) -> Option<Term> {
        Some(match term {
            Term::Pid(pid) if *pid != OUTSIDE => Term::Pid(Pid(self.number(term))),
            Term::Ref(_) => Term::Ref(Ref(self.number(term))),
            _ => {
                let function =
                    FunName { name: atom!("_"), arity: term.as_closure()?.name.function.arity };
                Fun::External(Mfa { module: atom!("_"), function }).into()
            }
        })
    }

    fn number(&mut self, name: &Term) -> u64 {
        let place = self.0.iter().position(|seen| seen == name).unwrap_or_else(|| {
            self.0.push(name.clone());
            self.0.len() - 1
        });
        place as u64 + 1
    }
}
