//! Telling the user how a run ended.

pub use crate::cli::output::OutputLimit;
use crate::cli::{Failure, Status};
use crate::erlang::{LoadError, Outcome, Unfinished};

impl OutputLimit {
    /// Prints an outcome, and gives the status that it calls for.
    pub fn print(self, outcome: &Outcome) -> Result<Status, Failure> {
        self.write(outcome)?;
        Ok(match outcome {
            Outcome::Value(_) => Status::Success,
            Outcome::Exception(..) | Outcome::Stuck | Outcome::Deadlock | Outcome::Diverges => {
                Status::Failed
            }
            Outcome::Unsupported(_) => Status::NoVerdict,
        })
    }
}

impl From<Unfinished> for Failure {
    fn from(unfinished: Unfinished) -> Self {
        let cure = match unfinished {
            Unfinished::Unloadable(LoadError::IllFormed(why)) => return Self::bad_input(why),
            Unfinished::Steps(_) => "; raise --max-steps",
            Unfinished::Depth(_) => "; if the recursion has an end, raise --max-depth",
            Unfinished::Unschedulable(..) => return Self::bad_input(unfinished),
            Unfinished::TooLarge => "; raise --max-memory",
            Unfinished::Unloadable(_) | Unfinished::Abandoned => "",
        };
        Self::Message(Status::NoVerdict, format!("{unfinished}{cure}"))
    }
}
