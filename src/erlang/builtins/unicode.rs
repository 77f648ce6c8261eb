//! Decoding deep lists of characters and binaries.

use super::argument::{binary, require, small};
use super::binaries::slice;
use super::iodata::Leaves;
use super::{Builtin, Computed, Fault, room};
use crate::erlang::atom::atom;
use crate::erlang::syntax::Endian;
use crate::erlang::term::{Bits, Term};

pub(super) const TABLE: &[Builtin] = table! {
    /// The text in UTF-8 of a binary, or of a deep list of code points and binaries, where the
    /// binaries are in the encoding. If only a part is text, `{error,Text,Rest}`, or
    /// `{incomplete,Text,Rest}` where the data ends inside a character.
    unicode:"characters_to_binary"(Characters, Encoding) =>
        Two(|data, encoding| convert(data, encoding, |text| Ok(Term::binary(text)))),
    /// The same, as a list of code points.
    unicode:"characters_to_list"(Characters, Encoding) =>
        Two(|data, encoding| convert(data, encoding, code_points)),
    /// Whether the term is a binary with no byte above 127.
    unicode:"bin_is_7bit"(Binary) =>
        One(|term| Ok(binary(term).is_ok_and(|bits| bits.bytes().is_ascii()).into())),
};

/// How the bytes of a binary stand for characters.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Encoding {
    Latin1,
    Utf8,
    Utf16(Endian),
    Utf32(Endian),
}

impl Encoding {
    pub(super) fn named(term: &Term) -> Computed<Self> {
        let (name, order) = match (term, term.as_tuple()) {
            (Term::Atom(name), _) => (name.text(), None),
            (_, Some([Term::Atom(name), Term::Atom(order)])) => (name.text(), Some(order.text())),
            _ => return Err(Fault::badarg()),
        };
        match (name, order) {
            ("latin1", None) => Ok(Self::Latin1),
            ("utf8" | "unicode", None) => Ok(Self::Utf8),
            ("utf16", None | Some("big")) => Ok(Self::Utf16(Endian::Big)),
            ("utf16", Some("little")) => Ok(Self::Utf16(Endian::Little)),
            ("utf32", None | Some("big")) => Ok(Self::Utf32(Endian::Big)),
            ("utf32", Some("little")) => Ok(Self::Utf32(Endian::Little)),
            _ => Err(Fault::badarg()),
        }
    }

    /// Adds the characters that the bytes start with to a text, and gives the bytes after them.
    pub(super) fn decode<'a>(self, bytes: &'a [u8], text: &mut String) -> &'a [u8] {
        let start = text.len();
        let used = match self {
            Self::Latin1 => {
                text.extend(bytes.iter().copied().map(char::from));
                bytes.len()
            }
            Self::Utf8 => {
                text.push_str(bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
                text.len() - start
            }
            Self::Utf16(order) => {
                let units = units::<2>(bytes, order).map(u16::from_be_bytes);
                text.extend(char::decode_utf16(units).map_while(Result::ok));
                text[start..].encode_utf16().count() * 2
            }
            Self::Utf32(order) => {
                let units = units::<4>(bytes, order).map(u32::from_be_bytes);
                text.extend(units.map_while(char::from_u32));
                text[start..].chars().count() * 4
            }
        };
        &bytes[used..]
    }

    /// Whether bytes that are no character may be the start of one.
    fn is_cut_short(self, bytes: &[u8]) -> bool {
        let filler: [u8; 4] = match (self, bytes) {
            // OTP looks only at the marks of the bytes, and not at what they would come to.
            (Self::Utf8, [lead, rest @ ..]) => {
                return (bytes.len() + 1..=4).contains(&(lead.leading_ones() as usize))
                    && rest.iter().all(|byte| byte.leading_ones() == 1);
            }
            (Self::Utf16(Endian::Big), _) => [0xd8, 0, 0xdc, 0],
            (Self::Utf16(_), _) => [0, 0xd8, 0, 0xdc],
            _ => [0; 4],
        };
        let Some(filler) = filler.get(bytes.len()..) else { return false };
        self.decode(&[bytes, filler].concat(), &mut String::new()).len() < 4
    }
}

/// The code units, each with its most significant byte first.
fn units<const N: usize>(bytes: &[u8], order: Endian) -> impl Iterator<Item = [u8; N]> {
    bytes.as_chunks::<N>().0.iter().copied().map(move |mut unit| {
        if order != Endian::Big {
            unit.reverse();
        }
        unit
    })
}

fn code_points(text: String) -> Computed {
    room::elements(text.chars().count()).map(|()| Term::string(&text))
}

fn convert(data: &Term, encoding: &Term, finish: fn(String) -> Computed) -> Computed {
    let (encoding, mut text) = (Encoding::named(encoding)?, String::new());
    Ok(match read(data, encoding, &mut text)? {
        End::Complete => finish(text)?,
        End::Incomplete(rest) => Term::tuple([atom!("incomplete").into(), finish(text)?, rest]),
        End::Error(rest) => {
            if matches!(encoding, Encoding::Latin1 | Encoding::Utf8) {
                check_types(&rest)?;
            }
            Term::tuple([atom!("error").into(), finish(text)?, rest])
        }
    })
}

/// For Latin-1 and UTF-8, OTP checks types past the end of the text, up to any huge integer.
fn check_types(data: &Term) -> Computed<()> {
    for leaf in Leaves::of(data) {
        match leaf? {
            Term::Bits(bits) => require(bits.is_binary())?,
            integer if small(integer).is_err() => break,
            _ => {}
        }
    }
    Ok(())
}

/// How the text in some data ends, and what data is left.
enum End {
    Complete,
    Incomplete(Term),
    Error(Term),
}

fn read(data: &Term, encoding: Encoding, text: &mut String) -> Computed<End> {
    let mut leaves = Leaves::of(data);
    // The start of a character, which the next binary may complete.
    let mut begun: Vec<u8> = Vec::new();
    while let Some(leaf) = leaves.next().transpose()? {
        let unread = match leaf {
            Term::Big(_) => Some(leaf.clone()),
            Term::Int(_) if !begun.is_empty() => Some(leaf.clone()),
            Term::Int(code) => read_code(*code, encoding, text).is_none().then(|| leaf.clone()),
            _ => read_binary(binary(leaf)?, encoding, &mut begun, text),
        };
        if let Some(unread) = unread {
            let rest = leaves.remainder(unread);
            let begun =
                (!begun.is_empty()).then(|| Term::list([Term::binary(begun), rest.clone()]));
            return Ok(End::Error(begun.unwrap_or(rest)));
        }
        room::bits(text.len().checked_mul(8))?;
    }
    Ok(if begun.is_empty() { End::Complete } else { End::Incomplete(Term::binary(begun)) })
}

/// Adds a code point to the text, if it is a character of the encoding.
fn read_code(code: i64, encoding: Encoding, text: &mut String) -> Option<()> {
    let char = char::from_u32(code.try_into().ok()?)?;
    (encoding != Encoding::Latin1 || code < 256).then(|| text.push(char))
}

/// Adds the characters of a binary to the text. Gives what is left of it if that is not text.
fn read_binary(
    bits: &Bits,
    encoding: Encoding,
    begun: &mut Vec<u8>,
    text: &mut String,
) -> Option<Term> {
    let bytes = bits.bytes();
    let joined = (!begun.is_empty()).then(|| [begun.as_slice(), &*bytes].concat());
    let rest = encoding.decode(joined.as_deref().unwrap_or(&bytes), text);
    if rest.is_empty() || encoding.is_cut_short(rest) {
        *begun = rest.to_vec();
        return None;
    }
    if rest.len() <= bytes.len() {
        begun.clear();
    }
    Some(slice(bits, bytes.len().saturating_sub(rest.len())..bytes.len()))
}
