//! The ways in which a built-in gives no value.

use crate::erlang::atom::atom;
use crate::erlang::exception::Exception;
use crate::erlang::syntax::Mfa;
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
    /// It would make or walk through a term that there is no [room](super::room) for.
    TooLarge,
}

impl Fault {
    /// The exception that a call raises for this fault, or the fault itself if it raises none.
    pub fn exception(self, name: Mfa, arguments: &[Term]) -> Result<Exception, Self> {
        match self {
            Self::Error(reason) => {
                Ok(Exception::in_call(reason, name.module, name.function.name, arguments))
            }
            Self::Raise(exception) => Ok(exception),
            Self::Unsupported | Self::TooLarge => Err(self),
        }
    }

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

    /// The error `badarith`.
    #[cold]
    pub fn badarith() -> Box<Self> {
        Self::error(atom!("badarith"))
    }

    /// The error `system_limit`.
    #[cold]
    pub fn system_limit() -> Box<Self> {
        Self::error(atom!("system_limit"))
    }

    /// The error `{badmap,Term}`.
    #[cold]
    pub fn badmap(term: &Term) -> Box<Self> {
        Self::error(Term::tuple([atom!("badmap").into(), term.clone()]))
    }

    /// The error `{badkey,Key}`.
    #[cold]
    pub fn badkey(key: &Term) -> Box<Self> {
        Self::error(Term::tuple([atom!("badkey").into(), key.clone()]))
    }
}
