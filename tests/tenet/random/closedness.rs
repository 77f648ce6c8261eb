//! Asks the book's scoping rules whether the parts of a configuration are closed.

use spec_runner::{Auditor, Claim, Language, Tree};
use tenet::erlang::reference::Core;

use crate::support::suite;

pub fn check<'a>(parts: impl Iterator<Item = &'a Tree>) -> Result<(), String> {
    let terms = vec![Tree::list([]), Tree::node("Tuple", parts.map(as_expression))];
    let mut checker = suite().rules().checker();
    let claim = Claim::Judgement { relation: "core.scope", terms, holds: true };
    let _ = checker.audit(claim, &*Core.helpers());
    checker.finish().map(drop).map_err(|error| error.to_string())
}

/// An expression with the same free variables. The rules take a value on trust, so each that can
/// hold code becomes a computation.
fn as_expression(tree: &Tree) -> Tree {
    let (name, parts) = match tree {
        Tree::Hole => return Tree::node("Nil", []),
        Tree::List(items) => return Tree::list(items.iter().map(as_expression)),
        _ if let Some(node) = tree.as_node() => node,
        _ => return tree.clone(),
    };
    let mut parts: Vec<Tree> = parts.iter().map(as_expression).collect();
    match (name, tree.as_node()) {
        ("Closure", _) => Tree::node("Fun", parts),
        ("Recursive", _) => Tree::node("Letrec", parts.into_iter().rev()),
        ("Cons" | "TupleV" | "MapV" | "Pair" | "Exception", _) => Tree::node("Tuple", parts),
        ("Guard", _) => {
            let clauses = parts.split_off(3);
            let Some(Tree::List(ref subject)) = parts.pop() else {
                panic!("a guard has a subject")
            };
            let first = Tree::node("Tuple", parts.into_iter().chain(subject.iter().cloned()));
            Tree::node("Case", std::iter::once(first).chain(clauses))
        }
        // A key or a size must stay a value.
        ("Key", Some((_, [key, _]))) => Tree::node(name, [key.clone(), parts.remove(1)]),
        ("SegmentP", _) => tree.clone(),
        _ => Tree::node(name, parts),
    }
}
