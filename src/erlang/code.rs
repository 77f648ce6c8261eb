//! Code as the machine runs it: the syntax tree with every name resolved to a place.
//!
//! A running function keeps its variables, and the operands that it has evaluated so far, side by
//! side on one stack. How many there are at each point is known before it runs, so a variable is an
//! index into that stack, and binding a value is leaving it where it is.

use std::cell::Cell;
use std::ops::Range;

use super::builtins::Builtin;
use super::machine::Shortcut;
use super::primop::Primop;
use super::syntax::{EntryKind, Format, FunName, Mfa, Var};
use super::term::{Label, Term};

/// An index into the running function's part of the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub u32);

impl std::ops::Add<usize> for Slot {
    type Output = Self;

    fn add(self, count: usize) -> Self {
        Self(self.0 + count as u32)
    }
}

/// What can be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Name {
    Var(Var),
    Fun(FunName),
}

/// A use of a name.
#[derive(Clone)]
pub struct Variable {
    pub name: Name,
    pub place: Place,
}

/// Where the value of a name is found.
#[derive(Clone)]
#[repr(u8)]
pub enum Place {
    /// On the stack.
    Slot(Slot),
    /// On the stack, and never read again, so that it can be moved out.
    LastUse(Slot),
    /// Among the values that the running closure captured.
    Captured(u32),
    /// It is a function of the same `letrec` as the running closure.
    Recursive(Label),
    /// It is a function of the module.
    Module(Box<Term>),
    /// Nowhere. Such code is never run.
    Unbound,
}

#[repr(u8)]
pub enum Expr {
    Literal(Term),
    Var(Variable),
    Constant(Box<Constant>),
    Operation(Operation),
    Fun(Box<Closures>),
    Let(Box<Let>),
    Letrec(Box<Letrec>),
    Do(Box<Do>),
    Case(Box<Case>),
    Try(Box<Try>),
    Catch(Box<Expr>),
}

/// A map or bitstring with no variable in it, or data around one. The rules build it step by
/// step; an unobserved machine takes the value.
pub struct Constant {
    pub value: Term,
    pub written: Operation,
}

/// A construct that evaluates all its operands to single values, and then acts on them.
pub struct Operation {
    pub operator: Operator,
    /// In the order of evaluation.
    pub operands: Box<[Expr]>,
    pub shortcut: Shortcut,
}

impl Operation {
    pub fn new(operator: Operator, operands: Box<[Expr]>) -> Self {
        Self { shortcut: Shortcut::of(&operator, &operands), operator, operands }
    }
}

#[repr(u8)]
pub enum Operator {
    Values,
    Tuple,
    /// On the tail, then the heads from last to first.
    List,
    /// On the map to start from, then each key and its value.
    Map(Box<[EntryKind]>),
    /// On each segment's value and size.
    Binary(Box<[Format]>),
    /// On the fun, then the arguments.
    Apply,
    /// On the arguments alone: the fun is this function of the module, and takes that many.
    ApplyFunction(Label),
    /// On the module, the name, then the arguments.
    Call,
    /// On the arguments alone: the module and the name are literals.
    CallNamed(Box<Callee>),
    Primop(Primop),
}

/// The target of a `call`.
pub struct Callee {
    pub name: Mfa,
    pub builtin: Option<&'static Builtin>,
    /// The exported function, once a call has found it.
    pub export: Cell<Option<Label>>,
}

impl Callee {
    pub fn new(name: Mfa) -> Self {
        Self { name, builtin: Builtin::named(name), export: Cell::new(None) }
    }
}

/// The closures that one `fun` or `letrec` makes. They all capture the same variables.
pub struct Closures {
    pub labels: Range<u32>,
    pub captures: Box<[Variable]>,
}

pub struct Let {
    pub first_slot: Slot,
    pub variables: Box<[Var]>,
    pub bound: Expr,
    pub body: Expr,
}

pub struct Letrec {
    pub first_slot: Slot,
    pub closures: Closures,
    pub body: Expr,
}

pub struct Do {
    pub first: Expr,
    pub second: Expr,
}

pub struct Case {
    pub first_slot: Slot,
    pub subject: Expr,
    pub clauses: Box<[Clause]>,
}

/// While a clause is tried, the subject's values are on the stack, and its bindings above them.
pub struct Clause {
    pub patterns: Box<[Pattern]>,
    /// How many values a match pushes.
    pub bindings: usize,
    pub guard: Expr,
    pub body: Expr,
}

pub struct Try {
    pub first_slot: Slot,
    pub protected: Expr,
    pub variables: Box<[Var]>,
    pub body: Expr,
    pub exception: Box<[Var]>,
    pub handler: Expr,
}

#[repr(u8)]
pub enum Pattern {
    /// A variable for a whole value of the subject, which is on the stack already.
    Keep(Var),
    /// A variable that nothing uses.
    Ignore(Var),
    /// Any other variable. Its value is pushed.
    Bind(Var),
    Literal(Term),
    /// A variable, and the pattern that it names.
    Alias(Box<[Pattern; 2]>),
    /// The heads and the tail.
    List(Box<[Pattern]>, Box<Pattern>),
    Tuple(Box<[Pattern]>),
    /// Keys with the patterns of their values.
    Map(Box<[(Expr, Pattern)]>),
    Binary(Box<[SegmentPattern]>),
}

pub struct SegmentPattern {
    pub value: Pattern,
    pub size: Expr,
    pub format: Format,
}

/// The code of one `fun` expression.
pub struct Lambda {
    pub name: Mfa,
    /// The function of a module that it is, or stands in.
    pub within: Mfa,
    pub kind: LambdaKind,
    pub parameters: Box<[Var]>,
    pub body: Expr,
}

#[derive(Clone, PartialEq, Eq)]
pub enum LambdaKind {
    /// A function of a module. Its parameters are its first slots.
    Function,
    /// A `fun` in an expression. Its closure is in the first slot, and its parameters follow.
    Anonymous,
    /// Likewise, but one of the definitions of a `letrec`, which have these labels.
    Recursive(Range<u32>),
}

impl Expr {
    /// The value, if it is known without running anything.
    pub fn constant(&self) -> Option<&Term> {
        match self {
            Self::Literal(value) => Some(value),
            Self::Constant(constant) => Some(&constant.value),
            _ => None,
        }
    }
}

impl Pattern {
    /// Whether a variable goes on using the subject's own slot.
    #[inline]
    pub fn keeps_subject(&self) -> bool {
        match self {
            Self::Alias(parts) => matches!(parts[0], Self::Keep(_)),
            _ => matches!(self, Self::Keep(_)),
        }
    }

    /// Calls `visit` on each map key and segment size: what a pattern reads and does not bind.
    pub fn for_each_operand<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        match self {
            Self::Keep(_) | Self::Ignore(_) | Self::Bind(_) | Self::Literal(_) => {}
            Self::Alias(parts) => parts[1].for_each_operand(visit),
            Self::List(heads, tail) => {
                heads.iter().chain([&**tail]).for_each(|part| part.for_each_operand(visit));
            }
            Self::Tuple(parts) => parts.iter().for_each(|part| part.for_each_operand(visit)),
            Self::Map(entries) => entries.iter().for_each(|(key, value)| {
                visit(key);
                value.for_each_operand(visit);
            }),
            Self::Binary(segments) => segments.iter().for_each(|segment| visit(&segment.size)),
        }
    }
}
