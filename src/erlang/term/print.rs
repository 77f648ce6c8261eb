//! The canonical text of a term: what OTP's `io:format("~ktw", [Term])` prints.

use std::fmt::{self, Display, Formatter, Write};

use super::{Bits, Float, Fun, Term};
use crate::erlang::atom::Atom;

/// What is still to be written.
enum Piece<'a> {
    Text(&'static str),
    Term(&'a Term),
    /// What follows an element of a list.
    Tail(&'a Term),
}

impl Display for Term {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut pending = vec![Piece::Term(self)];
        while let Some(piece) = pending.pop() {
            match piece {
                Piece::Text(text) => f.write_str(text)?,
                Piece::Term(term) => open(term, f, &mut pending)?,
                Piece::Tail(Term::Nil) => f.write_str("]")?,
                Piece::Tail(Term::Cons(cell)) => {
                    pending.extend([Piece::Tail(&cell.tail), Piece::Term(&cell.head)]);
                    f.write_str(",")?;
                }
                Piece::Tail(improper) => {
                    pending.extend([Piece::Text("]"), Piece::Term(improper)]);
                    f.write_str("|")?;
                }
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Term {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

/// Writes a term as far as its first part, and leaves the rest for later.
fn open<'a>(term: &'a Term, f: &mut Formatter<'_>, pending: &mut Vec<Piece<'a>>) -> fmt::Result {
    match term {
        Term::Nil => f.write_str("[]"),
        Term::Int(int) => write!(f, "{int}"),
        Term::Big(big) => write!(f, "{big}"),
        Term::Float(float) => write!(f, "{float}"),
        Term::Atom(atom) => write!(f, "{}", ErlangAtom(*atom)),
        Term::Pid(pid) => write!(f, "<0.{}.0>", pid.0),
        Term::Ref(reference) => write!(f, "#Ref<0.0.0.{}>", reference.0),
        Term::Bits(bits) => write!(f, "{bits}"),
        Term::Fun(fun) => write!(f, "{fun}"),
        Term::Cons(cell) => {
            pending.extend([Piece::Tail(&cell.tail), Piece::Term(&cell.head)]);
            f.write_str("[")
        }
        Term::Tuple(tuple) => {
            pending.push(Piece::Text("}"));
            let elements = tuple.iter().rev().flat_map(|e| [Piece::Text(","), Piece::Term(e)]);
            pending.extend(elements.skip(1));
            f.write_str("{")
        }
        Term::Map(map) => {
            pending.push(Piece::Text("}"));
            let entries = map.iter().rev().flat_map(|(key, value)| {
                [Piece::Text(","), Piece::Term(value), Piece::Text(" => "), Piece::Term(key)]
            });
            pending.extend(entries.skip(1));
            f.write_str("#{")
        }
    }
}

impl Display for Fun {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Closure(closure) => {
                write!(f, "#Fun<{}.{}.0>", closure.name.module.text(), closure.label.0)
            }
            Self::External(name) => {
                let (module, function) = (ErlangAtom(name.module), ErlangAtom(name.function.name));
                write!(f, "fun {module}:{function}/{}", name.function.arity)
            }
        }
    }
}

impl Display for Bits {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("<<")?;
        for (at, byte) in self.bytes().iter().enumerate() {
            let comma = if at == 0 { "" } else { "," };
            match self.len() - at * 8 {
                8.. => write!(f, "{comma}{byte}")?,
                left => write!(f, "{comma}{}:{left}", byte >> (8 - left))?,
            }
        }
        f.write_str(">>")
    }
}

/// The fewest digits that read back as the same float, with an exponent where that is shorter.
impl Display for Float {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let size = self.get().abs();
        let sign = if self.get().is_sign_negative() { "-" } else { "" };
        if size == 0.0 {
            return write!(f, "{sign}0.0");
        }
        let (digits, point) = shortest_digits(size).ok_or(fmt::Error)?;
        let (first, others) = digits.split_at(1);
        let scientific = format!("{first}.{others:0<1}e{}", point - 1);
        let plain = match usize::try_from(point) {
            Ok(whole) if whole >= digits.len() => format!("{digits:0<whole$}.0"),
            Ok(whole @ 1..) => format!("{}.{}", &digits[..whole], &digits[whole..]),
            _ => format!("0.{}{digits}", "0".repeat(point.unsigned_abs())),
        };
        // From 2^53 on, plain digits would suggest a precision that the float does not have.
        let precise = size < (1u64 << f64::MANTISSA_DIGITS) as f64;
        let text = if precise && plain.len() <= scientific.len() { plain } else { scientific };
        write!(f, "{sign}{text}")
    }
}

/// The significant digits of a positive float, and how many places lie before its point. Of two
/// numerals that are equally near, Ryu takes the even one, as OTP does and Rust does not.
fn shortest_digits(size: f64) -> Option<(String, isize)> {
    let mut buffer = ryu::Buffer::new();
    let text = buffer.format_finite(size);
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [whole, fraction].concat();
    let digits = digits.trim_start_matches('0');
    let point = exponent.parse::<isize>().ok()? + digits.len() as isize - fraction.len() as isize;
    Some((digits.trim_end_matches('0').to_owned(), point))
}

/// An atom as Erlang spells it, which has quotes only where they are needed.
pub struct ErlangAtom(pub Atom);

/// What may follow a backslash, with the character that the two stand for.
pub(super) const ESCAPES: [(char, char); 10] = [
    ('\'', '\''),
    ('\\', '\\'),
    ('b', '\x08'),
    ('t', '\t'),
    ('n', '\n'),
    ('v', '\x0b'),
    ('f', '\x0c'),
    ('r', '\r'),
    ('e', '\x1b'),
    ('d', '\x7f'),
];

const RESERVED: [&str; 29] = [
    "after", "and", "andalso", "band", "begin", "bnot", "bor", "bsl", "bsr", "bxor", "case",
    "catch", "cond", "div", "else", "end", "fun", "if", "let", "maybe", "not", "of", "or",
    "orelse", "receive", "rem", "try", "when", "xor",
];

impl Display for ErlangAtom {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = self.0.text();
        let lower = |char| matches!(char, 'a'..='z' | 'ß'..='ÿ') && char != '÷';
        let other = |char| matches!(char, 'A'..='Z' | '0'..='9' | '_' | '@' | 'À'..='Þ');
        let inner = |char| lower(char) || other(char) && char != '×';
        if text.starts_with(lower) && text.chars().all(inner) && !RESERVED.contains(&text) {
            return f.write_str(text);
        }
        f.write_char('\'')?;
        for char in text.chars() {
            match ESCAPES.iter().find(|(_, meaning)| *meaning == char) {
                Some((name, _)) => write!(f, "\\{name}")?,
                None if char.is_control() => write!(f, "\\{:03o}", u32::from(char))?,
                None => f.write_char(char)?,
            }
        }
        f.write_char('\'')
    }
}
