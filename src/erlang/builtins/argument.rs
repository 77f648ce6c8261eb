//! Reading an argument as the type that a built-in wants, or else failing as OTP does.

use std::ops::RangeBounds;

use super::{Computed, Fault};
use crate::erlang::atom::Atom;
use crate::erlang::term::{Bits, Map, Term};

/// Fails with `badarg` unless the condition holds.
#[inline]
pub(super) fn require(condition: bool) -> Computed<()> {
    if condition { Ok(()) } else { Err(Fault::badarg()) }
}

pub(super) fn atom(term: &Term) -> Computed<Atom> {
    term.as_atom().ok_or_else(Fault::badarg)
}

#[inline]
pub(super) fn boolean(term: &Term) -> Computed<bool> {
    term.as_bool().ok_or_else(Fault::badarg)
}

/// An integer in a range.
#[inline]
pub(super) fn within<T>(term: &Term, range: impl RangeBounds<T>) -> Computed<T>
where
    T: TryFrom<i64> + PartialOrd,
{
    term.as_int().filter(|int| range.contains(int)).ok_or_else(Fault::badarg)
}

/// The integer, if OTP holds it in one word, as it wants of some sizes and positions.
pub(super) fn small(term: &Term) -> Computed<i64> {
    within(term, -(1 << 59)..1 << 59)
}

/// An integer that fits 64 bits with no sign.
pub(super) fn unsigned(term: &Term) -> Computed<u64> {
    term.to_bigint().and_then(|count| u64::try_from(&*count).ok()).ok_or_else(Fault::badarg)
}

#[inline]
pub(super) fn tuple(term: &Term) -> Computed<&[Term]> {
    term.as_tuple().ok_or_else(Fault::badarg)
}

pub(super) fn pair(term: &Term) -> Computed<&[Term; 2]> {
    tuple(term)?.try_into().map_err(|_| Fault::badarg())
}

/// The elements of a proper list.
pub(super) fn list(term: &Term) -> Computed<Vec<&Term>> {
    term.to_vec().ok_or_else(Fault::badarg)
}

pub(super) fn character(term: &Term) -> Computed<char> {
    term.as_int().and_then(char::from_u32).ok_or_else(Fault::badarg)
}

#[inline]
pub(super) fn map(term: &Term) -> Computed<&Map> {
    term.as_map().ok_or_else(|| Fault::badmap(term))
}

pub(super) fn bitstring(term: &Term) -> Computed<&Bits> {
    term.as_bits().ok_or_else(Fault::badarg)
}

pub(super) fn binary(term: &Term) -> Computed<&Bits> {
    bitstring(term).and_then(|bits| require(bits.is_binary()).map(|()| bits))
}
