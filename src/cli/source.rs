//! Source texts: reading them, and showing diagnostics against them.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{Failure, Status};
use crate::diagnostic::{Diagnostic, Severity};

/// The option that bounds how much is read from one file.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct SourceLimit {
    /// Refuse a source file larger than this many mebibytes
    #[arg(long, value_name = "MIB", default_value_t = 1024, help_heading = "Limits")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..4096))]
    max_source: u64,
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
        let most = limit.max_source << 20;
        let mut bytes = Vec::new();
        let read = if name == "-" {
            io::stdin().take(most + 1).read_to_end(&mut bytes)
        } else {
            File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
        };
        let size =
            read.map_err(|error| Failure::bad_input(format!("cannot read {name}: {error}")))?;
        if size as u64 > most {
            let message = format!("{name} is over {} MiB; raise --max-source", limit.max_source);
            return Err(Failure::Message(Status::NoVerdict, message));
        }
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
        let mut status = Status::Success;
        for diagnostic in diagnostics.into_iter().map(Into::into) {
            let _ = writeln!(anstream::stderr(), "{}\n", self.render(&diagnostic));
            status = status.max(match diagnostic.severity {
                Severity::Warning => Status::Success,
                Severity::Error => Status::BadInput,
                Severity::Limit => Status::NoVerdict,
            });
        }
        status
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
        let related = diagnostic.related.iter();
        let snippet = Snippet::source(&self.text)
            .path(&self.name)
            .annotation(AnnotationKind::Primary.span(diagnostic.span.into()))
            .annotations(
                related
                    .map(|(span, what)| AnnotationKind::Context.span((*span).into()).label(what)),
            );
        let help = diagnostic.help.iter().map(|help| Level::HELP.message(help));
        let group = level.primary_title(&diagnostic.message).element(snippet).elements(help);
        Renderer::styled().render(&[group])
    }
}
