//! The engine on three toy languages, each a chapter beside its tests, and on mistakes.

mod frames;
mod mailbox;
mod mistakes;
mod notation;
mod undo;

use std::collections::BTreeSet;

use itertools::Itertools;

use super::ast::{Form, Item, Term};
use super::{Block, BlockKind, Disagreement, Origin, RuleBook, parse};
use crate::{Auditor, Claim, Direction, Helpers, Tree};

fn blocks(chapter: &str) -> Vec<Block> {
    let lines = chapter.lines().collect_vec();
    let fences = lines.iter().positions(|line| line.starts_with("```"));
    let block = |(open, close): (usize, usize)| {
        let (kind, info) = lines[open][3..].split_once(' ').unwrap();
        let origin = Origin { file: "toy.md".into(), line: open + 1 };
        let text = lines[open + 1..close].join("\n") + "\n";
        Block { kind: kind.parse().unwrap(), info: info.into(), text, origin }
    };
    fences.tuples().map(block).collect()
}

fn load(chapter: &str) -> RuleBook {
    RuleBook::new(blocks(chapter)).unwrap_or_else(|errors| panic!("{}", errors.iter().join("\n")))
}

/// Reads a tree that is written as in a rule.
fn tree(text: &str) -> Tree {
    fn convert(term: &Term) -> Tree {
        let parts = term.parts.iter().map(convert);
        match &term.form {
            Form::Variable(name) | Form::Call(name) => Tree::node(name, parts),
            Form::List => Tree::list(parts),
            Form::Tuple => Tree::tuple(parts),
            _ => super::show::quote(term),
        }
    }
    let origin = Origin { file: String::new(), line: 0 };
    let block = Block { kind: BlockKind::Rule, info: String::new(), text: text.into(), origin };
    let Some(Ok(Item::Rule(rule))) = parse::items(&block).next() else { panic!("bad tree {text}") };
    convert(&rule.conclusion.terms[0])
}

struct Arithmetic;

impl Helpers for Arithmetic {
    fn call(&self, name: &str, arguments: &[Tree]) -> Option<Tree> {
        match (name, arguments) {
            ("quotient", [Tree::Number(a), Tree::Number(b)]) => a.checked_div(*b).map(Tree::Number),
            _ => None,
        }
    }
}

fn step(rule: &'static str, before: &str, after: &str) -> Claim {
    let (before, after) = (tree(before), tree(after));
    Claim::Step { rule, direction: Direction::Forward, before, label: None, after }
}

fn halt(relation: &'static str, direction: Direction, configuration: &str) -> Claim {
    Claim::Halt { relation, direction, configuration: tree(configuration) }
}

fn audit<'b>(book: &'b RuleBook, claims: &[Claim]) -> Result<BTreeSet<&'b str>, Disagreement> {
    let mut checker = book.checker();
    let _ = claims.iter().try_for_each(|claim| checker.audit(claim.clone(), &Arithmetic));
    checker.finish()
}

fn refusal(book: &RuleBook, claim: Claim) -> String {
    audit(book, &[claim]).unwrap_err().to_string()
}

fn failing_examples(book: &RuleBook) -> String {
    let failures =
        book.functions().flat_map(|(space, f, _)| book.run_examples(space, f, &Arithmetic));
    failures.format("\n").to_string()
}

/// The claims are confirmed, fire every rule, and refute every mutant.
fn assert_pins_down(book: &RuleBook, claims: &[Claim]) {
    let fired = audit(book, claims).unwrap_or_else(|disagreement| panic!("{disagreement}"));
    assert_eq!(fired, book.rules().map(|(id, _)| id).collect());
    assert_eq!(failing_examples(book), "");
    let mut survivors = Vec::new();
    for (id, _) in book.rules() {
        let mutants = book.mutants(id);
        assert!(!mutants.is_empty(), "{id} has no mutant");
        let alive = mutants.iter().filter(|mutant| audit(&mutant.book, claims).is_ok());
        survivors.extend(alive.map(|mutant| format!("{id}: {}", mutant.description)));
    }
    assert_eq!(survivors, [""; 0]);
}

#[test]
fn threads_can_share_a_book() {
    let book = load(frames::CHAPTER);
    let shown = std::thread::scope(|s| s.spawn(|| book.show("toy", &tree("Num(1)"))).join());
    assert_eq!(shown.unwrap(), "1");
}
