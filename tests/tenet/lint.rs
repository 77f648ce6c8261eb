//! `tenet core lint`. Whether OTP's compiler takes each body decides the group that it is in.

use insta::assert_snapshot;
use proptest::prop_assert_eq;
use tenet::diagnostic::{Diagnostic, Severity};
use tenet::erlang::lint;
use tenet::erlang::syntax::{self, Nesting};

use crate::random::generate::{Dialect, programs};
use crate::support::{folder, for_all, tenet};

fn check(text: &str) -> Vec<Diagnostic> {
    lint::check(&syntax::parse(text, Nesting::DEFAULT).unwrap())
}

/// Each body of a function `'f'/2` of `X` and `Y`, with the one thing that is found in it, if any.
fn findings(severity: Option<Severity>, bodies: &[impl AsRef<str>]) -> String {
    let finding = |body: &str| {
        let text = format!("module 'm' ['f'/2] attributes [] 'f'/2 = fun (X, Y) -> {body} end");
        let found = check(&text);
        let severities: Vec<_> = found.iter().map(|each| each.severity).collect();
        assert_eq!(severities, severity.as_slice(), "{body}\n{found:?}");
        let said = found.iter().map(|each| {
            let place = &text[std::ops::Range::from(each.span)];
            format!("  {:?} at {place}\n  {}\n", each.severity, each.message)
        });
        format!("{body}\n{}\n", said.collect::<String>())
    };
    bodies.iter().map(AsRef::as_ref).map(finding).collect()
}

fn guarded<const N: usize>(guards: [&str; N]) -> [String; N] {
    guards.map(|guard| format!("case X of A when {guard} -> 1 B when 'true' -> 2 end"))
}

#[test]
fn wrong_numbers_of_values_are_errors() {
    assert_snapshot!(findings(
        Some(Severity::Error),
        &[
            "let <A, B> = <X> in A",
            "let <A, B> = call 'erlang':'+'(X, Y) in A",
            "let <A, B> = case X of 1 when 'true' -> <1, 2> _ when 'true' -> Y end in B",
            "let <A, B> = try apply X() of V -> <V, 1> catch <C, R, S> -> primop 'raise'(S, R) in B",
            "let <> = <X, Y> in Y",
            "let <A, B> = letrec 'g'/0 = fun () -> X in <apply 'g'/0(), Y> in B",
            "<X, Y>",
            "<X>",
            "{<X>}",
            "do <> Y",
            "primop 'recv_peek_message'()",
            "case X of <> when 'true' -> 1 end",
            "case <X, Y> of <1, B> when 'true' -> B A when 'true' -> A end",
            "receive <A, B> when 'true' -> A after 0 -> 1",
        ]
    ));
}

#[test]
fn what_otp_forbids_in_a_guard_is_an_error() {
    assert_snapshot!(findings(
        Some(Severity::Error),
        &guarded([
            "apply Y()",
            "call 'm':'g'(A)",
            "call 'erlang':'throw'(A)",
            "call 'erlang':'is_function'('f'/2)",
            "call 'erlang':'is_function'(fun () -> 1)",
            "call 'erlang':'is_record'(A, Y, 2)",
            "catch A",
            "<'true'>",
            "try A of V -> V catch <C, R, S> -> 'false'",
            "try A of V -> V catch <C, R> -> 'true'",
            "try A of V -> 'true' catch <C, R> -> 'false'",
        ])
    ));
}

#[test]
fn misused_labels_are_errors() {
    let labelled = [
        "'g'/0 = fun () -> X in {apply 'g'/0()}",
        "'g'/0 = fun () -> X in 'g'/0",
        "'g'/0 = fun () -> X in fun () -> apply 'g'/0()",
        "'g'/0 = fun () -> X 'h'/0 = fun () -> Y in apply 'g'/0()",
    ];
    let bodies = labelled.map(|inside| format!("( letrec {inside} -| ['letrec_goto'] )"));
    assert_snapshot!(findings(Some(Severity::Error), &bodies));
}

#[test]
fn what_else_otp_rejects_is_an_error() {
    assert_snapshot!(findings(
        Some(Severity::Error),
        &[
            "try X of V -> V catch <C, R> -> C",
            "apply 'f'/2(X)",
            "primop 'nope'(X)",
            "primop 'raise'(X)",
            "primop 'match_fail'(X)",
            "primop 'match_fail'({X, Y})",
            "~{1 => 2 | apply X()}~",
            "#{#<X>(8, 'undefined', 'integer', ['unsigned', 'big'])}#",
            "case X of #{#<A>('all', 8, 'binary', ['unsigned', 'big']), \
         #<B>(8, 1, 'integer', ['unsigned', 'big'])}# when 'true' -> 1 _ when 'true' -> 2 end",
        ]
    ));
}

#[test]
fn what_otp_runs_differently_is_a_warning() {
    let guards = guarded([
        "A",
        "let T = call 'erlang':'is_atom'(A) in let T = Y in T",
        "let T = 'true' in case Y of T when 'true' -> T end",
        "call 'erlang':'=:='(call 'erlang':'hd'(A), 1)",
        "call 'erlang':'and'(A, 'true')",
        "call 'erlang':'is_function'(A, Y)",
    ]);
    let others = [
        "let <A, B> = apply X(Y) in B",
        "let <> = X in Y",
        "[{apply X()}|apply Y()]",
        "call apply X():'g'(apply X(), apply Y())",
    ];
    let warning = Some(Severity::Warning);
    assert_snapshot!(findings(warning, &guards) + &findings(warning, &others));
}

#[test]
fn what_otp_and_the_book_agree_on_passes() {
    let guards = guarded([
        "let T = call 'erlang':'is_atom'(A) in call 'erlang':'not'(T)",
        "try call 'erlang':'=:='(call 'erlang':'hd'(A), 1) of V -> V catch <C, R> -> 'false'",
        "call 'erlang':'error'(A)",
        "call 'erlang':'is_record'(A, 'r', 2)",
        "call 'erlang':'is_function'(fun 'm':'f'/2, 2)",
    ]);
    let others = [
        "let <A, B> = call 'erlang':'throw'(X) in A",
        "let <A, B> = case X of 1 when 'true' -> <1, 2> _ when 'true' -> primop 'match_fail'('no') end in B",
        "let <A, B> = ( letrec 'g'/0 = fun () -> <X, Y> in apply 'g'/0() -| ['letrec_goto'] ) in B",
        "( letrec 'g'/0 = fun () -> X in letrec 'g'/0 = fun () -> Y in {apply 'g'/0()} -| ['letrec_goto'] )",
        "catch <X>",
        "[apply X(), apply X()|apply Y()]",
        "[fun () -> apply X()|apply Y()]",
    ];
    assert_snapshot!(findings(None, &guards) + &findings(None, &others));
}

#[test]
fn programs_that_otp_compiles_have_no_errors() {
    for_all(500, programs(Dialect::Portable), |text| {
        let mut errors = check(&text.0);
        errors.retain(|each| each.severity == Severity::Error);
        prop_assert_eq!(errors, []);
        Ok(())
    });
}

#[test]
fn files_are_reported_in_order_and_the_worst_gives_the_status() {
    let files = [
        ("warning.core", "fun (X) ->\n  case X of A when A -> 1 _ when 'true' -> 2 end\n"),
        ("clean.core", "'ok'\n"),
        ("errors.core", "let <A, A> = 1 in\nB\n"),
    ];
    let folder = folder(&files);
    let lint = |names: &[&str]| tenet(folder.path(), &[&["core", "lint"], names].concat());
    let inputs: String = files.map(|(name, text)| format!("% {name}\n{text}\n")).concat();
    let (mild, all) =
        (lint(&["warning.core", "clean.core"]), lint(&["errors.core", "warning.core"]));
    assert_snapshot!(format!("{inputs}{mild}\n{all}"));
}
