//! Reading and printing Core Erlang.

mod errors;
mod printing;
mod size;

use tenet::erlang::syntax::{self, Nesting, Unit};

/// Every construct, in most of its spellings, with annotations and comments wherever they can go.
const EVERYTHING: &str = include_str!("everything.core");

#[track_caller]
fn parse(text: &str) -> Unit {
    syntax::parse(text, Nesting::DEFAULT).unwrap_or_else(|error| panic!("{error:?} in\n{text}"))
}

#[track_caller]
fn reformat(text: &str) -> String {
    syntax::reformat(text, Nesting::DEFAULT).unwrap_or_else(|error| panic!("{error:?} in\n{text}"))
}

#[test]
fn line_ends_and_a_byte_order_mark_make_no_difference() {
    let text = EVERYTHING.replace("'ok'", "{'two\nlines', \"and\\\nmore\", $\n}");
    let saved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(parse(&saved), parse(&text));
    assert_eq!(reformat(&saved), reformat(&text));
}

#[test]
fn a_chain_is_one_list_however_it_is_bracketed() {
    for spelling in ["[97|[98|[99|[]]]]", "[97, 98|[99]]", "[$a|\"bc\"]", "\"abc\""] {
        assert_eq!(parse(spelling), parse("[97, 98, 99]"), "{spelling}");
    }
    assert_eq!(parse("[1|( \"a\" -| ['x'] )]"), parse("[1|( [97] -| ['x'] )]"));
    assert_ne!(parse("[1|( [2] -| ['x'] )]"), parse("[1, ( 2 -| ['x'] )]"));
}

#[test]
fn any_atom_is_read_back_from_its_quoted_form() {
    crate::support::for_all(300, "(?s)[\\x00-\\xff]{0,12}|.{0,12}", |text| {
        let read = syntax::unquote_atom(&syntax::quote_atom(&text).to_string());
        proptest::prop_assert_eq!(read.map(|atom| atom.text()), Some(&*text));
        Ok(())
    });
    for broken in ["", "'", "a", "'a' ", " 'a'", "'a''b'", "'a\\'", "'\\351'"] {
        assert_eq!(syntax::unquote_atom(broken), None, "{broken}");
    }
}

#[test]
fn broken_text_is_still_highlighted() {
    let text = "let X = ok ^ 'open % c\n-1.5 $a \"s\" -> % done";
    let tokens = syntax::highlight(text)
        .map(|(class, span)| format!("{class}({})", &text[std::ops::Range::from(span)]));
    assert_eq!(
        tokens.collect::<Vec<_>>().join(" "),
        "keyword(let) variable(X) punctuation(=) invalid(ok) invalid(^) invalid('open % c) \
         number(-1.5) string($a) string(\"s\") punctuation(->) comment(% done)"
    );
}
