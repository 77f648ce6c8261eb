//! `tenet core`: the commands for Core Erlang.

mod fmt;

use super::{Failure, Status};

#[derive(clap::Subcommand)]
pub enum Core {
    Fmt(fmt::Fmt),
}

impl Core {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Fmt(fmt) => fmt.run(),
        }
    }
}
