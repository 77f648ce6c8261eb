//! The commands, and everything that touches files, terminals and child processes.

mod failure;
pub mod source;

use std::process::ExitCode;

use clap::Parser;

pub use failure::{Failure, Status};

/// An executable specification of Core Erlang and of reversible computing.
#[derive(Parser)]
#[command(name = "tenet", version)]
enum Command {}

impl Command {
    fn run(self) -> Result<Status, Failure> {
        match self {}
    }
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let command = Command::try_parse().map_err(|error| error.exit());
    command.and_then(Command::run).unwrap_or_else(Failure::report).into()
}
