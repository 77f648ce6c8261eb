//! What is printed reads back, and formatting loses nothing.

use std::ops::Range;

use insta::assert_snapshot;
use proptest::prelude::*;
use proptest::sample::Index;
use tenet::erlang::syntax::{self, Expr, Literal, Nesting, TokenClass, Unit};

use super::{EVERYTHING, parse, reformat};
use crate::random::generate::{Dialect, programs};
use crate::support::{folder, for_all, tenet};

fn tokens(text: &str) -> Vec<(TokenClass, Range<usize>)> {
    syntax::highlight(text).map(|(class, span)| (class, span.into())).collect()
}

fn comments(text: &str) -> Vec<&str> {
    let comments = tokens(text).into_iter().filter(|(class, _)| *class == TokenClass::Comment);
    comments.map(|(_, at)| text[at].trim_end()).collect()
}

fn round_trips(text: &str) -> Result<(), TestCaseError> {
    let (tree, formatted) = (parse(text), reformat(text));
    prop_assert_eq!(&parse(&tree.to_string()), &tree);
    prop_assert_eq!(&parse(&format!("{tree:#}")), &tree);
    prop_assert_eq!(&parse(&formatted), &tree);
    prop_assert_eq!(comments(&formatted), comments(text));
    prop_assert_eq!(reformat(&formatted), formatted);
    Ok(())
}

#[test]
fn every_construct_is_formatted() {
    let folder = folder(&[("m.core", EVERYTHING)]);
    let formatted = tenet(folder.path(), &["core", "fmt", "m.core"]);
    assert_eq!(formatted.stdout.matches("-|").count(), EVERYTHING.matches("-|").count());
    assert_snapshot!(format!("{EVERYTHING}\n{formatted}"));
}

#[test]
fn random_programs_round_trip() {
    for_all(300, programs(Dialect::Portable), |text| round_trips(&text.0));
}

#[test]
fn comments_survive_between_any_two_tokens() {
    let kinds = prop::sample::select(&["% trailing\n", "\n%% own line\n", "\n% a\n\n% b\n\n"][..]);
    for_all(100, prop::collection::vec((any::<Index>(), kinds), 1..60), |insertions| {
        let mut text = EVERYTHING.to_owned();
        for (place, comment) in insertions {
            text.insert_str(place.get(&tokens(&text)).1.start, comment);
        }
        round_trips(&text)
    });
}

#[test]
fn damaged_text_is_refused_in_its_place_or_round_trips() {
    let all = tokens(EVERYTHING);
    for_all(1000, (any::<Index>(), any::<Index>(), "\\PC{0,2}", 0..3), |(a, b, noise, how)| {
        let (hit, other) = (a.get(&all).1.clone(), &EVERYTHING[b.get(&all).1.clone()]);
        let mut text = EVERYTHING.to_owned();
        text.replace_range(hit, ["", other, &noise][how as usize]);
        match syntax::parse(&text, Nesting::DEFAULT) {
            Ok(_) => round_trips(&text)?,
            Err(error) => prop_assert!(text.get(Range::from(error.span)).is_some()),
        }
        Ok(())
    });
}

#[test]
fn floats_keep_every_bit() {
    use prop::num::f64::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};
    for_all(500, POSITIVE | NEGATIVE | NORMAL | SUBNORMAL | ZERO, |float| {
        let Unit::Expr(read) = parse(&Literal::Float(float).to_string()) else { panic!() };
        prop_assert!(
            matches!(read.item, Expr::Literal(Literal::Float(it)) if it.to_bits() == float.to_bits())
        );
        Ok(())
    });
}
