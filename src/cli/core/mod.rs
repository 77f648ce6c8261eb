//! `tenet core`: the commands for Core Erlang.

mod bisim;
mod equiv;
mod explore;
mod fmt;
mod lint;
mod load;
mod outcome;
mod run;
mod start;
mod terminal;
mod trace;
mod uncall;

use super::{Failure, Status};

#[derive(clap::Subcommand)]
pub enum Core {
    Run(run::Run),
    Eval(run::Eval),
    Equiv(equiv::Equiv),
    Uncall(uncall::Uncall),
    Explore(explore::Explore),
    Bisim(bisim::Bisim),
    Fmt(fmt::Fmt),
    Lint(lint::Lint),
}

impl Core {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Run(run) => run.run(),
            Self::Eval(eval) => eval.run(),
            Self::Equiv(equiv) => equiv.run(),
            Self::Uncall(uncall) => uncall.run(),
            Self::Explore(explore) => explore.run(),
            Self::Bisim(bisim) => bisim.run(),
            Self::Fmt(fmt) => fmt.run(),
            Self::Lint(lint) => lint.run(),
        }
    }
}
