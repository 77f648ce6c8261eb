//! The fenced blocks that a rule book is made of, and errors that point into them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::clipped;

/// The most characters of a line that an error quotes.
const WIDEST: usize = 200;

/// The first word of a fence's info string.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, Serialize, Deserialize,
)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// A mistake at a byte offset of a block's text.
#[derive(Clone, Debug)]
pub(super) struct Mistake {
    pub at: usize,
    pub message: String,
}

impl Mistake {
    pub fn new(at: usize, message: impl Into<String>) -> Self {
        Self { at, message: message.into() }
    }
}

impl Block {
    /// The namespace that the info string starts with, and the name that follows it.
    pub(super) fn names(&self) -> (&str, &str) {
        let separator = if self.kind == BlockKind::Rule { '.' } else { ' ' };
        let info = self.info.trim();
        info.split_once(separator).map_or((info, ""), |(space, name)| (space, name.trim()))
    }

    pub(super) fn check_info(&self) -> Result<(), BookError> {
        let (namespace, name) = self.names();
        let (form, is_named) = match self.kind {
            BlockKind::Syntax => ("NAMESPACE", false),
            BlockKind::Rule => ("NAMESPACE.NAME", true),
            BlockKind::Function => ("NAMESPACE NAME", true),
        };
        let is_word = |text: &str| !text.is_empty() && !text.contains(char::is_whitespace);
        if is_word(namespace) && if is_named { is_word(name) } else { name.is_empty() } {
            return Ok(());
        }
        Err(self.error(format!("expected `{} {form}` after the fence", self.kind)))
    }

    /// The line of text that holds a byte offset, and the part of it before the offset.
    pub(super) fn line_at(&self, at: usize) -> (&str, &str) {
        let start = self.text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        (self.text[start..].lines().next().unwrap_or(""), &self.text[start..at])
    }

    /// An error that quotes the line of the mistake and points at its column.
    pub(super) fn locate(&self, Mistake { at, message }: Mistake) -> BookError {
        let (text, before) = self.line_at(at);
        let (text, indent) =
            (clipped(text, WIDEST), " ".repeat(before.chars().count().min(WIDEST)));
        let line = self.origin.line + 1 + self.text[..at].matches('\n').count();
        BookError {
            origin: Origin { file: self.origin.file.clone(), line },
            message: format!("{message}\n    {text}\n    {indent}^"),
        }
    }

    /// An error about the block as a whole.
    pub(super) fn error(&self, message: impl Into<String>) -> BookError {
        BookError { origin: self.origin.clone(), message: message.into() }
    }
}
