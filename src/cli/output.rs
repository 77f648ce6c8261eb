//! The bound on the text of a result. A small value with shared parts can have a huge one.

use std::fmt::Display;
use std::io::{self, Write as _};

use super::{Failure, Status};

/// The option that bounds the text of an outcome.
#[derive(Clone, Copy, clap::Args)]
pub struct OutputLimit {
    /// Refuse to print an outcome of more than this many mebibytes
    #[arg(long, value_name = "MIB", default_value_t = 128, help_heading = "Limits")]
    max_output: usize,
}

impl OutputLimit {
    pub fn bytes(self) -> usize {
        self.max_output.saturating_mul(1 << 20)
    }

    /// Prints a line, or else nothing.
    pub fn write(self, outcome: &impl Display) -> Result<(), Failure> {
        Ok(io::stdout().write_all(self.line(outcome)?.as_bytes())?)
    }

    /// The text of an outcome, and the end of its line.
    pub fn line(self, outcome: &impl Display) -> Result<String, Failure> {
        spec_runner::bounded(format_args!("{outcome}\n"), self.bytes()).map_err(|_| {
            let message =
                format!("the outcome is over {} MiB; raise --max-output", self.max_output);
            Failure::Message(Status::NoVerdict, message)
        })
    }
}
