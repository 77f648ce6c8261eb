//! `tenet core equiv`, and the folding of `do`.

use std::cell::Cell;

use insta::assert_snapshot;
use proptest::prelude::*;
use tenet::erlang::Program;
use tenet::erlang::equivalence::fold::Conditions;
use tenet::erlang::equivalence::{Bounds, Side, Verdict, compare};
use tenet::erlang::syntax::{self, Nesting, Unit};

use crate::random::generate::{Text, open_sequences};
use crate::support::{Finished, folder, for_all, root, run, suite, tenet};

fn equiv(left: &str, right: &str, options: &[&str]) -> Finished {
    let folder = folder(&[("left.core", left), ("right.core", right)]);
    tenet(folder.path(), &[&["core", "equiv", "left.core", "right.core"], options].concat())
}

/// Whether a version of the folding changes a program and, if so, the verdict on the change.
fn folded(text: &str, conditions: Conditions) -> Option<Verdict> {
    let Ok(Unit::Expr(before)) = syntax::parse(text, Nesting::DEFAULT) else { panic!("{text}") };
    let mut after = before.clone();
    conditions.fold(&mut after);
    let program = &Program::default();
    let sides = [&before, &after].map(|expr| Side { program, expr, module: None });
    let bounds = Bounds { contexts: 20, ..Bounds::DEFAULT };
    (before != after).then(|| compare(&sides, bounds).ok().unwrap())
}

#[test]
fn sound_folding_changes_many_random_programs_and_the_meaning_of_none() {
    let changed = Cell::new(0);
    for_all(300, open_sequences(), |Text(text)| {
        let verdict = folded(&text, Conditions::Sound);
        changed.set(changed.get() + usize::from(verdict.is_some()));
        if let Some(verdict @ Verdict::Counterexample(_)) = verdict {
            prop_assert!(false, "{verdict}");
        }
        Ok(())
    });
    assert!(changed.get() >= 100, "only {} were changed", changed.get());
}

#[test]
fn the_same_test_finds_out_unsound_foldings() {
    for conditions in [Conditions::AnyClause, Conditions::AllowErrors] {
        let found = Cell::new(false);
        for_all(1000, open_sequences(), |Text(text)| {
            if !found.get() {
                found.set(matches!(folded(&text, conditions), Some(Verdict::Counterexample(_))));
            }
            Ok(())
        });
        assert!(found.get(), "{conditions:?}");
    }
}

#[test]
fn eval_confirms_each_counterexample_of_the_catalogue() {
    let pairs = suite().cases().iter().filter(|case| case.language == "equivalence");
    let pairs = pairs.filter(|case| case.expected.allows("different"));
    let mut confirmed = 0;
    for (left, right) in pairs.filter_map(|case| case.program.text.split_once("% against\n")) {
        let found = equiv(left, right, &[]);
        assert_eq!(found.status, Some(1), "{found}");
        if found.stdout.contains("loops for ever") {
            continue;
        }
        let outcomes = found.stdout.split("\n% ").skip(1).map(|witness| {
            let (claim, program) = witness.split_once('\n').unwrap();
            let outcome = tenet(root(), &["core", "eval", program]).stdout;
            // A closure prints with its label, which depends on what else was loaded.
            assert!(claim.ends_with(outcome.trim_end()) || outcome.contains("#Fun"), "{found}");
            outcome
        });
        let [left, right] = &outcomes.collect::<Vec<_>>()[..] else { panic!("{found}") };
        assert_ne!(left, right, "{found}");
        confirmed += 1;
    }
    assert!(confirmed >= 20);
}

#[test]
fn each_kind_of_verdict_says_what_it_is() {
    let pairs = [
        ("{apply F(), apply F()}", "let <R> = apply F() in {R, R}"),
        ("call 'erlang':'+'(1, 2)", "3"),
        ("do X Y", "Y"),
        ("call 'erlang':'self'()", "1"),
        ("let <X, X> = <1, 2> in Y", "1"),
    ];
    let shown = pairs.map(|(left, right)| format!("{left}\n{right}\n{}", equiv(left, right, &[])));
    assert_snapshot!(shown.join("\n"));
}

#[test]
fn modules_are_compared_function_by_function() {
    let module = |test| {
        format!(
            "module 'm' ['id'/1, 'sign'/1] attributes [] 'id'/1 = fun (X) -> X
             'sign'/1 = fun (X) -> call 'erlang':'{test}'(X, 0) end"
        )
    };
    let (left, right) = (module(">"), module(">="));
    assert_snapshot!(format!("{left}\n{right}\n{}", equiv(&left, &right, &[])));
    assert_eq!(equiv(&left, &right, &["--function", "id"]).status, Some(0));
    assert_eq!(equiv(&left, &right, &["--function", "id/2"]).status, Some(2));
}

#[test]
#[ignore = "needs OTP"]
fn the_optimiser_keeps_the_meaning_of_a_module() {
    let built = folder(&[("plain/.keep", ""), ("optimised/.keep", "")]);
    let source = root().join("tests/programs/guards.erl");
    let source = source.to_str().unwrap();
    run(built.path(), "erlc", &["+to_core", "+export_all", "-o", "optimised", source]);
    run(built.path(), "erlc", &["+to_core", "+export_all", "+no_copt", "-o", "plain", source]);
    let found =
        tenet(built.path(), &["core", "equiv", "plain/guards.core", "optimised/guards.core"]);
    assert_eq!(found.status, Some(0), "{found}");
    assert_eq!(found.stdout.matches("2000 contexts agreed").count(), 3, "{found}");
}
