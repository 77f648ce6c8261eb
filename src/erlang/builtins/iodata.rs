//! Deep lists of bytes and binaries.

use std::mem::replace;

use super::argument::{binary, require, within};
use super::{Builtin, Computed, Fault, room};
use crate::erlang::term::{Bits, BitsBuilder, Term};

pub(super) const TABLE: &[Builtin] = table! {
    /// The bytes of a binary, or of a list of bytes, binaries and such lists. The tail of a list
    /// may be a binary.
    erlang:"iolist_to_binary"(Data) => One(|data| to_binary(data).map(Term::Bits)),
    /// The number of those bytes.
    erlang:"iolist_size"(Data) => One(size),
    /// A list of binaries that hold those bytes.
    erlang:"iolist_to_iovec"(Data) => One(to_iovec),
    /// The same as `iolist_to_binary`, for a list only.
    erlang:"list_to_binary"(Data) => One(|data| to_binary(as_list(data)?).map(Term::Bits)),
    /// The same as `list_to_binary`.
    binary:"list_to_bin"(Data) => One(|data| to_binary(as_list(data)?).map(Term::Bits)),
    /// The same as `list_to_binary`, with bitstrings for binaries.
    erlang:"list_to_bitstring"(Data) => One(|data| flatten(as_list(data)?, false).map(Term::Bits)),
};

/// Walks a deep list from left to right. It gives each integer and each bitstring, and fails on
/// anything else, or on an integer that stands for a tail.
pub(super) struct Leaves<'a> {
    rest: &'a Term,
    /// What follows each list that the walk is inside of, innermost last.
    outer: Vec<&'a Term>,
    /// Whether the last leaf was the head of a cons.
    in_head: bool,
    /// How many more parts it may come to. A list with shared parts can have far too many.
    room: usize,
}

impl<'a> Leaves<'a> {
    pub(super) fn of(data: &'a Term) -> Self {
        Self { rest: data, outer: Vec::new(), in_head: false, room: room::most_parts() }
    }

    /// What has not been walked, with `first` in the place of the last leaf that was.
    pub(super) fn remainder(self, first: Term) -> Term {
        let innermost = if self.in_head { Term::cons(first, self.rest.clone()) } else { first };
        self.outer.into_iter().rfold(innermost, |inner, rest| Term::cons(inner, rest.clone()))
    }
}

impl<'a> Iterator for Leaves<'a> {
    type Item = Computed<&'a Term>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Some(room) = self.room.checked_sub(1) else {
                return Some(Err(Fault::TooLarge.into()));
            };
            self.room = room;
            match replace(&mut self.rest, const { &Term::Nil }) {
                Term::Nil => self.rest = self.outer.pop()?,
                Term::Cons(cell)
                    if matches!(cell.head, Term::Int(_) | Term::Big(_) | Term::Bits(_)) =>
                {
                    (self.rest, self.in_head) = (&cell.tail, true);
                    return Some(Ok(&cell.head));
                }
                Term::Cons(cell) => {
                    self.outer.push(&cell.tail);
                    self.rest = &cell.head;
                }
                tail @ Term::Bits(_) => {
                    self.in_head = false;
                    return Some(Ok(tail));
                }
                _ => return Some(Err(Fault::badarg())),
            }
        }
    }
}

fn as_list(term: &Term) -> Computed<&Term> {
    require(matches!(term, Term::Nil | Term::Cons(_))).map(|()| term)
}

fn size(data: &Term) -> Computed {
    let bytes = Leaves::of(data).map(|leaf| match leaf? {
        Term::Bits(bits) if bits.is_binary() => Ok(bits.len() as i64 / 8),
        byte => within::<u8>(byte, ..).map(|_| 1),
    });
    bytes.sum::<Computed<_>>().map(Term::Int)
}

pub(super) fn to_binary(data: &Term) -> Computed<Bits> {
    if data.as_bits().is_some() { binary(data).cloned() } else { flatten(data, true) }
}

fn flatten(data: &Term, whole_bytes: bool) -> Computed<Bits> {
    let mut builder = BitsBuilder::default();
    for leaf in Leaves::of(data) {
        match leaf? {
            Term::Bits(bits) if bits.is_binary() || !whole_bytes => {
                room::bits(builder.bit_size().checked_add(bits.len()))?;
                builder.push_bits(bits, bits.len());
            }
            byte => {
                room::bits(builder.bit_size().checked_add(8))?;
                builder.push(&[within(byte, ..)?], 8);
            }
        }
    }
    Ok(builder.finish())
}

fn to_iovec(data: &Term) -> Computed {
    let bits = to_binary(data)?;
    Ok(Term::list((!bits.is_empty()).then_some(Term::Bits(bits))))
}
