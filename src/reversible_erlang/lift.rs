//! Turns paths into RFL rules, and runs them backwards.

use std::collections::VecDeque;
use std::fmt;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::effort::Effort;
use super::encoding::{self, CONS, TUPLE};
use super::obstacle::{Obstacle, ObstacleKind};
use super::paths::{self, Path};
use super::symbolic::{Constructor, Symbolic};
use crate::diagnostic::Span;
use crate::erlang::syntax::{FunName, Module};
use crate::erlang::term::{ErlangAtom, Term};
use crate::heap::Design;
use crate::rfl::syntax::{Let, Located, Name, Pattern, Repetition, Rule, Shape};
use crate::rfl::{self, Bounds, Evidence, Program, Refusal, Runtime, Value};
use crate::ril::{Direction, Limits};

/// A function and all that it reaches, as RFL. It is shown as that program.
pub struct Lifted {
    function: FunName,
    rules: Vec<Rule>,
    program: Program,
}

/// What comes of running a function backwards.
pub enum Undone {
    /// The list of the only arguments that give the result.
    Arguments(Term),
    /// No arguments give it.
    Impossible,
    /// The result has this part, which the fragment has no value for.
    Foreign(Term),
    /// The run came to a limit.
    Unfinished(Box<rfl::Failure>),
}

/// Lifts a function of a well-scoped module.
pub fn lift(module: &Module, function: FunName, bounds: Bounds) -> Result<Lifted, Obstacle> {
    let effort = Effort::for_paths(bounds.alternatives);
    let lifted = try_lift(module, function, bounds, &effort);
    if effort.is_spent() { Err(Obstacle::too_much_work(function)) } else { lifted }
}

fn try_lift(
    module: &Module,
    function: FunName,
    bounds: Bounds,
    effort: &Effort,
) -> Result<Lifted, Obstacle> {
    let mut unreached: FxHashMap<_, _> =
        module.definitions.iter().map(|definition| (definition.name.item, definition)).collect();
    let (mut pending, mut paths) = (VecDeque::from([function]), Vec::new());
    while let Some(function) = pending.pop_front() {
        let Some(definition) = unreached.remove(&function) else { continue };
        let own = paths::of(definition, bounds, effort)?;
        if own.is_empty() {
            let reason = "it never returns".to_owned();
            return Err(Obstacle { kind: ObstacleKind::Outside, function, reason });
        }
        let callees = own.iter().flat_map(|path| &path.calls).map(|call| call.callee);
        pending.extend(callees);
        paths.extend(own.into_iter().map(|path| (function, path)));
    }
    let rules = (0..).zip(&paths).map(|(index, (function, path))| {
        // RFL locates a refusal by the span of a rule, so that is where the path's number goes.
        Writer { path, span: Span { start: index, end: index } }.rule(*function)
    });
    let rules = rules.collect_vec();
    if effort.is_spent() {
        return Err(Obstacle::too_much_work(function));
    }
    match Program::new(rules.clone(), bounds) {
        Ok(program) => Ok(Lifted { function, rules, program }),
        Err(refusals) => Err(explain(&refusals[0], &paths)),
    }
}

impl Lifted {
    /// Runs the function backwards on the RIL machine.
    pub fn uncall(&self, result: &Term, design: Design, limits: Limits) -> Undone {
        let result = match encoding::encode(result) {
            Ok(value) => value,
            Err(part) => return Undone::Foreign(part.clone()),
        };
        let runtime = Runtime::new(&self.program, design, limits);
        let name = function_name(self.function);
        match runtime.and_then(|mut runtime| runtime.apply(&name, Direction::Backward, &result)) {
            Ok(arguments) => Undone::Arguments(decode_all(&arguments)),
            Err(failure) if failure.cause.is_undefined() => Undone::Impossible,
            Err(failure) => Undone::Unfinished(failure),
        }
    }
}

impl fmt::Display for Lifted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules.iter().try_for_each(|rule| writeln!(f, "{rule}"))
    }
}

fn decode(value: &Value) -> Term {
    encoding::decode(value).expect("the rules of a lifted function build only encoded terms")
}

fn decode_all(list: &Value) -> Term {
    Term::list(list.items().map(decode).collect_vec())
}

fn function_name(FunName { name, arity }: FunName) -> Name {
    match name.text() {
        word if encoding::is_word(word) => format!("{word}_{arity}").into(),
        other => format!("fX{}_{arity}", encoding::hexadecimal(other)).into(),
    }
}

struct Writer<'a> {
    path: &'a Path,
    span: Span,
}

impl Writer<'_> {
    fn at<T>(&self, item: T) -> Located<T> {
        Located { item, span: self.span }
    }

    fn rule(&self, function: FunName) -> Rule {
        let lets = self.path.calls.iter().map(|call| Let {
            defined: self.pattern(&call.result),
            repetition: Repetition::Once,
            callee: self.at(function_name(call.callee)),
            direction: Direction::Forward,
            used: self.list(&call.arguments),
        });
        Rule {
            function: self.at(function_name(function)),
            input: self.list(&self.path.arguments),
            lets: lets.collect(),
            output: self.pattern(&self.path.result),
        }
    }

    fn pattern(&self, term: &Symbolic) -> Pattern {
        let constant = |value| self.at(Shape::Constant(value));
        let pair = |head, tail| self.at(Shape::pair(head, tail));
        let Some(term) = self.path.knowledge.resolve(term) else { return constant(Value::Nil) };
        match term {
            Symbolic::Unknown(unknown) => self.at(Shape::Variable(self.variable(*unknown))),
            Symbolic::Known(Constructor::Scalar(scalar), _) => {
                constant(encoding::scalar(scalar).unwrap_or(Value::Nil))
            }
            Symbolic::Known(Constructor::Cons, parts) => pair(
                constant(Value::symbol(CONS)),
                pair(self.pattern(&parts[0]), self.pattern(&parts[1])),
            ),
            Symbolic::Known(Constructor::Tuple, parts) => {
                pair(constant(Value::symbol(TUPLE)), self.list(parts))
            }
        }
    }

    fn list(&self, terms: &[Symbolic]) -> Pattern {
        let nil = self.at(Shape::Constant(Value::Nil));
        terms.iter().rfold(nil, |tail, head| self.at(Shape::pair(self.pattern(head), tail)))
    }

    /// The programmer's name in lower case, and the number of the unknown.
    fn variable(&self, unknown: usize) -> Name {
        let name = self.path.knowledge.name(unknown).map(str::to_lowercase);
        format!("{}_{unknown}", name.filter(|it| encoding::is_word(it)).as_deref().unwrap_or("v"))
            .into()
    }
}

/// Says in Erlang's terms why RFL refuses the rules.
fn explain(Refusal { evidence, diagnostic, .. }: &Refusal, paths: &[(FunName, Path)]) -> Obstacle {
    let (function, path) = &paths[diagnostic.span.start as usize];
    let head = |path: &Path| {
        format!("{}({})", ErlangAtom(function.name), path.knowledge.show(&path.arguments))
    };
    let other = diagnostic.related.first().map_or(path, |(span, _)| &paths[span.start as usize].1);
    let (kind, reason) = match evidence {
        Evidence::Variable(name) => {
            let unknown = name.rsplit('_').next().and_then(|number| number.parse().ok());
            let what = match unknown.and_then(|unknown| path.knowledge.name(unknown)) {
                Some(name) => format!("the variable {name}"),
                None => "a value that has no name".to_owned(),
            };
            (ObstacleKind::Dropped, format!("the clause {} drops {what}", head(path)))
        }
        Evidence::Value(Direction::Backward, value) => {
            let (first, second) = (head(other), head(path));
            let value = spec_runner::clipped(decode(value), 1000);
            (
                ObstacleKind::SameResult,
                format!(
                    "the clauses {first} and {second} can both return {value}, as far as their last expressions show"
                ),
            )
        }
        Evidence::Value(Direction::Forward, _) | Evidence::None => (
            ObstacleKind::SameArguments,
            format!(
                "the clause {} chooses by the result of a call; move that `case` to a function of its own",
                head(path)
            ),
        ),
    };
    Obstacle { kind, function: *function, reason }
}
