//! The commands, and everything that touches files, terminals and child processes.

mod book;
mod check;
mod core;
mod failure;
mod files;
mod languages;
pub mod source;
mod suite;

use std::process::ExitCode;

use clap::Parser;

pub use failure::{Failure, Status};
pub use languages::LANGUAGES;

/// An executable specification of Core Erlang and of reversible computing.
#[derive(Parser)]
#[command(name = "tenet", version)]
enum Command {
    Book(book::Book),
    Check(check::Check),
    /// Core Erlang
    #[command(subcommand)]
    Core(core::Core),
    Preprocess(book::Preprocess),
}

impl Command {
    fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Book(book) => book.run(),
            Self::Check(check) => check.run(),
            Self::Core(core) => core.run(),
            Self::Preprocess(preprocess) => preprocess.run(),
        }
    }
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let command = Command::try_parse().map_err(|error| error.exit());
    command.and_then(Command::run).unwrap_or_else(Failure::report).into()
}
