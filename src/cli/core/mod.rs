//! `tenet core`: the commands for Core Erlang.

mod fmt;
mod lint;

use super::{Failure, Status};

#[derive(clap::Subcommand)]
pub enum Core {
    Fmt(fmt::Fmt),
    Lint(lint::Lint),
}

impl Core {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Fmt(fmt) => fmt.run(),
            Self::Lint(lint) => lint.run(),
        }
    }
}
