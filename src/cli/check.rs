//! `tenet check`

use std::io::{self, Write};
use std::num::{NonZeroU16, NonZeroU32};
use std::path::PathBuf;
use std::process::Command;
use std::thread;
use std::time::Duration;

use spec_runner::{Case, KnownFailures, Suite};

use super::adapter::{self, Launch, otp};
use super::source::{Source, SourceLimit};
use super::suite::SuiteOption;
use super::{Failure, Status, files};

/// Run the suite, against the reference or another implementation
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  tenet check letrec\n  tenet check --otp\n  \
                        tenet check --with ./my-adapter --junit report.xml")]
pub struct Check {
    /// Run only the cases whose ids start with this or, if none does, contain it
    filter: Option<String>,
    /// Run only the cases that cite this rule, or a rule under it
    #[arg(long, value_name = "ID")]
    rule: Option<String>,
    #[command(flatten)]
    suite: SuiteOption,
    /// Test Erlang/OTP: the `erl` on the PATH
    #[arg(long, conflicts_with = "with", help_heading = "Another implementation")]
    otp: bool,
    /// Test the adapter that this shell command starts
    #[arg(long, value_name = "COMMAND", help_heading = "Another implementation")]
    with: Option<String>,
    /// Run up to this many copies of the adapter [default: 1, and with --otp one for each core]
    #[arg(long, value_name = "N", help_heading = "Another implementation")]
    jobs: Option<NonZeroU16>,
    /// Fail a case that an adapter has not answered in this many seconds
    #[arg(long, value_name = "SECONDS", default_value = "10", help_heading = "Limits")]
    timeout: NonZeroU32,
    /// Fail a case whose answer from an adapter has more than this many mebibytes
    #[arg(long, value_name = "MIB", default_value_t = 16, help_heading = "Limits")]
    max_output: u16,
    /// Expect the cases listed in this file to fail
    #[arg(long, value_name = "FILE", help_heading = "Reports")]
    known_failures: Option<PathBuf>,
    /// List the cases that fail in this file
    #[arg(long, value_name = "FILE", help_heading = "Reports")]
    write_known_failures: Option<PathBuf>,
    /// Write every verdict to this file, as JSON
    #[arg(long, value_name = "FILE", help_heading = "Reports")]
    json: Option<PathBuf>,
    /// Write every verdict to this file, as JUnit XML
    #[arg(long, value_name = "FILE", help_heading = "Reports")]
    junit: Option<PathBuf>,
    #[command(flatten)]
    source_limit: SourceLimit,
}

impl Check {
    pub fn run(self) -> Result<Status, Failure> {
        self.suite.open(|suite, _| self.check(&suite))
    }

    fn check(&self, suite: &Suite) -> Result<Status, Failure> {
        let cases = self.select(suite)?;
        let known = self.known_failures(suite)?;

        let mut report = match &self.with {
            Some(line) => adapter::check(suite, &cases, self.launch(&|| adapter::shell(line), 1))?,
            None if self.otp => {
                let folder = otp::compile()?;
                let cores = thread::available_parallelism().map_or(1, usize::from);
                adapter::check(suite, &cases, self.launch(&|| otp::command(folder.path()), cores))?
            }
            None if self.filter.is_none() && self.rule.is_none() => suite.check_all(),
            None => suite.check(&cases),
        };

        if let Some(path) = &self.write_known_failures {
            files::write(path, report.known_failures())?;
        }
        if let Some(known) = &known {
            report.excuse(known);
        }
        if let Some(path) = &self.json {
            files::write(path, report.json())?;
        }
        if let Some(path) = &self.junit {
            files::write(path, report.junit())?;
        }
        write!(io::stdout(), "{report}")?;
        Ok(if report.is_success() { Status::Success } else { Status::Failed })
    }

    fn launch<'a>(&self, command: &'a (dyn Fn() -> Command + Sync), jobs: usize) -> Launch<'a> {
        let jobs = self.jobs.map_or(jobs, |jobs| jobs.get().into());
        let timeout = Duration::from_secs(self.timeout.get().into());
        Launch { command, jobs, timeout, longest: self.max_output }
    }

    fn select<'a>(&self, suite: &'a Suite) -> Result<Vec<&'a Case>, Failure> {
        let mut cases: Vec<&Case> = suite.cases().iter().collect();
        if let Some(filter) = &self.filter {
            if cases.iter().any(|case| case.id.starts_with(filter)) {
                cases.retain(|case| case.id.starts_with(filter));
            } else {
                cases.retain(|case| case.id.contains(filter));
            }
        }
        if let Some(rule) = &self.rule {
            let group = format!("{rule}.");
            cases.retain(|case| case.rules.iter().any(|id| id == rule || id.starts_with(&group)));
        }
        if cases.is_empty() && !suite.cases().is_empty() {
            return Err(Failure::bad_input("no case matches the filter"));
        }
        Ok(cases)
    }

    fn known_failures(&self, suite: &Suite) -> Result<Option<KnownFailures>, Failure> {
        let Some(path) = &self.known_failures else { return Ok(None) };
        let Source { name, text } = Source::read(path, self.source_limit)?;
        let known = KnownFailures::parse(&text, suite.cases());
        known.map(Some).map_err(|(line, why)| Failure::bad_input(format!("{name}:{line}: {why}")))
    }
}
