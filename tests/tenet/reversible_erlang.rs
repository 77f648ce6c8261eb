//! Erlang run backwards, and RFL run as Erlang.

use std::cell::{Cell, RefCell};

use insta::assert_snapshot;
use itertools::Itertools;
use proptest::prelude::*;
use spec_runner::Language;
use tenet::erlang::reference::Core;
use tenet::erlang::syntax::{self, Nesting};
use tenet::erlang::term::Term;
use tenet::reversible_erlang::{inverse_name, lower};
use tenet::rfl::{Failure, Value};
use tenet::ril::Direction::Forward;

use crate::rfl::generate::{check, choices};
use crate::rfl::{call, direct, runtime};
use crate::support::{agrees_with_otp, folder, for_all, run, tenet};

fn as_term(value: &Value) -> Term {
    match value {
        Value::Integer(int) => Term::Int((*int).into()),
        Value::Nil => Term::Nil,
        Value::Symbol(name) => format!("'{name}'").parse().unwrap(),
        Value::Pair(pair) => Term::cons(as_term(&pair.head), as_term(&pair.tail)),
    }
}

fn as_outcome(result: Result<Value, Box<Failure>>) -> String {
    match result {
        Ok(value) => as_term(&value).to_string(),
        Err(failure) if failure.cause.is_undefined() => "exception error: no_result".to_owned(),
        Err(failure) => panic!("{failure}"),
    }
}

/// Runs random calls in three ways, and gives each as a case of Core Erlang with its outcome.
fn agreed_calls(programs: u32) -> Vec<(spec_runner::Program, String)> {
    let (agreed, defined) = (RefCell::new(Vec::new()), Cell::new(0));
    for_all(programs, (choices(), choices()), |(mut first, mut second)| {
        let text = first.program();
        let program = check(&text).unwrap();
        let module = lower(&program, "lowered", Nesting::DEFAULT);
        let unit = syntax::parse(&module, Nesting::DEFAULT).unwrap();
        prop_assert_eq!(tenet::erlang::lint::check(&unit), [], "{}", module);
        for _ in 0..4 {
            let (name, direction, value) = call(&mut second, &program);
            let expected = as_outcome(direct(&program, name, direction, &value));
            defined.set(defined.get() + u32::from(!expected.starts_with("exception")));
            let compiled = as_outcome(runtime(&program).apply(name, direction, &value));

            let function = if direction == Forward { name.to_owned() } else { inverse_name(name) };
            let call = format!("'{function}'({})", as_term(&value));
            let case = spec_runner::Program {
                text: module.clone(),
                input: [("call".into(), call.clone())].into(),
            };
            let lowered = Core.run(&case).unwrap().remove(0);
            prop_assert_eq!([&compiled, &lowered], [&expected; 2], "{}{}", text, call);
            agreed.borrow_mut().push((case, expected));
        }
        Ok(())
    });
    assert!(defined.get() > programs / 2, "only {} calls had a result", defined.get());
    agreed.take()
}

#[test]
fn the_direct_semantics_and_both_machines_agree_in_both_directions() {
    agreed_calls(150);
}

#[test]
#[ignore = "needs OTP"]
fn otp_agrees_with_them() {
    agrees_with_otp(&agreed_calls(60));
}

const FRAGMENT: &str = "-module(fragment).
-export([unzip/1, same/3, tag/1, rotate/1, outside/1, drop/1, first/2, size/1, either/1]).
-compile({no_auto_import, [size/1]}).
-record(point, {x, y}).
unzip([]) -> {[], []};
unzip([{X, Y} | Rest]) -> {Xs, Ys} = unzip(Rest), {[X | Xs], [Y | Ys]}.
same(X, X, [X | T]) -> {X, T, X}.
tag({ok, X}) -> {ok, X};
tag([]) -> [];
tag([H | T]) -> [\"ab\", H | tag(T)].
rotate(#point{x = X, y = Y}) -> case Y of up -> {1, X}; {down, N} -> {2, X, N} end.
outside(N) -> N + 1.
drop([Head | Tail]) -> {Tail}.
first(A, _) -> A.
size([]) -> z;
size([X]) -> X.
either(0) -> zero;
either(N) -> {N}.
";

#[test]
#[ignore = "needs OTP"]
fn what_erlc_prints_is_lifted_with_and_without_the_optimiser() {
    let folder = folder(&[("fragment.erl", FRAGMENT)]);
    for options in [&["+to_core"][..], &["+to_core", "+no_copt"]] {
        run(folder.path(), "erlc", &[options, &["fragment.erl"]].concat());
        let uncall = |function, result: &str| {
            tenet(folder.path(), &["core", "uncall", "fragment.core", function, result])
        };
        for (function, arguments) in [
            ("unzip", "[{1,a},{2,b}]"),
            ("same", "k,k,[k,1]"),
            ("tag", "[1,2|{ok,3}]"),
            ("rotate", "{point,5,{down,6}}"),
        ] {
            let call = format!("{function}({arguments})");
            let result =
                tenet(folder.path(), &["core", "run", "fragment.core", "--call", &call]).stdout;
            let undone = uncall(function, &result);
            assert_eq!(undone.stdout, format!("[{arguments}]\n"), "{undone}");
            assert_eq!(uncall(function, "other").status, Some(1));
        }
        for (function, reason) in [
            ("outside", "erlang:'+'"),
            ("drop", "drops the variable Head"),
            ("first", "drops a value that has no name"),
            ("size", "size([]) and size([X]) can both return z"),
            ("either", "both match in the call either(0)"),
        ] {
            let refused = uncall(function, "z");
            assert!(refused.status == Some(2) && refused.stderr.contains(reason), "{refused}");
        }
    }
}

#[test]
fn the_command_says_what_it_cannot_do() {
    let module = "module 'm' [] attributes []
'f'/1 = fun (X) -> {X, X}
'f'/2 = fun (X, Y) -> X
end
";
    let folder = folder(&[("m.core", module)]);
    let asked: [&[&str]; 7] = [
        &["f/1", "{1,1}"],
        &["f/1", "--rfl"],
        &["f/1", "{1,2}"],
        &["f/1", "{1.5,1}"],
        &["f/2", "1"],
        &["f", "1"],
        &["g", "1"],
    ];
    let mut shown = asked
        .iter()
        .map(|rest| tenet(folder.path(), &[&["core", "uncall", "m.core"], *rest].concat()));
    assert_snapshot!(format!("{module}\n{}", shown.join("")));
}
