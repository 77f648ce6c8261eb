//! The names of one namespace, and the check that a term uses them properly.

use std::fmt;

use rustc_hash::{FxHashMap, FxHashSet};

use super::ast::{Discipline, Form, Inference, Item, Statement, Term, Test};
use super::block::Mistake;
use super::builtins::Builtin;
use super::show::Layout;
use super::trees::head;
use crate::{Direction, Tree};

#[derive(Default)]
pub struct Signature {
    pub sorts: Vec<Sort>,
    /// The sort of each metavariable stem.
    pub stems: FxHashMap<String, usize>,
    pub constructors: Vec<Constructor>,
    pub constructor_ids: FxHashMap<String, usize>,
    /// The ways to show a tree with a given head, in the order in which to try them.
    pub layouts: FxHashMap<String, Vec<Layout>>,
    pub relations: Vec<Relation>,
    pub functions: Vec<Function>,
}

pub struct Sort {
    pub name: String,
    /// The heads of its trees, or `None` if it has every tree.
    pub heads: Option<FxHashSet<String>>,
}

impl Sort {
    pub fn admits(&self, tree: &Tree) -> bool {
        self.heads.as_ref().is_none_or(|heads| heads.contains(head(tree)))
    }
}

pub struct Constructor {
    pub name: String,
    /// Its arguments, as they were declared.
    pub parameters: Vec<Term>,
}

pub struct Function {
    pub name: String,
    pub arity: Arity,
    /// Whether it is left to the implementation.
    pub is_helper: bool,
    pub inverse: Option<Callee>,
}

#[derive(Clone, Copy, Debug)]
pub enum Callee {
    Builtin(Builtin),
    Declared(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    Exactly(usize),
    AtLeast(usize),
}

impl Arity {
    pub fn of(parts: &[Term]) -> Self {
        let fixed = parts.iter().filter(|part| !part.is_repeat()).count();
        if fixed == parts.len() { Self::Exactly(fixed) } else { Self::AtLeast(fixed) }
    }

    fn overlaps(self, other: Self) -> bool {
        match (self, other) {
            (Self::Exactly(m), Self::Exactly(n)) => m == n,
            (Self::Exactly(n), Self::AtLeast(least)) | (Self::AtLeast(least), Self::Exactly(n)) => {
                least <= n
            }
            (Self::AtLeast(_), Self::AtLeast(_)) => true,
        }
    }
}

impl fmt::Display for Arity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(n) => write!(f, "{n}"),
            Self::AtLeast(n) => write!(f, "{n} or more"),
        }
    }
}

/// Which terms of a statement are given. The rules compute the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode(pub u8);

impl Mode {
    pub const MAX_TERMS: usize = 6;

    pub fn giving(places: impl IntoIterator<Item = usize>) -> Self {
        Self(places.into_iter().fold(0, |bits, place| bits | 1 << place))
    }

    pub fn gives(self, place: usize) -> bool {
        self.0 & 1 << place != 0
    }

    fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

pub struct Relation {
    pub name: String,
    pub shape: String,
    pub discipline: Discipline,
    /// How many terms a statement has.
    pub terms: usize,
    /// The place of the term that a step leaves. A judgement has none.
    pub left: Option<usize>,
}

impl Relation {
    /// Everything is given, and only has to be confirmed.
    pub fn checking(&self) -> Mode {
        Mode::giving(0..self.terms)
    }

    /// The least that must be given to run the rules in a direction, if they run that way.
    pub fn running(&self, direction: Direction) -> Option<Mode> {
        match (direction, self.left) {
            (Direction::Forward, None) => Some(self.checking()),
            (Direction::Forward, Some(left)) => Some(Mode::giving(0..=left)),
            (Direction::Backward, Some(left)) if self.discipline == Discipline::Reversible => {
                Some(Mode::giving((0..left).chain([self.terms - 1])))
            }
            (Direction::Backward, _) => None,
        }
    }

    pub fn directions(&self) -> impl Iterator<Item = Mode> {
        [Direction::Forward, Direction::Backward].into_iter().filter_map(|way| self.running(way))
    }

    pub fn allows(&self, mode: Mode) -> bool {
        self.directions().any(|least| mode.includes(least))
    }
}

impl Signature {
    pub fn sort_of(&self, variable: &str) -> Option<usize> {
        let stem = variable.trim_end_matches('\'').trim_end_matches(char::is_numeric);
        self.stems.get(stem).copied()
    }

    pub fn constructor(&self, name: &str) -> Option<&Constructor> {
        self.constructor_ids.get(name).map(|&id| &self.constructors[id])
    }

    pub fn function(&self, name: &str) -> Option<usize> {
        self.functions.iter().position(|function| function.name == name)
    }

    /// The book's own functions hide the built-in ones.
    pub fn callee(&self, name: &str) -> Option<Callee> {
        let builtin = || name.parse().ok().map(Callee::Builtin);
        self.function(name).map(Callee::Declared).or_else(builtin)
    }

    pub fn inverse(&self, callee: Callee) -> Option<Callee> {
        match callee {
            Callee::Builtin(builtin) => builtin.inverse().map(Callee::Builtin),
            Callee::Declared(id) => self.functions[id].inverse,
        }
    }

    pub fn relation_of(&self, statement: &Statement) -> Result<usize, Mistake> {
        let shape = &statement.shape;
        self.relations.iter().position(|relation| relation.shape == *shape).ok_or_else(|| {
            Mistake::new(statement.at(), format!("no declared relation has the form `{shape}`"))
        })
    }

    /// Tells constructors from metavariables and functions, and checks that each is declared.
    pub fn resolve(&self, term: &mut Term) -> Result<(), Mistake> {
        if let Form::Variable(name) | Form::Call(name) = &term.form
            && self.constructor_ids.contains_key(name)
        {
            term.form = Form::Node(name.clone());
        }
        let mistake = |message| Err(Mistake::new(term.at, message));
        let declared = match &term.form {
            Form::Variable(name) if self.sort_of(name).is_none() => {
                return mistake(format!("`{name}` is not a declared metavariable or constructor"));
            }
            Form::Call(name) => match self.callee(name) {
                Some(Callee::Builtin(builtin)) => Some((name, builtin.arity())),
                Some(Callee::Declared(id)) => Some((name, self.functions[id].arity)),
                None => {
                    return mistake(format!("`{name}` is not a declared function or constructor"));
                }
            },
            Form::Node(name) => self.constructor(name).map(|c| (name, Arity::of(&c.parameters))),
            _ => None,
        };
        let found = Arity::of(&term.parts);
        if let Some((name, arity)) = declared
            && !arity.overlaps(found)
        {
            return mistake(format!("`{name}` has arity {arity}, but is given {found}"));
        }
        self.resolve_all(&mut term.parts)
    }

    pub fn resolve_all(&self, terms: &mut [Term]) -> Result<(), Mistake> {
        terms.iter_mut().try_for_each(|term| self.resolve(term))
    }

    fn resolve_statement(&self, statement: &mut Statement) -> Result<(), Mistake> {
        if statement.shape.parse::<Test>().is_err() {
            self.relation_of(statement)?;
        }
        self.resolve_all(&mut statement.terms)
    }

    pub fn resolve_inference(&self, inference: &mut Inference) -> Result<(), Mistake> {
        self.resolve_statement(&mut inference.conclusion)?;
        inference.premises.iter_mut().try_for_each(|p| self.resolve_statement(&mut p.statement))
    }

    pub fn resolve_item(&self, item: &mut Item) -> Result<(), Mistake> {
        match item {
            Item::Sort { alternatives, .. } => {
                alternatives.iter_mut().try_for_each(|alternative| match &alternative.term.form {
                    // A bare name may stand for a sort, or for a constructor of any arity.
                    Form::Variable(name) => {
                        if self.constructor_ids.contains_key(name) {
                            alternative.term.form = Form::Node(name.clone());
                        }
                        Ok(())
                    }
                    _ => self.resolve(&mut alternative.term),
                })
            }
            Item::Show(term, _) | Item::Helper(term) => self.resolve(term),
            Item::Relation { statement, .. } => self.resolve_all(&mut statement.terms),
            Item::Inverse(..) => Ok(()),
            Item::Rule(inference) | Item::Equation(inference) => self.resolve_inference(inference),
            Item::Example(premise) => self.resolve_statement(&mut premise.statement),
        }
    }
}
