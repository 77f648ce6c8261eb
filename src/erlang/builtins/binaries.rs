//! Measuring, slicing and reading bitstrings. A part shares the bytes of the whole.

use std::ops::Range;

use num_bigint::{BigInt, Sign};

use super::argument::{atom, binary, bitstring, list, pair, require, unsigned, within};
use super::arithmetic::bounded;
use super::{Builtin, Computed, Fault, room};
use crate::erlang::syntax::Endian;
use crate::erlang::term::{Bits, Term};

pub(super) const TABLE: &[Builtin] = table! {
    /// The number of bits.
    erlang:"bit_size"(Bits) => One(|term| Ok(bitstring(term)?.len().into())),
    /// The number of bytes, rounded up.
    erlang:"byte_size"(Bits) => One(byte_size),
    /// The number of whole bytes of a bitstring, or of elements of a tuple.
    erlang:"size"(Term) => One(size),
    /// The bytes that the bitstring keeps in memory: an unspecified number, no less than its size.
    binary:"referenced_byte_size"(Bits) => One(byte_size),
    /// The `Length` bytes from `Start`, counted from 0. A negative length reaches backwards.
    erlang:"binary_part"(Binary, Start, Length) => Any(|a| part(&a[0], &a[1..])),
    /// The same, for `{Start,Length}`.
    erlang:"binary_part"(Binary, Part) => Two(|term, range| part(term, pair(range)?)),
    /// The same as `binary_part`.
    binary:"part"(Binary, Start, Length) => Any(|a| part(&a[0], &a[1..])),
    /// The same as `binary_part`.
    binary:"part"(Binary, Part) => Two(|term, range| part(term, pair(range)?)),
    /// `{Before,After}`, where `Before` is the first `N` bytes.
    erlang:"split_binary"(Bits, N) => Two(split),
    /// The byte at a position, counted from 0.
    binary:"at"(Binary, Position) => Two(|term, at| byte(binary(term)?, within(at, ..)?)),
    /// The first byte.
    binary:"first"(Binary) => One(|term| byte(binary(term)?, 0)),
    /// The last byte.
    binary:"last"(Binary) => One(last),
    /// The same binary, which shares no bytes with any other.
    binary:"copy"(Binary) => One(|term| copy(binary(term)?, 1)),
    /// The bytes, `N` times over.
    binary:"copy"(Binary, N) => Two(|term, times| copy(binary(term)?, unsigned(times)?)),
    /// The list of the bytes.
    erlang:"binary_to_list"(Binary) => One(|term| to_list(binary(term)?)),
    /// The list of the bytes from `First` to `Last`, counted from 1.
    erlang:"binary_to_list"(Binary, First, Last) => Any(range_to_list),
    /// The list of the bytes. Any bits that are left over are its last element.
    erlang:"bitstring_to_list"(Bits) => One(|term| to_list(bitstring(term)?)),
    /// The fewest bytes, and at least one, that hold an integer which is not negative.
    binary:"encode_unsigned"(Integer) => One(|term| encode(term, Endian::Big)),
    /// The same, in the byte order `big` or `little`.
    binary:"encode_unsigned"(Integer, Order) => Two(|term, order| encode(term, endian(order)?)),
    /// The integer that the bytes hold, most significant first.
    binary:"decode_unsigned"(Binary) => One(|term| decode(term, Endian::Big)),
    /// The same, in the byte order `big` or `little`.
    binary:"decode_unsigned"(Binary, Order) => Two(|term, order| decode(term, endian(order)?)),
    /// The number of bytes that all the binaries of a list start with.
    binary:"longest_common_prefix"(Binaries) =>
        One(|list| common(list, |a, b| agreement(a.iter(), b.iter()))),
    /// The number of bytes that all the binaries of a list end with.
    binary:"longest_common_suffix"(Binaries) =>
        One(|list| common(list, |a, b| agreement(a.iter().rev(), b.iter().rev()))),
};

fn byte_size(term: &Term) -> Computed {
    Ok(bitstring(term)?.len().div_ceil(8).into())
}

fn size(term: &Term) -> Computed {
    match term {
        Term::Tuple(tuple) => Ok(tuple.len().into()),
        _ => Ok((bitstring(term)?.len() / 8).into()),
    }
}

/// The bytes of a binary that a start and a length stand for.
pub(super) fn byte_range(bits: &Bits, start_and_length: &[Term]) -> Computed<Range<usize>> {
    let size = bits.len() / 8;
    let start = within(&start_and_length[0], 0..=size)?;
    let end = start.checked_add_signed(within(&start_and_length[1], ..)?);
    let end = end.filter(|end| *end <= size).ok_or_else(Fault::badarg)?;
    Ok(start.min(end)..start.max(end))
}

/// The binary of some bytes of a bitstring.
pub(super) fn slice(bits: &Bits, bytes: Range<usize>) -> Term {
    Term::Bits(bits.part(bytes.start * 8..bytes.end * 8))
}

fn part(term: &Term, start_and_length: &[Term]) -> Computed {
    let bits = binary(term)?;
    Ok(slice(bits, byte_range(bits, start_and_length)?))
}

fn split(term: &Term, at: &Term) -> Computed {
    let bits = bitstring(term)?;
    let at = within(at, 0..=bits.len() / 8)? * 8;
    Ok(Term::tuple([0..at, at..bits.len()].map(|range| Term::Bits(bits.part(range)))))
}

fn byte(bits: &Bits, at: usize) -> Computed {
    require(at < bits.len() / 8).map(|()| Term::Int(bits.word(at * 8, 8) as i64))
}

fn last(term: &Term) -> Computed {
    let bits = binary(term)?;
    byte(bits, (bits.len() / 8).saturating_sub(1))
}

fn copy(bits: &Bits, times: u64) -> Computed {
    let times = usize::try_from(times).unwrap_or(usize::MAX);
    room::bits(bits.len().checked_mul(times))?;
    Ok(Term::binary(if bits.is_empty() { Vec::new() } else { bits.bytes().repeat(times) }))
}

fn to_list(bits: &Bits) -> Computed {
    room::elements(bits.len() / 8)?;
    let whole = bits.len() / 8 * 8;
    let left_over = (!bits.is_binary()).then(|| Term::Bits(bits.part(whole..bits.len())));
    let bytes = bits.bytes_in(0..whole);
    Ok(Term::list(bytes.iter().map(|byte| Term::Int((*byte).into())).chain(left_over)))
}

fn range_to_list(arguments: &mut [Term]) -> Computed {
    let bits = binary(&arguments[0])?;
    let first: usize = within(&arguments[1], 1..)?;
    let last = within(&arguments[2], first..=bits.len() / 8)?;
    to_list(&bits.part((first - 1) * 8..last * 8))
}

fn endian(term: &Term) -> Computed<Endian> {
    atom(term)?
        .text()
        .parse()
        .ok()
        .filter(|order| *order != Endian::Native)
        .ok_or_else(Fault::badarg)
}

fn encode(term: &Term, endian: Endian) -> Computed {
    let integer = term.to_bigint().ok_or_else(Fault::badarg)?;
    let (sign, bytes) = match endian {
        Endian::Big => integer.to_bytes_be(),
        _ => integer.to_bytes_le(),
    };
    require(sign != Sign::Minus).map(|()| Term::binary(bytes))
}

fn decode(term: &Term, endian: Endian) -> Computed {
    let bytes = binary(term)?.bytes();
    bounded(match endian {
        Endian::Big => BigInt::from_bytes_be(Sign::Plus, &bytes),
        _ => BigInt::from_bytes_le(Sign::Plus, &bytes),
    })
}

/// The least that any binary of a list has in common with the first.
fn common(binaries: &Term, in_common: fn(&[u8], &[u8]) -> usize) -> Computed {
    let binaries = list(binaries)?.into_iter().map(binary).collect::<Computed<Vec<_>>>()?;
    let (first, others) = binaries.split_first().ok_or_else(Fault::badarg)?;
    let first = first.bytes();
    let least = others.iter().map(|other| in_common(&first, &other.bytes())).min();
    Ok(least.unwrap_or(first.len()).into())
}

fn agreement<'a>(a: impl Iterator<Item = &'a u8>, b: impl Iterator<Item = &'a u8>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}
