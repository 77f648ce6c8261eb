//! Why a call has no result, in the program's own terms.

use std::fmt;

use super::syntax::Name;
use super::{Function, Value};
use crate::diagnostic::{Diagnostic, Severity, Span};
use crate::ril::{Direction, Limit, Limits};

/// A call that has no result.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// What went wrong.
    pub cause: Cause,
    /// The function in which it did.
    pub function: Name,
    /// Which way that function was running.
    pub direction: Direction,
    /// The pattern at fault, or else the function. Nothing built in has a place.
    pub span: Option<Span>,
    /// The call of that function, unless it is the outermost.
    pub call: Option<Span>,
}

/// What went wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// No rule of the function matches this value.
    NoRule(Value),
    /// This value, just built or just returned, does not match its pattern.
    Mismatch(Value),
    /// The variable of an as-pattern is not the pair of its fields.
    NotItsFields,
    /// A loop came to this value, which matches the pattern that it started from.
    Returned(Value),
    /// A heap of this many nodes has no room.
    HeapFull(u32),
    /// The variables of the calls in progress have used up the addresses above the heap.
    StackFull,
    /// A segment heap could not free a node, because of the order in which nodes were freed.
    OutOfOrder,
    /// The run would pass one of these limits.
    Limit(Limit, Limits),
}

impl Cause {
    /// Whether the function has no result there, as opposed to the run not having found out.
    pub fn is_undefined(&self) -> bool {
        !matches!(self, Self::HeapFull(_) | Self::StackFull | Self::OutOfOrder | Self::Limit(..))
    }
}

impl Failure {
    pub(super) fn new(
        cause: Cause,
        function: &Function,
        direction: Direction,
        pattern: Option<Span>,
        call: Option<Span>,
    ) -> Box<Self> {
        let span = function.span.map(|whole| pattern.unwrap_or(whole));
        Box::new(Self { cause, function: function.name.clone(), direction, span, call })
    }

    /// The same as a diagnostic, if it has a place in the text.
    pub fn diagnostic(&self) -> Option<Diagnostic> {
        let severity = if self.cause.is_undefined() { Severity::Error } else { Severity::Limit };
        let diagnostic = Diagnostic::new(severity, self.span.or(self.call)?, self.to_string());
        Some(match self.span.and(self.call) {
            Some(call) => diagnostic.related(call, "called here"),
            None => diagnostic,
        })
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let function = match self.direction {
            Direction::Forward => format!("`{}`", self.function),
            Direction::Backward => format!("`{}`, run backward,", self.function),
        };
        let within = function.trim_end_matches(',');
        match &self.cause {
            Cause::NoRule(value) => {
                write!(out, "no rule of {function} matches {}", value.abridged())
            }
            Cause::Mismatch(value) => {
                write!(out, "in {within}, this pattern does not match {}", value.abridged())
            }
            Cause::NotItsFields => {
                write!(out, "in {within}, the variable before `as` is not the pair that follows it")
            }
            Cause::Returned(value) => write!(
                out,
                "in {within}, a loop came to {}, which matches the pattern that it started from",
                value.abridged()
            ),
            Cause::HeapFull(nodes) => {
                write!(out, "the heap of {nodes} nodes is full; raise --nodes")
            }
            Cause::StackFull => write!(out, "the stack has no more addresses; try --direct"),
            Cause::OutOfOrder => write!(
                out,
                "in {within}, the segment heap cannot free a node, since one that was allocated \
                 before it in its segment has been freed; use --allocator chained"
            ),
            Cause::Limit(limit, limits) => out.write_str(&limit.explain(limits)),
        }
    }
}

impl std::error::Error for Failure {}
