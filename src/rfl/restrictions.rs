//! The restrictions that make rules reversible, and the `copy` calls that make them linear.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::index::Index;
use super::overlap::{GaveUp, common_value};
use super::syntax::{Let, Located, Name, Pattern, Repetition, Rule, Shape};
use super::{Bounds, Value};
use crate::diagnostic::{Diagnostic, Severity, Span};
use crate::ril::Direction;

pub(super) const COPY: &str = "copy";
const ADD: &str = "add";

/// Rules that obey the restrictions. Each variable is defined by one pattern and used by one.
#[derive(Clone, Debug)]
pub struct Program {
    functions: Vec<Function>,
    indices: BTreeMap<Name, usize>,
    /// Things that are allowed, and are probably mistakes.
    pub warnings: Vec<Diagnostic>,
}

/// A function of a program.
#[derive(Clone, Debug)]
pub struct Function {
    /// Its name.
    pub name: Name,
    /// Where its first rule names it, unless it is built in.
    pub span: Option<Span>,
    /// What it does.
    pub body: Body,
}

/// What a function does.
#[derive(Clone, Debug)]
pub enum Body {
    /// Whichever of these rules matches. The built-in `copy` is `copy x = x :: x`.
    Rules(Vec<Rule>),
    /// The built-in `add`.
    Add,
}

/// The restriction that a program breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Flaw {
    /// Two rules of a function take the same value, or give the same value.
    Overlap,
    /// A variable is defined and not then used.
    Unused,
    /// A variable is used before it is defined.
    Unbound,
    /// A function is called and not defined, or `copy` is defined.
    Function,
}

/// One way in which a program breaks the restrictions.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// The restriction.
    pub flaw: Flaw,
    /// Where, and how.
    pub diagnostic: Diagnostic,
    /// What the diagnostic is about, for a caller that words its own.
    pub evidence: Evidence,
}

/// What shows that a restriction is broken.
#[derive(Clone, Debug)]
pub enum Evidence {
    /// This variable is unused or unbound.
    Variable(Name),
    /// Two rules both match this value, when they are read in this direction.
    Value(Direction, Value),
    /// The diagnostic says all there is.
    None,
}

impl From<Refusal> for Diagnostic {
    fn from(refusal: Refusal) -> Self {
        refusal.diagnostic
    }
}

impl Program {
    /// Checks rules, inserts their `copy` calls and adds the built-in functions.
    pub fn new(rules: Vec<Rule>, bounds: Bounds) -> Result<Self, Vec<Refusal>> {
        let warnings = rules.iter().flat_map(patterns).flat_map(empty_guards).collect();
        let mut program = Self { functions: Vec::new(), indices: BTreeMap::new(), warnings };
        let mut refusals = Vec::new();
        for mut rule in rules {
            refusals.extend(insert_copies(&mut rule));
            if &*rule.function.item == COPY {
                let message = "`copy` is built in, and cannot be defined";
                let diagnostic = Diagnostic::error(rule.function.span, message);
                refusals.push(Refusal {
                    flaw: Flaw::Function,
                    diagnostic,
                    evidence: Evidence::None,
                });
            }
            let Located { item: name, span } = rule.function.clone();
            if let Body::Rules(earlier) = program.define(name, Some(span), Body::Rules(Vec::new()))
            {
                earlier.push(rule);
            }
        }
        for function in &program.functions {
            if let Body::Rules(rules) = &function.body {
                refusals.extend(overlaps(rules, bounds));
            }
        }
        program.define(COPY.into(), None, Body::Rules(vec![copy_rule()]));
        program.define(ADD.into(), None, Body::Add);
        let callees = program.rules().flat_map(|rule| &rule.lets).map(|it| &it.callee);
        refusals.extend(callees.filter(|callee| program.function(&callee.item).is_none()).map(
            |it| {
                let diagnostic =
                    Diagnostic::error(it.span, format!("there is no function `{}`", it.item));
                Refusal { flaw: Flaw::Function, diagnostic, evidence: Evidence::None }
            },
        ));
        refusals.sort_by_key(|refusal| refusal.diagnostic.span);
        if refusals.is_empty() { Ok(program) } else { Err(refusals) }
    }

    /// Its functions in the order written, and then the built-in ones.
    pub fn functions(&self) -> &[Function] {
        &self.functions
    }

    /// The function with this name.
    pub fn function(&self, name: &str) -> Option<&Function> {
        self.indices.get(name).map(|&index| &self.functions[index])
    }

    /// The rules of all its functions.
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.functions.iter().flat_map(|function| match &function.body {
            Body::Rules(rules) => &rules[..],
            Body::Add => &[],
        })
    }

    /// Adds a function unless there is one of that name, and gives the body of whichever it is.
    fn define(&mut self, name: Name, span: Option<Span>, body: Body) -> &mut Body {
        let index = *self.indices.entry(name.clone()).or_insert_with(|| {
            self.functions.push(Function { name, span, body });
            self.functions.len() - 1
        });
        &mut self.functions[index].body
    }
}

/// For each rule of a function, the first one before it that it overlaps.
fn overlaps(rules: &[Rule], bounds: Bounds) -> impl Iterator<Item = Refusal> {
    let [takes, gives] = [Direction::Forward, Direction::Backward]
        .map(|direction| Index::new(rules.iter().map(|rule| rule.ends(direction).0)));
    rules.iter().enumerate().filter_map(move |(number, rule)| {
        let mut earlier = takes.before(number).merge(gives.before(number)).dedup();
        earlier.find_map(|earlier| overlap(&rules[earlier], rule, bounds))
    })
}

fn overlap(first: &Rule, second: &Rule, bounds: Bounds) -> Option<Refusal> {
    let name = &first.function.item;
    let sides = [(Direction::Forward, "take"), (Direction::Backward, "give")];
    sides.into_iter().find_map(|(direction, verb)| {
        let (p, q) = (first.ends(direction).0, second.ends(direction).0);
        let (diagnostic, evidence) = match common_value(p, q, bounds.alternatives) {
            Ok(value) => {
                let value = value?;
                let message = format!("two rules of `{name}` can both {verb} {}", value.abridged());
                let help = "make the patterns differ, or exclude one with a guard: `x != p`";
                (Diagnostic::error(q.span, message).help(help), Evidence::Value(direction, value))
            }
            Err(GaveUp) => {
                let message =
                    format!("cannot tell in {} tries if these overlap", bounds.alternatives);
                let diagnostic = Diagnostic::new(Severity::Limit, q.span, message);
                (diagnostic.help("raise --max-alternatives"), Evidence::None)
            }
        };
        let diagnostic = diagnostic.related(p.span, "the other rule");
        Some(Refusal { flaw: Flaw::Overlap, diagnostic, evidence })
    })
}

/// A rule's patterns in order. Those at even places define variables, and the others use them.
fn patterns(rule: &Rule) -> impl Iterator<Item = &Pattern> {
    let lets = rule.lets.iter().flat_map(|it| [&it.used, &it.defined]);
    [&rule.input].into_iter().chain(lets).chain([&rule.output])
}

fn defines(place: usize) -> bool {
    place.is_multiple_of(2)
}

/// Makes the patterns that mention each variable define it and use it by turns, where they do not.
fn insert_copies(rule: &mut Rule) -> Vec<Refusal> {
    let mut mentions = BTreeMap::<Name, Vec<(usize, Span)>>::new();
    for (place, pattern) in patterns(rule).enumerate() {
        for (name, span) in pattern.variables().unique_by(|&(name, _)| name) {
            mentions.entry(name.clone()).or_default().push((place, span));
        }
    }
    let mut refusals = Vec::new();
    let mut copies = vec![Vec::new(); rule.lets.len() * 2 + 2];
    for (name, mentions) in &mentions {
        refusals.extend(unbalanced(name, mentions[0], mentions[mentions.len() - 1]));
        let repeats = mentions.iter().tuple_windows().filter(|(a, b)| defines(a.0) == defines(b.0));
        for ((earlier, later), number) in repeats.zip(1..) {
            // A use that is not the last gets a copy. A definition that is not the first gives one up.
            let &(place, span) = if defines(later.0) { later } else { earlier };
            let twin = Name::from(format!("{name}'{number}"));
            let definition = &mut rule.lets[(place - 1) / 2];
            let (pattern, direction) = match defines(place) {
                true => (&mut definition.defined, Direction::Backward),
                false => (&mut definition.used, Direction::Forward),
            };
            pattern.rename(name, &twin);
            copies[place].push(copy_call(name, &twin, direction, span));
        }
    }
    let lets = std::mem::take(&mut rule.lets).into_iter().zip(copies.drain(1..).tuples());
    rule.lets =
        lets.flat_map(|(it, (before, after))| [before, vec![it], after]).flatten().collect();
    refusals
}

/// A variable must be defined by the first pattern that mentions it, and used by the last.
// [rfl.variables.rule] [rfl.variables.let] [rfl.variables.result]
fn unbalanced(name: &Name, first: (usize, Span), last: (usize, Span)) -> Option<Refusal> {
    let evidence = Evidence::Variable(name.clone());
    if !defines(first.0) {
        let diagnostic = Diagnostic::error(first.1, format!("`{name}` is not bound here"));
        Some(Refusal { flaw: Flaw::Unbound, diagnostic, evidence })
    } else if defines(last.0) {
        let diagnostic =
            Diagnostic::error(last.1, format!("`{name}` is bound here and never used"))
                .help("a reversible function cannot drop a value: put it in the result");
        Some(Refusal { flaw: Flaw::Unused, diagnostic, evidence })
    } else {
        None
    }
}

/// `x` and `x :: twin`
fn one_and_two(name: &Name, twin: &Name, span: Span) -> (Pattern, Pattern) {
    let variable = |name: &Name| Located { item: Shape::Variable(name.clone()), span };
    (variable(name), Located { item: Shape::pair(variable(name), variable(twin)), span })
}

/// `let x :: twin = copy x in`, or backward `let copy x = x :: twin in`
fn copy_call(name: &Name, twin: &Name, direction: Direction, span: Span) -> Let {
    let (one, two) = one_and_two(name, twin, span);
    let (used, defined) = if direction == Direction::Forward { (one, two) } else { (two, one) };
    let callee = Located { item: COPY.into(), span };
    Let { defined, repetition: Repetition::Once, callee, direction, used }
}

fn copy_rule() -> Rule {
    let (input, output) = one_and_two(&"x".into(), &"x".into(), Span::default());
    Rule { function: input.with(COPY.into()), input, lets: Vec::new(), output }
}

/// `y != x` looks like a comparison, and is not one.
fn empty_guards(pattern: &Pattern) -> impl Iterator<Item = Diagnostic> {
    pattern.parts().filter_map(|part| match &part.item {
        Shape::Guard(_, excluded) if let Shape::Variable(name) = &excluded.item => {
            let message =
                format!("this matches nothing: after `!=`, `{name}` stands for any value");
            let warning = Diagnostic::new(Severity::Warning, part.span, message);
            Some(warning.help("a pair of unequal values is `p != x :: x`"))
        }
        _ => None,
    })
}
