//! Random RIL programs that are well-formed and end. Most run without a fault.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

/// The variables that instructions change. Conditions mostly look at `m` and `n`, which they do not.
const CHANGED: [&str; 4] = ["a", "b", "c", "d"];
const SUBROUTINES: usize = 3;

#[derive(Clone, Debug)]
enum Part {
    Line(String),
    /// A call of the subroutine this many further on, if there is one.
    Call(&'static str, usize),
    If(String, Vec<Part>, Vec<Part>),
    Loop(u32, Vec<Part>),
}

/// A program, what is set at its start, and its input.
#[derive(Clone, Debug)]
pub struct Sample {
    pub text: String,
    pub set: Vec<String>,
    pub input: Vec<u32>,
}

pub fn samples() -> impl Strategy<Value = Sample> {
    let bodies = prop::collection::vec(parts(), SUBROUTINES);
    let words = prop::collection::vec(word(), 8);
    (bodies, words, prop::collection::vec(word(), 40)).prop_map(|(bodies, words, input)| {
        let mut text = "begin names\nassert a == b && c == d && m == n\nend names\n".to_owned();
        for (number, body) in bodies.iter().enumerate() {
            text += &format!("begin {}\n", name(number));
            write(body, number, &mut text);
            text += &format!("end {}\n", name(number));
        }
        let places = CHANGED.iter().chain(&["m", "n", "M[0]", "M[8]"]);
        Sample {
            text,
            set: places.zip(words).map(|(it, word)| format!("{it} = {word}")).collect(),
            input,
        }
    })
}

fn name(number: usize) -> String {
    if number == 0 { "main".to_owned() } else { format!("f{number}") }
}

fn write(parts: &[Part], subroutine: usize, text: &mut String) {
    for part in parts {
        let l = format!("l{}", text.len());
        match part {
            Part::Line(line) => *text += &format!("{line}\n"),
            Part::Call(how, ahead) if subroutine + ahead < SUBROUTINES => {
                *text += &format!("{how} {}\n", name(subroutine + ahead));
            }
            Part::Call(..) => *text += "skip\n",
            Part::If(condition, yes, no) => {
                *text += &format!("{condition} --> {l}a; {l}b\n{l}a <--\n");
                write(yes, subroutine, text);
                *text += &format!("--> {l}c\n{l}b <--\n");
                write(no, subroutine, text);
                *text += &format!("--> {l}d\n{l}c; {l}d <-- {condition}\n");
            }
            Part::Loop(rounds, body) => {
                *text += &format!("assert {l}i == 0\n{l} <-- {l}i != 0\n{l}i += 1\n");
                write(body, subroutine, text);
                *text += &format!("{l}i < {rounds} --> {l}\n{l}i -= {rounds}\n");
            }
        }
    }
}

/// Small words make addresses collide and comparisons come out equal.
fn word() -> impl Strategy<Value = u32> {
    prop_oneof![4 => 0..12_u32, 1 => any::<u32>()]
}

fn parts() -> impl Strategy<Value = Vec<Part>> {
    let call =
        (select(&["call", "uncall"]), 1..SUBROUTINES).prop_map(|(how, n)| Part::Call(how, n));
    let leaf = prop_oneof![4 => line().prop_map(Part::Line), 1 => call];
    let part = leaf.prop_recursive(2, 10, 3, |inner| {
        let body = || prop::collection::vec(inner.clone(), 0..3);
        prop_oneof![
            (condition(), body(), body()).prop_map(|(c, yes, no)| Part::If(c, yes, no)),
            (1..3_u32, body()).prop_map(|(rounds, body)| Part::Loop(rounds, body)),
        ]
    });
    prop::collection::vec(part, 1..5)
}

fn line() -> impl Strategy<Value = String> {
    let operators = (select(&["+=", "-=", "^="]), select(&["+", "-", "^", "&", "|", "<<", ">>"]));
    let names = Just(CHANGED).prop_shuffle();
    (names, operators, word(), 0..11_usize).prop_map(|([x, y, z, _], (assign, op), k, form)| {
        match form {
            0 => format!("{x} {assign} {y} {op} {z}"),
            1 => format!("{x} {assign} {y} {op} {k}"),
            2 => format!("{x} {assign} M[{y}] {op} M[{z}]"),
            3 => format!("M[{x}] {assign} {k} {op} {y}"),
            4 => format!("{x} {assign} {y}"),
            5 => format!("{x} {assign} M[{y}]"),
            6 => format!("M[{x}] {assign} {y}"),
            7 => format!("{x} <-> {y}"),
            8 => format!("{x} <-> M[{y}]"),
            9 => format!("M[{x}] <-> {y}"),
            _ => format!("write {x}\nread {x}"),
        }
    })
}

pub fn condition() -> impl Strategy<Value = String> {
    let left = prop_oneof![8 => select(&["m", "n"]), 1 => select(&["a", "M[m]"])];
    let comparison = select(&["==", "!=", "<", ">", "<=", ">=", "&", "!&"]);
    (left, comparison, select(&["m", "n", "3", "M[n]"]))
        .prop_map(|(l, k, r)| [l, k, r].iter().join(" "))
}
