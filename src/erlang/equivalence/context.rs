//! A context: values for the free variables, and a stack of frames.

use itertools::Itertools;

use super::value::Value;
use crate::erlang::Outcome;
use crate::erlang::code::Name;
use crate::erlang::syntax::{self, Nesting};
use crate::erlang::term::Term;

/// How deep in a result a fun is looked for.
const DEEPEST: usize = 12;

#[derive(Clone)]
pub(super) struct Context {
    closing: Vec<(Name, Value)>,
    /// The innermost first.
    pub frames: Vec<Frame>,
}

/// Something to do with a result.
#[derive(Clone)]
pub(super) enum Frame {
    /// Makes a tuple of this many values.
    Sequence(usize),
    /// Catches an exception, and gives its reason.
    Reason,
    /// Gives the record of calls, however the expression ends.
    Calls,
    Head,
    Tail,
    /// Gives the element with this index, from 1.
    Element(usize),
    /// Gives the list of a map's values.
    Values,
    Apply(Vec<Value>),
}

impl Context {
    pub fn closing(closing: Vec<(Name, Value)>) -> Self {
        Self { closing, frames: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.closing.is_empty() && self.frames.is_empty()
    }

    pub fn applications(&self) -> usize {
        self.frames.iter().filter(|frame| matches!(frame, Frame::Apply(_))).count()
    }

    /// The closed program that has this expression in the hole.
    pub fn around(&self, expr: &str) -> String {
        let framed = self.frames.iter().fold(expr.to_owned(), |hole, frame| frame.around(&hole));
        let closed = self.closing.iter().rfold(framed, |body, (name, value)| match name {
            Name::Var(var) => format!("let <{var}> = {value} in {body}"),
            Name::Fun(name) => format!("letrec {name} = {value} in {body}"),
        });
        match self.frames.last() {
            Some(Frame::Calls) => format!("do call 'erlang':'put'('calls', []) {closed}"),
            _ => closed,
        }
    }

    /// The same, for people to read.
    pub fn laid_out_around(&self, expr: &str) -> String {
        let text = self.around(expr);
        syntax::parse(&text, Nesting(u32::MAX)).map_or(text, |program| program.to_string())
    }

    /// Shorter contexts that differ from this in one value, the shortest first.
    pub fn simplifications(&self) -> Vec<Self> {
        let mut found = Vec::new();
        for (at, value) in self.clone().values_mut().enumerate() {
            for variation in value.variations() {
                let mut varied = self.clone();
                varied.values_mut().skip(at).take(1).for_each(|value| *value = variation.clone());
                found.push(varied);
            }
        }
        let length = |context: &Self| context.around("").len();
        found.retain(|varied| varied.is_well_scoped() && length(varied) < length(self));
        found.sort_by_cached_key(length);
        found
    }

    /// A function name can only be bound to a fun of its arity.
    fn is_well_scoped(&self) -> bool {
        self.closing.iter().all(|(name, value)| match name {
            Name::Var(_) => true,
            Name::Fun(name) => {
                matches!(value, Value::Fun(fun) if fun.arity == usize::from(name.arity))
            }
        })
    }

    fn values_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        let arguments = self.frames.iter_mut().flat_map(|frame| match frame {
            Frame::Apply(arguments) => &mut arguments[..],
            _ => &mut [],
        });
        self.closing.iter_mut().map(|(_, value)| value).chain(arguments)
    }
}

impl Frame {
    fn around(&self, hole: &str) -> String {
        match self {
            Self::Sequence(count) => {
                let variables = (1..=*count).map(|number| format!("V{number}")).join(", ");
                format!("let <{variables}> = {hole} in {{{variables}}}")
            }
            Self::Reason => {
                format!("try {hole} of <V> -> V catch <Class, Reason, Details> -> Reason")
            }
            Self::Calls => format!("do catch {hole} call 'erlang':'get'('calls')"),
            Self::Head => format!("call 'erlang':'hd'({hole})"),
            Self::Tail => format!("call 'erlang':'tl'({hole})"),
            Self::Element(index) => format!("call 'erlang':'element'({index}, {hole})"),
            Self::Values => format!("call 'maps':'values'({hole})"),
            Self::Apply(arguments) => {
                format!("let <Result> = {hole} in apply Result({})", arguments.iter().format(", "))
            }
        }
    }

    /// For each fun in an outcome, the frames that take it out, and its arity.
    pub fn paths_to_funs(outcome: &Outcome) -> Vec<(Vec<Self>, usize)> {
        let mut pending = match outcome {
            Outcome::Value(value) => vec![(Vec::new(), value.clone())],
            Outcome::Exception(_, reason) => vec![(vec![Self::Reason], reason.clone())],
            _ => Vec::new(),
        };
        let mut found = Vec::new();
        while let Some((path, term)) = pending.pop() {
            let parts = match &term {
                Term::Cons(cell) => {
                    vec![(Self::Head, cell.head.clone()), (Self::Tail, cell.tail.clone())]
                }
                Term::Tuple(tuple) => (1..).map(Self::Element).zip(tuple.iter().cloned()).collect(),
                Term::Map(map) => {
                    vec![(Self::Values, Term::list(map.iter().map(|it| it.1.clone())))]
                }
                _ => Vec::new(),
            };
            found.extend(term.as_fun().map(|fun| (path.clone(), fun.arity())));
            if path.len() < DEEPEST {
                pending.extend(
                    parts.into_iter().map(|(frame, part)| ([&path[..], &[frame]].concat(), part)),
                );
            }
        }
        found
    }
}
