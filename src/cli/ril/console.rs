//! `read` and `write` on standard input and output.

use std::io::{self, BufReader, BufWriter, IsTerminal, Read, Stdin, StdoutLock, Write};
use std::ops::ControlFlow;

use crate::cli::Failure;
use crate::ril::{Channel, Word, parse_word};

/// Longer than any constant that is not padded, so that endless input without a space is refused.
const LONGEST_WORD: usize = 64;

pub struct Console {
    input: BufReader<Stdin>,
    pub output: BufWriter<StdoutLock<'static>>,
    interactive: bool,
    /// Why the machine was stopped, if it was not for the end of the input.
    pub failure: Option<Failure>,
}

impl Console {
    pub fn new() -> Self {
        let (input, output) = (BufReader::new(io::stdin()), BufWriter::new(io::stdout().lock()));
        Self { input, output, interactive: io::stdout().is_terminal(), failure: None }
    }

    fn next_word(&mut self) -> Result<Option<Word>, Failure> {
        // Whoever feeds the program may be waiting for its answer.
        if self.input.buffer().is_empty() {
            self.output.flush()?;
        }
        let is_space = |byte: &io::Result<u8>| byte.as_ref().is_ok_and(u8::is_ascii_whitespace);
        let bytes = self.input.by_ref().bytes().skip_while(is_space).take_while(|it| !is_space(it));
        let unreadable = |why: String| Failure::bad_input(format!("cannot read a word: {why}"));
        let bytes = bytes.take(LONGEST_WORD).collect::<io::Result<Vec<u8>>>();
        let bytes = bytes.map_err(|error| unreadable(error.to_string()))?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        (!text.is_empty()).then(|| parse_word(&text).map_err(unreadable)).transpose()
    }
}

impl Channel for Console {
    fn read(&mut self) -> Option<Word> {
        self.next_word().unwrap_or_else(|failure| {
            self.failure = Some(failure);
            None
        })
    }

    fn write(&mut self, word: Word) -> ControlFlow<()> {
        let written = writeln!(self.output, "{word}");
        let shown =
            written.and_then(|()| if self.interactive { self.output.flush() } else { Ok(()) });
        self.failure = shown.err().map(Failure::from);
        if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
