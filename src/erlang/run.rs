//! Runs a machine to its outcome.

use std::ops::ControlFlow;

use super::atom::atom;
use super::machine::{Effect, Machine, Rule, Stop};
use super::outcome::{Outcome, Unfinished};
use super::processes::{Policy, Schedule, Scheduler, Silent};
use super::syntax::{FunName, Mfa};

/// How far a run may go.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most steps. Those that an unobserved machine takes at once count as one.
    pub steps: u64,
    /// The most frames.
    pub depth: usize,
}

/// How many steps an unobserved machine takes between two looks at the limits.
const SLICE: u64 = 10_000;

impl Limits {
    /// No bound on steps, and room for recursion millions deep.
    pub const DEFAULT: Self = Self { steps: u64::MAX, depth: 20_000_000 };

    pub(super) fn check(self, steps: u64, machine: &Machine) -> Result<(), Unfinished> {
        if machine.depth() > self.depth {
            return Err(Unfinished::Depth(self.depth));
        }
        if steps >= self.steps { Err(Unfinished::Steps(self.steps)) } else { Ok(()) }
    }
}

/// Runs a machine unobserved. From its first effect on, it is the first process of a node that
/// is scheduled fairly and whose output is lost.
pub fn run(machine: &mut Machine, limits: Limits) -> Result<Outcome, Unfinished> {
    let mut steps = 0;
    loop {
        let slice = SLICE.min(limits.steps - steps);
        match machine.run(&mut { slice }) {
            None => steps += slice,
            Some(Stop::Effect(_)) => {
                let mut host = Silent;
                let mut scheduler =
                    Scheduler::new(machine.clone(), Policy::Fair, limits, &mut host);
                return scheduler.run(&Schedule::default());
            }
            Some(stop) => return outcome(stop),
        }
        limits.check(steps, machine)?;
    }
}

/// Runs a machine one rule at a time, and shows it to `observer` after each. There is no process
/// around it, so an effect is unsupported.
pub fn observe<'p>(
    machine: &mut Machine<'p>,
    limits: Limits,
    mut observer: impl FnMut(Rule, &Machine<'p>) -> ControlFlow<()>,
) -> Result<Outcome, Unfinished> {
    let mut steps = 0;
    loop {
        let rule = match machine.step() {
            Ok(rule) => rule,
            Err(stop) => return outcome(stop),
        };
        limits.check(steps, machine)?;
        steps += 1;
        if observer(rule, machine).is_break() {
            return Err(Unfinished::Abandoned);
        }
    }
}

/// The outcome for a machine that can go no further.
pub(super) fn outcome(stop: Stop) -> Result<Outcome, Unfinished> {
    Ok(match stop {
        Stop::Values(values) => match <[_; 1]>::try_from(values) {
            Ok([value]) => Outcome::Value(value),
            Err(_) => Outcome::Stuck,
        },
        Stop::Exception(exception) => Outcome::Exception(exception.class, exception.reason),
        Stop::Stuck => Outcome::Stuck,
        Stop::Unsupported(name) => Outcome::Unsupported(name),
        Stop::Effect(Effect::Builtin(builtin)) => Outcome::Unsupported(builtin.mfa()),
        Stop::Effect(Effect::Receive(primop)) => {
            let function = FunName { name: primop.name(), arity: 0 };
            Outcome::Unsupported(Mfa { module: atom!("primop"), function })
        }
        Stop::TooLarge => return Err(Unfinished::TooLarge),
        Stop::Unloadable(error) => return Err(Unfinished::Unloadable(error)),
    })
}
