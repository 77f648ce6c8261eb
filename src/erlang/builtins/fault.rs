//! The ways in which a built-in gives no value.

use crate::erlang::atom::atom;
use crate::erlang::exception::Exception;
use crate::erlang::term::Term;

/// Why a built-in gives no value. It is boxed in results to keep them two words wide.
#[derive(Debug)]
pub enum Fault {
    /// It raises an error with this reason, and its call heads the stack trace.
    Error(Term),
    /// It raises exactly this exception.
    Raise(Exception),
    /// These arguments ask for something that is not modelled.
    Unsupported,
    /// The result would be a bitstring too large to build.
    TooLarge,
}

impl Fault {
    /// An error with this reason.
    #[cold]
    pub fn error(reason: impl Into<Term>) -> Box<Self> {
        Box::new(Self::Error(reason.into()))
    }

    /// The error `badarg`.
    #[cold]
    pub fn badarg() -> Box<Self> {
        Self::error(atom!("badarg"))
    }
}
