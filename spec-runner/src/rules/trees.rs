//! Looking at trees of any depth: their heads, their equality, and where two of them differ.

use crate::{Tree, deeper};

/// The heads of the trees that have no constructor. No constructor can have these names.
pub const LIST: &str = "[]";
pub const TUPLE: &str = "⟨⟩";
pub const NUMBER: &str = "0";
pub const TEXT: &str = "\"\"";
pub const HOLE: &str = "□";

/// What decides the sorts that a tree belongs to.
pub fn head(tree: &Tree) -> &str {
    match tree {
        Tree::Node(name, _) => name,
        Tree::List(_) => LIST,
        Tree::Tuple(_) => TUPLE,
        Tree::Number(_) => NUMBER,
        Tree::Text(_) => TEXT,
        Tree::Hole => HOLE,
    }
}

pub fn children(tree: &Tree) -> &[Tree] {
    match tree {
        Tree::Node(_, children) | Tree::List(children) | Tree::Tuple(children) => children,
        Tree::Number(_) | Tree::Text(_) | Tree::Hole => &[],
    }
}

/// Equality that skips what the two trees share.
pub fn same(a: &Tree, b: &Tree) -> bool {
    match (a, b) {
        (Tree::Node(m, a), Tree::Node(n, b)) => m == n && all_same(a, b),
        (Tree::List(a), Tree::List(b)) | (Tree::Tuple(a), Tree::Tuple(b)) => all_same(a, b),
        _ => a == b,
    }
}

pub fn all_same(a: &[Tree], b: &[Tree]) -> bool {
    std::ptr::eq(a, b) || a.len() == b.len() && deeper(|| a.iter().zip(b).all(|(a, b)| same(a, b)))
}

/// The pairs of subtrees from the two roots down to the first difference. Empty if there is none.
pub fn path_to_difference<'t>(a: &'t Tree, b: &'t Tree) -> Vec<(&'t Tree, &'t Tree)> {
    fn search<'t>(a: &'t Tree, b: &'t Tree, path: &mut Vec<(&'t Tree, &'t Tree)>) -> bool {
        path.push((a, b));
        let (left, right) = (children(a), children(b));
        let found = if head(a) != head(b) || left.len() != right.len() || left.is_empty() {
            !same(a, b)
        } else {
            deeper(|| left.iter().zip(right).any(|(a, b)| search(a, b, path)))
        };
        if !found {
            path.pop();
        }
        found
    }
    let mut path = Vec::new();
    search(a, b, &mut path);
    path
}
