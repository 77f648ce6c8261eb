//! Funs.

use super::Term;
use super::tuple::Row;
use crate::erlang::syntax::Mfa;

/// A value that can be applied.
pub enum Fun {
    /// The value of a `fun` expression or of a function name.
    Closure(Closure),
    /// `fun 'm':'f'/1`, which is looked up when it is applied.
    External(Mfa),
}

/// Tells one `fun` expression of a program from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(pub u32);

/// A `fun` expression with the values of its free variables, and of no others.
pub struct Closure {
    /// Which expression it is.
    pub label: Label,
    /// Its module and arity, with the name of the definition that it is, or stands in.
    pub name: Mfa,
    captured: Row,
}

impl Closure {
    /// Closes the expression with this label over these values.
    #[inline]
    pub fn new(label: Label, name: Mfa, captured: impl IntoIterator<Item = Term>) -> Self {
        Self { label, name, captured: captured.into_iter().collect() }
    }

    /// The values of the free variables.
    #[inline]
    pub fn captured(&self) -> &[Term] {
        &self.captured.0
    }
}

impl Fun {
    /// Its module, name and arity.
    pub fn name(&self) -> Mfa {
        match self {
            Self::Closure(closure) => closure.name,
            Self::External(name) => *name,
        }
    }

    /// How many arguments it takes.
    pub fn arity(&self) -> usize {
        self.name().function.arity.into()
    }
}
