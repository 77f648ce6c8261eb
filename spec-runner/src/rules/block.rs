//! The fenced blocks that a rule book is made of, and errors that point into them.

use std::fmt;

/// The first word of a fence's info string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum BlockKind {
    /// `syntax NAMESPACE`: sorts, constructors, relations and helpers.
    Syntax,
    /// `rule NAMESPACE.NAME`: one rule.
    Rule,
    /// `function NAMESPACE NAME`: equations and examples of one function.
    Function,
}

/// A line of a chapter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The file, as it should be shown to the reader.
    pub file: String,
    /// The line, counted from 1.
    pub line: usize,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// One fenced block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// The first word of the info string.
    pub kind: BlockKind,
    /// The rest of the info string.
    pub info: String,
    /// What stands between the fences.
    pub text: String,
    /// The line of the opening fence.
    pub origin: Origin,
}

/// A mistake in a block, or an example that does not hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{origin}: {message}")]
pub struct BookError {
    /// The line at fault.
    pub origin: Origin,
    /// What is wrong. Further lines may quote the source.
    pub message: String,
}
