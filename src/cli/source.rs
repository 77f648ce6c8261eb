//! Source texts: reading them, and showing diagnostics against them.

use std::fs::File;
use std::io::{self, Read, Write};
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use spec_runner::without_huge_words;

use super::{Failure, Status};
use crate::diagnostic::{Diagnostic, Severity, Span};
use crate::erlang::syntax::Nesting;

/// How many diagnostics of one text are shown. The rest are counted.
const MOST_SHOWN: usize = 50;

/// The option that bounds how much is read from one file.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct SourceLimit {
    /// Refuse a source file larger than this many mebibytes
    #[arg(long, value_name = "MIB", default_value_t = 1024, help_heading = "Limits")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..4096))]
    max_source: u64,
}

impl SourceLimit {
    /// The bytes of a file, or of standard input if the path is `-`.
    pub fn read(self, path: &Path) -> Result<Vec<u8>, Failure> {
        let name = path.display().to_string();
        let most = self.max_source << 20;
        let mut bytes = Vec::new();
        let read = if name == "-" {
            io::stdin().take(most + 1).read_to_end(&mut bytes)
        } else {
            File::open(path).and_then(|file| {
                bytes.try_reserve_exact(file.metadata()?.len().min(most + 1) as usize)?;
                file.take(most + 1).read_to_end(&mut bytes)
            })
        };
        let size =
            read.map_err(|error| Failure::bad_input(format!("cannot read {name}: {error}")))?;
        if size as u64 > most {
            let message = format!("{name} is over {} MiB; raise --max-source", self.max_source);
            return Err(Failure::Message(Status::NoVerdict, message));
        }
        Ok(bytes)
    }
}

/// The option that bounds how deep Core Erlang may nest.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct NestingLimit {
    /// Refuse syntax that is nested deeper than this
    #[arg(long, value_name = "DEPTH", default_value_t = Nesting::DEFAULT.0, help_heading = "Limits")]
    max_nesting: u32,
}

impl NestingLimit {
    /// The limit, for the parser.
    pub fn get(self) -> Nesting {
        Nesting(self.max_nesting)
    }

    /// Does a command's work on a thread with enough stack for trees this deep.
    pub fn run<T: Send>(
        self,
        work: impl FnOnce() -> Result<T, Failure> + Send,
    ) -> Result<T, Failure> {
        self.get().run(work).map_err(|error| self.no_stack(error))?
    }

    /// The failure to start such a thread.
    pub fn no_stack(self, error: impl std::fmt::Display) -> Failure {
        let size = self.get().stack_size() >> 20;
        let message = format!("cannot reserve {size} MiB of stack: {error}; lower --max-nesting");
        Failure::Message(Status::NoVerdict, message)
    }
}

/// A text with the name that messages give it.
#[derive(Debug)]
pub struct Source {
    /// A path, or a word in angle brackets.
    pub name: String,
    /// The text, without a byte-order mark.
    pub text: String,
}

impl Source {
    /// A text that came from the command line.
    pub fn argument(name: &str, text: &str) -> Self {
        Self { name: format!("<{name}>"), text: text.to_owned() }
    }

    /// Reads a file, or standard input if the path is `-`.
    pub fn read(path: &Path, limit: SourceLimit) -> Result<Self, Failure> {
        let name = path.display().to_string();
        let bytes = limit.read(path)?;
        let (text, encoding, malformed) = encoding_rs::UTF_8.decode(&bytes);
        let source = Self { name, text: text.into_owned() };
        match malformed.then(|| source.text.find(char::REPLACEMENT_CHARACTER)).flatten() {
            None => Ok(source),
            Some(at) => {
                let span = (at..at + char::REPLACEMENT_CHARACTER.len_utf8()).into();
                let error =
                    Diagnostic::error(span, format!("this is not {} text", encoding.name()));
                Err(source.refuse([error.help("save the file as UTF-8")]))
            }
        }
    }

    /// Shows diagnostics on standard error, and gives the status that the worst calls for.
    pub fn report(&self, diagnostics: impl IntoIterator<Item = impl Into<Diagnostic>>) -> Status {
        self.describe(diagnostics).show()
    }

    /// Sets diagnostics against the text, to be shown later.
    pub fn describe(&self, diagnostics: impl IntoIterator<Item = impl Into<Diagnostic>>) -> Report {
        let mut diagnostics: Vec<Diagnostic> = diagnostics.into_iter().map(Into::into).collect();
        let status = |diagnostic: &Diagnostic| match diagnostic.severity {
            Severity::Warning => Status::Success,
            Severity::Error => Status::BadInput,
            Severity::Limit => Status::NoVerdict,
        };
        let hidden = diagnostics.len().saturating_sub(MOST_SHOWN);
        if hidden > 0 {
            // Warnings must not crowd out the errors.
            diagnostics.sort_by_key(|diagnostic| std::cmp::Reverse(status(diagnostic)));
        }
        let shown = diagnostics.iter().take(MOST_SHOWN);
        let mut text: String = shown.map(|each| self.render(each) + "\n\n").collect();
        if hidden > 0 {
            text += &format!("and {hidden} more in {}\n", self.name);
        }
        Report { text, status: diagnostics.iter().map(status).max().unwrap_or(Status::Success) }
    }

    /// Shows the diagnostics that stop a command.
    pub fn refuse(&self, diagnostics: impl IntoIterator<Item = impl Into<Diagnostic>>) -> Failure {
        Failure::Reported(self.report(diagnostics))
    }

    fn render(&self, diagnostic: &Diagnostic) -> String {
        let level = match diagnostic.severity {
            Severity::Warning => Level::WARNING,
            Severity::Error | Severity::Limit => Level::ERROR,
        };
        // The renderer indexes all the text that it is given, so it gets only the lines concerned.
        let spans = diagnostic.related.iter().map(|(span, _)| *span).chain([diagnostic.span]);
        let lines = spans.map(|span| self.line_at(span.start as usize));
        let excerpt = lines.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0);
        let place = |span: Span| {
            let Range { start, end } = span.into();
            start - excerpt.start..end.min(self.line_at(start).end).max(start) - excerpt.start
        };
        let related = diagnostic.related.iter();
        let snippet = Snippet::source(&self.text[excerpt.clone()])
            .line_start(1 + self.text[..excerpt.start].matches('\n').count())
            .path(&self.name)
            .annotation(AnnotationKind::Primary.span(place(diagnostic.span)))
            .annotations(
                related.map(|(span, what)| AnnotationKind::Context.span(place(*span)).label(what)),
            );
        let help = diagnostic.help.iter().map(|help| Level::HELP.message(without_huge_words(help)));
        let group = level
            .primary_title(without_huge_words(&diagnostic.message))
            .element(snippet)
            .elements(help);
        Renderer::styled().render(&[group])
    }

    /// The line that holds an offset, without its line end.
    fn line_at(&self, offset: usize) -> Range<usize> {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(offset));
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        start..before.len() + after.lines().next().map_or(0, str::len)
    }
}

/// Diagnostics that are ready to be shown.
#[derive(Debug)]
pub struct Report {
    text: String,
    status: Status,
}

impl Report {
    /// Writes them to standard error, and gives the status that the worst calls for.
    pub fn show(self) -> Status {
        let _ = anstream::stderr().write_all(self.text.as_bytes());
        self.status
    }
}
