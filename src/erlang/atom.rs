//! Atoms: names that are stored once, so that equality is a comparison of addresses.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, PoisonError, RwLock};

use rustc_hash::FxHashMap;

/// An interned name. As in OTP, an atom lives as long as the program does.
#[derive(Clone, Copy)]
pub struct Atom(&'static &'static str);

/// The atom with this text, looked up once.
macro_rules! atom {
    ($text:literal) => {{
        static ATOM: std::sync::LazyLock<$crate::erlang::atom::Atom> =
            std::sync::LazyLock::new(|| $crate::erlang::atom::Atom::new($text));
        *ATOM
    }};
}
pub(crate) use atom;

static TRUE: &str = "true";
static FALSE: &str = "false";
static TABLE: LazyLock<RwLock<FxHashMap<&str, Atom>>> = LazyLock::new(|| {
    RwLock::new([Atom::TRUE, Atom::FALSE].into_iter().map(|atom| (atom.text(), atom)).collect())
});

impl Atom {
    /// `'true'`
    pub const TRUE: Self = Self(&TRUE);
    /// `'false'`
    pub const FALSE: Self = Self(&FALSE);
    /// The most characters that an atom can have.
    pub const MAX_LENGTH: usize = 255;

    /// The atom with this text.
    pub fn new(text: &str) -> Self {
        Self::existing(text).unwrap_or_else(|| {
            let text: &'static str = Box::leak(text.into());
            let mut table = TABLE.write().unwrap_or_else(PoisonError::into_inner);
            *table.entry(text).or_insert_with(|| Self(Box::leak(Box::new(text))))
        })
    }

    /// The atom with this text, if anything has made it yet.
    pub fn existing(text: &str) -> Option<Self> {
        TABLE.read().unwrap_or_else(PoisonError::into_inner).get(text).copied()
    }

    /// The atom's text, with no quotes or escapes.
    pub fn text(self) -> &'static str {
        self.0
    }
}

impl From<bool> for Atom {
    fn from(truth: bool) -> Self {
        if truth { Self::TRUE } else { Self::FALSE }
    }
}

impl PartialEq for Atom {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Atom {}

impl Ord for Atom {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other { Ordering::Equal } else { self.text().cmp(other.text()) }
    }
}

impl PartialOrd for Atom {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// By address, so the hash differs from one process to the next.
impl Hash for Atom {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl fmt::Debug for Atom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}'", self.text().escape_debug())
    }
}
