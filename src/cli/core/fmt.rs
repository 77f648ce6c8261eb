//! `tenet core fmt`

use std::io::{self, Write};
use std::path::PathBuf;

use crate::cli::source::{NestingLimit, Source, SourceLimit};
use crate::cli::{Failure, Status};
use crate::erlang::syntax;

/// Print a file laid out afresh, with its comments and annotations
#[derive(clap::Args)]
pub struct Fmt {
    /// A .core file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    size: SourceLimit,
    #[command(flatten)]
    nesting: NestingLimit,
}

impl Fmt {
    pub fn run(self) -> Result<Status, Failure> {
        let source = Source::read(&self.file, self.size)?;
        let text = self.nesting.run(|| {
            syntax::reformat(&source.text, self.nesting.get())
                .map_err(|error| source.refuse([error]))
        })?;
        io::stdout().write_all(text.as_bytes())?;
        Ok(Status::Success)
    }
}
