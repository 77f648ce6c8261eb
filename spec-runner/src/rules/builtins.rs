//! The functions that belong to the notation.

use itertools::Itertools;

use super::signature::Arity;
use super::trees::{children, same};
use crate::Tree;
use crate::deeper;

/// The two constructors that every namespace has.
pub const TRUE: &str = "True";
pub const FALSE: &str = "False";

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Builtin {
    Length,
    Append,
    Distinct,
    Member,
    Fill,
    Plus,
    Minus,
}

impl Builtin {
    pub fn arity(self) -> Arity {
        match self {
            Self::Append => Arity::AtLeast(0),
            Self::Length | Self::Distinct => Arity::Exactly(1),
            Self::Member | Self::Fill | Self::Plus | Self::Minus => Arity::Exactly(2),
        }
    }

    pub fn inverse(self) -> Option<Self> {
        match self {
            Self::Plus => Some(Self::Minus),
            Self::Minus => Some(Self::Plus),
            _ => None,
        }
    }

    pub fn call(self, arguments: &[Tree]) -> Option<Tree> {
        use Tree::{List, Number};
        let truth = |holds| Some(Tree::node(if holds { TRUE } else { FALSE }, []));
        match (self, arguments) {
            (Self::Length, [List(items)]) => items.len().try_into().ok().map(Number),
            (Self::Append, lists) if lists.iter().all(|list| matches!(list, List(_))) => {
                Some(Tree::list(lists.iter().flat_map(children).cloned()))
            }
            (Self::Distinct, [List(items)]) => {
                let clash = |(i, item)| items[..i].iter().any(|earlier| same(earlier, item));
                truth(!items.iter().enumerate().any(clash))
            }
            (Self::Member, [tree, List(items)]) => truth(items.iter().any(|item| same(item, tree))),
            (Self::Fill, [frame, tree]) => fill(frame, tree),
            (Self::Plus, [Number(a), Number(b)]) => a.checked_add(*b).map(Number),
            (Self::Minus, [Number(a), Number(b)]) => a.checked_sub(*b).map(Number),
            _ => None,
        }
    }
}

/// Puts a tree in the first hole of a frame.
fn fill(frame: &Tree, tree: &Tree) -> Option<Tree> {
    if *frame == Tree::Hole {
        return Some(tree.clone());
    }
    let mut parts = children(frame).iter().enumerate();
    let (place, filled) = deeper(|| parts.find_map(|(i, part)| Some((i, fill(part, tree)?))))?;
    let mut parts = children(frame).iter().cloned().collect_vec();
    parts[place] = filled;
    Some(match frame {
        Tree::Node(name, _) => Tree::Node(name.clone(), parts.into()),
        Tree::Tuple(_) => Tree::tuple(parts),
        _ => Tree::list(parts),
    })
}
