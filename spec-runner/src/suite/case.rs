//! A case: a program, the outcomes that it may have, and the point that it makes.

use std::collections::BTreeSet;
use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::Program;
use crate::rules::Origin;

/// The version of the case format, in vector files and in exported JSON.
pub const FORMAT: u32 = 1;

/// An example in a chapter, or a vector.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// Its dotted name.
    pub id: String,
    /// The language of its program.
    pub language: String,
    /// The rules that it must fire.
    pub rules: Vec<String>,
    /// The point that it makes, in Markdown.
    pub about: String,
    /// What to run.
    #[serde(flatten)]
    pub program: Program,
    /// What may come of it.
    #[serde(flatten)]
    pub expected: Expected,
    /// What an implementation must have to take it.
    pub features: BTreeSet<String>,
    /// Implementations that are known to answer otherwise.
    pub differs: Vec<Difference>,
    /// How much of the reference's run the rules confirm.
    pub check: Depth,
    /// Where it is written.
    pub origin: Origin,
}

/// The outcomes that a case allows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Expected {
    /// These, in canonical text. The reference has them all, and others have at least one.
    Outcomes(BTreeSet<String>),
    /// Any decimal number from the first to the second.
    Between(f64, f64),
}

/// How much of the reference's run the rules confirm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Depth {
    /// Every step.
    #[default]
    Steps,
    /// The steps until each cited rule has fired. From there on, only the outcome counts.
    Outcome,
}

/// A record that another implementation does not do as the book says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    /// The name that the implementation gives itself.
    pub peer: String,
    /// The releases concerned, or none if all are.
    pub releases: Vec<String>,
    /// What it answers instead, or nothing if it has no stable answer.
    #[serde(flatten)]
    pub expected: Option<Expected>,
    /// Why, in Markdown.
    pub because: String,
}

impl Case {
    /// Whether it stands in a chapter, and not in a vector file.
    pub fn is_example(&self) -> bool {
        self.origin.file.ends_with(".md")
    }

    /// What is on record for a release of a peer. A record that names the release comes first.
    pub fn difference(&self, peer: &str, release: &str) -> Option<&Difference> {
        let records = || self.differs.iter().filter(|record| record.peer == peer);
        records()
            .find(|record| record.releases.iter().any(|named| named == release))
            .or_else(|| records().find(|record| record.releases.is_empty()))
    }
}

impl Expected {
    /// Whether this outcome, in canonical text, is one of those allowed.
    pub fn allows(&self, outcome: &str) -> bool {
        match self {
            Self::Outcomes(outcomes) => outcomes.contains(outcome),
            Self::Between(low, high) => outcome.parse().is_ok_and(|x| (*low..=*high).contains(&x)),
        }
    }

    /// The outcomes that are listed one by one.
    pub fn outcomes(&self) -> impl Iterator<Item = &str> {
        let listed = match self {
            Self::Outcomes(outcomes) => Some(outcomes),
            Self::Between(..) => None,
        };
        listed.into_iter().flatten().map(String::as_str)
    }
}

/// One outcome to a line.
impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outcomes(outcomes) => write!(f, "{}", outcomes.iter().format("\n")),
            Self::Between(low, high) => write!(f, "a number from {low} to {high}"),
        }
    }
}

/// Whether a text can be the id of a case: lower-case words, joined by dots and hyphens.
pub(crate) fn is_id(text: &str) -> bool {
    let letter = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_');
    text.contains('.') && text.split('.').all(|word| !word.is_empty() && word.chars().all(letter))
}

/// The kind of refusal, if the outcome is `rejected KIND`.
pub(crate) fn rejection(outcome: &str) -> Option<&str> {
    outcome.strip_prefix("rejected ").map(str::trim)
}
