//! Texts that are very long or very deep.

use tenet::erlang::syntax::{self, Nesting};

use super::{parse, reformat};
use crate::support::{Finished, folder, tenet};

fn nest(open: &str, middle: &str, close: &str, times: usize) -> String {
    [&open.repeat(times), middle, &close.repeat(times)].concat()
}

fn command(name: &str, text: &str, options: &[&str]) -> Finished {
    let folder = folder(&[("m.core", text)]);
    tenet(folder.path(), &[&["core", name, "m.core"], options].concat())
}

/// This runs on a test's small stack, so any recursion along the chain would overflow it.
#[test]
fn a_chain_of_conses_is_not_nesting() {
    let plain = nest("[1|", "[]", "]", 200_000);
    let annotated = nest("[1|( ", "[2]", " -| ['a'] )]", 50_000);
    let pattern = format!("case [] of {} when 'true' -> X end", nest("[1|", "X", "]", 50_000));
    for text in [plain, annotated, pattern] {
        let formatted = reformat(&text);
        assert!(formatted.len() < 2 * text.len());
        assert!(parse(&formatted) == parse(&text));
    }
}

#[test]
fn every_way_to_nest_works_up_to_the_limit() {
    // What goes before and after, and how many levels that is.
    let shapes = [
        ("{", "}", 1),
        ("[", "]", 1),
        ("let X = 1 in ", "", 1),
        ("fun () -> ", "", 1),
        ("try ", " of X -> X catch <C, R, S> -> R", 1),
        ("letrec 'f'/0 = fun () -> ", " in 1", 2),
        ("case 1 of _ when 'true' -> ", " end", 2),
        ("receive X when 'true' -> ", " after 0 -> 1", 2),
        ("receive after 0 -> ", "", 1),
        ("~{( ", " -| ['a'] ) => 1}~", 2),
        ("#{#<1>(", ", 1, 'integer', [])}#", 2),
    ];
    // The stack grows with the limit, so a low one tests the room for each level as well.
    let (limit, options) = (3000, ["--max-nesting", "3000"]);
    for (open, close, levels) in shapes {
        let text = nest(open, "1", close, (limit - 4) / levels);
        let formatted = command("fmt", &text, &options);
        assert_eq!(formatted.status, Some(0), "{open}");
        assert!(formatted.stdout.len() < 300 * limit, "{open}");
        assert_eq!(command("lint", &text, &options).status, Some(0), "{open}");
    }
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let refused = command("lint", &"{".repeat(1_000_000), &[]);
    assert_eq!(refused.status, Some(3));
    assert!(refused.stderr.contains("--max-nesting") && refused.stderr.len() < 1000);

    assert_eq!(command("fmt", "{{1}}", &["--max-nesting", "2"]).status, Some(3));
    assert_eq!(command("fmt", "{{1}}", &["--max-nesting", "3"]).stdout, "{{1}}\n");
}

#[test]
fn an_integer_larger_than_otp_has_is_refused() {
    let largest = format!("16#{}", "f".repeat(4_194_240 / 4));
    parse(&largest);
    for larger in [largest.replace('#', "#1"), "7".repeat(10_000_000)] {
        let error = syntax::parse(&larger, Nesting::DEFAULT).unwrap_err();
        assert_eq!(error.message, "an integer has at most 4194240 bits");
    }
}

/// Each `(` here could open an entry or its key. Trying both would take 2^200 steps.
#[test]
fn an_error_under_many_ambiguous_brackets_is_found() {
    let text = nest("~{( ( ", "oops", " -| [] ) => 1 -| [] )}~", 200);
    let refused = command("lint", &text, &[]);
    assert!(refused.stderr.starts_with("error: expected an expression, found `oops`"));
}
