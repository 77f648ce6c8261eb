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
    /// The Adler-32 checksum of the bytes.
    erlang:"adler32"(Data) => One(|data| adler32(1, data)),
    /// The Adler-32 checksum of some bytes that have the sum `Before`, followed by these.
    erlang:"adler32"(Before, Data) => Two(|before, data| adler32(within(before, ..)?, data)),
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
