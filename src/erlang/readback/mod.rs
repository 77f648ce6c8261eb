//! Values and code as the constructor trees that the book's rules are about.

mod code;
mod helpers;
mod value;

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use spec_runner::Tree;

pub(super) use self::code::Substitution;
pub(super) use self::value::mfa;
use super::atom::Atom;
use super::program::Program;
use super::syntax::{FunName, Var, quote_atom};
use super::term::{Fun, Term};

/// Reads back the values and code of one program.
pub struct Reader<'p> {
    program: &'p Program,
    /// The most parts of one value that are read. The rest become `…`.
    most_parts: usize,
    /// Likewise for the bytes of one bitstring.
    most_bytes: usize,
    /// Each closure that was read, by address, so that its tree can be taken back to it.
    closures: Option<RefCell<FxHashMap<*const Fun, (Term, Tree)>>>,
}

impl<'p> Reader<'p> {
    /// A reader for the rules to check against. It is also their [`spec_runner::Helpers`].
    pub fn exact(program: &'p Program) -> Self {
        Self {
            program,
            most_parts: 10_000,
            most_bytes: 1 << 20,
            closures: Some(RefCell::default()),
        }
    }

    /// A reader for people, which cuts large values short.
    pub fn abridged(program: &'p Program) -> Self {
        Self { program, most_parts: 60, most_bytes: 40, closures: None }
    }

    /// Whether nothing in a tree was cut short.
    pub(super) fn is_whole(tree: &Tree) -> bool {
        let mut pending = vec![tree];
        while let Some(tree) = pending.pop() {
            match tree {
                Tree::Node(_, parts) | Tree::List(parts) | Tree::Tuple(parts) => {
                    pending.extend(parts.iter());
                }
                Tree::Text(text) if text.ends_with('…') => return false,
                Tree::Text(_) | Tree::Number(_) | Tree::Hole => {}
            }
        }
        true
    }
}

/// An atom as it is spelt between its quotes.
pub(super) fn spelling(atom: Atom) -> Tree {
    let quoted = quote_atom(atom.text()).to_string();
    Tree::text(&quoted[1..quoted.len() - 1])
}

fn var(var: Var) -> Tree {
    Tree::node("Var", [Tree::text(var.0.text())])
}

fn fun_name(FunName { name, arity }: FunName) -> Tree {
    Tree::node("Name", [spelling(name), Tree::Number(arity.into())])
}
