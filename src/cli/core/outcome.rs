//! Telling the user how a run ended.

use std::fmt::{self, Write as _};
use std::io::{self, Write as _};

use crate::cli::{Failure, Status};
use crate::erlang::{LoadError, Outcome, Unfinished};

/// The option that bounds the text of an outcome. A small term with shared parts can have a huge one.
#[derive(Clone, Copy, clap::Args)]
pub struct OutputLimit {
    /// Refuse to print an outcome of more than this many mebibytes
    #[arg(long, value_name = "MIB", default_value_t = 128, help_heading = "Limits")]
    max_output: usize,
}

impl OutputLimit {
    /// Prints an outcome, and gives the status that it calls for.
    pub fn print(self, outcome: &Outcome) -> Result<Status, Failure> {
        let mut line =
            Bounded { text: String::new(), most: self.max_output.saturating_mul(1 << 20) };
        writeln!(line, "{outcome}").map_err(|fmt::Error| {
            let message =
                format!("the outcome is over {} MiB; raise --max-output", self.max_output);
            Failure::Message(Status::NoVerdict, message)
        })?;
        io::stdout().write_all(line.text.as_bytes())?;
        Ok(match outcome {
            Outcome::Value(_) => Status::Success,
            Outcome::Exception(..) | Outcome::Stuck => Status::Failed,
            Outcome::Unsupported(_) => Status::NoVerdict,
        })
    }
}

struct Bounded {
    text: String,
    most: usize,
}

impl fmt::Write for Bounded {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        self.text.push_str(more);
        if self.text.len() > self.most { Err(fmt::Error) } else { Ok(()) }
    }
}

impl From<Unfinished> for Failure {
    fn from(unfinished: Unfinished) -> Self {
        let cure = match unfinished {
            Unfinished::Unloadable(LoadError::IllFormed(why)) => return Self::bad_input(why),
            Unfinished::Steps(_) => "; raise --max-steps",
            Unfinished::Depth(_) => "; if the recursion has an end, raise --max-depth",
            Unfinished::TooLarge | Unfinished::Unloadable(_) | Unfinished::Abandoned => "",
        };
        Self::Message(Status::NoVerdict, format!("{unfinished}{cure}"))
    }
}
