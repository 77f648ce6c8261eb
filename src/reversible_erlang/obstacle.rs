//! Why a function is outside the reversible fragment.

use crate::erlang::syntax::FunName;
use crate::erlang::term::ErlangAtom;

/// What keeps a function from running backwards, in the programmer's terms.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}/{} cannot run backwards: {reason}", ErlangAtom(function.name), function.arity)]
pub struct Obstacle {
    /// What kind of thing it is.
    pub kind: ObstacleKind,
    /// Where it is: the chosen function, or one that it reaches.
    pub function: FunName,
    /// The rest of the sentence.
    pub reason: String,
}

impl Obstacle {
    pub(super) fn too_much_work(function: FunName) -> Self {
        let reason = "it has too many paths, or too large ones; raise --max-alternatives".into();
        Self { kind: ObstacleKind::Limit, function, reason }
    }
}

/// Its text is the word after `rejected` in the outcome of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum ObstacleKind {
    /// A construct or a value that the fragment does not have.
    Outside,
    /// A value that the result does not depend on.
    Dropped,
    /// Two clauses that match the same arguments.
    SameArguments,
    /// Two clauses that may give the same result.
    SameResult,
    /// A limit was reached before it was known whether there is any other.
    Limit,
}
