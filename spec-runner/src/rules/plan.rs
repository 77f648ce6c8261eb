//! A rule or an equation, made ready to run in one mode.
//!
//! The planner has settled which terms are matched and which are built, and in what order. So a
//! metavariable is a slot that is always written before it is read, and backtracking undoes nothing.

use super::block::Mistake;
use super::signature::{Callee, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub usize);

pub struct Plan {
    pub slots: usize,
    pub inputs: Sequence,
    pub goals: Vec<Goal>,
    /// For each premise, in the order run: the goals up to its last, and its offset in the block.
    pub stages: Vec<(usize, usize)>,
    /// An error if the inputs do not determine everything. `goals` then has what can be run.
    pub outputs: Result<Vec<Build>, Mistake>,
}

/// Something to be shown, perhaps in several ways. Only goals backtrack.
pub enum Goal {
    Match(Build, Pattern),
    /// Matches the children of a tree that a [`Pattern::Later`] set aside.
    Split(Slot, Sequence),
    /// The term is defined, and is not `False`.
    Holds(Build),
    Less(Build, Build),
    AtMost(Build, Build),
    Derive(Query),
    Not(Vec<Goal>),
    Each(Ellipsis, Vec<Goal>),
}

/// A premise that is a statement of a declared relation.
pub struct Query {
    pub relation: usize,
    pub mode: Mode,
    pub inputs: Vec<Build>,
    pub outputs: Sequence,
    /// The constructor of each term that is written with one.
    pub constructors: Vec<Option<String>>,
}

pub enum Pattern {
    Anything,
    /// Takes a tree of a sort, or of any sort.
    Bind(Slot, Option<usize>),
    /// Takes the tree that a term gives.
    Equal(Build),
    /// Takes a tree with this head, whose children match.
    Branch(Box<str>, Sequence),
    /// Takes a tree with this head, and leaves its children to a [`Goal::Split`].
    Later(Box<str>, Slot),
    Cons(Box<[Pattern; 2]>),
    /// `function(first, rest...)`, where `inverse` finds the first argument.
    Undo {
        function: Callee,
        inverse: Callee,
        first: Box<Pattern>,
        rest: Vec<Build>,
    },
}

/// Patterns for a row of trees: some that take one tree each, and then the runs.
#[derive(Default)]
pub struct Sequence {
    pub lead: Vec<Pattern>,
    pub runs: Vec<Run>,
}

/// `repeated...`, and the patterns between it and the next ellipsis.
pub struct Run {
    pub ellipsis: Ellipsis,
    pub repeated: Pattern,
    pub after: Vec<Pattern>,
}

/// The sequence variables of one `...`. Outside it each is a list, and inside it one element.
#[derive(Clone, Default)]
pub struct Ellipsis {
    /// Those known beforehand, which are gone through in step.
    pub reads: Vec<Link>,
    /// Those bound inside, which are collected.
    pub writes: Vec<Link>,
}

#[derive(Clone, Copy)]
pub struct Link {
    pub list: Slot,
    pub element: Slot,
}

/// A term whose metavariables are all known.
pub enum Build {
    Read(Slot),
    Number(i64),
    Text(Box<str>),
    Hole,
    Node(usize, Vec<Build>),
    List(Vec<Build>),
    Tuple(Vec<Build>),
    Cons(Box<[Build; 2]>),
    Call(Callee, Vec<Build>),
    /// Stands only in a row, to which it adds any number of trees.
    Repeat(Ellipsis, Box<Build>),
}
