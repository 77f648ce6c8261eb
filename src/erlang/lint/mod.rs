//! Lint: what OTP's compiler would reject, or run differently from the book.
//!
//! None of this stops a program from running on the machine.

mod call;
mod guard;
mod position;
mod problem;
mod walk;

use super::scope;
use super::syntax::Unit;
use crate::diagnostic::Diagnostic;

/// The scope errors of a text and what OTP would make of it, in the order of their places.
pub fn check(unit: &Unit) -> Vec<Diagnostic> {
    let scope_errors = scope::check(unit).into_iter().map(Diagnostic::from);
    let problems = walk::problems(unit).into_iter().map(|(span, problem)| problem.at(span));
    let mut all: Vec<_> = scope_errors.chain(problems).collect();
    all.sort_by_key(|diagnostic| diagnostic.span.start);
    all
}
