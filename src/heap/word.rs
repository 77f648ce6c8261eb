//! How a word stands for a value.

use std::fmt;

use crate::ril::Word;

/// `[]`, which is the first symbol.
pub const NIL: Word = symbol(0);

/// The word for an integer, of which the low 31 bits count.
pub const fn integer(n: i32) -> Word {
    (n as Word) << 1 | 1
}

/// The word for the symbol with this number.
pub const fn symbol(number: u32) -> Word {
    number << 2 | 2
}

/// What a word stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tagged {
    /// No value: the word is zero.
    Nothing,
    /// A 31-bit integer.
    Integer(i32),
    /// A symbol, by its number.
    Symbol(u32),
    /// The node at this address.
    Pointer(Word),
}

impl From<Word> for Tagged {
    fn from(word: Word) -> Self {
        match word & 3 {
            0 if word == 0 => Self::Nothing,
            0 => Self::Pointer(word),
            2 => Self::Symbol(word >> 2),
            _ => Self::Integer(word as i32 >> 1),
        }
    }
}

impl fmt::Display for Tagged {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => write!(out, "nothing"),
            Self::Integer(n) => write!(out, "{n}"),
            Self::Symbol(0) => write!(out, "[]"),
            Self::Symbol(number) => write!(out, "#{number}"),
            Self::Pointer(address) => write!(out, "@{address}"),
        }
    }
}
