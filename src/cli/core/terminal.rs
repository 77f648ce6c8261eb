//! Takes what a program writes to the terminal.

use std::io::{self, Write};

use crate::erlang::processes::{Host, Stream};

/// Standard output and standard error.
#[derive(Default)]
pub struct Terminal {
    in_a_line: bool,
    error: Option<io::Error>,
}

impl Host for Terminal {
    fn write(&mut self, stream: Stream, text: &str) -> bool {
        match stream {
            Stream::Output if !text.is_empty() => {
                self.in_a_line = !text.ends_with('\n');
                self.error = io::stdout().write_all(text.as_bytes()).err();
            }
            Stream::Output => {}
            Stream::Error => drop(io::stderr().write_all(text.as_bytes())),
        }
        self.error.is_none()
    }
}

impl Terminal {
    /// Ends the program's last line, so that the outcome has one of its own.
    pub fn finish(self) -> io::Result<()> {
        self.error.map_or(Ok(()), Err)?;
        if self.in_a_line { writeln!(io::stdout()) } else { Ok(()) }
    }
}
