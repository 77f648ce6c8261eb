//! Runs the programs that a reader writes in the page. Questions and answers are JSON.

use serde::{Deserialize, Serialize};

use crate::diagnostic::Diagnostic;
use crate::language::Languages;
use crate::rules::{Block, RuleBook};
use crate::trace::Trace;
use crate::{Language, Program};

/// The languages and rules of a book, without its files.
pub struct Playground {
    languages: Languages,
    rules: RuleBook,
}

#[derive(Deserialize)]
struct Question {
    language: String,
    #[serde(flatten)]
    program: Program,
}

#[derive(Serialize)]
struct Verdict {
    outcomes: Vec<String>,
    /// Why there are none.
    error: Option<String>,
    diagnostics: Vec<Diagnostic>,
}

#[derive(Serialize)]
struct Exhibits {
    figure: Option<String>,
    trace: Option<Trace>,
}

impl Playground {
    /// Reads a list of [`Block`]s.
    pub fn new(languages: &'static [&'static dyn Language], blocks: &str) -> Result<Self, String> {
        let blocks: Vec<Block> = serde_json::from_str(blocks).map_err(|error| error.to_string())?;
        let rules = RuleBook::new(blocks).map_err(|errors| errors[0].to_string())?;
        Ok(Self { languages: Languages(languages), rules })
    }

    /// The outcomes of a program, and what is wrong with it.
    pub fn run(&self, question: &str) -> Result<String, String> {
        self.answer(question, |language, program| {
            let (outcomes, error) = match language.run(program) {
                Ok(outcomes) => (outcomes, None),
                Err(error) => (Vec::new(), Some(error)),
            };
            Verdict { outcomes, error, diagnostics: language.diagnose(program) }
        })
    }

    /// The figure and the trace of a program, as far as it has them.
    pub fn exhibit(&self, question: &str) -> Result<String, String> {
        self.answer(question, |language, program| Exhibits {
            figure: crate::language::figure(language, program),
            // What keeps a program from running is in its verdict.
            trace: Trace::of(&self.rules, language, program).ok().flatten(),
        })
    }

    fn answer<T: Serialize>(
        &self,
        question: &str,
        work: impl FnOnce(&dyn Language, &Program) -> T,
    ) -> Result<String, String> {
        let Question { language, program } =
            serde_json::from_str(question).map_err(|error| error.to_string())?;
        let answer = work(self.languages.get(&language)?, &program);
        serde_json::to_string(&answer).map_err(|error| error.to_string())
    }
}
