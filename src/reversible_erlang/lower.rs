//! Writes an RFL program as a Core Erlang module, with each function in both directions.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::erlang::syntax::{self, Nesting, quote_atom};
use crate::rfl::syntax::{Let, Name, Pattern, Repetition, Rule, Shape};
use crate::rfl::{Body, Program, Value};
use crate::ril::Direction::{self, Backward, Forward};

const FAIL: &str = "call 'erlang':'error'('no_result')";

/// The name of the function that undoes another. No RFL function can have it.
pub fn inverse_name(function: &str) -> String {
    format!("{function}^-1")
}

/// The text of the module. Where the RFL function has no result, its own raises `no_result`.
pub fn lower(program: &Program, module: &str, nesting: Nesting) -> String {
    let functions = || program.functions().iter().cartesian_product([Forward, Backward]);
    let exports =
        functions().map(|(function, direction)| name(&function.name, direction)).join(", ");
    let definitions = functions().map(|(function, direction)| {
        let clauses = match &function.body {
            Body::Rules(rules) => {
                rules.iter().map(|rule| Writer::default().rule(rule, direction)).join(" ")
            }
            Body::Add => add(direction),
        };
        format!(
            "{} = fun (Argument) -> {}",
            name(&function.name, direction),
            case("Argument", &clauses, FAIL)
        )
    });
    let text = format!(
        "module {} [{exports}] attributes [] {} end",
        quote_atom(module),
        definitions.format(" ")
    );
    // What is too deep to lay out is still right.
    syntax::reformat(&text, nesting).unwrap_or(text)
}

fn name(function: &str, direction: Direction) -> String {
    match direction {
        Forward => format!("'{function}'/1"),
        Backward => format!("'{}'/1", inverse_name(function)),
    }
}

/// The sum or the difference, wrapped to 31 bits.
fn add(direction: Direction) -> String {
    let half = 1 << 30;
    let sum = call(if direction == Forward { "+" } else { "-" }, "B, A");
    let shifted = call("band", &format!("{}, {}", call("+", &format!("{sum}, {half}")), i32::MAX));
    let integers = all([call("is_integer", "A"), call("is_integer", "B")]);
    format!(
        "<[A|B]> when {integers} -> let <C> = {} in [A|C]",
        call("-", &format!("{shifted}, {half}"))
    )
}

fn call(function: &str, arguments: &str) -> String {
    format!("call 'erlang':'{function}'({arguments})")
}

fn all(tests: impl IntoIterator<Item = String>) -> String {
    tests.into_iter().reduce(|a, b| call("and", &format!("{a}, {b}"))).unwrap_or("'true'".into())
}

fn case(subject: &str, clauses: &str, last: &str) -> String {
    format!("case {subject} of {clauses}{}", otherwise(last))
}

fn otherwise(body: &str) -> String {
    format!(" <Other> when 'true' -> {body} end")
}

fn constant(value: &Value) -> String {
    let mut heads = Vec::new();
    let mut rest = value;
    let last = loop {
        match rest {
            Value::Pair(pair) => {
                heads.push(constant(&pair.head));
                rest = &pair.tail;
            }
            Value::Integer(int) => break int.to_string(),
            Value::Nil => break "[]".to_owned(),
            Value::Symbol(name) => break format!("'{name}'"),
        }
    };
    if heads.is_empty() { last } else { format!("[{}|{last}]", heads.join(", ")) }
}

/// A prime, which the inserted copies have, is no part of a Core Erlang variable.
fn variable(name: &Name) -> String {
    format!("V_{}", name.replace('\'', "@"))
}

#[derive(Default)]
struct Writer {
    temporaries: usize,
}

impl Writer {
    fn temporary(&mut self) -> String {
        self.temporaries += 1;
        format!("T{}", self.temporaries)
    }

    fn rule(&mut self, rule: &Rule, direction: Direction) -> String {
        let (matched, built) = rule.ends(direction);
        let mut lets = rule.lets.iter().collect_vec();
        if direction == Backward {
            lets.reverse();
        }
        let result = self.build(built);
        let openings = lets.iter().rev().map(|it| self.let_(it, direction)).collect_vec();
        let (opening, closing) = (openings.iter().rev().format(""), otherwise(FAIL));
        format!("{} -> {opening}{result}{}", self.head(matched), closing.repeat(lets.len()))
    }

    /// The start of a `case`, up to where the rest of the rule goes.
    fn let_(&mut self, definition: &Let, direction: Direction) -> String {
        let (start, direction, goal) = definition.read(direction);
        let (callee, argument) = (name(&definition.callee.item, direction), self.build(start));
        let result = match definition.repetition {
            Repetition::Once => format!("apply {callee}({argument})"),
            Repetition::Loop => {
                let returned = format!("{} -> {FAIL}", self.head(start));
                let again = case("Next", &returned, "apply 'loop'/1(Next)");
                let step = format!("let <Next> = apply {callee}(Now) in {again}");
                let body = case("Now", &format!("{} -> Now", self.head(goal)), &step);
                format!("letrec 'loop'/1 = fun (Now) -> {body} in apply 'loop'/1({argument})")
            }
        };
        format!("case {result} of {} -> ", self.head(goal))
    }

    /// `<pattern> when guard`. Core's patterns are linear and exclude nothing, so the guard does that.
    fn head(&mut self, pattern: &Pattern) -> String {
        let mut tests = Vec::new();
        let pattern = self.linear(pattern, &mut BTreeSet::new(), &mut tests);
        format!("<{pattern}> when {}", all(tests))
    }

    fn linear(
        &mut self,
        pattern: &Pattern,
        bound: &mut BTreeSet<Name>,
        tests: &mut Vec<String>,
    ) -> String {
        let whole = pattern.item.name().map(|name| {
            if bound.insert(name.clone()) {
                return variable(name);
            }
            let again = self.temporary();
            tests.push(call("=:=", &format!("{}, {again}", variable(name))));
            again
        });
        let parts = match (&pattern.item, &whole) {
            (Shape::Constant(value), _) => Some(constant(value)),
            (Shape::Guard(_, excluded), Some(whole)) => {
                tests.push(self.excludes(excluded, whole));
                None
            }
            (shape, _) => shape.fields().map(|[head, tail]| {
                format!("[{}|{}]", self.linear(head, bound, tests), self.linear(tail, bound, tests))
            }),
        };
        whole.into_iter().chain(parts).join(" = ")
    }

    fn excludes(&mut self, pattern: &Pattern, subject: &str) -> String {
        case(subject, &format!("{} -> 'false'", self.head(pattern)), "'true'")
    }

    /// The value that a pattern would match with its variables as they are, if there is one.
    fn build(&mut self, pattern: &Pattern) -> String {
        let tests = pattern.parts().filter_map(|part| match &part.item {
            Shape::Guard(name, excluded) => Some(self.excludes(excluded, &variable(name))),
            Shape::As(name, fields) => {
                Some(call("=:=", &format!("{}, {}", variable(name), pair(fields))))
            }
            _ => None,
        });
        match tests.collect_vec() {
            tests if tests.is_empty() => candidate(pattern),
            tests => {
                case(&all(tests), &format!("<'true'> when 'true' -> {}", candidate(pattern)), FAIL)
            }
        }
    }
}

fn candidate(pattern: &Pattern) -> String {
    match &pattern.item {
        Shape::Variable(name) | Shape::Guard(name, _) | Shape::As(name, _) => variable(name),
        Shape::Constant(value) => constant(value),
        Shape::Pair(fields) => pair(fields),
    }
}

fn pair([head, tail]: &[Pattern; 2]) -> String {
    format!("[{}|{}]", candidate(head), candidate(tail))
}
