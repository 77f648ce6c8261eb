//! `tenet core fmt`

use std::io::{self, Write};
use std::path::PathBuf;

use crate::cli::otp::{Form, Otp};
use crate::cli::source::{NestingLimit, SourceLimit};
use crate::cli::{Failure, Status};
use crate::erlang::syntax;

/// Print a file laid out afresh, with its comments and annotations
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tenet core fmt fact.erl > fact.core")]
pub struct Fmt {
    /// A .core, .erl or .beam file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    size: SourceLimit,
    #[command(flatten)]
    nesting: NestingLimit,
}

impl Fmt {
    pub fn run(self) -> Result<Status, Failure> {
        let source = Otp::new(self.size, Vec::new()).read(&self.file, Form::Full)?;
        let text = self.nesting.run(|| {
            syntax::reformat(&source.text, self.nesting.get())
                .map_err(|error| source.refuse([error]))
        })?;
        io::stdout().write_all(text.as_bytes())?;
        Ok(Status::Success)
    }
}
