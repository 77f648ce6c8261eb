//! How a command ends.

use std::io::{self, Write};
use std::process::ExitCode;

/// The exit status of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// A value, or nothing found wrong.
    Success = 0,
    /// The program or a case failed, or a difference was found.
    Failed = 1,
    /// Wrong usage, or input that does not parse or is ill-formed.
    BadInput = 2,
    /// A limit was reached, or something is unsupported.
    NoVerdict = 3,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    /// The reason is still to be told.
    Message(Status, String),
    /// The reason is already on standard error.
    Reported(Status),
    /// The result could not be written.
    Output(io::Error),
}

impl Failure {
    /// Wrong usage or unreadable input.
    pub fn bad_input(message: impl ToString) -> Self {
        Self::Message(Status::BadInput, message.to_string())
    }

    /// Tells the user, if that is still to do.
    pub fn report(self) -> Status {
        let (status, message) = match self {
            Self::Reported(status) => return status,
            // The reader has seen enough, as with `| head`.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return Status::NoVerdict;
            }
            Self::Output(error) => (Status::NoVerdict, format!("cannot write the result: {error}")),
            Self::Message(status, message) => (status, message),
        };
        // With standard error gone too, the status is all that is left to say it with.
        let _ = writeln!(io::stderr(), "error: {}", spec_runner::without_huge_words(&message));
        status
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
