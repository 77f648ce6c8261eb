//! Showing configurations, in the notation of the built-in book.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use spec_runner::rules::RuleBook;

use crate::cli::{Failure, suite};
use crate::erlang::machine::Machine;
use crate::erlang::run::{self, Limits};
use crate::erlang::{Outcome, Program, Reader, Unfinished};

/// Runs a machine, and prints its first configuration and each step.
pub fn run(
    program: &Program,
    machine: &mut Machine,
    limits: Limits,
) -> Result<Result<Outcome, Unfinished>, Failure> {
    let (book, reader) = (suite::notation()?, Reader::abridged(program));
    let mut out = BufWriter::new(io::stdout().lock());
    let mut written = write!(out, "{}", show(&book, &reader, machine, usize::MAX));
    let outcome = run::observe(machine, limits, |rule, machine| {
        written = write!(out, "→ {}\n{}", rule.id(), show(&book, &reader, machine, usize::MAX));
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    written.and_then(|()| out.flush())?;
    Ok(outcome)
}

/// The redex and the top frame, which are all that a rule looks at.
pub fn top(program: &Program, machine: &Machine) -> Result<String, Failure> {
    Ok(show(&suite::notation()?, &Reader::abridged(program), machine, 1))
}

fn show(book: &RuleBook, reader: &Reader, machine: &Machine, most_frames: usize) -> String {
    let (frames, redex) = machine.read_back(reader);
    let frames = frames.take(most_frames).map(|it| format!("  in {}\n", book.show("core", &it)));
    std::iter::once(format!("     {}\n", book.show("core", &redex))).chain(frames).collect()
}
