//! What holds of every RFL program, tried on random ones.

mod commands;
pub mod generate;

use std::cell::Cell;

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use spec_runner::Language;
use tenet::heap::{Design, audit};
use tenet::rfl::reference::Rfl;
use tenet::rfl::{Body, Bounds, Failure, Program, Runtime, Value, parse, semantics};
use tenet::ril::Direction::{Backward, Forward};
use tenet::ril::{Direction, Limits, Setting};

use self::generate::{Choices, FUNCTIONS, check, choices, tagging};
use crate::support::{for_all, root, suite};

pub fn direct(
    program: &Program,
    name: &str,
    direction: Direction,
    value: &Value,
) -> Result<Value, Box<Failure>> {
    semantics::apply(
        program,
        program.function(name).unwrap(),
        direction,
        value.clone(),
        Limits::DEFAULT,
    )
}

pub fn runtime(program: &Program) -> Runtime<'_> {
    Runtime::new(program, Design::chained(1 << 12).unwrap(), Limits::DEFAULT).unwrap()
}

/// A function, a direction, and a value that one of its rules is likely to match.
pub fn call(choices: &mut Choices, program: &Program) -> (&'static str, Direction, Value) {
    let (name, direction) = (choices.pick(&FUNCTIONS), [Forward, Backward][choices.below(2)]);
    let Body::Rules(rules) = &program.function(name).unwrap().body else { unreachable!() };
    let pattern = rules[choices.below(rules.len())].ends(direction).0;
    (name, direction, choices.instance(pattern))
}

/// The variables that are not zero, apart from the allocator's, which say which nodes are free.
fn variables(runtime: &Runtime<'_>) -> Vec<(String, u32)> {
    let variables = runtime.heap.machine.variables().map(|(name, word)| (name.to_string(), word));
    variables.filter(|(name, word)| *word != 0 && !name.starts_with("allocate")).collect()
}

#[test]
fn compiled_calls_agree_with_direct_ones_leave_no_garbage_and_can_be_undone() {
    let defined = Cell::new(0);
    for_all(60, (choices(), choices()), |(mut first, mut second)| {
        let text = first.program();
        let program = check(&text).unwrap();
        let fresh = runtime(&program);
        for _ in 0..12 {
            let (name, direction, value) = call(&mut second, &program);
            let context = format!("{text}{name} {value}, {direction:?}");
            let mut runtime = fresh.clone();
            let idle = variables(&runtime);
            let argument = runtime.load(&value).unwrap();
            let start = runtime.heap.machine.settings().collect_vec();
            let result = runtime.call(name, direction, argument);
            let compiled = result.clone().map(|word| runtime.read(word));
            prop_assert_eq!(&compiled, &direct(&program, name, direction, &value), "{}", context);
            let Ok(result) = result else { continue };
            defined.set(defined.get() + 1);

            prop_assert_eq!(&variables(&runtime), &idle, "{}", context);
            let constants =
                idle.iter().filter(|(name, _)| name.starts_with('k')).map(|&(_, word)| word);
            prop_assert!(audit(&runtime.heap, constants.chain([result])).is_ok(), "{}", context);
            let stack = runtime.heap.machine.get("stack");
            prop_assert!(runtime.heap.machine.memory.words().all(|(address, _)| address < stack));

            let back = if direction == Forward { Backward } else { Forward };
            prop_assert_eq!(
                direct(&program, name, back, &compiled.unwrap()),
                Ok(value),
                "{}",
                context
            );
            prop_assert_eq!(runtime.call(name, back, result), Ok(argument), "{}", context);
            prop_assert_eq!(runtime.heap.machine.settings().collect::<Vec<Setting>>(), start);
        }
        Ok(())
    });
    assert!(defined.get() > 150, "only {} calls had a result", defined.get());
}

#[test]
fn every_call_is_by_the_rules_of_the_book() {
    for_all(60, (choices(), choices()), |(mut first, mut second)| {
        let text = first.program();
        let (name, direction, value) = call(&mut second, &check(&text).unwrap());
        let key = if direction == Forward { "call" } else { "uncall" };
        let input = [(key.to_owned(), format!("{name} {value}"))].into();
        let mut checker = suite().rules().checker();
        Rfl.observe(&spec_runner::Program { text, input }, &mut checker).unwrap();
        checker.finish().map(drop).map_err(|error| TestCaseError::fail(error.to_string()))
    });
}

#[test]
fn rules_are_refused_exactly_when_some_value_matches_both() {
    let atoms = || ["0", "1", "A", "[]", "9"].map(|atom| atom.parse::<Value>().unwrap());
    let deeper = |parts: Vec<Value>| {
        let pairs = iproduct!(&parts, &parts).map(|(a, d)| Value::pair(a.clone(), d.clone()));
        pairs.chain(atoms()).collect_vec()
    };
    let (small, refused) = (deeper(deeper(atoms().into())), Cell::new(0));
    for_all(400, choices(), |mut choices| {
        let [first, second] = ["First", "Second"].map(|tag| {
            let mut names = Vec::new();
            tagging(&choices.pattern(3, &mut names), &names, tag)
        });
        let each = [&first, &second].map(|rule| check(rule).unwrap());
        let both =
            |value: &Value| each.iter().all(|program| direct(program, "f", Forward, value).is_ok());
        match check(&format!("{first}{second}")) {
            Ok(_) => prop_assert_eq!(small.iter().find(|it| both(it)), None, "{}{}", first, second),
            Err(refusals) => {
                refused.set(refused.get() + 1);
                let (_, witness) = refusals[0].diagnostic.message.split_once("both take ").unwrap();
                prop_assert!(both(&witness.parse().unwrap()), "{first}{second}{witness}");
            }
        }
        Ok(())
    });
    assert!((50..350).contains(&refused.get()), "{} were refused", refused.get());
}

#[test]
fn printing_and_then_parsing_changes_nothing() {
    for_all(50, choices(), |mut choices| {
        let value = choices.value(4);
        prop_assert_eq!(value.to_string().parse::<Value>(), Ok(value));
        let rules = parse(&choices.program(), Bounds::DEFAULT).unwrap();
        prop_assert_eq!(parse(&rules.iter().join("\n"), Bounds::DEFAULT), Ok(rules));
        Ok(())
    });
}

#[test]
fn values_and_calls_may_be_of_any_depth() {
    const DEPTH: usize = 50_000;
    let program = check("peel [] = [];\npeel [x] = let rest = peel x in S :: rest;").unwrap();
    let text = "[".repeat(DEPTH + 1) + &"]".repeat(DEPTH + 1);
    let (nested, flat) = (text.parse().unwrap(), Value::list(vec![Value::symbol("S"); DEPTH]));
    assert_eq!(direct(&program, "peel", Forward, &nested), Ok(flat.clone()));
    let mut runtime =
        Runtime::new(&program, Design::chained(1 << 17).unwrap(), Limits::DEFAULT).unwrap();
    assert!(runtime.apply("peel", Backward, &flat).unwrap().to_string() == text);
}

#[test]
fn a_tree_of_2_to_the_40_leaves_takes_40_nodes_and_is_compared_at_once() {
    let program = check(include_str!("../../../book/rfl/examples/tree.rfl")).unwrap();
    let mut runtime = runtime(&program);
    let word = runtime.load(&Value::Integer(40)).unwrap();
    let word = runtime.call("tree", Forward, word).unwrap();
    let tree = runtime.read(word);
    assert_eq!((tree.leaves(), audit(&runtime.heap, [word])), (1 << 40, Ok(40)));
    assert_eq!(direct(&program, "tree", Forward, &Value::Integer(40)), Ok(tree.clone()));
    assert_eq!(direct(&program, "tree", Backward, &tree), Ok(Value::Integer(40)));
}

#[test]
fn each_example_file_is_the_program_that_the_book_checks() {
    let paths =
        std::fs::read_dir(root().join("book/rfl/examples")).unwrap().map(|it| it.unwrap().path());
    for path in paths.filter(|path| path.extension().is_some_and(|it| it == "rfl")) {
        let id = format!("rfl-examples.{}", path.file_stem().unwrap().display());
        let case = suite().cases().iter().find(|case| case.id == id).unwrap();
        assert_eq!(case.program.text, std::fs::read_to_string(path).unwrap());
    }
}
