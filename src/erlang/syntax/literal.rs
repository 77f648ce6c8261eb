//! How atoms, strings, characters and numbers are spelt.

use std::fmt::{self, Write};

use num_bigint::BigInt;

use super::lexer::{Kind, Lexer};
use crate::erlang::atom::Atom;
use crate::erlang::builtins::MAX_INTEGER_BITS;

/// Why a token of the right shape stands for no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Misspelt {
    #[error("the bytes of this atom are not UTF-8")]
    Encoding,
    #[error("an atom has at most {} characters", Atom::MAX_LENGTH)]
    LongAtom,
    #[error("a character is one byte; write this one as its number")]
    WideChar,
    #[error("an integer in another base is written like `16#ff`, with a base from 2 to 16")]
    Base,
    #[error("an integer has at most {MAX_INTEGER_BITS} bits")]
    LongInteger,
    #[error("this float has no digits in its exponent")]
    Exponent,
    #[error("this float is too large")]
    Overflow,
    #[error("an arity is from 0 to 255")]
    Arity,
}

/// The letters that follow a backslash, and the bytes that they stand for.
const ESCAPES: [(u8, u8); 9] = [
    (b'b', 8),
    (b't', 9),
    (b'n', 10),
    (b'v', 11),
    (b'f', 12),
    (b'r', 13),
    (b'e', 27),
    (b's', 32),
    (b'd', 127),
];

/// An atom's text in quotes, with the escapes that make OTP read it back.
pub fn quote_atom(text: &str) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        f.write_char('\'')?;
        for c in text.chars() {
            match c {
                '\'' | '\\' => write!(f, "\\{c}")?,
                _ if c.is_control() => {
                    for byte in c.encode_utf8(&mut [0; 4]).bytes() {
                        match ESCAPES.iter().find(|(_, meaning)| *meaning == byte) {
                            Some(&(letter, _)) => write!(f, "\\{}", char::from(letter))?,
                            None => write!(f, "\\{byte:03o}")?,
                        }
                    }
                }
                _ => f.write_char(c)?,
            }
        }
        f.write_char('\'')
    })
}

/// The atom that `quoted` spells, if all of it is one well-formed atom, quotes included.
pub fn unquote_atom(quoted: &str) -> Option<Atom> {
    let whole = (Kind::Atom, (0..quoted.len()).into());
    (Lexer::new(quoted).next()? == whole).then(|| atom(quoted).ok())?
}

/// The bytes that quoted text stands for. Three octal digits can go past 255.
fn unescape(text: &str) -> impl Iterator<Item = u16> {
    let octal = |digits: &[u8]| digits.iter().fold(0, |sum, d| sum * 8 + u16::from(d - b'0'));
    let mut rest = text.as_bytes();
    std::iter::from_fn(move || {
        let (length, code) = match *rest {
            [] => return None,
            [b'\\', b'0'..=b'7', b'0'..=b'7', b'0'..=b'7', ..] => (4, octal(&rest[1..4])),
            [b'\\', b'0'..=b'7', b'0'..=b'7', ..] => (3, octal(&rest[1..3])),
            [b'\\', b'0'..=b'7', ..] => (2, octal(&rest[1..2])),
            [b'\\', b'^', byte, ..] => (3, u16::from(byte & 31)),
            [b'\\', b'\r', b'\n', ..] => (3, b'\n'.into()),
            [b'\r', b'\n', ..] => (2, b'\n'.into()),
            [b'\\', byte, ..] => {
                let escape = ESCAPES.iter().find(|(letter, _)| *letter == byte);
                (2, escape.map_or(byte, |(_, meaning)| *meaning).into())
            }
            [byte, ..] => (1, byte.into()),
        };
        rest = &rest[length..];
        Some(code)
    })
}

fn between_quotes(token: &str) -> &str {
    &token[1..token.len() - 1]
}

pub(super) fn atom(token: &str) -> Result<Atom, Misspelt> {
    let intern = |text: &str| {
        let fits = text.len() <= Atom::MAX_LENGTH || text.chars().count() <= Atom::MAX_LENGTH;
        fits.then(|| Atom::new(text)).ok_or(Misspelt::LongAtom)
    };
    let body = between_quotes(token);
    if !body.bytes().any(|byte| matches!(byte, b'\\' | b'\r')) {
        return intern(body);
    }
    let bytes: Result<Vec<u8>, _> = unescape(body).map(u8::try_from).collect();
    let mut text = String::new();
    for chunk in bytes.map_err(|_| Misspelt::Encoding)?.utf8_chunks() {
        text.push_str(chunk.valid());
        match *chunk.invalid() {
            [] => {}
            // OTP prints these control characters as one escaped byte, not as UTF-8.
            [control @ 0x80..0xa0] => text.push(control.into()),
            _ => return Err(Misspelt::Encoding),
        }
    }
    intern(&text)
}

pub(super) fn string(token: &str) -> impl Iterator<Item = BigInt> {
    unescape(between_quotes(token)).map(BigInt::from)
}

pub(super) fn character(token: &str) -> Result<BigInt, Misspelt> {
    let mut codes = unescape(&token[1..]);
    match (codes.next(), codes.next()) {
        (Some(code), None) => Ok(code.into()),
        _ => Err(Misspelt::WideChar),
    }
}

pub(super) fn integer(token: &str) -> Result<BigInt, Misspelt> {
    if let Ok(small) = token.parse::<i64>() {
        return Ok(small.into());
    }
    let (base, digits) = token.split_once('#').unwrap_or(("10", token));
    let base: u32 =
        base.parse().ok().filter(|base| (2..=16).contains(base)).ok_or(Misspelt::Base)?;
    // Reading digits takes quadratic time, so what is surely too long is not read.
    let past_first = digits.trim_start_matches(['+', '-', '0']).len().saturating_sub(1);
    if past_first as u64 * u64::from(base.ilog2()) > MAX_INTEGER_BITS {
        return Err(Misspelt::LongInteger);
    }
    let integer = BigInt::parse_bytes(digits.as_bytes(), base).ok_or(Misspelt::Base)?;
    (integer.bits() <= MAX_INTEGER_BITS).then_some(integer).ok_or(Misspelt::LongInteger)
}

pub(super) fn arity(token: &str) -> Result<u8, Misspelt> {
    u8::try_from(integer(token)?).map_err(|_| Misspelt::Arity)
}

pub(super) fn float(token: &str) -> Result<f64, Misspelt> {
    let float: f64 = token.parse().map_err(|_| Misspelt::Exponent)?;
    float.is_finite().then_some(float).ok_or(Misspelt::Overflow)
}
