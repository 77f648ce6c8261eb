//! OTP's two portable hashes of terms. They fix the order of a `dict`, so they are computed as OTP
//! computes them, to the bit.

use std::mem::take;
use std::num::Wrapping;

use num_bigint::Sign;

use super::argument::within;
use super::room::unshared;
use super::{Builtin, Computed};
use crate::erlang::atom::Atom;
use crate::erlang::term::{Bits, Float, Fun, Term};

pub(super) const TABLE: &[Builtin] = table! {
    /// A hash of the term from 0 to 2<sup>27</sup> − 1, the same on every machine.
    erlang:"phash2"(Term) =>
        One(|term| Ok(Term::Int(i64::from(phash2(unshared(term)?)) % (1 << 27)))),
    /// A hash from 0 to `Range` − 1, for a range from 1 to 2<sup>32</sup>.
    erlang:"phash2"(Term, Range) =>
        Two(|term, n| Ok(Term::Int(i64::from(phash2(unshared(term)?)) % range(n)?))),
    /// An older hash, from 1 to `Range`.
    erlang:"phash"(Term, Range) =>
        Two(|term, n| Ok(Term::Int(i64::from(phash(unshared(term)?)) % range(n)? + 1))),
};

fn range(term: &Term) -> Computed<i64> {
    within(term, 1..=1 << 32)
}

/// Peter Weinberger's hash of the text, where a Latin-1 character counts as one byte.
fn atom_hash(atom: Atom) -> u32 {
    let step = |hash: u32, byte: &u8| {
        let hash = (hash << 4).wrapping_add((*byte).into());
        (hash ^ (hash >> 24 & 0xf0)) & 0x0fff_ffff
    };
    atom.text().chars().fold(0, |hash, char| match u8::try_from(char) {
        Ok(byte) => step(hash, &byte),
        Err(_) => char.encode_utf8(&mut [0; 4]).as_bytes().iter().fold(hash, step),
    })
}

/// The high and low halves of a float, with no sign on zero.
fn halves(float: Float) -> (u32, u32) {
    let bits = (float.get() + 0.0).to_bits();
    ((bits >> 32) as u32, bits as u32)
}

/// Whether an integer is negative, and its magnitude in digits of 32 bits, least significant first.
fn digits(integer: &Term) -> (bool, Vec<u32>) {
    let (sign, digits) = integer.to_bigint().unwrap_or_default().to_u32_digits();
    (sign == Sign::Minus, if digits.is_empty() { vec![0] } else { digits })
}

/// The number of bits after the last whole byte, and their value, if there are any.
fn last_bits(bits: &Bits) -> Option<(u32, u32)> {
    let count = bits.len() % 8;
    (count > 0).then(|| (count as u32, bits.word(bits.len() - count, count) as u32))
}

/// The primes that `phash` multiplies by. A kind of term is told by which of them it uses.
const PRIMES: [u32; 14] = [
    268440163, 268439161, 268435459, 268436141, 268438633, 268437017, 268438039, 268437511,
    268439627, 268440479, 268440577, 268440581, 268440593, 268440611,
];

/// A polynomial in the parts of the term.
fn phash(term: &Term) -> u32 {
    enum Work<'a> {
        Term(&'a Term),
        /// What follows an element of a list.
        Tail(&'a Term),
        Step(usize, u32),
    }
    let mut hash = 0u32;
    let mut step = |prime: usize, n: u32| hash = hash.wrapping_mul(PRIMES[prime]).wrapping_add(n);
    let bytes = |word: u32| word.to_le_bytes().map(u32::from);
    let mut pending = vec![Work::Term(term)];
    while let Some(work) = pending.pop() {
        let term = match work {
            Work::Term(term) | Work::Tail(term @ Term::Cons(_)) => term,
            Work::Tail(end) => {
                pending.push(Work::Step(7, 0));
                end
            }
            Work::Step(prime, n) => {
                step(prime, n);
                continue;
            }
        };
        match term {
            Term::Nil => step(2, 1),
            Term::Atom(atom) => step(0, atom_hash(*atom)),
            Term::Int(_) | Term::Big(_) => {
                let (negative, digits) = digits(term);
                digits.into_iter().flat_map(bytes).for_each(|byte| step(1, byte));
                step(if negative { 3 } else { 2 }, 0);
            }
            Term::Float(float) => step(5, halves(*float).0 ^ halves(*float).1),
            Term::Pid(pid) => step(4, pid.0 as u32),
            Term::Ref(reference) => step(8, reference.0 as u32),
            Term::Cons(cell) => {
                let byte = cell.head.as_int::<u8>().map(|byte| Work::Step(1, byte.into()));
                pending.extend([Work::Tail(&cell.tail), byte.unwrap_or(Work::Term(&cell.head))]);
            }
            Term::Tuple(tuple) => {
                pending.push(Work::Step(8, tuple.len() as u32));
                pending.extend(tuple.iter().rev().map(Work::Term));
            }
            Term::Map(_) => step(12, PRIMES[13].wrapping_add(phash2(term))),
            Term::Bits(bits) => {
                let size = bits.len() / 8;
                bits.bytes_in(0..size * 8).iter().for_each(|byte| step(0, (*byte).into()));
                if let Some((count, value)) = last_bits(bits) {
                    step(0, value);
                    step(11, count);
                }
                step(3, size as u32);
            }
            Term::Fun(fun) => {
                step(10, fun.arity() as u32);
                step(0, atom_hash(fun.name().module));
                step(0, atom_hash(fun.name().function.name));
                if let Fun::Closure(closure) = &**fun {
                    pending.extend(closure.captured().iter().rev().map(Work::Term));
                }
            }
        }
    }
    hash
}

/// The state of Bob Jenkins's hash of 1996, into which `phash2` stirs each part of a term.
#[derive(Default)]
struct Jenkins(u32);

impl Jenkins {
    const GOLDEN_RATIO: u32 = 0x9e37_79b9;

    fn mix(words: [u32; 3]) -> [u32; 3] {
        let [mut a, mut b, mut c] = words.map(Wrapping);
        for (first, second, third) in [(13, 8, 13), (12, 16, 5), (3, 10, 15)] {
            a = (a - b - c) ^ (c >> first);
            b = (b - c - a) ^ (a << second);
            c = (c - a - b) ^ (b >> third);
        }
        [a.0, b.0, c.0]
    }

    /// Stirs in two words. A kind of term is told by its multiple of the golden ratio.
    fn stir(&mut self, kind: u32, a: u32, b: u32) {
        let salt = Self::GOLDEN_RATIO.wrapping_mul(kind);
        self.0 = Self::mix([salt.wrapping_add(a), salt.wrapping_add(b), self.0])[2];
    }

    fn stir_bits(&mut self, bits: &Bits) {
        self.0 = self.0.wrapping_add(Self::GOLDEN_RATIO.wrapping_mul(13));
        if bits.is_empty() {
            return;
        }
        let bytes = bits.bytes_in(0..bits.len() / 8 * 8);
        let (blocks, rest) = bytes.as_chunks::<12>();
        // In the last block the third word starts one byte late, to leave room for the length.
        let mut last = [0; 12];
        rest.iter().enumerate().for_each(|(at, byte)| last[at + at / 8] = *byte);
        let absorb = |state: [u32; 3], block: &[u8; 12]| {
            let word = |at: usize| u32::from_le_bytes(block.as_chunks().0[at]);
            Self::mix([0, 1, 2].map(|at| state[at].wrapping_add(word(at))))
        };
        let [a, b, c] =
            blocks.iter().fold([Self::GOLDEN_RATIO, Self::GOLDEN_RATIO, self.0], absorb);
        self.0 = absorb([a, b, c.wrapping_add(bytes.len() as u32)], &last)[2];
        if let Some((count, value)) = last_bits(bits) {
            self.stir(15, count, value);
        }
    }

    fn stir_integer(&mut self, integer: &Term) {
        match integer.as_int::<i32>().filter(|small| (-(1 << 27)..1 << 27).contains(small)) {
            Some(small) => {
                if small < 0 {
                    self.stir(1, small.unsigned_abs(), 0);
                }
                self.stir(1, small as u32, 0);
            }
            None => {
                let (negative, digits) = digits(integer);
                for pair in digits.chunks(2) {
                    let high = pair.get(1).copied().unwrap_or(0);
                    self.stir(if negative { 10 } else { 11 }, pair[0], high);
                }
            }
        }
    }

    /// Stirs in the bytes that a list starts with, four at a time, and gives the rest.
    fn stir_string<'a>(&mut self, mut list: &'a Term) -> &'a Term {
        let (mut word, mut count) = (0, 0);
        while let Term::Cons(cell) = list
            && let Some(byte) = cell.head.as_int::<u8>()
        {
            (word, count, list) = (word << 8 | u32::from(byte), (count + 1) % 4, &cell.tail);
            if count == 0 {
                self.stir(4, take(&mut word), 0);
            }
        }
        if count > 0 {
            self.stir(4, word, 0);
        }
        list
    }
}

fn phash2(term: &Term) -> u32 {
    /// The entries of a map are hashed apart and joined by exclusive or, so their order is lost.
    enum Work<'a> {
        Term(&'a Term),
        EndEntry,
        EndMap { outer_hash: u32, outer_entries: u32 },
    }
    let (mut hash, mut entries) = (Jenkins::default(), 0);
    let mut pending = vec![Work::Term(term)];
    while let Some(work) = pending.pop() {
        match work {
            Work::EndEntry => entries ^= take(&mut hash.0),
            Work::EndMap { outer_hash, outer_entries } => {
                hash.0 = outer_hash;
                hash.stir(19, entries, 0);
                entries = outer_entries;
            }
            Work::Term(Term::Nil) => hash.stir(2, 2, 0),
            Work::Term(Term::Atom(atom)) if hash.0 == 0 => hash.0 = atom_hash(*atom),
            Work::Term(Term::Atom(atom)) => hash.stir(3, atom_hash(*atom), 0),
            Work::Term(integer @ (Term::Int(_) | Term::Big(_))) => hash.stir_integer(integer),
            Work::Term(Term::Float(float)) => hash.stir(12, halves(*float).0, halves(*float).1),
            Work::Term(Term::Pid(pid)) => hash.stir(5, pid.0 as u32, 0),
            Work::Term(Term::Ref(reference)) => hash.stir(7, reference.0 as u32, 0),
            Work::Term(Term::Bits(bits)) => hash.stir_bits(bits),
            Work::Term(list @ Term::Cons(_)) => match hash.stir_string(list) {
                Term::Cons(cell) => pending.extend([&cell.tail, &cell.head].map(Work::Term)),
                end => pending.push(Work::Term(end)),
            },
            Work::Term(Term::Tuple(tuple)) => {
                hash.stir(9, tuple.len() as u32, 0);
                pending.extend(tuple.iter().rev().map(Work::Term));
            }
            Work::Term(Term::Map(map)) => {
                hash.stir(16, map.len() as u32, 0);
                if !map.is_empty() {
                    let (outer_hash, outer_entries) = (take(&mut hash.0), take(&mut entries));
                    pending.push(Work::EndMap { outer_hash, outer_entries });
                    let entry = |(key, value)| [Work::EndEntry, Work::Term(value), Work::Term(key)];
                    pending.extend(map.iter().flat_map(entry));
                }
            }
            Work::Term(Term::Fun(fun)) => {
                hash.stir(1, fun.arity() as u32, atom_hash(fun.name().module));
                hash.stir(14, atom_hash(fun.name().function.name), 0);
                if let Fun::Closure(closure) = &**fun {
                    pending.extend(closure.captured().iter().rev().map(Work::Term));
                }
            }
        }
    }
    hash.0
}
