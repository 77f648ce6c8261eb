//! The plain constructor trees that rules rewrite.

use std::rc::Rc;

/// A configuration, or any part of one, as the book's rules see it. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tree {
    /// `Name(a, b)`, or `Name` when there are no children.
    Node(Rc<str>, Rc<[Tree]>),
    /// `[a, b]`
    List(Rc<[Tree]>),
    /// `⟨a, b⟩`
    Tuple(Rc<[Tree]>),
    /// `42`
    Number(i64),
    /// `"text"`
    Text(Rc<str>),
    /// `□`
    Hole,
}

impl Tree {
    /// A constructor applied to its children.
    pub fn node(name: &str, children: impl IntoIterator<Item = Tree>) -> Self {
        Self::Node(name.into(), children.into_iter().collect())
    }

    /// A list of trees.
    pub fn list(items: impl IntoIterator<Item = Tree>) -> Self {
        Self::List(items.into_iter().collect())
    }

    /// A tuple of trees.
    pub fn tuple(items: impl IntoIterator<Item = Tree>) -> Self {
        Self::Tuple(items.into_iter().collect())
    }

    /// A leaf that the rules can compare but not look into.
    pub fn text(text: impl AsRef<str>) -> Self {
        Self::Text(text.as_ref().into())
    }

    /// The constructor and children of a node.
    pub fn as_node(&self) -> Option<(&str, &[Tree])> {
        match self {
            Self::Node(name, children) => Some((name, children)),
            _ => None,
        }
    }
}

/// A long list of the language is a deep tree, so the native stack must grow as it is dropped.
impl Drop for Tree {
    fn drop(&mut self) {
        if let Self::Node(_, children) | Self::List(children) | Self::Tuple(children) = self
            && let Some(children) = Rc::get_mut(children)
        {
            deeper(|| children.fill(Self::Hole));
        }
    }
}

/// Makes room on the native stack for one more level of recursion.
pub fn deeper<T>(run: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(128 << 10, 4 << 20, run)
}
