//! Weak barbed bisimilarity of two systems, decided on their graphs of states.

mod explain;
mod partition;
mod system;

use std::fmt;

use self::explain::Difference;
use self::partition::Refinement;
use self::system::System;
use super::exploration::{self, Bounds, Exploration, Incomplete};
use super::machine::Machine;
use super::outcome::Outcome;

/// What a comparison has found. Its text is a few lines.
pub struct Verdict {
    /// How many states each side has.
    pub states: [usize; 2],
    difference: Option<Difference>,
}

/// Why a comparison has found nothing.
#[derive(Debug, thiserror::Error)]
pub enum NoVerdict {
    /// A side could not be explored in full.
    #[error(transparent)]
    Incomplete(Incomplete),
    /// A process of a side comes to this outcome.
    #[error("{0}")]
    Unsupported(Outcome),
}

/// Compares two systems, each given by its first process. The observer is
/// [`OUTSIDE`](super::processes::OUTSIDE).
///
/// ```
/// use tenet::erlang::bisimulation::compare;
/// use tenet::erlang::exploration::Bounds;
/// use tenet::erlang::syntax::{Nesting, Unit, parse};
/// use tenet::erlang::{Machine, Program};
///
/// // The first process's group leader is the observer, who cannot see who sends.
/// let send = "call 'erlang':'!'(call 'erlang':'group_leader'(), 'hello')";
/// let delegate = format!("call 'erlang':'spawn'(fun () -> {send})");
/// let program = Program::default();
/// let [left, right] = [send, &delegate].map(|text| match parse(text, Nesting::DEFAULT) {
///     Ok(Unit::Expr(expr)) => Machine::new(&program, program.add_expression(&expr).unwrap()),
///     _ => panic!(),
/// });
/// assert!(compare(left, right, Bounds::DEFAULT).unwrap().is_bisimilar());
/// ```
pub fn compare(left: Machine, right: Machine, bounds: Bounds) -> Result<Verdict, NoVerdict> {
    compare_within((left, bounds), (right, bounds))
}

/// The same, with bounds for each side. So a reduced graph can be compared with the full one.
pub fn compare_within(
    left: (Machine, Bounds),
    right: (Machine, Bounds),
) -> Result<Verdict, NoVerdict> {
    let sides = [explore(left)?, explore(right)?];
    let system = System::of(&sides);
    let refinement = Refinement::of(&system);
    let difference =
        refinement.parting(system.starts).map(|_| Difference::find(&system, &refinement));
    Ok(Verdict { states: sides.each_ref().map(Exploration::states), difference })
}

fn explore((machine, bounds): (Machine, Bounds)) -> Result<Exploration, NoVerdict> {
    let found = exploration::observe(machine, bounds);
    if let Some(unsupported) = found.outcomes().min() {
        return Err(NoVerdict::Unsupported(unsupported.clone()));
    }
    found.incomplete.clone().map(NoVerdict::Incomplete).map_or(Ok(found), Err)
}

impl Verdict {
    /// Whether no observer can tell the two apart.
    pub fn is_bisimilar(&self) -> bool {
        self.difference.is_none()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right] = self.states;
        match &self.difference {
            None => writeln!(f, "bisimilar: an exhaustive check of {left} and {right} states"),
            Some(difference) => write!(f, "not bisimilar: a counterexample\n{difference}"),
        }
    }
}
