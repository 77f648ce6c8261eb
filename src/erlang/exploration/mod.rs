//! Every outcome that the rules allow, by a search of the states of a node.
//!
//! `search` walks the states, which `store` keeps with all equal parts shared. `reduction` says
//! which moves of a state need to be tried, going by what `facts` has learnt of the program, and
//! by what `speculation` finds that a `receive` would do with a message.

mod facts;
mod graphviz;
mod reduction;
mod search;
mod settle;
mod speculation;
mod store;

use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;

use super::machine::Machine;
use super::outcome::{Outcome, Unfinished};
use super::processes::{Move, Schedule, Signal};
use super::run::Limits;

/// How far an exploration may go.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// The most states.
    pub states: usize,
    /// The most signals on their way from one process to one other.
    pub signals: usize,
    /// The limits on what a process computes between two effects.
    pub stretch: Limits,
    /// Whether moves that cannot matter are left out.
    pub reduce: bool,
}

impl Bounds {
    /// Enough for what can be explored in about a minute.
    pub const DEFAULT: Self = Self {
        states: 2_000_000,
        signals: 2_000,
        stretch: Limits { steps: 200_000_000, ..Limits::DEFAULT },
        reduce: true,
    };
}

/// Why an exploration may have missed something.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Incomplete {
    /// It went past [`Bounds::states`].
    #[error("the program has more than {0} states")]
    States(usize),
    /// It went past [`Bounds::signals`].
    #[error("more than {0} signals are on their way from one process to another")]
    Signals(usize),
    /// A process could not be followed to its next effect.
    #[error(transparent)]
    Stretch(Unfinished),
}

/// What an exploration is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// The fates of the first process.
    Outcomes,
    /// The signals that arrive outside, with every choice that leads to them.
    Observations,
}

/// What an exploration has found.
pub struct Exploration {
    /// Each outcome, with a way to it.
    outcomes: FxHashMap<Outcome, Trail>,
    /// The first state has the index 0.
    pub(super) graph: DiGraph<Visit, Edge>,
    /// Where in the graph each outcome comes about.
    endings: Vec<(NodeIndex, Option<Move>, Outcome)>,
    trails: Trails,
    /// Why the outcomes may not be all.
    pub incomplete: Option<Incomplete>,
}

/// What is kept of a state.
pub(super) struct Visit {
    trail: Trail,
    /// Whether the first process is at its end.
    is_over: bool,
    /// Whether it is, or a signal that would end it can arrive.
    can_end: bool,
    /// Whether a process computes for ever.
    spins: bool,
    /// Whether every move was tried.
    is_full: bool,
}

/// A move, and then as many as could be taken with no choice.
pub(super) struct Edge {
    pub step: Move,
    pub arrived: Option<Signal>,
}

/// The last move of a run, if it has any.
#[derive(Clone, Copy, Default)]
struct Trail(Option<u32>);

/// Runs that share their beginnings: each move, with the name that it made, and the run before.
#[derive(Default)]
struct Trails(Vec<(Move, Option<u64>, Trail)>);

impl Trails {
    fn extend(&mut self, trail: Trail, step: Move, named: Option<u64>) -> Trail {
        self.0.push((step, named, trail));
        Trail(Some(self.0.len() as u32 - 1))
    }

    fn schedule(&self, trail: Trail) -> Schedule {
        let last = |trail: Trail| Some(&self.0[trail.0? as usize]);
        let back = std::iter::successors(last(trail), |(_, _, before)| last(*before));
        let mut moves: Vec<_> = back.map(|&(step, named, _)| (step, named)).collect();
        moves.reverse();
        Schedule(moves)
    }
}

/// Finds the outcomes of a node whose first process has this machine.
///
/// ```
/// use tenet::erlang::exploration::{Bounds, explore};
/// use tenet::erlang::syntax::{Nesting, Unit, parse};
/// use tenet::erlang::{Machine, Program};
///
/// let race = "let <Me> = call 'erlang':'self'() in
///     do call 'erlang':'spawn'(fun () -> call 'erlang':'!'(Me, 'hello'))
///     receive <Message> when 'true' -> Message after 10 -> 'late'";
/// let Ok(Unit::Expr(expr)) = parse(race, Nesting::DEFAULT) else { panic!() };
/// let program = Program::default();
/// let machine = Machine::new(&program, program.add_expression(&expr).unwrap());
/// let found = explore(machine, Bounds::DEFAULT);
/// let mut outcomes: Vec<_> = found.outcomes().map(ToString::to_string).collect();
/// outcomes.sort();
/// assert_eq!(outcomes, ["hello", "late"]);
/// ```
pub fn explore(machine: Machine, bounds: Bounds) -> Exploration {
    search::search(machine, Goal::Outcomes, bounds)
}

/// Finds what an observer at [`OUTSIDE`](super::processes::OUTSIDE) can see of such a node.
pub(super) fn observe(machine: Machine, bounds: Bounds) -> Exploration {
    search::search(machine, Goal::Observations, bounds)
}

impl Exploration {
    /// The outcomes, in no particular order.
    pub fn outcomes(&self) -> impl ExactSizeIterator<Item = &Outcome> {
        self.outcomes.keys()
    }

    /// The moves of a run that has this outcome.
    pub fn schedule(&self, outcome: &Outcome) -> Option<Schedule> {
        self.outcomes.get(outcome).map(|trail| self.trails.schedule(*trail))
    }

    /// The number of states that were kept.
    pub fn states(&self) -> usize {
        self.graph.node_count()
    }
}
