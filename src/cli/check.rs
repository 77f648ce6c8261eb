//! `tenet check`

use std::io::{self, Write};
use std::path::PathBuf;

use spec_runner::{Case, KnownFailures, Suite};

use super::source::{Source, SourceLimit};
use super::suite::SuiteOption;
use super::{Failure, Status, files};

/// Run the suite, against the reference or another implementation
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  tenet check letrec")]
pub struct Check {
    /// Run only the cases whose ids start with this or, if none does, contain it
    filter: Option<String>,
    /// Run only the cases that cite this rule, or a rule under it
    #[arg(long, value_name = "ID")]
    rule: Option<String>,
    #[command(flatten)]
    suite: SuiteOption,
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
        let suite = self.suite.find()?.load()?;
        let cases = self.select(&suite)?;
        let known = self.known_failures(&suite)?;

        let mut report = suite.check(&cases);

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
