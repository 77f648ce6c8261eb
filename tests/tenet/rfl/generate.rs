//! Random RFL programs and values, made from a list of choices so that they shrink.

use itertools::Itertools;
use proptest::prelude::*;
use tenet::rfl::syntax::{Pattern, Shape};
use tenet::rfl::{Bounds, Program, Refusal, Value, parse};

pub const FUNCTIONS: [&str; 3] = ["f", "g", "h"];
const ATOMS: [&str; 4] = ["0", "1", "A", "[]"];

#[derive(Clone, Debug)]
pub struct Choices(std::vec::IntoIter<u8>);

pub fn choices() -> impl Strategy<Value = Choices> {
    prop::collection::vec(any::<u8>(), 600).prop_map(|choices| Choices(choices.into_iter()))
}

pub fn check(text: &str) -> Result<Program, Vec<Refusal>> {
    Program::new(parse(text, Bounds::DEFAULT).unwrap(), Bounds::DEFAULT)
}

impl Choices {
    pub fn below(&mut self, bound: usize) -> usize {
        usize::from(self.0.next().unwrap_or(0)) % bound
    }

    pub fn pick<'a>(&mut self, items: &[&'a str]) -> &'a str {
        items[self.below(items.len())]
    }

    /// A program that obeys the restrictions. A function calls only later ones, but may loop.
    pub fn program(&mut self) -> String {
        let mut text = "step ((x :: xs) :: ys) = xs :: x :: ys;\n".to_owned();
        for (index, name) in FUNCTIONS.iter().enumerate().rev() {
            let mut rules = String::new();
            for _ in 0..4 {
                let rule = self.rule(name, &[&FUNCTIONS[index + 1..], &["copy", "add"]].concat());
                if check(&format!("{text}{rules}{rule}")).is_ok() {
                    rules += &rule;
                }
            }
            text += &if rules.is_empty() { format!("{name} x = x;\n") } else { rules };
        }
        text
    }

    fn rule(&mut self, name: &str, callees: &[&'static str]) -> String {
        let (mut known, mut waiting) = (Vec::new(), Vec::new());
        let mut text = format!("{name} ({}) =", self.pattern(2, &mut waiting));
        for _ in 0..self.below(3) {
            known.extend(&waiting);
            let given = waiting.split_off(self.below(waiting.len() + 1));
            let used = self.output(given, &known);
            let depth = self.below(4) / 3;
            let defined = self.pattern(depth, &mut waiting);
            text += &match (self.below(8), self.pick(callees)) {
                (0, _) => format!(" let [] :: ({defined}) = loop step (({used}) :: []) in"),
                (1, _) => format!(" let loop step (({defined}) :: []) = [] :: ({used}) in"),
                (2, callee) => format!(" let {callee} ({defined}) = {used} in"),
                (_, callee) => format!(" let {defined} = {callee} ({used}) in"),
            };
        }
        known.extend(&waiting);
        format!("{text} {};\n", self.output(waiting, &known))
    }

    /// Any pattern. Its variables come from so few names that they often repeat.
    pub fn pattern(&mut self, depth: usize, bound: &mut Vec<&'static str>) -> String {
        let form = if depth == 0 { self.below(10) / 9 } else { self.below(9) };
        let name = self.pick(&["a", "b", "c", "d", "e"]);
        bound.extend(matches!(form, 0 | 2 | 3).then_some(name));
        let mut part = |bound: &mut _| self.pattern(depth - 1, bound);
        match form {
            0 => name.to_owned(),
            1 => self.pick(&ATOMS).to_owned(),
            2 => format!(
                "{name} != {} :: {}",
                bracket(part(&mut Vec::new())),
                bracket(part(&mut Vec::new()))
            ),
            3 => format!("{name} as ({} :: {})", bracket(part(bound)), bracket(part(bound))),
            4 => format!("{} :: {}", bracket(part(bound)), self.pick(&ATOMS)),
            5 => format!("({}) :: {}", self.value(1), bracket(self.pattern(depth - 1, bound))),
            _ => format!("{} :: {}", bracket(part(bound)), bracket(part(bound))),
        }
    }

    /// A pattern that uses all of some variables, and perhaps others again.
    fn output(&mut self, mut names: Vec<&'static str>, known: &[&'static str]) -> String {
        match (names.len(), self.below(10)) {
            (0, 0..3) if !known.is_empty() => self.pick(known).to_owned(),
            (0, _) => self.value(1).to_string(),
            (1, 0) => format!("{} != {}", names[0], self.pick(&ATOMS)),
            (1, 1..7) => names[0].to_owned(),
            (count, _) => {
                let rest = names.split_off(count.min(1 + self.below(count)));
                format!("({}) :: ({})", self.output(names, known), self.output(rest, known))
            }
        }
    }

    pub fn value(&mut self, depth: usize) -> Value {
        match self.below(3) {
            1 | 2 if depth > 0 => Value::pair(self.value(depth - 1), self.value(depth - 1)),
            _ => self.pick(&ATOMS).parse().unwrap(),
        }
    }

    /// A value that is likely to match a pattern.
    pub fn instance(&mut self, pattern: &Pattern) -> Value {
        match &pattern.item {
            Shape::Constant(value) => value.clone(),
            Shape::Variable(_) | Shape::Guard(..) => self.value(2),
            Shape::Pair(fields) | Shape::As(_, fields) => {
                Value::pair(self.instance(&fields[0]), self.instance(&fields[1]))
            }
        }
    }
}

fn bracket(text: String) -> String {
    format!("({text})")
}

/// A rule that takes whatever matches a pattern, and gives something that starts with `tag`.
pub fn tagging(pattern: &str, names: &[&str], tag: &str) -> String {
    format!("f ({pattern}) = [{}];\n", [tag].iter().chain(names).join(", "))
}
