//! The two orders on terms, with equality and hashing.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use num_bigint::{BigInt, Sign};
use num_traits::FromPrimitive;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::{Fun, Term};

/// How an integer and a float are compared.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Numbers {
    /// By their values, so that `1` and `1.0` are equal.
    ByValue,
    /// Every integer comes before every float, and `-0.0` before `0.0`.
    Exactly,
}

/// The kinds of term, from least to greatest.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Rank {
    Number,
    Atom,
    Ref,
    Closure,
    ExternalFun,
    Pid,
    Tuple,
    Map,
    Nil,
    Cons,
    Bits,
}

/// Terms with more parts than this may owe them to sharing.
const MANY_PARTS: usize = 1 << 12;

/// Pairs of parts that are still to be compared, the next one last.
type Pending<'a> = SmallVec<[(&'a Term, &'a Term, Numbers); 8]>;

impl Term {
    /// The term order: that of `<` and `==`.
    #[inline]
    pub fn compare(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a.cmp(b),
            _ => compare(self, other, Numbers::ByValue),
        }
    }

    fn rank(&self) -> Rank {
        match self {
            Self::Int(_) | Self::Big(_) | Self::Float(_) => Rank::Number,
            Self::Atom(_) => Rank::Atom,
            Self::Ref(_) => Rank::Ref,
            Self::Fun(fun) if matches!(**fun, Fun::Closure(_)) => Rank::Closure,
            Self::Fun(_) => Rank::ExternalFun,
            Self::Pid(_) => Rank::Pid,
            Self::Tuple(_) => Rank::Tuple,
            Self::Map(_) => Rank::Map,
            Self::Nil => Rank::Nil,
            Self::Cons(_) => Rank::Cons,
            Self::Bits(_) => Rank::Bits,
        }
    }
}

fn compare(a: &Term, b: &Term, numbers: Numbers) -> Ordering {
    let mut pending = Pending::new();
    let mut order = compare_tops(a, b, numbers, &mut pending);
    for _ in 0..MANY_PARTS {
        let (Equal, Some((a, b, numbers))) = (order, pending.pop()) else { return order };
        order = compare_tops(a, b, numbers, &mut pending);
    }
    order.then_with(|| compare_shared(pending))
}

/// Goes on with a long comparison. A pair of parts that comes up again was equal the first time,
/// so skipping it keeps shared terms from taking exponential time.
#[cold]
fn compare_shared(mut pending: Pending) -> Ordering {
    let (mut order, mut seen) = (Equal, FxHashSet::default());
    while order == Equal
        && let Some((a, b, numbers)) = pending.pop()
    {
        let addresses = a.address().zip(b.address());
        let addresses = addresses.filter(|_| a.may_be_shared() || b.may_be_shared());
        if addresses.is_none_or(|addresses| seen.insert((addresses, numbers))) {
            order = compare_tops(a, b, numbers, &mut pending);
        }
    }
    order
}

/// Compares all but the parts of two terms, and leaves those for later.
#[inline]
fn compare_tops<'a>(
    a: &'a Term,
    b: &'a Term,
    numbers: Numbers,
    pending: &mut Pending<'a>,
) -> Ordering {
    let mut compare_rows = |a: &'a [Term], b: &'a [Term]| {
        if a.len() == b.len() && !std::ptr::eq(a, b) {
            pending.extend(a.iter().zip(b).rev().map(|(a, b)| (a, b, numbers)));
        }
        a.len().cmp(&b.len())
    };
    match (a, b) {
        (Term::Int(a), Term::Int(b)) => a.cmp(b),
        (Term::Atom(a), Term::Atom(b)) => a.cmp(b),
        (Term::Pid(a), Term::Pid(b)) => a.cmp(b),
        (Term::Ref(a), Term::Ref(b)) => a.cmp(b),
        (Term::Big(a), Term::Big(b)) => a.cmp(b),
        (Term::Big(a), Term::Int(_)) => a.sign().cmp(&Sign::NoSign),
        (Term::Float(a), Term::Float(b)) => match numbers {
            Numbers::ByValue if a.get() == b.get() => Equal,
            _ => a.get().total_cmp(&b.get()),
        },
        (Term::Float(a), Term::Int(_) | Term::Big(_)) => match numbers {
            Numbers::ByValue => compare_float_with_integer(a.get(), b),
            Numbers::Exactly => Greater,
        },
        (Term::Int(_), Term::Big(_)) | (Term::Int(_) | Term::Big(_), Term::Float(_)) => {
            compare(b, a, numbers).reverse()
        }
        (Term::Tuple(a), Term::Tuple(b)) => compare_rows(a, b),
        (Term::Cons(a), Term::Cons(b)) => {
            if !Rc::ptr_eq(a, b) {
                pending.push((&a.tail, &b.tail, numbers));
                pending.push((&a.head, &b.head, numbers));
            }
            Equal
        }
        (Term::Map(a), Term::Map(b)) => {
            if a.len() == b.len() && !a.is_same(b) {
                let pairs = || a.iter().rev().zip(b.iter().rev());
                pending.extend(pairs().map(|((_, a), (_, b))| (a, b, numbers)));
                pending.extend(pairs().map(|((a, _), (b, _))| (a, b, Numbers::Exactly)));
            }
            a.len().cmp(&b.len())
        }
        (Term::Bits(a), Term::Bits(b)) => {
            let common = 0..a.len().min(b.len());
            (*a.bytes_in(common.clone())).cmp(&b.bytes_in(common)).then(a.len().cmp(&b.len()))
        }
        (Term::Fun(f), Term::Fun(g)) => match (&**f, &**g) {
            (Fun::Closure(f), Fun::Closure(g)) => {
                f.label.cmp(&g.label).then_with(|| compare_rows(f.captured(), g.captured()))
            }
            (Fun::External(f), Fun::External(g)) => f.cmp(g),
            _ => a.rank().cmp(&b.rank()),
        },
        _ => a.rank().cmp(&b.rank()),
    }
}

/// Compares the two numbers themselves: neither is rounded to the other's type.
fn compare_float_with_integer(float: f64, integer: &Term) -> Ordering {
    const EXACT_AS_FLOAT: u64 = 1 << f64::MANTISSA_DIGITS;
    match integer {
        Term::Int(int) if int.unsigned_abs() <= EXACT_AS_FLOAT => {
            float.partial_cmp(&(*int as f64)).unwrap_or(Less)
        }
        // A float with a fraction is smaller in size than this integer, so none is lost that counts.
        _ => BigInt::from_f64(float).as_ref().cmp(&integer.to_bigint().as_deref()),
    }
}

impl PartialEq for Term {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Atom(a), Self::Atom(b)) => a == b,
            (Self::Nil, Self::Nil) => true,
            (Self::Int(_) | Self::Atom(_) | Self::Nil, _) => false,
            _ => compare(self, other, Numbers::Exactly) == Equal,
        }
    }
}

impl Eq for Term {}

impl Ord for Term {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a.cmp(b),
            _ => compare(self, other, Numbers::Exactly),
        }
    }
}

impl PartialOrd for Term {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Of a very large term, only the first parts count.
impl Hash for Term {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let mut pending = SmallVec::<[&Term; 8]>::from_elem(self, 1);
        for _ in 0..16 * MANY_PARTS {
            let Some(term) = pending.pop() else { return };
            term.rank().hash(state);
            match term {
                Self::Nil => {}
                Self::Int(int) => int.hash(state),
                Self::Float(float) => float.hash(state),
                Self::Atom(atom) => atom.hash(state),
                Self::Pid(pid) => pid.hash(state),
                Self::Ref(reference) => reference.hash(state),
                Self::Big(big) => big.hash(state),
                Self::Bits(bits) => bits.bytes().hash(state),
                Self::Cons(cell) => pending.extend([&cell.tail, &cell.head]),
                Self::Tuple(tuple) => {
                    tuple.len().hash(state);
                    pending.extend(tuple.iter());
                }
                Self::Map(map) => {
                    map.len().hash(state);
                    pending.extend(map.iter().flat_map(|(key, value)| [key, value]));
                }
                Self::Fun(fun) => match &**fun {
                    Fun::External(name) => name.hash(state),
                    Fun::Closure(closure) => {
                        closure.label.hash(state);
                        pending.extend(closure.captured());
                    }
                },
            }
        }
    }
}
