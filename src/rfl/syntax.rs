//! The syntax tree.

use super::Value;
use crate::diagnostic::Span;
use crate::ril::Direction;
use crate::ril::inversion::opposite;
pub use crate::ril::syntax::{Located, Name};

/// `f p = let ... in q;`
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// The function that it is a rule of.
    pub function: Located<Name>,
    /// What it takes.
    pub input: Pattern,
    /// What it does, in order.
    pub lets: Vec<Let>,
    /// What it gives.
    pub output: Pattern,
}

/// `let q = f p in`, or backward `let f q = p in`, with or without `loop` before the `f`.
#[derive(Clone, Debug, PartialEq)]
pub struct Let {
    /// The `q`, which is matched.
    pub defined: Pattern,
    /// Whether `f` is applied once, or until `q` matches.
    pub repetition: Repetition,
    /// The `f`.
    pub callee: Located<Name>,
    /// Which way `f` is applied.
    pub direction: Direction,
    /// The `p`, which is built.
    pub used: Pattern,
}

/// How often a `let` applies its function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repetition {
    /// `f`
    Once,
    /// `loop f`
    Loop,
}

/// A shape, and where it was written.
pub type Pattern = Located<Shape>;

/// The forms of pattern.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// `x`
    Variable(Name),
    /// Any pattern without variables.
    Constant(Value),
    /// `p :: q`, where they are not both constants.
    Pair(Box<[Pattern; 2]>),
    /// `x != p`
    Guard(Name, Box<Pattern>),
    /// `x as (p :: q)`
    As(Name, Box<[Pattern; 2]>),
}

impl Rule {
    /// The pattern that is matched and the one that is built, when it is read this way.
    pub fn ends(&self, direction: Direction) -> (&Pattern, &Pattern) {
        match direction {
            Direction::Forward => (&self.input, &self.output),
            Direction::Backward => (&self.output, &self.input),
        }
    }
}

impl Let {
    /// What is built, which way the callee runs and what is matched, when it is read this way.
    pub fn read(&self, direction: Direction) -> (&Pattern, Direction, &Pattern) {
        match direction {
            Direction::Forward => (&self.used, self.direction, &self.defined),
            Direction::Backward => (&self.defined, opposite(self.direction), &self.used),
        }
    }
}

impl Shape {
    /// `head :: tail`, which is a constant if both are.
    pub fn pair(head: Pattern, tail: Pattern) -> Self {
        match (&head.item, &tail.item) {
            (Self::Constant(a), Self::Constant(d)) => {
                Self::Constant(Value::pair(a.clone(), d.clone()))
            }
            _ => Self::Pair(Box::new([head, tail])),
        }
    }

    /// The variable that stands for the whole value, if there is one.
    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Variable(name) | Self::Guard(name, _) | Self::As(name, _) => Some(name),
            Self::Constant(_) | Self::Pair(_) => None,
        }
    }

    /// The patterns for the head and the tail, if there are any.
    pub fn fields(&self) -> Option<&[Pattern; 2]> {
        match self {
            Self::Pair(fields) | Self::As(_, fields) => Some(fields),
            Self::Variable(_) | Self::Constant(_) | Self::Guard(..) => None,
        }
    }
}

impl Pattern {
    /// Itself and its parts from left to right, without what follows a `!=`.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let part = pending.pop()?;
            pending.extend(part.item.fields().into_iter().flatten().rev());
            Some(part)
        })
    }

    /// Each occurrence of a variable that it binds.
    pub fn variables(&self) -> impl Iterator<Item = (&Name, Span)> {
        self.parts().filter_map(|part| Some((part.item.name()?, part.span)))
    }

    /// Gives every occurrence of a variable that it binds another name.
    pub(super) fn rename(&mut self, from: &Name, to: &Name) {
        if let Shape::Variable(name) | Shape::Guard(name, _) | Shape::As(name, _) = &mut self.item
            && name == from
        {
            *name = to.clone();
        }
        if let Shape::Pair(fields) | Shape::As(_, fields) = &mut self.item {
            fields.iter_mut().for_each(|field| field.rename(from, to));
        }
    }
}
