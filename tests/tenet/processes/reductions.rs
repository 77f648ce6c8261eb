//! The reduced search against the full one, and both against the scheduler.

use std::collections::BTreeSet;

use rayon::prelude::*;
use tenet::erlang::Machine;
use tenet::erlang::atom::Atom;
use tenet::erlang::bisimulation::compare_within;
use tenet::erlang::exploration::{Bounds, Exploration, explore};
use tenet::erlang::processes::{OUTSIDE, Policy, Schedule, Scheduler, Silent};
use tenet::erlang::run::Limits;
use tenet::erlang::syntax::{Nesting, Unit, parse};
use tenet::erlang::term::Term;
use tenet::erlang::{Outcome, Program, Unfinished};

use super::systems::system;

const REDUCED: Bounds = Bounds { states: 1_500, signals: 8, ..Bounds::DEFAULT };
const FULL: Bounds = Bounds { reduce: false, ..REDUCED };

/// Checks so many systems, or as many as `TENET_SYSTEMS` says. A third must be small enough to check.
fn for_systems(count: u64, observed: bool, check: impl Fn(Machine) -> Result<bool, String> + Sync) {
    let count = std::env::var("TENET_SYSTEMS").map_or(count, |count| count.parse().unwrap());
    let checked = (0..count).into_par_iter().filter(|seed| {
        let (text, program) = (system(*seed, observed), Program::default());
        let Ok(Unit::Modules(modules)) = parse(&text, Nesting::DEFAULT) else { panic!("{text}") };
        assert!(program.add_module(&modules[0].item).is_ok(), "{text}");
        let (module, main) = (Atom::new("m"), Atom::new("main"));
        check(Machine::calling(&program, module, main, vec![Term::Pid(OUTSIDE)]))
            .unwrap_or_else(|fault| panic!("system {seed}: {fault}\n{text}"))
    });
    let checked = checked.count() as u64;
    println!("{checked} of {count} systems were small enough");
    assert!(checked > count / 3);
}

fn outcomes(found: &Exploration) -> BTreeSet<&Outcome> {
    found.outcomes().collect()
}

fn run(machine: &Machine, policy: Policy, schedule: &Schedule) -> Outcome {
    let limits = Limits { steps: 20_000, ..Limits::DEFAULT };
    match Scheduler::new(machine.clone(), policy, limits, &mut Silent).run(schedule) {
        Err(Unfinished::Steps(_)) => Outcome::Diverges,
        other => other.unwrap(),
    }
}

#[test]
fn reduction_keeps_the_outcomes() {
    for_systems(100, false, |machine| {
        let (reduced, full) = (explore(machine.clone(), REDUCED), explore(machine, FULL));
        let is_complete = full.incomplete.is_none();
        if is_complete && outcomes(&reduced) != outcomes(&full) {
            return Err(format!("reduced {:?}, full {:?}", outcomes(&reduced), outcomes(&full)));
        }
        Ok(is_complete)
    });
}

#[test]
fn reduction_keeps_bisimilarity() {
    for_systems(40, true, |machine| {
        match compare_within((machine.clone(), REDUCED), (machine, FULL)) {
            Ok(verdict) if !verdict.is_bisimilar() => Err(verdict.to_string()),
            verdict => Ok(verdict.is_ok()),
        }
    });
}

#[test]
fn schedules_replay_and_every_run_is_allowed() {
    for_systems(60, false, |machine| {
        let found = explore(machine.clone(), REDUCED);
        for outcome in found.outcomes() {
            let schedule = found.schedule(outcome).unwrap().to_string();
            let replayed = run(&machine, Policy::Fair, &schedule.parse().unwrap());
            if replayed != *outcome {
                return Err(format!("{replayed} and not {outcome} by\n{schedule}"));
            }
        }
        for policy in (0..5).map(Policy::Random).chain([Policy::Fair]) {
            let outcome = run(&machine, policy, &Schedule::default());
            if found.incomplete.is_none() && !outcomes(&found).contains(&outcome) {
                return Err(format!("{policy:?} gives {outcome}"));
            }
        }
        Ok(found.incomplete.is_none())
    });
}
