//! Builds data from the values of its operands, which come in the order of evaluation.

use std::mem::take;

use itertools::Itertools;

use crate::erlang::builtins::Computed;
use crate::erlang::segment;
use crate::erlang::syntax::{EntryKind, Format};
use crate::erlang::term::Term;

pub enum MapError {
    NotAMap(Term),
    NoKey(Term),
}

#[inline]
pub fn tuple(operands: &mut [Term]) -> Term {
    Term::tuple(operands.iter_mut().map(take))
}

#[inline]
pub fn list(operands: &mut [Term]) -> Term {
    operands.iter_mut().map(take).reduce(|tail, head| Term::cons(head, tail)).unwrap_or_default()
}

pub fn map(kinds: &[EntryKind], operands: &mut [Term]) -> Result<Term, MapError> {
    let mut operands = operands.iter_mut().map(take);
    let mut map = match operands.next().unwrap_or_default() {
        Term::Map(map) => map,
        other => return Err(MapError::NotAMap(other)),
    };
    for (kind, (key, value)) in kinds.iter().zip(operands.tuples()) {
        if *kind == EntryKind::Exact && map.get(&key).is_none() {
            return Err(MapError::NoKey(key));
        }
        map.insert(key, value);
    }
    Ok(Term::Map(map))
}

pub fn binary(formats: &[Format], operands: &[Term]) -> Computed {
    let segments = operands.chunks_exact(2).zip(formats);
    segment::construct(segments.map(|(pair, format)| (&pair[0], &pair[1], *format)))
}
