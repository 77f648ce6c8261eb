//! Runs and typesets the rules of a book. The notation is described in `book/notation.md`.
//!
//! So far this is the interface alone: blocks are listed, but not yet parsed or run.

mod block;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

pub use block::{Block, BlockKind, BookError, Origin};

use crate::{Auditor, Claim, Helpers, Tree};

/// The style sheet for the HTML of [`RuleBook::typeset`].
pub const CSS: &str = "";

/// Every syntax, rule and function block of a book, ready to run. It is `Send` and `Sync`.
pub struct RuleBook {
    blocks: Vec<Block>,
}

/// A rule book in which one rule says something else.
pub struct Mutant {
    /// What was changed.
    pub description: String,
    /// The changed book.
    pub book: RuleBook,
}

impl RuleBook {
    /// Reads the blocks, which come in book order.
    pub fn new(blocks: impl IntoIterator<Item = Block>) -> Result<Self, Vec<BookError>> {
        Ok(Self { blocks: blocks.into_iter().collect() })
    }

    /// The id and block of each rule, in book order.
    pub fn rules(&self) -> impl Iterator<Item = (&str, &Block)> {
        self.blocks.iter().filter(|b| b.kind == BlockKind::Rule).map(|b| (b.info.as_str(), b))
    }

    /// The namespace, name and first block of each function and helper.
    pub fn functions(&self) -> impl Iterator<Item = (&str, &str, &Block)> {
        let blocks = self.blocks.iter().filter(|b| b.kind == BlockKind::Function);
        blocks.filter_map(|b| b.info.split_once(' ').map(|(space, name)| (space, name, b)))
    }

    /// An auditor for one run. Claims name a relation with its namespace: `core.step`.
    pub fn checker(&self) -> Checker<'_> {
        Checker { book: self }
    }

    /// A tree on one line, through the templates of a namespace.
    pub fn show(&self, _namespace: &str, tree: &Tree) -> String {
        format!("{tree:?}")
    }

    /// The HTML of a block, with no blank line in it. A rule's id and links are left to the caller.
    pub fn typeset(&self, _block: &Block) -> Result<String, BookError> {
        Ok(String::new())
    }

    /// Runs the `example` lines of one function, and returns those that do not hold.
    pub fn run_examples(&self, _namespace: &str, _name: &str, _: &dyn Helpers) -> Vec<BookError> {
        Vec::new()
    }

    /// Books in which the given rule says something else.
    pub fn mutants(&self, _rule: &str) -> Vec<Mutant> {
        Vec::new()
    }
}

/// Checks each claim of one run against the rules, and stops the run at the first that is wrong.
pub struct Checker<'book> {
    book: &'book RuleBook,
}

/// A claim that the rules do not confirm.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Disagreement(String);

impl<'book> Checker<'book> {
    /// The ids of the rules that fired, in steps or in derivations, if every claim was confirmed.
    pub fn finish(self) -> Result<BTreeSet<&'book str>, Disagreement> {
        Err(Disagreement(format!("cannot run {} blocks yet", self.book.blocks.len())))
    }
}

impl Auditor for Checker<'_> {
    fn audit(&mut self, _claim: Claim, _helpers: &dyn Helpers) -> ControlFlow<()> {
        ControlFlow::Break(())
    }
}
