//! `tenet book`, and the preprocessor behind a plain `mdbook build`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use spec_runner::Suite;
use tempfile::TempDir;

use super::playground::{self, Playground};
use super::suite::{Home, SuiteOption};
use super::{Failure, LANGUAGES, Status, files};

/// Check every example, then render the book
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  tenet book --open")]
pub struct Book {
    /// Write the pages here [default: target/book in a checkout, or else tenet-book]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Show the book in a browser
    #[arg(long)]
    open: bool,
    /// Skip the check, to look at a chapter that is not finished
    #[arg(long)]
    draft: bool,
    /// Let readers edit and run each example. This needs a checkout, and Rust with the target
    /// wasm32-unknown-unknown
    #[arg(long)]
    playground: bool,
    #[command(flatten)]
    suite: SuiteOption,
}

impl Book {
    pub fn run(self) -> Result<Status, Failure> {
        self.suite.open(|suite, home| self.render(suite, home))
    }

    fn render(&self, suite: Suite, home: &Home) -> Result<Status, Failure> {
        let playground = self.playground.then(|| Playground::find(home.path())).transpose()?;
        if !self.draft {
            let report = suite.check_all();
            write!(io::stderr(), "{report}")?;
            if !report.is_success() {
                return Err(Failure::Message(Status::Failed, "the book was not rendered".into()));
            }
        }

        let engine = playground.map(|playground| playground.build(&suite)).transpose()?;
        let scripts = if engine.is_some() { playground::SCRIPTS } else { &[] };
        // mdBook empties the folder that it renders into, so it gets one of its own.
        let pages = TempDir::with_prefix("tenet-")?;
        let rendered = suite.render("tenet", scripts, pages.path());
        rendered.map_err(|error| Failure::bad_input(format!("{error:#}")))?;
        let mut pages = files::read_all(pages.path())?;
        pages.extend(engine.map(|script| (playground::ENGINE.into(), script.into_bytes())));
        let out = self.out.clone().unwrap_or_else(|| match home {
            Home::Checkout(root) => root.join("target/book"),
            Home::Unpacked(_) => "tenet-book".into(),
        });
        files::publish(&out, "book", &pages)?;

        let index = out.join("index.html");
        writeln!(io::stdout(), "{}", index.display())?;
        if self.open
            && let Err(error) = opener::open(&index)
        {
            writeln!(io::stderr(), "warning: cannot open a browser: {error}")?;
        }
        Ok(Status::Success)
    }
}

/// Serve as mdBook's preprocessor
#[derive(Debug, clap::Args)]
#[command(hide = true)]
pub struct Preprocess {
    /// `supports RENDERER`, when mdBook only asks
    question: Vec<String>,
}

impl Preprocess {
    pub fn run(self) -> Result<Status, Failure> {
        if let Some(renderer) = self.question.last() {
            return Ok(if renderer == "html" { Status::Success } else { Status::Failed });
        }
        spec_runner::preprocess(LANGUAGES, io::stdin().lock(), BufWriter::new(io::stdout()))
            .map_err(|error| Failure::bad_input(format!("{error:#}")))?;
        Ok(Status::Success)
    }
}
