//! The segments of the bit syntax: how a value is laid out in bits, and how it is read back.

use num_bigint::{BigInt, Sign};
use num_traits::Signed;

use super::atom::atom;
use super::builtins::{Computed, Fault, bounded, room, to_float};
use super::syntax::{Endian, Format, SegmentKind, Signedness};
use super::term::{Bits, BitsBuilder, Float, Term};

/// The bitstring of these segments, each a value with its size and format.
///
/// A first segment that is a whole bitstring is appended to, in place where that can be done.
pub fn construct<'a>(segments: impl Iterator<Item = (&'a Term, &'a Term, Format)>) -> Computed {
    let mut segments = segments.peekable();
    let prefix = segments.next_if(|(_, size, format)| is_whole(size, *format));
    let mut builder = match prefix {
        Some((value, _, format)) => BitsBuilder::after(whole(value, format)?),
        None => BitsBuilder::default(),
    };
    for (value, size, format) in segments {
        write(&mut builder, value, size, format)?;
    }
    Ok(Term::Bits(builder.finish()))
}

/// The value of the segment that starts `offset` bits into a bitstring, and the number of bits
/// that it takes, unless there is no such segment there.
#[inline]
pub fn read(bits: &Bits, offset: usize, size: &Term, format: Format) -> Option<(Term, usize)> {
    let left = bits.len().checked_sub(offset)?;
    let width = || size.as_int::<usize>()?.checked_mul(unit(format)).filter(|width| *width <= left);
    let word = |at: usize, width: usize| {
        (at + width <= left).then(|| read_word(bits, offset + at, width, format.endian))
    };
    let character = |(char, width): (char, usize)| (Term::Int(u32::from(char).into()), width);
    match format.kind {
        SegmentKind::Integer => {
            let width = width()?;
            Some((read_integer(bits, offset, width, format)?, width))
        }
        SegmentKind::Float => {
            let width = width()?;
            let float = match width {
                0 => 0.0,
                16 => from_half(word(0, 16)? as u16),
                32 => f32::from_bits(word(0, 32)? as u32).into(),
                64 => f64::from_bits(word(0, 64)?),
                _ => return None,
            };
            Some((Term::Float(Float::new(float)?), width))
        }
        SegmentKind::Binary => {
            let all = || left.is_multiple_of(unit(format)).then_some(left);
            let width = if is_whole(size, format) { all()? } else { width()? };
            Some((Term::Bits(bits.part(offset..offset + width)), width))
        }
        SegmentKind::Utf8 => {
            let bytes = bits.bytes_in(offset..offset + (left / 8).min(char::MAX_LEN_UTF8) * 8);
            let char = bytes.utf8_chunks().next()?.valid().chars().next()?;
            Some(character((char, char.len_utf8() * 8)))
        }
        SegmentKind::Utf16 => {
            let units = [0, 16].into_iter().map_while(|at| Some(word(at, 16)? as u16));
            let char = char::decode_utf16(units).next()?.ok()?;
            Some(character((char, char.len_utf16() * 16)))
        }
        SegmentKind::Utf32 => Some(character((char::from_u32(word(0, 32)? as u32)?, 32))),
    }
}

fn unit(format: Format) -> usize {
    format.unit.unwrap_or(1).into()
}

/// Whether the segment is a bitstring of the size `'all'`.
fn is_whole(size: &Term, format: Format) -> bool {
    format.kind == SegmentKind::Binary && size.as_atom() == Some(atom!("all"))
}

/// The value of such a segment, which must be a whole number of units.
fn whole(value: &Term, format: Format) -> Computed<&Bits> {
    value.as_bits().filter(|bits| bits.len().is_multiple_of(unit(format))).ok_or_else(Fault::badarg)
}

/// The number of bits that a size asks for. OTP counts them in 64 bits.
fn width(size: &Term, format: Format) -> Computed<u64> {
    match size {
        Term::Int(size @ 0..) => size.unsigned_abs().checked_mul(unit(format) as u64),
        Term::Big(size) if size.is_positive() => None,
        _ => return Err(Fault::badarg()),
    }
    .ok_or_else(Fault::system_limit)
}

/// The width, if the bitstring may grow by that much.
fn room(builder: &BitsBuilder, width: u64) -> Computed<usize> {
    let total = usize::try_from(width).ok().and_then(|width| width.checked_add(builder.bit_size()));
    Ok(room::bits(total)? - builder.bit_size())
}

#[inline]
fn write(builder: &mut BitsBuilder, value: &Term, size: &Term, format: Format) -> Computed<()> {
    let endian = format.endian;
    let character = || value.as_int().and_then(char::from_u32).ok_or_else(Fault::badarg);
    match format.kind {
        SegmentKind::Integer => match (value, width(size, format)?) {
            (Term::Int(int), width @ ..=64) => write_word(builder, *int as u64, width as _, endian),
            (_, width) => {
                let integer = value.to_bigint().ok_or_else(Fault::badarg)?;
                write_integer(builder, &integer, room(builder, width)?, endian);
            }
        },
        SegmentKind::Float => match (width(size, format)?, to_float(value)) {
            (16, Some(float)) => write_word(builder, to_half(float).into(), 16, endian),
            (32, Some(float)) => write_word(builder, (float as f32).to_bits().into(), 32, endian),
            (64, Some(float)) => write_word(builder, float.to_bits(), 64, endian),
            _ => return Err(Fault::badarg()),
        },
        SegmentKind::Binary => {
            let width = match is_whole(size, format) {
                true => whole(value, format)?.len() as u64,
                false => width(size, format)?,
            };
            let bits = value.as_bits().filter(|bits| width <= bits.len() as u64);
            builder.push_bits(bits.ok_or_else(Fault::badarg)?, room(builder, width)?);
        }
        SegmentKind::Utf8 => {
            let char = character()?;
            builder.push(char.encode_utf8(&mut [0; 4]).as_bytes(), char.len_utf8() * 8);
        }
        SegmentKind::Utf16 => {
            for unit in character()?.encode_utf16(&mut [0; 2]) {
                write_word(builder, (*unit).into(), 16, endian);
            }
        }
        SegmentKind::Utf32 => write_word(builder, character()?.into(), 32, endian),
    }
    room(builder, 0).map(drop)
}

/// Writes the low `width` bits of a word.
#[inline]
fn write_word(builder: &mut BitsBuilder, word: u64, width: usize, endian: Endian) {
    match endian {
        Endian::Big => builder.push(&word.unbounded_shl(64 - width as u32).to_be_bytes(), width),
        _ => write_bytes(builder, &mut word.to_le_bytes()[..width.div_ceil(8)], width, endian),
    }
}

/// Writes the low `width` bits of an integer's two's complement.
#[inline(never)]
fn write_integer(builder: &mut BitsBuilder, integer: &BigInt, width: usize, endian: Endian) {
    let mut bytes = integer.to_signed_bytes_le();
    bytes.resize(width.div_ceil(8), if integer.is_negative() { u8::MAX } else { 0 });
    write_bytes(builder, &mut bytes, width, endian);
}

/// Writes an integer from its bytes, which come least significant first. In either byte order,
/// the byte that is short is the most significant one.
fn write_bytes(builder: &mut BitsBuilder, bytes: &mut [u8], width: usize, endian: Endian) {
    let (low, high) = bytes.split_at_mut(width / 8);
    let short = [high.first().map_or(0, |byte| byte << (8 - width % 8))];
    if endian == Endian::Big {
        low.reverse();
        builder.push(&short, width % 8);
        builder.push(low, low.len() * 8);
    } else {
        builder.push(low, low.len() * 8);
        builder.push(&short, width % 8);
    }
}

/// Reads at most 64 bits as an unsigned integer.
#[inline(always)]
fn read_word(bits: &Bits, offset: usize, width: usize, endian: Endian) -> u64 {
    let word = bits.word(offset, width);
    if endian == Endian::Big {
        return word;
    }
    let (low, short) = ((width / 8 * 8) as u32, width % 8);
    let high = word & ((1 << short) - 1);
    (word >> short).swap_bytes().unbounded_shr(64 - low) | high.unbounded_shl(low)
}

#[inline]
fn read_integer(bits: &Bits, offset: usize, width: usize, format: Format) -> Option<Term> {
    if width >= 64 {
        return read_wide_integer(bits, offset, width, format);
    }
    let word = read_word(bits, offset, width, format.endian) as i64;
    let spare = 64 - width as u32;
    Some(Term::Int(match format.sign {
        Signedness::Unsigned => word,
        Signedness::Signed => word.unbounded_shl(spare).unbounded_shr(spare),
    }))
}

#[inline(never)]
fn read_wide_integer(bits: &Bits, offset: usize, width: usize, format: Format) -> Option<Term> {
    let (low, short) = (width / 8 * 8, width % 8);
    let mut bytes;
    if format.endian == Endian::Big {
        bytes = bits.bytes_in(offset + short..offset + width).to_vec();
        bytes.reverse();
        bytes.push(bits.word(offset, short) as u8);
    } else {
        bytes = bits.bytes_in(offset..offset + low).to_vec();
        bytes.push(bits.word(offset + low, short) as u8);
    }
    let mut integer = BigInt::from_bytes_le(Sign::Plus, &bytes);
    if format.sign == Signedness::Signed && integer.bit(width as u64 - 1) {
        integer -= BigInt::from(1) << width;
    }
    bounded(integer).ok()
}

/// The nearest IEEE 754 binary16, with ties to even, and infinity past the largest.
fn to_half(float: f64) -> u16 {
    const INFINITY: f64 = 0x7c00 as f64;
    let exponent = ((float.abs().to_bits() >> 52) as i32 - 1023).clamp(-14, 16);
    // A significand that rounds up to 2048 carries into the exponent, as it should.
    let significand = (float.abs() * 2f64.powi(10 - exponent)).round_ties_even();
    let magnitude = (f64::from((exponent + 14) << 10) + significand).min(INFINITY);
    u16::from(float.is_sign_negative()) << 15 | magnitude as u16
}

fn from_half(half: u16) -> f64 {
    let (exponent, fraction) = (i32::from(half >> 10 & 0x1f), f64::from(half & 0x3ff));
    let magnitude = match exponent {
        0 => fraction * 2f64.powi(-24),
        0x1f => f64::INFINITY,
        _ => (1024.0 + fraction) * 2f64.powi(exponent - 25),
    };
    if half >> 15 == 1 { -magnitude } else { magnitude }
}
