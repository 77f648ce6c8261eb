//! `tenet export`

mod hide;
mod literal;
mod standalone;

use std::io::{self, Write};
use std::path::PathBuf;

use spec_runner::{Export as Cases, Suite};

use super::files::{self, Folder};
use super::suite::SuiteOption;
use super::{Failure, Status};
use crate::erlang::syntax::Nesting;

/// Write the suite as JSON and as .core modules, for people with a runner of their own
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  tenet export --out suite")]
pub struct Export {
    /// Write cases.json, schema.json and the folder core here
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    suite: SuiteOption,
}

impl Export {
    pub fn run(self) -> Result<Status, Failure> {
        self.suite.open(|suite, _| self.export(&suite))
    }

    fn export(&self, suite: &Suite) -> Result<Status, Failure> {
        let cases = suite.cases();
        let modules: Vec<_> = Nesting::DEFAULT.run(|| {
            cases.iter().filter_map(|case| Some((case, standalone::module(case)?))).collect()
        })?;
        let summary = format!("{} cases, {} of them also as modules", cases.len(), modules.len());

        let mut folder = Folder::from([
            ("cases.json".into(), Cases::new(cases).json().into()),
            ("schema.json".into(), Cases::SCHEMA.into()),
        ]);
        for (case, text) in modules {
            let file = format!("core/{}.core", standalone::name(case));
            if folder.insert(file.as_str().into(), text.into()).is_some() {
                let origin = &case.origin;
                return Err(Failure::bad_input(format!("{origin}: another case is {file} too")));
            }
        }
        files::publish(&self.out, "export", &folder)?;
        writeln!(io::stderr(), "{summary}")?;
        Ok(Status::Success)
    }
}
