//! The built-in functions. Each is declared once, in the table of its topic.

mod fault;
mod numbers;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub use fault::Fault;

use super::atom::Atom;
use super::syntax::{FunName, Mfa};
use super::term::Term;

/// What a built-in gives.
pub type Computed = Result<Term, Box<Fault>>;

/// A function that is defined by the book and not by a module.
pub struct Builtin {
    /// The module that it is called in.
    pub module: &'static str,
    /// Its name there.
    pub name: &'static str,
    /// The number of its arguments.
    pub arity: u8,
    /// What a call does.
    pub body: Body,
}

/// What a call of a built-in does.
#[derive(Clone, Copy)]
pub enum Body {
    /// Computes from one argument.
    One(fn(&Term) -> Computed),
    /// Computes from two arguments.
    Two(fn(&Term, &Term) -> Computed),
    /// Computes from its arguments. Once it cannot fail it may take them, to update one in place.
    Any(fn(&mut [Term]) -> Computed),
    /// `erlang:apply/2,3`, which have rules of their own.
    Apply,
    /// Needs more than its arguments, so the machine stops and leaves it to its caller.
    Effect,
    /// Is built into OTP, and not modelled.
    Unsupported,
}

impl Builtin {
    /// Every built-in.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        [numbers::TABLE].into_iter().flatten()
    }

    /// The built-in of this name, if there is one.
    pub fn named(name: Mfa) -> Option<&'static Self> {
        static BY_NAME: LazyLock<FxHashMap<Mfa, &Builtin>> =
            LazyLock::new(|| Builtin::all().map(|builtin| (builtin.mfa(), builtin)).collect());
        BY_NAME.get(&name).copied()
    }

    /// Its full name.
    pub fn mfa(&self) -> Mfa {
        let function = FunName { name: Atom::new(self.name), arity: self.arity };
        Mfa { module: Atom::new(self.module), function }
    }
}
