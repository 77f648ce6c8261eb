//! Exceptions.

use super::atom::{Atom, atom};
use super::term::Term;

/// How an exception came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Class {
    /// A run-time error.
    Error,
    /// A request to end the process.
    Exit,
    /// A non-local return.
    Throw,
}

impl Class {
    /// The class that a term names, if any.
    pub fn named(term: &Term) -> Option<Self> {
        let name = term.as_atom()?;
        [Self::Error, Self::Exit, Self::Throw].into_iter().find(|class| class.name() == name)
    }

    /// The atom that a handler sees.
    pub fn name(self) -> Atom {
        match self {
            Self::Error => atom!("error"),
            Self::Exit => atom!("exit"),
            Self::Throw => atom!("throw"),
        }
    }
}

/// What an expression gives when it gives no values.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Exception {
    /// How it came about.
    pub class: Class,
    /// What it is about.
    pub reason: Term,
    /// The stack trace: a list of `{Module, Function, ArityOrArguments, Details}`.
    pub trace: Term,
}

impl Exception {
    /// An exception with an empty stack trace.
    pub fn new(class: Class, reason: impl Into<Term>) -> Self {
        Self { class, reason: reason.into(), trace: Term::Nil }
    }

    /// An error in a call, which heads the stack trace.
    pub fn in_call(reason: Term, module: Atom, function: Atom, arguments: &[Term]) -> Self {
        let arguments = Term::list(arguments.iter().cloned());
        let call = Term::tuple([module.into(), function.into(), arguments, Term::Nil]);
        Self { class: Class::Error, reason, trace: Term::list([call]) }
    }
}
