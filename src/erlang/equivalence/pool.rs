//! Draws values: from the programs' own constants and patterns, and from every type.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use itertools::Itertools;

use super::Side;
use super::value::{Behaviour, Fun, Value};
use crate::erlang::code::Name;
use crate::erlang::syntax::{Expr, Literal, Node, Pattern, Segment, SegmentKind, Var};

const EVERY_TYPE: [&str; 17] = [
    "0",
    "1",
    "-1",
    "2",
    "0.0",
    "-0.0",
    "1.0",
    "0.5",
    "1.0e308",
    "18446744073709551617",
    "'a'",
    "'true'",
    "'false'",
    "[]",
    "#{}#",
    "#{#<1>(8, 1, 'integer', ['unsigned', 'big'])}#",
    "#{#<1>(1, 1, 'integer', ['unsigned', 'big'])}#",
];

/// How deep the values are that are made up.
const DEPTH: usize = 3;

pub(super) struct Pool {
    random: Rng,
    constants: Vec<String>,
    patterns: Vec<Node<Pattern>>,
    /// The numbers of arguments that each variable is applied to.
    applied: BTreeMap<Var, BTreeSet<usize>>,
}

impl Pool {
    pub fn new(sides: &[Side], seed: u64) -> Self {
        let random = Rng::with_seed(seed);
        let mut pool =
            Self { random, constants: Vec::new(), patterns: Vec::new(), applied: BTreeMap::new() };
        for Side { expr, module, .. } in sides {
            let definitions = module.iter().flat_map(|module| &module.definitions);
            for expr in definitions.map(|each| &each.fun.item.body).chain([*expr]) {
                expr.walk(&mut |expr| pool.learn(&expr.item));
            }
        }
        pool.constants = pool.constants.into_iter().unique().collect();
        pool
    }

    fn learn(&mut self, expr: &Expr) {
        match expr {
            Expr::Literal(literal) => self.learn_literal(literal),
            Expr::Apply(fun, arguments) if let Expr::Var(var) = fun.item => {
                self.applied.entry(var).or_default().insert(arguments.len());
            }
            Expr::Case(_, clauses) => {
                for pattern in clauses.iter().flat_map(|clause| &clause.item.patterns) {
                    pattern.walk(&mut |part| match &part.item {
                        Pattern::Literal(literal) => self.learn_literal(literal),
                        Pattern::Var(_) | Pattern::Alias(..) => {}
                        _ => self.patterns.push(part.clone()),
                    });
                }
            }
            _ if expr.is_constant() => self.constants.push(expr.to_string()),
            _ => {}
        }
    }

    /// Comparisons go wrong next to a bound, and at the float of the same value.
    fn learn_literal(&mut self, literal: &Literal) {
        self.constants.push(literal.to_string());
        if let Literal::Integer(int) = literal {
            self.constants.extend([int - 1i32, int + 1i32].map(|near| near.to_string()));
            self.constants.extend((int.bits() < 64).then(|| format!("{int}.0")));
        }
    }

    pub fn choose<T>(
        &mut self,
        choices: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
    ) -> Option<T> {
        self.random.choice(choices)
    }

    fn one_in(&mut self, odds: u8) -> bool {
        self.random.u8(..odds) == 0
    }

    /// A value for each free name.
    pub fn closing(&mut self, free: &[Name]) -> Vec<(Name, Value)> {
        let mut closing: Vec<(Name, Value)> = Vec::new();
        for &name in free {
            let value = match name {
                Name::Fun(name) => self.fun(name.arity.into(), DEPTH),
                Name::Var(var) => match self.arity_of(Some(var)) {
                    Some(arity) if !self.one_in(5) => self.fun(arity, DEPTH),
                    _ if self.one_in(6)
                        && let Some((_, same)) = self.choose(&closing) =>
                    {
                        same.clone()
                    }
                    _ => self.value(DEPTH),
                },
            };
            closing.push((name, value));
        }
        closing
    }

    pub fn arguments(&mut self, count: usize) -> Vec<Value> {
        self.values(count, DEPTH)
    }

    /// A number of arguments that this variable, or else any variable, is applied to.
    fn arity_of(&mut self, var: Option<Var>) -> Option<usize> {
        let concerned = self.applied.iter().filter(|(each, _)| var.is_none_or(|var| var == **each));
        self.random.choice(concerned.flat_map(|(_, arities)| arities).copied().collect_vec())
    }

    fn values(&mut self, count: usize, depth: usize) -> Vec<Value> {
        (0..count).map(|_| self.value(depth)).collect()
    }

    fn value(&mut self, depth: usize) -> Value {
        let Some(inner) = depth.checked_sub(1) else { return self.whole() };
        let count = self.random.usize(..3);
        match self.random.u8(..16) {
            0..3 if let Some(pattern) = self.random.choice(&self.patterns).cloned() => {
                self.instance(&pattern.item, inner)
            }
            3 => Value::Tuple(self.values(count, inner)),
            4 => Value::Map(self.values(2 * count, 0)),
            5 | 6 => self.list(inner),
            7 => {
                let arity = self.arity_of(None).unwrap_or(count);
                self.fun(arity, inner)
            }
            _ => self.whole(),
        }
    }

    fn whole(&mut self) -> Value {
        let own = self.random.choice(&self.constants).filter(|_| self.random.bool());
        Value::whole(own.map_or(EVERY_TYPE[self.random.usize(..EVERY_TYPE.len())], String::as_str))
    }

    /// Half of all lists hold small integers, as most functions on lists expect.
    fn list(&mut self, depth: usize) -> Value {
        let count = self.random.usize(..5);
        let mut parts = match self.random.bool() {
            true => (0..count).map(|_| Value::whole(self.random.i8(-1..6))).collect(),
            false => self.values(count, depth),
        };
        parts.push(if self.one_in(10) { self.whole() } else { Value::whole("[]") });
        Value::List(parts)
    }

    fn fun(&mut self, arity: usize, depth: usize) -> Value {
        let behaviour = match self.random.u8(..20) {
            0..6 => Behaviour::Gives(Box::new(self.value(depth))),
            6..8 => Behaviour::Passes,
            8..10 => Behaviour::Echoes,
            10..13 => Behaviour::Throws,
            13..17 => Behaviour::Records(Box::new(self.value(depth))),
            17..19 => {
                let count = self.random.usize(..3);
                Behaviour::Applies(self.values(count, 0))
            }
            _ => Behaviour::Loops,
        };
        Value::Fun(Fun { arity, tag: self.random.u8(b'p'..=b'z'), behaviour })
    }

    /// A value that the pattern is likely to match.
    fn instance(&mut self, pattern: &Pattern, depth: usize) -> Value {
        let mut all = |parts: &[Node<Pattern>]| {
            parts.iter().map(|part| self.instance(&part.item, depth)).collect_vec()
        };
        match pattern {
            Pattern::Var(_) => self.value(depth),
            Pattern::Literal(literal) => Value::whole(literal),
            Pattern::Alias(_, named) => self.instance(&named.item, depth),
            Pattern::Tuple(parts) => Value::Tuple(all(parts)),
            Pattern::List(heads, tail) => {
                let mut parts = all(heads);
                parts.push(match tail.item {
                    Pattern::Var(_) => self.list(depth),
                    _ => self.instance(&tail.item, depth),
                });
                Value::List(parts)
            }
            Pattern::Map(entries) => {
                let entries = entries.iter().map(|entry| &entry.item).flat_map(|entry| {
                    let known = entry.key.item.is_constant().then(|| Value::whole(&entry.key));
                    [known.unwrap_or_else(|| self.whole()), self.instance(&entry.value.item, depth)]
                });
                Value::Map(entries.collect())
            }
            Pattern::Binary(segments) => {
                let segments =
                    segments.iter().filter_map(|it| self.segment(&it.item).map(Node::from));
                Value::whole(Expr::Binary(segments.collect()))
            }
        }
    }

    /// A segment that the pattern matches. One for a bitstring, or of unknown size, is left out.
    fn segment(
        &mut self,
        Segment { value, size, format, .. }: &Segment<Pattern>,
    ) -> Option<Segment<Expr>> {
        let value = match &value.item {
            _ if format.kind == SegmentKind::Binary || !size.item.is_constant() => return None,
            Pattern::Literal(literal) => literal.clone(),
            _ => Literal::Integer(self.random.u8(..).into()),
        };
        let (value, size) = (Expr::Literal(value).into(), size.clone());
        Some(Segment { value, size, format: *format, format_annotations: Default::default() })
    }
}
