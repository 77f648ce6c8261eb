//! Runs and typesets the rules of a book. The notation is described in `book/notation.md`.
//!
//! A block is parsed (`parse`, `ast`) and its names are checked (`declare`, `signature`). Each rule
//! is then planned once for each way in which it can be run (`planner`, `scope`, `plan`). The
//! `solver`, with `terms`, runs the plans, and the `checker` compares their answers with a
//! machine's claims. Only these decide a verdict. The rest shows, explains and mutates.

mod ast;
mod block;
mod builtins;
mod checker;
mod declare;
mod explain;
mod index;
mod language;
mod mutate;
mod parse;
mod plan;
mod planner;
mod scope;
mod show;
mod signature;
mod solver;
mod terms;
#[cfg(test)]
mod tests;
mod trees;
mod typeset;

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

pub use block::{Block, BlockKind, BookError, Origin};
pub use checker::{Checker, Disagreement};

use crate::{Helpers, Tree};
use language::{Language, none_of};
use solver::{Scratch, Solver};

/// Every syntax, rule and function block of a book, ready to run. It is `Send` and `Sync`.
///
/// ```
/// use spec_runner::Tree;
/// use spec_runner::rules::{Block, BlockKind, Origin, RuleBook};
///
/// let block = |kind, info: &str, text: &str| {
///     let origin = Origin { file: "tallies.md".into(), line: 1 };
///     Block { kind, info: info.into(), text: text.into(), origin }
/// };
/// let syntax = "sort Tally n\n  | Zero `0`\n  | Mark(n) `I$n`\nrelation step: n → n'\n";
/// let syntax = block(BlockKind::Syntax, "toy", syntax);
/// let rule = |text| block(BlockKind::Rule, "toy.pair", text);
///
/// let book = RuleBook::new([syntax.clone(), rule("Mark(Mark(n)) → n")]).unwrap();
/// assert_eq!(book.show("toy", &Tree::node("Mark", [Tree::node("Zero", [])])), "I0");
/// assert!(RuleBook::new([syntax, rule("Misspelt(n) → n")]).is_err());
/// ```
#[derive(Clone)]
pub struct RuleBook {
    languages: Vec<Language>,
    /// The rule blocks, in book order.
    rules: Arc<[Arc<Block>]>,
    /// The language of each rule, and its number there.
    places: Arc<FxHashMap<String, (usize, usize)>>,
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
        let blocks = blocks.into_iter().map(Arc::new).collect_vec();
        none_of(blocks.iter().filter_map(|block| block.check_info().err()))?;
        let rules: Arc<[_]> =
            blocks.iter().filter(|b| b.kind == BlockKind::Rule).cloned().collect();
        let repeated = rules.iter().duplicates_by(|block| block.names());
        none_of(repeated.map(|block| block.error(format!("{} is defined twice", block.info))))?;

        let languages = blocks.iter().map(|block| block.names().0).unique().map(|name| {
            let own = blocks.iter().filter(|block| block.names().0 == name);
            Language::new(name, &own.cloned().collect_vec())
        });
        let (languages, errors): (Vec<Language>, Vec<_>) = languages.partition_result();
        none_of(errors.into_iter().flatten())?;

        let places = languages.iter().enumerate().flat_map(|(language, Language { rules, .. })| {
            rules
                .iter()
                .enumerate()
                .map(move |(number, rule)| (rule.id().into(), (language, number)))
        });
        Ok(Self { places: Arc::new(places.collect()), languages, rules })
    }

    /// The id and block of each rule, in book order.
    pub fn rules(&self) -> impl Iterator<Item = (&str, &Block)> {
        self.rules.iter().map(|block| (block.info.trim(), &**block))
    }

    /// The namespace, name and first block of each function and helper.
    pub fn functions(&self) -> impl Iterator<Item = (&str, &str, &Block)> {
        let definitions = self.languages.iter().flat_map(|language| language.definitions.iter());
        definitions.filter_map(|definition| definition.blocks.first()).map(|block| {
            let (namespace, name) = block.names();
            (namespace, name, &**block)
        })
    }

    /// An auditor for one run. Claims name a relation with its namespace: `core.step`.
    pub fn checker(&self) -> Checker<'_> {
        Checker::new(self)
    }

    /// A tree on one line, through the templates of a namespace.
    pub fn show(&self, namespace: &str, tree: &Tree) -> String {
        match self.language(namespace) {
            Some(language) => language.signature.show(tree),
            None => show::bare(tree),
        }
    }

    /// The HTML of a block, with no blank line in it. A rule's id and links are left to the caller.
    pub fn typeset(&self, block: &Block) -> Result<String, BookError> {
        let (namespace, _) = block.names();
        let unknown = || block.error(format!("the book has no namespace `{namespace}`"));
        let language = self.language(namespace).ok_or_else(unknown)?;
        typeset::typeset(&language.signature, block).map_err(|mistake| block.locate(mistake))
    }

    /// Runs the `example` lines of one function, and returns those that do not hold.
    pub fn run_examples(
        &self,
        namespace: &str,
        name: &str,
        helpers: &dyn Helpers,
    ) -> Vec<BookError> {
        let Some(language) = self.language(namespace) else { return Vec::new() };
        let function = language.signature.function(name);
        let examples = function.iter().flat_map(|&id| &language.definitions[id].examples);
        let mut scratch = Scratch::default();
        let failures = examples.filter_map(|example| {
            let solver = &mut Solver::new(language, helpers, &mut scratch);
            explain::example(solver, example).map(|mistake| example.block.locate(mistake))
        });
        failures.collect()
    }

    /// Books in which the given rule says something else.
    pub fn mutants(&self, rule: &str) -> Vec<Mutant> {
        let Some((place, number)) = self.find_rule(rule) else { return Vec::new() };
        let language = &self.languages[place];
        let mutations = mutate::mutations(&language.signature, &language.rules[number]);
        let mutants = mutations.into_iter().map(|(description, rule)| {
            let mut book = self.clone();
            book.languages[place] = language.with_rule(number, rule);
            Mutant { description, book }
        });
        mutants.collect()
    }

    fn language(&self, namespace: &str) -> Option<&Language> {
        self.languages.iter().find(|language| language.name == namespace)
    }

    fn find_rule(&self, id: &str) -> Option<(usize, usize)> {
        self.places.get(id).copied()
    }

    fn find_relation(&self, id: &str) -> Option<(usize, usize)> {
        let (namespace, name) = id.split_once('.')?;
        let place = self.languages.iter().position(|language| language.name == namespace)?;
        let relations = &self.languages[place].signature.relations;
        Some((place, relations.iter().position(|relation| relation.name == name)?))
    }
}
