//! `tenet ril`: the commands for RIL.

mod console;
mod run;

use std::io::{self, Write};
use std::path::PathBuf;

use super::source::{Source, SourceLimit};
use super::{Failure, Status};
use crate::ril::syntax::Program;
use crate::ril::{self, Direction, Limits};

#[derive(clap::Subcommand)]
pub enum Ril {
    Run(run::Run),
    /// Print the program that does forward what this one does backward
    #[command(after_help = "Example:\n  tenet ril invert sum.ril > unsum.ril")]
    Invert {
        /// A RIL program, or - for standard input
        file: PathBuf,
        #[command(flatten)]
        source_limit: SourceLimit,
    },
}

impl Ril {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Run(run) => run.run(),
            Self::Invert { file, source_limit } => {
                let source = Source::read(&file, source_limit)?;
                let program = parse(&source)?;
                ril::check(&program.expand()).map_err(|errors| source.refuse(errors))?;
                io::stdout().write_all(program.inverse().to_string().as_bytes())?;
                Ok(Status::Success)
            }
        }
    }
}

fn parse(source: &Source) -> Result<Program, Failure> {
    let parsed = ril::parse(&source.text).map_err(|error| source.refuse([error]))?;
    source.report(parsed.warning);
    Ok(parsed.program)
}

/// The direction that `--backward` chooses.
pub fn direction(backward: bool) -> Direction {
    if backward { Direction::Backward } else { Direction::Forward }
}

/// The options that bound a run of RIL or RFL.
#[derive(Clone, Copy, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct RunLimits {
    /// Stop when this many calls are in progress
    #[arg(long, value_name = "CALLS", default_value_t = Limits::DEFAULT.depth)]
    max_depth: usize,
    /// Stop after this many RIL instructions, or under --direct this many calls [default: no limit]
    #[arg(long, value_name = "STEPS")]
    max_steps: Option<u64>,
}

impl From<RunLimits> for Limits {
    fn from(RunLimits { max_depth, max_steps }: RunLimits) -> Self {
        Self { depth: max_depth, steps: max_steps.unwrap_or(Self::DEFAULT.steps) }
    }
}
