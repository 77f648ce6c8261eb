//! `tenet core lint`

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::cli::otp::{Form, Otp};
use crate::cli::source::{NestingLimit, Report, SourceLimit};
use crate::cli::{Failure, Status};
use crate::erlang::{lint, syntax};

/// Report what is ill-formed, and what OTP would reject or run differently
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tenet core lint generated/*.core")]
pub struct Lint {
    /// .core, .erl or .beam files, or - for standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    size: SourceLimit,
    #[command(flatten)]
    nesting: NestingLimit,
}

impl Lint {
    pub fn run(self) -> Result<Status, Failure> {
        // Zero leaves the number to rayon.
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(usize::from(self.files.len() == 1))
            .stack_size(self.nesting.get().stack_size())
            .build()
            .map_err(|error| self.nesting.no_stack(error))?;
        let otp = Otp::new(self.size, Vec::new());
        let reports: Vec<_> =
            pool.install(|| self.files.par_iter().map(|file| self.lint(&otp, file)).collect());
        let statuses =
            reports.into_iter().map(|each| each.map_or_else(Failure::report, Report::show));
        Ok(statuses.max().unwrap_or(Status::Success))
    }

    fn lint(&self, otp: &Otp, file: &Path) -> Result<Report, Failure> {
        let source = otp.read(file, Form::Full)?;
        Ok(match syntax::parse(&source.text, self.nesting.get()) {
            Ok(unit) => source.describe(lint::check(&unit)),
            Err(error) => source.describe([error]),
        })
    }
}
