//! `tenet completions`

use std::io::{self, Write};

use clap_complete::Shell;

use super::{Failure, Status};

/// Print a script that makes a shell complete commands and options
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  tenet completions fish > ~/.config/fish/completions/tenet.fish"
)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<Status, Failure> {
        // The generator panics if it cannot write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut super::command(), "tenet", &mut script);
        io::stdout().write_all(&script)?;
        Ok(Status::Success)
    }
}
