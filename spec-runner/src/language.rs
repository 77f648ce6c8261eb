//! What the runner asks of the reference implementation of one language.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::diagnostic::Diagnostic;
use crate::{Auditor, Helpers, Recording, Tree, escape};

/// What a case gives to an implementation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Program {
    /// The source text.
    #[serde(rename = "program")]
    pub text: String,
    /// How to run it. The language defines the keys.
    pub input: BTreeMap<String, String>,
}

/// What a stretch of source text is, for highlighting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Token {
    Keyword,
    Variable,
    Atom,
    Number,
    String,
    Function,
    Operator,
    Annotation,
    Comment,
}

/// The reference implementation of a language.
///
/// An outcome is a text. A program that is refused has the outcome `rejected KIND`. An `Err` means
/// that there is no outcome, because the case itself is at fault: it has an input that the language
/// does not define, say, or runs into a limit. Every method is called on a thread with a big stack.
pub trait Language: Sync {
    /// The name that cases and code fences give it, which is also the namespace of its rules.
    fn name(&self) -> &'static str;

    /// Every outcome that the program can have.
    fn run(&self, program: &Program) -> Result<Vec<String>, String>;

    /// Runs the program, once or more, and tells the auditor each claim until it says to stop.
    ///
    /// Returns the outcomes of the runs that reached their end, which the case must allow.
    fn observe(&self, program: &Program, auditor: &mut dyn Auditor) -> Result<Vec<String>, String>;

    /// Records runs of the program for a reader to step through.
    fn record(&self, program: &Program, recording: &mut Recording) -> Result<(), String> {
        self.observe(program, recording).map(drop)
    }

    /// The keys that [`Program::input`] may have.
    fn inputs(&self) -> &'static [&'static str] {
        &[]
    }

    /// Where in its text a program is refused, or goes wrong.
    fn diagnose(&self, _program: &Program) -> Vec<Diagnostic> {
        Vec::new()
    }

    /// The ids of the rules that the code can name in a [`Claim::Step`](crate::Claim::Step).
    fn step_rules(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The one way to write an outcome, or why the text is none. It never sees `rejected KIND`.
    fn canonical(&self, outcome: &str) -> Result<String, String> {
        Ok(outcome.to_owned())
    }

    /// The optional parts of the language that the program needs, such as `bignums`.
    fn features(&self, _program: &Program) -> Vec<&'static str> {
        Vec::new()
    }

    /// The first words of outcomes that an implementation need not detect, such as `deadlock`.
    ///
    /// A case that allows such an outcome needs the feature of that name.
    fn optional_outcomes(&self) -> &'static [&'static str] {
        &[]
    }

    /// The helpers that the examples of the book's functions call.
    fn helpers(&self) -> Box<dyn Helpers + '_> {
        Box::new(NoHelpers)
    }

    /// The tokens of a text, which may be a fragment or wrong, in order and in bytes.
    fn highlight(&self, _text: &str) -> Vec<(Range<usize>, Token)> {
        Vec::new()
    }

    /// SVG or HTML to show under an example, drawn from a run of its program.
    fn figure(&self, _program: &Program) -> Option<String> {
        None
    }

    /// Plain text to show under an example: what a command prints for its program.
    fn transcript(&self, _program: &Program) -> Option<String> {
        None
    }

    /// The Markdown that replaces a fence `generated NAME`, if this language knows the name.
    fn generate(&self, _name: &str, _body: &str) -> Option<Result<String, String>> {
        None
    }
}

/// The reference implementations.
#[derive(Clone, Copy)]
pub(crate) struct Languages(pub &'static [&'static dyn Language]);

impl Languages {
    pub fn get(self, name: &str) -> Result<&'static dyn Language, String> {
        self.0.iter().copied().find(|language| language.name() == name).ok_or_else(|| {
            let known = self.0.iter().map(|language| language.name()).format(", ");
            format!("there is no language `{name}`; the languages are: {known}")
        })
    }
}

/// The HTML to show under an example: its figure, or else its transcript.
pub(crate) fn figure(language: &dyn Language, program: &Program) -> Option<String> {
    // A line break may stand inside a tag, where no character reference can.
    let drawn = language.figure(program).map(|html| html.lines().join(" "));
    drawn.or_else(|| {
        Some(format!("<pre>{}</pre>", escape(language.transcript(program)?.trim_end())))
    })
}

struct NoHelpers;

impl Helpers for NoHelpers {
    fn call(&self, _name: &str, _arguments: &[Tree]) -> Option<Tree> {
        None
    }
}
