//! What holds of every RIL program, tried on random ones.

mod commands;
mod generate;

use std::cell::Cell;

use itertools::Itertools;
use proptest::prelude::*;
use spec_runner::Language;
use tenet::ril::Direction::{Backward, Forward};
use tenet::ril::reference::Ril;
use tenet::ril::syntax::Program;
use tenet::ril::{Code, Direction, Fault, MAIN, Machine, Setting, Streams, parse};

use self::generate::{Sample, condition, samples};
use crate::support::{for_all, suite};

fn program(text: &str) -> Program {
    parse(text).unwrap().program
}

fn machine(code: Code, sample: &Sample) -> (Machine, Streams) {
    let mut machine = Machine::new(code.into());
    sample.set.iter().for_each(|setting| machine.apply(&setting.parse().unwrap()).unwrap());
    (machine, Streams { input: sample.input.iter().copied().collect(), output: Vec::new() })
}

/// All that can be seen of a run: its cost or else its fault, its store and its streams.
type End = (Result<u64, Box<Fault>>, Vec<Setting>, Streams);

fn end(outcome: Result<(), Box<Fault>>, machine: &Machine, streams: Streams) -> End {
    (outcome.map(|()| machine.instructions()), machine.settings().collect(), streams)
}

fn run(program: &Program, direction: Direction, sample: &Sample) -> End {
    let (mut machine, mut streams) = machine(Code::link(program).unwrap(), sample);
    end(machine.run(MAIN, direction, &mut streams), &machine, streams)
}

#[test]
fn backward_after_forward_restores_every_word() {
    let finished = Cell::new(0);
    for_all(150, samples(), |sample| {
        let (mut machine, mut streams) =
            machine(Code::link(&program(&sample.text)).unwrap(), &sample);
        let start = machine.settings().collect_vec();
        if machine.run(MAIN, Forward, &mut streams).is_ok() {
            finished.set(finished.get() + 1);
            let cost = machine.instructions();
            let read = &sample.input[..sample.input.len() - streams.input.len()];
            let mut back =
                Streams { input: streams.output.into_iter().rev().collect(), output: Vec::new() };
            prop_assert!(machine.run(MAIN, Backward, &mut back).is_ok());
            prop_assert_eq!(machine.settings().collect_vec(), start);
            prop_assert_eq!(back.output, read.iter().rev().copied().collect_vec());
            prop_assert_eq!(machine.instructions(), 2 * cost);
        }
        Ok(())
    });
    assert!(finished.get() > 100, "only {} programs ran to their end", finished.get());
}

#[test]
fn the_inverse_run_forward_is_the_program_run_backward() {
    for_all(150, samples(), |sample| {
        let original = program(&sample.text);
        let inverse = program(&original.inverse().to_string());
        let [inverse, original] =
            [(&inverse, Forward), (&original, Backward)].map(|(program, direction)| {
                let (cost, store, streams) = run(program, direction, &sample);
                (cost.ok(), store, streams)
            });
        prop_assert_eq!(inverse, original);
        Ok(())
    });
}

#[test]
fn inverting_twice_and_printing_change_nothing() {
    for_all(150, samples(), |sample| {
        let original = program(&sample.text);
        prop_assert_eq!(&original.inverse().inverse(), &original);
        prop_assert_eq!(program(&original.to_string()), original);
        Ok(())
    });
}

#[test]
fn a_run_by_steps_is_the_same_run() {
    for_all(300, (samples(), prop_oneof![Just(Forward), Just(Backward)]), |(sample, direction)| {
        let original = program(&sample.text);
        let (mut machine, mut streams) = machine(Code::link_stepwise(&original).unwrap(), &sample);
        machine.start(MAIN, direction);
        let outcome = std::iter::from_fn(|| machine.step(&mut streams).transpose())
            .try_for_each(|step| step.map(drop));
        prop_assert_eq!(end(outcome, &machine, streams), run(&original, direction, &sample));
        Ok(())
    });
}

#[test]
fn every_step_is_by_the_rules_of_the_book() {
    let runs = prop::sample::select(&["forward", "backward", "inverse"]);
    for_all(40, (samples(), runs), |(sample, run)| {
        let input = [
            ("run", run.to_owned()),
            ("set", sample.set.join(",")),
            ("read", sample.input.iter().join(",")),
        ];
        let input = input.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
        let mut checker = suite().rules().checker();
        Ril.observe(&spec_runner::Program { text: sample.text, input }, &mut checker).unwrap();
        checker.finish().map(drop).map_err(|error| TestCaseError::fail(error.to_string()))
    });
}

#[test]
fn an_assertion_does_what_its_expansion_does() {
    for_all(100, (samples(), condition()), |(sample, condition)| {
        let place = condition.split(' ').next().unwrap();
        let expansion = format!("{place} == {place} --> yes; no\nyes; no <-- {condition}");
        let text = sample.text.replace("main", "unused");
        let [short, long] = [format!("assert {condition}"), expansion]
            .map(|body| program(&format!("begin main\n{body}\nend main\n{text}")));
        for direction in [Forward, Backward] {
            let [short, long] = [&short, &long].map(|it| run(it, direction, &sample));
            prop_assert_eq!((short.0.is_ok(), short.1), (long.0.is_ok(), long.1));
        }
        Ok(())
    });
}

/// The first 65,536 variables and constants have quicker handlers than the rest.
#[test]
fn a_program_may_have_any_number_of_variables() {
    let chain = (1..=70_000).map(|n| format!("x{n} += x{} + 1", n - 1)).join("\n");
    let code = Code::link(&program(&format!("begin main\n{chain}\nend main"))).unwrap();
    let mut machine = Machine::new(code.into());
    machine.run(MAIN, Forward, &mut Streams::default()).unwrap();
    assert_eq!((machine.get("x1"), machine.get("x70000")), (1, 70_000));
    assert_eq!(machine.instructions(), 70_000);
}
