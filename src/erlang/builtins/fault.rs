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
    /// The result would pass [`Fault::MAX_BITS`] or [`Fault::MAX_ELEMENTS`].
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

    /// The most bits in a bitstring, which make 512 MiB.
    pub const MAX_BITS: usize = u32::MAX as usize;
    /// The most elements in a list that one call makes out of a bitstring.
    pub const MAX_ELEMENTS: usize = 1 << 25;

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

    /// The number of bits, if a bitstring may have that many.
    pub(crate) fn check_bits(count: Option<usize>) -> Result<usize, Box<Self>> {
        count.filter(|count| *count <= Self::MAX_BITS).ok_or_else(|| Self::TooLarge.into())
    }

    /// Fails if a list that is made out of a bitstring may not have that many elements.
    pub(super) fn check_elements(count: usize) -> Result<(), Box<Self>> {
        if count <= Self::MAX_ELEMENTS { Ok(()) } else { Err(Self::TooLarge.into()) }
    }
}
