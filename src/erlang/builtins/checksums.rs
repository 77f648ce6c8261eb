//! Checksums of bytes.

use adler2::Adler32;
use crc32fast::Hasher as Crc32;
use md5::{Digest, Md5};

use super::argument::within;
use super::iodata::to_binary;
use super::{Builtin, Computed};
use crate::erlang::term::Term;

pub(super) const TABLE: &[Builtin] = table! {
    /// The CRC-32 of the bytes, as in IEEE 802.3.
    erlang:"crc32"(Data) => One(|data| crc32(0, data)),
    /// The CRC-32 of some bytes that have the sum `Before`, followed by these.
    erlang:"crc32"(Before, Data) => Two(|before, data| crc32(within(before, ..)?, data)),
    /// The CRC-32 of two pieces together, from the sum of each and the size of the second.
    erlang:"crc32_combine"(Before, After, Size) => Any(crc32_combine),
    /// The Adler-32 checksum of the bytes.
    erlang:"adler32"(Data) => One(|data| adler32(1, data)),
    /// The Adler-32 checksum of some bytes that have the sum `Before`, followed by these.
    erlang:"adler32"(Before, Data) => Two(|before, data| adler32(within(before, ..)?, data)),
    /// The Adler-32 checksum of two pieces together.
    erlang:"adler32_combine"(Before, After, Size) => Any(adler32_combine),
    /// The 16 bytes of the MD5 digest.
    erlang:"md5"(Data) => One(|data| Ok(Term::binary(&Md5::digest(&*to_binary(data)?.bytes())[..]))),
};

fn crc32(before: u32, data: &Term) -> Computed {
    let mut sum = Crc32::new_with_initial(before);
    sum.update(&to_binary(data)?.bytes());
    Ok(Term::Int(sum.finalize().into()))
}

fn adler32(before: u32, data: &Term) -> Computed {
    let mut sum = Adler32::from_checksum(before);
    sum.write_slice(&to_binary(data)?.bytes());
    Ok(Term::Int(sum.checksum().into()))
}

/// The two sums and the size of the second piece.
fn pieces(arguments: &[Term]) -> Computed<(u32, u32, u64)> {
    Ok((
        within(&arguments[0], ..)?,
        within(&arguments[1], ..)?,
        within::<u32>(&arguments[2], ..)?.into(),
    ))
}

fn crc32_combine(arguments: &mut [Term]) -> Computed {
    let (before, after, size) = pieces(arguments)?;
    let mut sum = Crc32::new_with_initial(before);
    sum.combine(&Crc32::new_with_initial_len(0, size));
    // Added apart, since OTP counts the second sum even if its piece is empty.
    Ok(Term::Int((sum.finalize() ^ after).into()))
}

/// The low half of a sum is one more than the total of the bytes. The high half adds up the low
/// half after each byte, so each byte of the second piece adds the first piece's total to it.
fn adler32_combine(arguments: &mut [Term]) -> Computed {
    const MODULUS: i64 = 65_521;
    let (before, after, size) = pieces(arguments)?;
    if size == 0 {
        return Ok(Term::Int(before.into()));
    }
    let (before, after, size) = (i64::from(before), i64::from(after), size as i64);
    let total = (before & 0xffff) - 1;
    let (low, high) = ((after & 0xffff) + total, (before >> 16) + (after >> 16) + size * total);
    Ok(Term::Int(high.rem_euclid(MODULUS) << 16 | low.rem_euclid(MODULUS)))
}
