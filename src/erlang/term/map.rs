//! Maps.

use std::rc::Rc;

use rpds::RedBlackTreeMap;

use super::Term;
use super::release::release;

/// The most entries that are kept in a sorted vector, which an update of a shared map copies.
const FEW: usize = 16;

/// A map. Its entries are in the order of their keys, and a large one is updated in
/// logarithmic time whether or not it is shared.
#[derive(Clone, Default)]
pub struct Map(Rc<Entries>);

#[derive(Clone)]
enum Entries {
    Few(Vec<(Term, Term)>),
    Many(RedBlackTreeMap<Term, Term>),
}

impl Default for Entries {
    fn default() -> Self {
        Self::Few(Vec::new())
    }
}

impl Drop for Entries {
    fn drop(&mut self) {
        match self {
            Self::Few(entries) => release(std::mem::take(entries)),
            Self::Many(tree) => release(std::mem::take(tree)),
        }
    }
}

impl Map {
    /// The number of entries.
    pub fn len(&self) -> usize {
        match &*self.0 {
            Entries::Few(entries) => entries.len(),
            Entries::Many(tree) => tree.size(),
        }
    }

    /// Whether it has no entries.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The value of a key.
    pub fn get(&self, key: &Term) -> Option<&Term> {
        match &*self.0 {
            Entries::Few(entries) => entries.iter().find(|(k, _)| k == key).map(|(_, value)| value),
            Entries::Many(tree) => tree.get(key),
        }
    }

    /// Gives a key a value, in place of any that it had.
    pub fn insert(&mut self, key: Term, value: Term) {
        let whole = Rc::make_mut(&mut self.0);
        match whole {
            Entries::Many(tree) => tree.insert_mut(key, value),
            Entries::Few(entries) => match entries.iter().position(|(k, _)| *k == key) {
                Some(at) => entries[at].1 = value,
                None if entries.len() < FEW => {
                    entries.insert(entries.partition_point(|(k, _)| *k < key), (key, value));
                }
                None => *whole = Entries::Many(entries.drain(..).chain([(key, value)]).collect()),
            },
        }
    }

    /// Takes a key out, if it is there.
    pub fn remove(&mut self, key: &Term) {
        match Rc::make_mut(&mut self.0) {
            Entries::Few(entries) => entries.retain(|(k, _)| k != key),
            Entries::Many(tree) => drop(tree.remove_mut(key)),
        }
    }

    /// The entries, from the least key to the greatest.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&Term, &Term)> + ExactSizeIterator {
        match &*self.0 {
            Entries::Few(entries) => itertools::Either::Left(entries.iter().map(|(k, v)| (k, v))),
            Entries::Many(tree) => itertools::Either::Right(tree.iter()),
        }
    }

    /// Where the entries are, which tells this map from every other that exists.
    pub(in crate::erlang) fn address(&self) -> usize {
        Rc::as_ptr(&self.0).addr()
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Of two entries with one key, the later stays.
impl FromIterator<(Term, Term)> for Map {
    fn from_iter<I: IntoIterator<Item = (Term, Term)>>(entries: I) -> Self {
        let mut map = Self::default();
        entries.into_iter().for_each(|(key, value)| map.insert(key, value));
        map
    }
}
