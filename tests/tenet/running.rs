//! `tenet core run` and `eval`, as a user meets them.

use insta::assert_snapshot;

use crate::support::{Finished, folder, root, tenet};

const PAIRS: &str = "module 'pairs' ['swap'/1, 'main'/1] attributes []
  'swap'/1 = fun (P) -> case P of <{A, B}> when 'true' -> {B, A} end
  'main'/1 = fun (X) -> apply 'swap'/1({X, X})
end
";

fn eval(arguments: &[&str]) -> Finished {
    tenet(root(), &[&["core", "eval"], arguments].concat())
}

fn run(source: &str, arguments: &[&str]) -> Finished {
    let folder = folder(&[("m.core", source)]);
    tenet(folder.path(), &[&["core", "run", "m.core"], arguments].concat())
}

/// `F` applied to `[]`, and to its own result, `count` times in all.
fn nested(fun: &str, count: u32, then: &str) -> String {
    format!(
        "let <F> = {fun} in
         letrec 'nest'/2 = fun (N, X) -> case N of <0> when 'true' -> X
           <_> when 'true' -> apply 'nest'/2(call 'erlang':'-'(N, 1), apply F(X)) end
         in let <A, B> = <apply 'nest'/2({count}, []), apply 'nest'/2({count}, [])> in {then}"
    )
}

#[test]
fn a_trace_shows_each_rule_with_its_redex_and_frames() {
    assert_snapshot!(eval(&["--trace", "let <X> = {call 'erlang':'+'(1, 2)} in [X]"]));
}

#[test]
fn a_trace_of_a_module_starts_at_the_call() {
    assert_snapshot!(format!("{PAIRS}\n{}", run(PAIRS, &["--call", "swap({1,a})", "--trace"])));
}

#[test]
fn being_stuck_shows_where() {
    assert_snapshot!(eval(&["{1, let <X, Y> = 1 in X}"]));
}

#[test]
fn every_scope_error_is_shown_in_its_place() {
    let source = "module 'm' ['main'/0, 'absent'/1] attributes []
  'main'/0 = fun () -> case {1, 2} of <{X, X}> when 'true' -> Y end
  'f'/1 = fun () -> 'ok'
end
";
    assert_snapshot!(format!("{source}\n{}", run(source, &[])));
}

#[test]
fn a_call_that_cannot_be_made_says_why() {
    assert_snapshot!(format!("{}{}", run(PAIRS, &[]), run(PAIRS, &["--call", "swap({1,X})"])));
}

#[test]
fn arguments_are_written_as_in_erlang() {
    let call = "pairs:swap( { [\"a\\n\", 'B c' | -1.5e3], #{k => <<1, \"é\", 1:1>>} } )";
    let swapped = "{#{k => <<1,195,169,1:1>>},[[97,10],'B c'|-1.5e3]}\n";
    assert_eq!(run(PAIRS, &["--call", call]).stdout, swapped);
}

#[test]
fn each_kind_of_outcome_has_its_status() {
    for (expression, status, line) in [
        ("-1", 0, "-1\n"),
        ("call 'erlang':'exit'('why')", 1, "exception exit: why\n"),
        ("<1, 2>", 1, "stuck\n"),
        ("{1", 2, ""),
        ("catch call 'ets':'new'('t', [])", 3, "unsupported ets:new/2\n"),
    ] {
        let finished = eval(&[expression]);
        assert_eq!((finished.status, finished.stdout.as_str()), (Some(status), line), "{finished}");
    }
}

#[test]
fn each_limit_names_its_option() {
    let endless = "letrec 'f'/0 = fun () -> {apply 'f'/0()} in apply 'f'/0()";
    let doubling =
        "letrec 'f'/1 = fun (L) -> apply 'f'/1(call 'erlang':'++'(L, L)) in apply 'f'/1([1])";
    let shared = nested("fun (X) -> {X, X}", 40, "A");
    for (expression, option, limit) in [
        (endless, "--max-steps", "1000"),
        (endless, "--max-depth", "1000"),
        (doubling, "--max-memory", "100"),
        (&shared, "--max-output", "1"),
    ] {
        let finished = eval(&[expression, option, limit]);
        assert!(finished.status == Some(3) && finished.stderr.contains(option), "{finished}");
        assert_eq!(finished.stdout, "");
    }
}

#[test]
fn tail_calls_take_no_space_in_any_tail_position() {
    let loop_ = "letrec 'f'/1 = fun (N) -> case N of <0> when 'true' -> 'done' <_> when 'true' ->
        let <M> = call 'erlang':'-'(N, 1) in do [M]
        try call 'erlang':'throw'(M) of <X> -> X catch <C, R, S> ->
        try R of <Y> -> letrec 'g'/0 = fun () -> call 'erlang':'apply'('f'/1, [Y]) in apply 'g'/0()
        catch <C, R, S> -> R end in apply 'f'/1(100000)";
    assert_eq!(eval(&[loop_, "--max-depth", "3"]).stdout, "done\n");
}

/// With this option a command has a small native stack, which recursion on a term would overflow.
#[test]
fn deep_terms_are_compared_printed_and_dropped() {
    const DEPTH: u32 = 300_000;
    for (fun, printed) in [
        ("fun (X) -> [X]", Some(2)),
        ("fun (X) -> [1 | X]", None),
        ("fun (X) -> {X}", Some(2)),
        ("fun (X) -> ~{1 => X}~", Some(8)),
        ("fun (X) -> ~{X => 1}~", Some(8)),
        ("fun (X) -> fun () -> X", None),
    ] {
        let then = "{call 'erlang':'=:='(A, B), call 'erlang':'<'(A, B), A}";
        let finished = eval(&[&nested(fun, DEPTH, then), "--max-nesting", "50"]);
        assert!(finished.stdout.starts_with("{true,false,"), "{fun}: {}", finished.stderr);
        if let Some(per_level) = printed {
            assert_eq!(
                finished.stdout.len(),
                "{true,false,[]}\n".len() + per_level * DEPTH as usize
            );
        }
    }
}
