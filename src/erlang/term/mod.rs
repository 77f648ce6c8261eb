//! Values.
//!
//! A [`Term`] is two words: a tag, and a number or a counted pointer. Terms never change and
//! cannot form a cycle, so counting references frees all that is dead, cloning takes constant
//! time, and a part with one owner may be updated in place. Nothing here recurses on the native
//! stack as deep as a term goes.

mod bits;
mod fun;
mod list;
mod map;
mod order;
mod parts;
mod print;
mod read;
mod release;
mod tuple;

use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

pub use bits::{Bits, BitsBuilder};
pub use fun::{Closure, Fun, Label};
pub use list::{Cons, Elements};
pub use map::Map;
pub use print::ErlangAtom;
pub use read::Invocation;
pub use tuple::Tuple;

use super::atom::Atom;

/// A value. `==` is Erlang's `=:=`, and `<` is the order of map keys.
#[derive(Clone, Default)]
pub enum Term {
    /// `[]`
    #[default]
    Nil,
    /// An integer that fits a word.
    Int(i64),
    /// A float.
    Float(Float),
    /// An atom.
    Atom(Atom),
    /// A process identifier.
    Pid(Pid),
    /// A reference.
    Ref(Ref),
    /// An integer that does not fit a word. `Term::from` keeps the two kinds apart.
    Big(Rc<BigInt>),
    /// `[head|tail]`
    Cons(Rc<Cons>),
    /// A tuple.
    Tuple(Tuple),
    /// A map.
    Map(Map),
    /// A bitstring.
    Bits(Bits),
    /// A fun.
    Fun(Rc<Fun>),
}

/// A finite float. It is kept as its bits so that a term can travel in two integer registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Float(u64);

impl Float {
    /// The float, unless it is infinite or not a number.
    pub fn new(value: f64) -> Option<Self> {
        value.is_finite().then_some(Self(value.to_bits()))
    }

    /// Its value.
    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

/// A process identifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pid(pub u64);

/// A reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ref(pub u64);

impl Term {
    /// Whether the term owns nothing, so that dropping it does nothing.
    #[inline(always)]
    pub fn is_immediate(&self) -> bool {
        matches!(
            self,
            Self::Nil | Self::Int(_) | Self::Float(_) | Self::Atom(_) | Self::Pid(_) | Self::Ref(_)
        )
    }

    /// Lets go of whatever the term owns, with no call where that is nothing.
    #[inline(always)]
    pub fn clear(&mut self) {
        #[inline(never)]
        fn drop_owner(term: &mut Term) {
            *term = Term::Nil;
        }

        if !self.is_immediate() {
            drop_owner(self);
        }
    }

    /// The atom, if this is one.
    pub fn as_atom(&self) -> Option<Atom> {
        if let Self::Atom(atom) = self { Some(*atom) } else { None }
    }

    /// The truth value, if this is `'true'` or `'false'`.
    #[inline]
    pub fn as_bool(&self) -> Option<bool> {
        let atom = self.as_atom()?;
        (atom == Atom::TRUE || atom == Atom::FALSE).then_some(atom == Atom::TRUE)
    }

    /// The integer, if this is one that a `T` holds.
    pub fn as_int<T: TryFrom<i64>>(&self) -> Option<T> {
        if let Self::Int(int) = self { T::try_from(*int).ok() } else { None }
    }

    /// The integer, if this is one of any size.
    pub fn to_bigint(&self) -> Option<std::borrow::Cow<'_, BigInt>> {
        match self {
            Self::Int(int) => Some(std::borrow::Cow::Owned((*int).into())),
            Self::Big(big) => Some(std::borrow::Cow::Borrowed(big)),
            _ => None,
        }
    }

    /// The elements, if this is a tuple.
    pub fn as_tuple(&self) -> Option<&[Term]> {
        if let Self::Tuple(tuple) = self { Some(tuple) } else { None }
    }

    /// The map, if this is one.
    pub fn as_map(&self) -> Option<&Map> {
        if let Self::Map(map) = self { Some(map) } else { None }
    }

    /// The bitstring, if this is one.
    pub fn as_bits(&self) -> Option<&Bits> {
        if let Self::Bits(bits) = self { Some(bits) } else { None }
    }

    /// The fun, if this is one.
    pub fn as_fun(&self) -> Option<&Fun> {
        if let Self::Fun(fun) = self { Some(fun) } else { None }
    }

    /// The closure, if this is one.
    #[inline]
    pub fn as_closure(&self) -> Option<&Closure> {
        if let Fun::Closure(closure) = self.as_fun()? { Some(closure) } else { None }
    }

    /// A tuple of these elements.
    #[inline]
    pub fn tuple(elements: impl IntoIterator<Item = Term>) -> Self {
        Self::Tuple(elements.into_iter().collect())
    }
}

impl From<Atom> for Term {
    fn from(atom: Atom) -> Self {
        Self::Atom(atom)
    }
}

impl From<bool> for Term {
    fn from(truth: bool) -> Self {
        Self::Atom(truth.into())
    }
}

impl From<i64> for Term {
    fn from(int: i64) -> Self {
        Self::Int(int)
    }
}

impl From<usize> for Term {
    fn from(count: usize) -> Self {
        i64::try_from(count).map_or_else(|_| BigInt::from(count).into(), Self::Int)
    }
}

impl From<BigInt> for Term {
    fn from(big: BigInt) -> Self {
        big.to_i64().map_or_else(|| Self::Big(Rc::new(big)), Self::Int)
    }
}

impl From<Fun> for Term {
    fn from(fun: Fun) -> Self {
        Self::Fun(Rc::new(fun))
    }
}
