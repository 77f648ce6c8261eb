//! The runner, on the suite of a toy language that tells whether a tally is even.

#![allow(clippy::unwrap_used)]

mod checking;
mod reading;
#[cfg(feature = "render")]
mod rendering;

use std::fs;
use std::ops::Range;

use spec_runner::{Auditor, Claim, Direction, Errors, Language, Program, Suite, Token, Tree};
use tempfile::TempDir;

const CHAPTER: &str = r#"# Tallies

```syntax toy
sort Tally n
  | Zero     `0`
  | Mark(n)  `I$n`
relation step: n → n' deterministic
```

## Pairs

```rule toy.pair rocq=drop_two
Mark(Mark(n)) → n
```

See [`toy.pair`], [`edges.one`] and [pairs](#pairs).

```example toy pairs.five
rules: [toy.pair]
about: Two pairs go, by [`toy.pair`].
program: IIIII
outcome: odd
```
"#;

const VECTORS: &str = r#"format: 1
language: toy
cases:
  - id: edges.one
    rules: []
    about: One mark stays.
    program: "I"
    outcome: "odd"
  - id: edges.letter
    rules: []
    about: Only marks count.
    program: "<b>"
    outcome: "rejected syntax"
"#;

const FILES: [(&str, &str); 6] = [
    ("book.toml", "[book]\nsrc = \"book\"\n"),
    ("book/SUMMARY.md", "- [Tallies](toy/tallies.md)\n- [Appendix](appendix.md)\n"),
    ("book/toy/tallies.md", CHAPTER),
    ("book/appendix.md", "```generated vectors\n```\n\n```generated sources\n```\n"),
    ("vectors/edges.yaml", VECTORS),
    ("src/toy.rs", "fn step() {\n    // [toy.pair]\n}\n"),
];

/// A copy of the toy suite on disk.
struct Toy(TempDir);

impl Toy {
    fn new() -> Self {
        let empty = Self(TempDir::new().unwrap());
        FILES.iter().fold(empty, |toy, (file, text)| toy.with(file, text))
    }

    fn with(self, file: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// The suite with the first occurrence of a text replaced.
    fn edited(old: &str, new: &str) -> Self {
        let (file, text) = FILES.iter().find(|(_, text)| text.contains(old)).unwrap();
        Self::new().with(file, text.replacen(old, new, 1))
    }

    fn load(&self) -> Result<Suite, Errors> {
        Suite::load(self.0.path(), &[&Parity])
    }

    /// What a user is told.
    fn report(&self) -> String {
        self.load().map_or_else(|errors| format!("{errors}\n"), |it| it.check_all().to_string())
    }
}

/// Each edit above what comes of it, for a snapshot. None may go unnoticed.
fn edits(edits: &[(&str, &str)]) -> String {
    let told = edits.iter().map(|(old, new)| {
        let report = Toy::edited(old, new).report();
        assert!(!report.contains(" 0 failed"), "nothing notices {new:?}");
        format!("=== {old:?} becomes {new:?}\n{report}\n")
    });
    told.collect()
}

struct Parity;

fn tally(marks: usize) -> Tree {
    (0..marks).fold(Tree::node("Zero", []), |rest, _| Tree::node("Mark", [rest]))
}

impl Language for Parity {
    fn name(&self) -> &'static str {
        "toy"
    }

    fn run(&self, Program { text, .. }: &Program) -> Result<Vec<String>, String> {
        let outcomes: &[&str] = match text.as_str() {
            "toss" => &["even", "odd"],
            "share" => &["0.85"],
            "panic" => panic!("as asked"),
            _ if text.contains(|c| c != 'I') => &["rejected syntax"],
            _ => &[["even", "odd"][text.len() % 2]],
        };
        Ok(outcomes.iter().map(|&outcome| outcome.to_owned()).collect())
    }

    fn observe(&self, program: &Program, auditor: &mut dyn Auditor) -> Result<Vec<String>, String> {
        for marks in (2..=program.text.matches('I').count()).rev().step_by(2) {
            let (before, after, direction) = (tally(marks), tally(marks - 2), Direction::Forward);
            let step = Claim::Step { rule: "toy.pair", direction, before, label: None, after };
            if auditor.audit(step, &*self.helpers()).is_break() {
                return Ok(Vec::new());
            }
        }
        self.run(program)
    }

    fn step_rules(&self) -> Vec<&'static str> {
        vec!["toy.pair"]
    }

    fn canonical(&self, outcome: &str) -> Result<String, String> {
        if outcome.is_empty() { Err("it is empty".into()) } else { Ok(outcome.replace(' ', "")) }
    }

    fn features(&self, program: &Program) -> Vec<&'static str> {
        if program.text.len() > 4 { vec!["long"] } else { Vec::new() }
    }

    fn highlight(&self, text: &str) -> Vec<(Range<usize>, Token)> {
        text.match_indices('0').map(|(at, _)| (at..at + 1, Token::Number)).collect()
    }
}
