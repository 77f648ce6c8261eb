//! Random arguments. The name of a parameter says what is right for it, and some are wrong.

use std::ops::RangeInclusive;

use fastrand::Rng;
use num_bigint::{BigInt, Sign};
use tenet::erlang::atom::Atom;
use tenet::erlang::builtins::Builtin;
use tenet::erlang::syntax::{FunName, Mfa};
use tenet::erlang::term::{Bits, Float, Fun, Term};

pub fn atom(text: &str) -> Term {
    Atom::new(text).into()
}

pub struct Generator(pub Rng);

impl Generator {
    pub fn arguments(&mut self, builtin: &Builtin) -> Vec<Term> {
        let argument = |parameter: &&str| match self.0.u8(..10) {
            0 => self.term(2),
            1 => {
                let right = self.argument(builtin, parameter);
                self.spoilt(&right)
            }
            _ => self.argument(builtin, parameter),
        };
        builtin.parameters.iter().map(argument).collect()
    }

    fn argument(&mut self, builtin: &Builtin, parameter: &str) -> Term {
        let name = builtin.name;
        match (parameter, name) {
            ("A" | "B", "and" | "or" | "xor" | "not") => self.0.bool().into(),
            ("A" | "B", "++" | "--" | "append" | "subtract") => self.list(|g| g.key()),
            ("A" | "B", "merge") | ("Map", _) => self.map(1),
            ("A" | "B", "min" | "max" | "cmp_term") => self.comparable(),
            ("A" | "B", _) if name.contains(['=', '<', '>']) => self.comparable(),
            ("A" | "B" | "X" | "Y", _) => self.number(),
            ("N", "bsl" | "bsr") => self.int(-130..=130),
            ("Integer" | "Time" | "Seconds" | "Range", _) => self.integer(),
            ("Before" | "After", _) => {
                Term::Int(self.0.i64(0..65_521) << 16 | self.0.i64(0..65_521))
            }
            ("Float", _) => self.float(),
            ("Base", _) => self.int(1..=37),
            ("N" | "Size" | "Arity" | "Position" | "Start" | "First" | "Last", _) => {
                self.int(-1..=5)
            }
            ("Length", _) => self.int(-4..=5),
            ("Part", _) => self.part(),
            ("Key", _) | ("Term", "member") => self.key(),
            ("List", "make_tuple") => self.list(|g| Term::tuple([g.int(0..=4), g.key()])),
            ("List", "from_list" | "keyfind" | "keymember" | "keysearch") => {
                self.list(|g| Term::tuple([g.key(), g.key()]))
            }
            ("List" | "Keys", _) => self.list(|g| g.key()),
            ("Tuple", _) | ("Term", "is_record") => Term::tuple(self.several(|g| g.key())),
            ("Tag", _) => self.word("a b"),
            ("Atom", _) => self.atom(),
            ("Module" | "Name", _) => self.word("m f Odd"),
            ("String", _) => Term::string(&self.text_for(name)),
            ("Binary", _) if name.starts_with("binary_to") => Term::binary(self.text_for(name)),
            ("Binary", _) => self.letters(0..=9),
            ("Binaries", _) => self.list(|g| g.letters(0..=4)),
            ("Bits", _) => Term::Bits(self.bits()),
            ("Pattern", _) if self.0.bool() => self.letters(1..=3),
            ("Pattern", _) => self.list(|g| g.letters(1..=3)),
            ("Options", "float_to_list" | "float_to_binary") => self.list(Self::float_option),
            ("Options", _) => self.list(Self::search_option),
            ("Data", _) => self.deep(2, Self::io_leaf),
            ("Characters", _) => self.deep(2, Self::character_leaf),
            ("Encoding", _) if self.0.u8(..8) == 0 => {
                Term::tuple([self.word("utf16 utf32"), self.word("big little")])
            }
            ("Encoding", _) => self.word("latin1 utf8 utf8 unicode unicode utf16 utf32"),
            ("Order", _) => self.word("big little native"),
            ("From" | "To", _) if self.0.bool() => self.integer(),
            ("From" | "To", _) => self.word("second millisecond micro_seconds nanosecond native"),
            ("DateTime", _) => {
                let year = if self.0.bool() { self.int(1890..=2110) } else { self.integer() };
                let date = Term::tuple([year, self.int(0..=13), self.int(0..=32)]);
                Term::tuple([date, Term::tuple([24, 61, 61].map(|most| self.int(-1..=most)))])
            }
            ("Fun", _) => self.fun(),
            ("Item", _) => self.word("type module name arity env index new_uniq pid size"),
            ("Class", _) => self.word("error exit throw other"),
            ("Trace", _) => self.list(Self::frame),
            ("Path", _) => self.list(|g| g.key()),
            ("Mode", _) => atom("iterator"),
            _ => self.term(3),
        }
    }

    /// The term with one thing wrong somewhere inside it.
    fn spoilt(&mut self, term: &Term) -> Term {
        let mut parts: Vec<Term> = match term {
            Term::Tuple(tuple) => tuple.to_vec(),
            Term::Cons(_) => term.elements().cloned().collect(),
            Term::Bits(bits) => return Term::Bits(bits.part(0..self.0.usize(..=bits.len()))),
            _ => return self.term(0),
        };
        if parts.is_empty() || self.0.u8(..4) == 0 {
            return Term::prepend(parts, self.term(0));
        }
        let at = self.0.usize(..parts.len());
        parts[at] = self.spoilt(&parts[at]);
        if term.as_tuple().is_some() { Term::tuple(parts) } else { Term::list(parts) }
    }

    pub fn term(&mut self, depth: u8) -> Term {
        match self.0.u8(..if depth == 0 { 8 } else { 13 }) {
            0 => Term::Nil,
            1 | 2 => self.number(),
            3 | 4 => self.key(),
            5 => self.atom(),
            6 => Term::Bits(self.bits()),
            7 => self.fun(),
            8 => Term::string(&self.text()),
            9 => self.list(|g| g.term(depth - 1)),
            10 => Term::cons(self.term(depth - 1), self.term(depth - 1)),
            11 => Term::tuple(self.several(|g| g.term(depth - 1))),
            _ => self.map(depth - 1),
        }
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.0.usize(..choices.len())].clone()
    }

    fn word(&mut self, words: &str) -> Term {
        atom(self.pick(&words.split(' ').collect::<Vec<_>>()))
    }

    fn several(&mut self, mut element: impl FnMut(&mut Self) -> Term) -> Vec<Term> {
        (0..self.0.u8(..5)).map(|_| element(self)).collect()
    }

    fn list(&mut self, element: impl FnMut(&mut Self) -> Term) -> Term {
        Term::list(self.several(element))
    }

    fn deep(&mut self, depth: u8, leaf: fn(&mut Self) -> Term) -> Term {
        if depth == 0 || self.0.u8(..4) == 0 {
            return leaf(self);
        }
        let tail = if self.0.u8(..8) == 0 { self.letters(0..=2) } else { Term::Nil };
        Term::prepend(self.several(|g| g.deep(depth - 1, leaf)), tail)
    }

    /// One of a few terms, so that they often meet, among them some that are `==` and not `=:=`.
    fn key(&mut self) -> Term {
        match self.0.u8(..8) {
            0..3 => self.int(0..=2),
            3 | 4 => float(self.pick(&[0.0, -0.0, 1.0, 1.5])),
            5 => Term::tuple([self.key()]),
            _ => self.word("a b"),
        }
    }

    fn comparable(&mut self) -> Term {
        match self.0.u8(..6) {
            0 => self.key(),
            1 | 2 => self.number(),
            3 => Term::Map([(self.key(), self.key())].into_iter().collect()),
            _ => self.term(2),
        }
    }

    fn map(&mut self, depth: u8) -> Term {
        let mut entries: Vec<_> =
            (0..self.0.u8(..5)).map(|_| (self.key(), self.term(depth))).collect();
        if self.0.u8(..8) == 0 {
            entries.extend((0..self.0.u8(..50)).map(|_| (self.int(0..=60), self.key())));
        }
        Term::Map(entries.into_iter().collect())
    }

    pub fn int(&mut self, range: RangeInclusive<i64>) -> Term {
        Term::Int(self.0.i64(range))
    }

    /// Often one near the edge of some width of integer.
    pub fn integer(&mut self) -> Term {
        let magnitude = match self.0.u8(..4) {
            0 => self.0.u16(..300).into(),
            1 => BigInt::from_bytes_le(Sign::Plus, &self.bytes(0..=20)),
            _ => {
                let edge = self.pick(&[0, 8, 16, 27, 31, 32, 53, 59, 60, 63, 64, 128, 1024]);
                (BigInt::from(1) << edge) + self.0.i8(-2..=2)
            }
        };
        if self.0.u8(..3) == 0 { -magnitude } else { magnitude }.into()
    }

    pub fn float(&mut self) -> Term {
        let magnitude = match self.0.u8(..6) {
            0 => f64::from_bits(self.0.u64(..0x7ff << 52)),
            1 => self.pick(&[0.0, 5e-324, f64::MAX, 65504.0, 65520.0, 1e15, 1e22, 1e23]),
            2 => 2f64.powi(self.pick(&[-25, -24, -14, 52, 53, 59, 63, 64, 128])),
            3 => f64::from(self.0.u16(..5000)) / self.pick(&[2.0, 8.0, 1000.0]),
            _ => self.0.f64() * 10f64.powi(self.0.i32(-8..20)),
        };
        float(if self.0.u8(..3) == 0 { -magnitude } else { magnitude })
    }

    pub fn number(&mut self) -> Term {
        if self.0.u8(..3) == 0 { self.float() } else { self.integer() }
    }

    fn bytes(&mut self, count: RangeInclusive<usize>) -> Vec<u8> {
        (0..self.0.usize(count)).map(|_| self.0.u8(..)).collect()
    }

    /// Any number of bits, which need not start on a byte of their buffer.
    pub fn bits(&mut self) -> Bits {
        let all = Bits::from(self.bytes(2..=30));
        let (start, cut) = (self.pick(&[0, 0, 3, 8]), self.pick(&[0, 0, 1, 5, 8]));
        all.part(start..all.len() - cut)
    }

    fn letters(&mut self, count: RangeInclusive<usize>) -> Term {
        Term::binary((0..self.0.usize(count)).map(|_| self.pick(b"aaabbc\xff")).collect::<Vec<_>>())
    }

    fn text(&mut self) -> String {
        let length = if self.0.u8(..30) == 0 { self.0.usize(254..258) } else { self.0.usize(..6) };
        (0..length)
            .map(|_| self.pick(&['a', 'z', 'Q', '_', ' ', '\'', '\n', 'é', 'λ', '😀']))
            .collect()
    }

    fn atom(&mut self) -> Term {
        atom(&self.text().chars().take(Atom::MAX_LENGTH).collect::<String>())
    }

    fn text_for(&mut self, name: &str) -> String {
        let mut text = match name.rsplit('_').next() {
            Some("integer") => self.integer().to_string(),
            Some("float") => self.float().to_string(),
            _ => return self.text(),
        };
        for _ in 0..self.0.u8(..3) {
            let at = self.0.usize(..=text.len());
            let end = (at + self.0.usize(..2)).min(text.len());
            let piece = self.pick(&["", "+", "-", "0", "9", ".", ",", "e", "E", "z", "_", " "]);
            text.replace_range(at..end, piece);
        }
        text
    }

    fn io_leaf(&mut self) -> Term {
        if self.0.bool() { self.int(0..=257) } else { self.letters(0..=3) }
    }

    pub fn code_point(&mut self) -> Term {
        let edge = self.pick(&[0x61, 0x61, 0x80, 0x100, 0x800, 0xd800, 0xe000, 0x10000, 0x110000]);
        self.int(edge - 2..=edge + 1)
    }

    fn character_leaf(&mut self) -> Term {
        let text = self.text();
        let bytes = match self.0.u8(..8) {
            0..3 => return self.code_point(),
            3 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            4 => self.bytes(0..=4),
            _ => text.into_bytes(),
        };
        let cut = self.0.usize(..=bytes.len());
        match self.0.u8(..6) {
            0 => Term::binary(&bytes[..cut]),
            1 => Term::list([Term::binary(&bytes[..cut]), Term::binary(&bytes[cut..])]),
            _ => Term::binary(bytes),
        }
    }

    fn part(&mut self) -> Term {
        Term::tuple([self.int(0..=5), self.int(-3..=5)])
    }

    fn search_option(&mut self) -> Term {
        match self.0.bool() {
            true => Term::tuple([atom("scope"), self.part()]),
            false => self.word("global global trim trim_all"),
        }
    }

    fn float_option(&mut self) -> Term {
        let count = if self.0.u8(..6) == 0 { self.int(230..=256) } else { self.int(-1..=22) };
        match self.0.u8(..3) {
            0 => self.word("compact compact short"),
            _ => Term::tuple([self.word("decimals decimals scientific"), count]),
        }
    }

    fn fun(&mut self) -> Term {
        let module = Atom::new(self.pick(&["m", "Odd name"]));
        let function = FunName { name: Atom::new(self.pick(&["f", "g"])), arity: self.0.u8(..3) };
        Fun::External(Mfa { module, function }).into()
    }

    fn frame(&mut self) -> Term {
        let called = if self.0.bool() { vec![self.fun()] } else { vec![atom("m"), atom("f")] };
        let details = self.0.bool().then(|| self.list(|g| g.key()));
        Term::tuple(called.into_iter().chain([self.int(0..=2)]).chain(details))
    }
}

fn float(value: f64) -> Term {
    Term::Float(Float::new(value).expect("a finite float"))
}
