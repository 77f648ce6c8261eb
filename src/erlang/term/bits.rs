//! Bitstrings.
//!
//! A bitstring is a window on a shared buffer, so taking a part copies nothing. A buffer only
//! grows, which no window can see, so appending to the window that ends it copies nothing either.

use std::cell::{Ref, RefCell};
use std::ops::{Deref, Range};
use std::rc::Rc;

use itertools::Either;

use super::Term;

/// A sequence of any number of bits.
#[derive(Clone)]
pub struct Bits(Rc<Window>);

struct Window {
    buffer: Rc<RefCell<Buffer>>,
    range: Range<usize>,
}

#[derive(Default)]
struct Buffer {
    /// The bits past `len` are zero.
    bytes: Vec<u8>,
    len: usize,
    /// Only the result of an append is appended to in place. Otherwise a small constant would
    /// keep alive whatever was once put after it.
    growing: bool,
}

impl Bits {
    /// The number of bits.
    pub fn len(&self) -> usize {
        self.0.range.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.range.is_empty()
    }

    /// Whether it is a whole number of bytes.
    pub fn is_binary(&self) -> bool {
        self.len().is_multiple_of(8)
    }

    /// The bits in a range, which must lie within it.
    #[inline]
    pub fn part(&self, range: Range<usize>) -> Self {
        Self(Rc::new(Window { buffer: Rc::clone(&self.0.buffer), range: self.absolute(range) }))
    }

    /// The bytes, with zero bits after the last if it is not whole.
    pub fn bytes(&self) -> impl Deref<Target = [u8]> {
        self.bytes_in(0..self.len())
    }

    /// The bytes of the bits in a range, which must lie within it.
    pub fn bytes_in(&self, range: Range<usize>) -> impl Deref<Target = [u8]> {
        let range = self.absolute(range);
        let (first, shift, count) = (range.start / 8, range.start % 8, range.len().div_ceil(8));
        let bytes = Ref::map(self.0.buffer.borrow(), |buffer| &buffer.bytes[first..]);
        if shift == 0 && range.len().is_multiple_of(8) {
            return Either::Left(Ref::map(bytes, |bytes| &bytes[..count]));
        }
        let pair = |at| u16::from_be_bytes([bytes[at], bytes.get(at + 1).copied().unwrap_or(0)]);
        let mut shifted: Vec<u8> = (0..count).map(|at| (pair(at) >> (8 - shift)) as u8).collect();
        clear_padding(&mut shifted, range.len());
        Either::Right(shifted)
    }

    /// At most 64 bits, which must lie within it, as a big-endian number.
    #[inline]
    pub fn word(&self, offset: usize, count: usize) -> u64 {
        let Range { start, end } = self.absolute(offset..offset + count);
        let bytes = &self.0.buffer.borrow().bytes[start / 8..end.div_ceil(8)];
        if let ([byte], 8) = (bytes, count) {
            return (*byte).into();
        }
        let wide = bytes.iter().fold(0, |wide, byte| wide << 8 | u128::from(*byte));
        (wide >> (end.wrapping_neg() % 8) & ((1 << count) - 1)) as u64
    }

    #[inline]
    fn absolute(&self, range: Range<usize>) -> Range<usize> {
        assert!(range.start <= range.end && range.end <= self.len());
        self.0.range.start + range.start..self.0.range.start + range.end
    }
}

impl From<Vec<u8>> for Bits {
    fn from(bytes: Vec<u8>) -> Self {
        let buffer = Buffer { len: bytes.len() * 8, bytes, growing: false };
        BitsBuilder(Rc::new(RefCell::new(buffer))).finish()
    }
}

impl Term {
    /// The binary of these bytes.
    pub fn binary(bytes: impl Into<Vec<u8>>) -> Self {
        Self::Bits(bytes.into().into())
    }
}

/// A bitstring under construction.
#[derive(Default)]
pub struct BitsBuilder(Rc<RefCell<Buffer>>);

impl BitsBuilder {
    /// Starts with the bits of `prefix`, in place if nothing was put after them yet.
    pub fn after(prefix: &Bits) -> Self {
        let Window { buffer, range } = &*prefix.0;
        if buffer.borrow().growing && *range == (0..buffer.borrow().len) {
            return Self(Rc::clone(buffer));
        }
        let buffer = Buffer { bytes: prefix.bytes().to_vec(), len: prefix.len(), growing: true };
        Self(Rc::new(RefCell::new(buffer)))
    }

    /// The number of bits so far.
    pub fn bit_size(&self) -> usize {
        self.0.borrow().len
    }

    /// Appends the first `count` bits of some bytes.
    pub fn push(&mut self, source: &[u8], count: usize) {
        let source = &source[..count.div_ceil(8)];
        let Buffer { bytes, len, .. } = &mut *self.0.borrow_mut();
        match *len % 8 {
            0 => bytes.extend_from_slice(source),
            used => {
                for byte in source {
                    let last = bytes.len() - 1;
                    bytes[last] |= byte >> used;
                    bytes.push(byte << (8 - used));
                }
            }
        }
        *len += count;
        bytes.truncate(len.div_ceil(8));
        clear_padding(bytes, *len);
    }

    /// Appends the first `count` bits of a bitstring.
    pub fn push_bits(&mut self, bits: &Bits, count: usize) {
        if Rc::ptr_eq(&self.0, &bits.0.buffer) {
            let copy = bits.bytes_in(0..count).to_vec();
            self.push(&copy, count);
        } else {
            self.push(&bits.bytes_in(0..count), count);
        }
    }

    /// The bits so far.
    pub fn finish(self) -> Bits {
        Bits(Rc::new(Window { range: 0..self.bit_size(), buffer: self.0 }))
    }
}

fn clear_padding(bytes: &mut [u8], len: usize) {
    if let Some(last) = bytes.last_mut() {
        *last &= u8::MAX << ((8 - len % 8) % 8);
    }
}
