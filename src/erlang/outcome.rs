//! How a run ends.

use std::fmt;
use std::str::FromStr;

use super::atom::Atom;
use super::exception::Class;
use super::processes::Move;
use super::program::LoadError;
use super::syntax::{FunName, Mfa};
use super::term::{ErlangAtom, Fun, Term};

/// The fate of a program. Its text is one line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// It gave this value.
    Value(Term),
    /// It raised, and nothing caught the exception.
    Exception(Class, Term),
    /// It came to where no rule applies.
    Stuck,
    /// It waits, and no process can take another step.
    Deadlock,
    /// It can never end, though something still moves. Only an exploration can tell.
    Diverges,
    /// It asked for something that is not modelled.
    Unsupported(Mfa),
}

/// Why a run has no outcome.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfinished {
    /// It went past [`Limits::steps`](super::run::Limits::steps).
    #[error("the program took more than {0} steps")]
    Steps(u64),
    /// It went past [`Limits::depth`](super::run::Limits::depth).
    #[error("the program has more than {0} frames on its stack")]
    Depth(usize),
    /// It asked for a term that there is no [room](super::builtins::room) for.
    #[error("the program asks for a term that is too large")]
    TooLarge,
    /// It called a module that could not be loaded.
    #[error(transparent)]
    Unloadable(LoadError),
    /// The move with this number in its schedule cannot be made.
    #[error("move {0} of the schedule, `{1}`, is not one that this program can make there")]
    Unschedulable(usize, Move),
    /// Its observer had seen enough.
    #[error("the run was cut short")]
    Abandoned,
}

impl Outcome {
    /// Its text for a case, unless that is longer than any case would spell out.
    pub(crate) fn text(&self) -> Result<String, String> {
        spec_runner::bounded(self, 1 << 24).map_err(|_| "the outcome is too large to list".into())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(value) => write!(f, "{value}"),
            Self::Exception(class, reason) => write!(f, "exception {class}: {reason}"),
            Self::Stuck => f.write_str("stuck"),
            Self::Deadlock => f.write_str("deadlock"),
            Self::Diverges => f.write_str("diverges"),
            Self::Unsupported(Mfa { module, function: FunName { name, arity } }) => {
                write!(f, "unsupported {}:{}/{arity}", ErlangAtom(*module), ErlangAtom(*name))
            }
        }
    }
}

/// Reads what `Display` writes, however it is spaced.
impl FromStr for Outcome {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let term = |text: &str| text.parse::<Term>().map_err(|error| error.message);
        match text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), "")) {
            ("stuck", "") => Ok(Self::Stuck),
            ("deadlock", "") => Ok(Self::Deadlock),
            ("diverges", "") => Ok(Self::Diverges),
            ("exception", rest) if let Some((class, reason)) = rest.split_once(':') => {
                let class = Class::named(&Atom::new(class.trim()).into());
                Ok(Self::Exception(
                    class.ok_or("the class is error, exit or throw")?,
                    term(reason)?,
                ))
            }
            ("unsupported", name) if !name.is_empty() => {
                let fun = term(&format!("fun {name}"))?;
                fun.as_fun().map(Fun::name).map(Self::Unsupported).ok_or("expected M:F/A".into())
            }
            _ => term(text).map(Self::Value),
        }
    }
}
