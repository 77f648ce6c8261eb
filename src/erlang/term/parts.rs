//! Rebuilding a term from the bottom up.

use std::rc::Rc;

use itertools::Itertools;
use smallvec::SmallVec;

use super::{Closure, Fun, Term};

impl Term {
    /// What the term is made of. A map's keys and values come in turn.
    fn parts(&self) -> SmallVec<[&Term; 4]> {
        match self {
            Self::Cons(cell) => [&cell.head, &cell.tail].into_iter().collect(),
            Self::Tuple(tuple) => tuple.iter().collect(),
            Self::Map(map) => map.iter().flat_map(|(key, value)| [key, value]).collect(),
            _ => self.as_closure().into_iter().flat_map(Closure::captured).collect(),
        }
    }

    /// A term like this one, made of other parts.
    pub(in crate::erlang) fn with_parts(&self, mut parts: impl Iterator<Item = Term>) -> Self {
        match (self, self.as_closure()) {
            (Self::Cons(_), _) => {
                Self::cons(parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
            }
            (Self::Tuple(_), _) => Self::tuple(parts),
            (Self::Map(_), _) => Self::Map(parts.tuples().collect()),
            (_, Some(like)) => Fun::Closure(Closure::new(like.label, like.name, parts)).into(),
            _ => self.clone(),
        }
    }

    /// Where its parts are, if it is of a kind that has parts. No two terms share an address
    /// while both exist.
    pub(in crate::erlang) fn address(&self) -> Option<usize> {
        match self {
            Self::Cons(cell) => Some(Rc::as_ptr(cell).addr()),
            Self::Tuple(tuple) if !tuple.is_empty() => Some(tuple.as_ptr().addr()),
            Self::Map(map) => Some(map.address()),
            Self::Fun(fun) if self.as_closure().is_some() => Some(Rc::as_ptr(fun).addr()),
            _ => None,
        }
    }

    /// Whether a walk through a larger term could come to this one twice.
    pub(super) fn may_be_shared(&self) -> bool {
        match self {
            Self::Cons(cell) => Rc::strong_count(cell) > 1,
            Self::Tuple(tuple) => tuple.is_shared(),
            _ => true,
        }
    }

    /// Whether it would take no more memory than this many terms do, if nothing in it were shared.
    pub(in crate::erlang) fn is_within(&self, mut room: usize) -> bool {
        let mut pending = SmallVec::<[&Term; 16]>::from_elem(self, 1);
        while let Some(term) = pending.pop() {
            let mut bits = 0;
            match term {
                _ if term.is_immediate() => {}
                Self::Cons(cell) => pending.extend_from_slice(&[&cell.tail, &cell.head]),
                Self::Tuple(tuple) => pending.extend(tuple.iter()),
                Self::Bits(bitstring) => bits = bitstring.len(),
                Self::Big(big) => bits = big.bits() as usize,
                _ => pending.extend(term.parts()),
            }
            let Some(less) = room.checked_sub(1 + bits / 128) else { return false };
            room = less;
        }
        true
    }

    /// Combines the results for a term's parts into one for the term. Where `known` has a
    /// result, the parts are not visited.
    pub(in crate::erlang) fn fold<C, T>(
        &self,
        context: &mut C,
        known: impl Fn(&mut C, &Term) -> Option<T>,
        combine: impl Fn(&mut C, &Term, &[T]) -> T,
    ) -> T {
        // A term comes up twice: first to be opened, and then with the number of its parts.
        let mut pending = SmallVec::<[(&Term, Option<usize>); 16]>::from_elem((self, None), 1);
        let mut results = SmallVec::<[T; 16]>::new();
        while let Some((term, opened)) = pending.pop() {
            if let Some(count) = opened {
                let first = results.len() - count;
                let result = combine(context, term, &results[first..]);
                results.truncate(first);
                results.push(result);
            } else if let Some(result) = known(context, term) {
                results.push(result);
            } else {
                let parts = term.parts();
                pending.push((term, Some(parts.len())));
                pending.extend(parts.into_iter().rev().map(|part| (part, None)));
            }
        }
        results.swap_remove(0)
    }
}
