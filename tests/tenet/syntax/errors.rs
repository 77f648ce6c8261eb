//! What is said about text that does not parse.

use insta::assert_snapshot;
use tenet::erlang::syntax::{Nesting, parse};

use crate::support::{folder, tenet};

/// Each text, with what `lint` says of it.
fn refusals(texts: &[&str]) -> String {
    let refusal = |text: &&str| {
        let folder = folder(&[("m.core", text)]);
        format!("{text}\n{}\n", tenet(folder.path(), &["core", "lint", "m.core"]))
    };
    texts.iter().map(refusal).collect()
}

#[test]
fn errors_say_what_was_expected() {
    assert_snapshot!(refusals(&[
        "",
        "let X = 1\n{X}",
        "{1, }",
        "[1|[2|[3]]",
        "case 1 of end",
        "case 1 of X -> X end",
        "case 1 of {X, do} when 'true' -> X end",
        "(1)",
        "module 'm' ['f'/0]\n'f'/0 = fun () -> 1 end",
        "module 'm' [] attributes []\n'f'/0 = fun () -> 1",
    ]));
}

#[test]
fn a_character_whose_escape_is_cut_short_is_refused() {
    for text in ["$", "$\\", "$\\^"] {
        assert!(parse(text, Nesting::DEFAULT).is_err(), "{text}");
    }
}

#[test]
fn likely_mistakes_are_named() {
    assert_snapshot!(refusals(&[
        "{ok, 1}",
        "-module(m).",
        "{1,\n 'open}",
        "{1,\u{a0}2}",
        "‘ok’",
        "~#'point'{'x' = 1}",
        "fun (R) -> ~R#/{'x' = 1}",
    ]));
}

#[test]
fn tokens_and_parts_that_mean_nothing_are_refused() {
    assert_snapshot!(refusals(&[
        "'\\351'",
        "$é",
        "17#1",
        "1.0e999",
        "1.0e",
        "'f'/256",
        "( 1 -| [X] )",
        "try 1 of X -> X catch R -> R",
        "#{#<1>(8, 0, 'integer', [])}#",
        "#{#<1>(8, 1, 'bits', [])}#",
        "#{#<1>(8, 1, 'integer', ['big', 'little'])}#",
    ]));
}

#[test]
fn a_comment_that_swallows_the_file_is_explained() {
    assert!(refusals(&["% old Mac line ends\r'ok'\r"]).contains("lines end in CR alone"));
}

#[test]
fn a_file_with_many_errors_gets_a_short_report() {
    let folder = folder(&[("m.core", &format!("{{{}X}}", "X, ".repeat(99_999)))]);
    let linted = tenet(folder.path(), &["core", "lint", "m.core"]);
    assert!(linted.stderr.ends_with("and 99950 more in m.core\n"));
    assert!(linted.stderr.len() < 50_000);
    assert_eq!(linted.status, Some(2));
}
