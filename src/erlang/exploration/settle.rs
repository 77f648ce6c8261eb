//! Takes a process's sequential steps, which commute with every other step, all at once.

use rustc_hash::FxHashMap;

use super::store::Parts;
use crate::erlang::machine::Machine;
use crate::erlang::outcome::Unfinished;
use crate::erlang::processes::{Next, Process};
use crate::erlang::run::Limits;

/// How many steps are taken between two looks for a loop.
const SLICE: u64 = 1_009;

/// Where each long computation has led. One is often met again on another branch.
#[derive(Default)]
pub(super) struct Settler<'p>(FxHashMap<Vec<u32>, Result<(Machine<'p>, Next), Unfinished>>);

impl<'p> Settler<'p> {
    /// Computes until the machine stops, or is seen to be in a loop.
    pub fn settle(
        &mut self,
        process: &mut Process<'p>,
        parts: &mut Parts,
        limits: Limits,
    ) -> Result<(), Unfinished> {
        process.compute(&mut { SLICE });
        if let Next::Compute = process.next {
            let known = self.0.entry(parts.machine(&mut process.machine)).or_insert_with(|| {
                go_on(process, limits).map(|()| (process.machine.clone(), process.next.clone()))
            });
            (process.machine, process.next) = known.clone()?;
        }
        Ok(())
    }
}

/// Finds a loop by Brent's method: compare with an earlier machine, taken ever less often.
fn go_on(process: &mut Process, limits: Limits) -> Result<(), Unfinished> {
    let (mut earlier, mut slices) = (process.machine.clone(), 0_u64);
    while let Next::Compute = process.next {
        slices += 1;
        limits.check(slices * SLICE, &process.machine)?;
        process.compute(&mut { SLICE });
        if matches!(process.next, Next::Compute) && process.machine.is_same(&earlier) {
            process.next = Next::Spin;
        } else if slices.is_power_of_two() {
            earlier = process.machine.clone();
        }
    }
    Ok(())
}
