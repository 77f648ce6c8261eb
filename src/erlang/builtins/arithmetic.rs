//! Arithmetic. Integers that fit a word are tried first; all else is kept out of line.

use std::ops::{Add, Mul, Sub};

use num_bigint::BigInt;
use num_traits::{FromPrimitive, Signed, ToPrimitive, Zero};

use super::{Builtin, Computed, Fault};
use crate::erlang::term::{Float, Term};

pub(super) const TABLE: &[Builtin] = table! {
    /// The sum.
    erlang:"+"(A, B) => Two(|a, b| word(a, b, i64::checked_add, add)),
    /// The difference.
    erlang:"-"(A, B) => Two(|a, b| word(a, b, i64::checked_sub, subtract)),
    /// The product.
    erlang:"*"(A, B) => Two(|a, b| word(a, b, i64::checked_mul, multiply)),
    /// The quotient, which is always a float.
    erlang:"/"(A, B) => Two(|a, b| floats(a, b, |a, b| a / b)),
    /// The number itself.
    erlang:"+"(A) => One(|a| is_number(a).then(|| a.clone()).ok_or_else(Fault::badarith)),
    /// The negation.
    erlang:"-"(A) => One(negate),
    /// The quotient of two integers, rounded towards zero.
    erlang:"div"(A, B) => Two(|a, b| word(a, b, i64::checked_div, quotient)),
    /// The remainder of `div`, which has the sign of `A`.
    erlang:"rem"(A, B) => Two(|a, b| word(a, b, i64::checked_rem, remainder)),
    /// Bitwise and, in two's complement of unbounded width.
    erlang:"band"(A, B) => Two(|a, b| word(a, b, |a, b| Some(a & b), and)),
    /// Bitwise or.
    erlang:"bor"(A, B) => Two(|a, b| word(a, b, |a, b| Some(a | b), or)),
    /// Bitwise exclusive or.
    erlang:"bxor"(A, B) => Two(|a, b| word(a, b, |a, b| Some(a ^ b), xor)),
    /// The bitwise complement, `-1 - A`.
    erlang:"bnot"(A) => One(|a| word(a, &Term::Int(-1), |a, b| Some(a ^ b), xor)),
    /// `A` times two to the power `N`, rounded down.
    erlang:"bsl"(A, N) => Two(|a, n| word(a, n, shift_word_left, shift_left)),
    /// `A` divided by two to the power `N`, rounded down.
    erlang:"bsr"(A, N) => Two(|a, n| word(a, n, shift_word_right, shift_right)),
    /// The absolute value.
    erlang:"abs"(A) => One(abs),
    /// The number as a float.
    erlang:"float"(A) => One(|a| finite(to_float(a).ok_or_else(Fault::badarg)?)),
    /// The number rounded to an integer, towards zero.
    erlang:"trunc"(A) => One(|a| rounded(a, f64::trunc)),
    /// The nearest integer. A half goes away from zero.
    erlang:"round"(A) => One(|a| rounded(a, f64::round)),
    /// The greatest integer that is not above the number.
    erlang:"floor"(A) => One(|a| rounded(a, f64::floor)),
    /// The least integer that is not below the number.
    erlang:"ceil"(A) => One(|a| rounded(a, f64::ceil)),
};

/// The most bits in the magnitude of an integer, as in OTP on a 64-bit machine.
pub(crate) const MAX_INTEGER_BITS: u64 = 64 * 0xffff;

/// The integer, or `system_limit` if it is too large.
pub(crate) fn bounded(integer: BigInt) -> Computed {
    if integer.bits() <= MAX_INTEGER_BITS { Ok(integer.into()) } else { Err(Fault::system_limit()) }
}

/// The float, or `badarith` if it is infinite or not a number.
pub(super) fn finite(float: f64) -> Computed {
    Float::new(float).map(Term::Float).ok_or_else(Fault::badarith)
}

/// The term as a float, if it is a number in their range.
#[inline]
pub(crate) fn to_float(term: &Term) -> Option<f64> {
    match term {
        Term::Float(float) => Some(float.get()),
        Term::Int(int) => Some(*int as f64),
        Term::Big(big) => big_to_float(big),
        _ => None,
    }
}

/// OTP rounds after each word of the integer, so its float is not always the nearest.
fn big_to_float(big: &BigInt) -> Option<f64> {
    let size = big.iter_u64_digits().rev().fold(0.0, |sum, word| sum * 2f64.powi(64) + word as f64);
    size.is_finite().then_some(if big.is_negative() { -size } else { size })
}

pub(super) fn is_number(term: &Term) -> bool {
    matches!(term, Term::Int(_) | Term::Big(_) | Term::Float(_))
}

/// Computes in a word if the operands and the result fit one, and otherwise in general.
#[inline(always)]
fn word(
    a: &Term,
    b: &Term,
    in_word: impl Fn(i64, i64) -> Option<i64>,
    in_general: fn(&Term, &Term) -> Computed,
) -> Computed {
    if let (Term::Int(a), Term::Int(b)) = (a, b)
        && let Some(result) = in_word(*a, *b)
    {
        return Ok(Term::Int(result));
    }
    in_general(a, b)
}

#[inline(never)]
fn integers(a: &Term, b: &Term, operation: fn(&BigInt, &BigInt) -> BigInt) -> Computed {
    let (a, b) = a.to_bigint().zip(b.to_bigint()).ok_or_else(Fault::badarith)?;
    bounded(operation(&a, &b))
}

#[inline]
fn floats(a: &Term, b: &Term, operation: impl Fn(f64, f64) -> f64) -> Computed {
    let (a, b) = to_float(a).zip(to_float(b)).ok_or_else(Fault::badarith)?;
    finite(operation(a, b))
}

/// One float makes the whole operation one on floats.
#[inline]
fn numbers(
    a: &Term,
    b: &Term,
    on_floats: impl Fn(f64, f64) -> f64,
    on_integers: fn(&BigInt, &BigInt) -> BigInt,
) -> Computed {
    match (a, b) {
        (Term::Float(_), _) | (_, Term::Float(_)) => floats(a, b, on_floats),
        _ => integers(a, b, on_integers),
    }
}

#[inline(never)]
fn add(a: &Term, b: &Term) -> Computed {
    numbers(a, b, f64::add, |a, b| a + b)
}

#[inline(never)]
fn subtract(a: &Term, b: &Term) -> Computed {
    numbers(a, b, f64::sub, |a, b| a - b)
}

#[inline(never)]
fn multiply(a: &Term, b: &Term) -> Computed {
    numbers(a, b, f64::mul, |a, b| a * b)
}

fn quotient(a: &Term, b: &Term) -> Computed {
    integers(a, divisor(b)?, |a, b| a / b)
}

fn remainder(a: &Term, b: &Term) -> Computed {
    integers(a, divisor(b)?, |a, b| a % b)
}

fn divisor(term: &Term) -> Computed<&Term> {
    if matches!(term, Term::Int(0)) { Err(Fault::badarith()) } else { Ok(term) }
}

fn and(a: &Term, b: &Term) -> Computed {
    integers(a, b, |a, b| a & b)
}

fn or(a: &Term, b: &Term) -> Computed {
    integers(a, b, |a, b| a | b)
}

fn xor(a: &Term, b: &Term) -> Computed {
    integers(a, b, |a, b| a ^ b)
}

fn negate(a: &Term) -> Computed {
    match a {
        Term::Float(float) => finite(-float.get()),
        _ => word(&Term::Int(0), a, i64::checked_sub, subtract),
    }
}

fn abs(a: &Term) -> Computed {
    match a {
        Term::Float(float) => finite(float.get().abs()),
        Term::Int(0..) => Ok(a.clone()),
        Term::Int(_) => negate(a),
        Term::Big(big) => Ok(big.abs().into()),
        _ => Err(Fault::badarg()),
    }
}

#[inline]
fn shift_word_left(int: i64, count: i64) -> Option<i64> {
    let shifted = int.checked_shl(count.try_into().ok()?)?;
    (shifted >> count == int).then_some(shifted)
}

#[inline]
fn shift_word_right(int: i64, count: i64) -> Option<i64> {
    int.checked_shr(count.try_into().ok()?)
}

#[inline(never)]
fn shift_left(a: &Term, count: &Term) -> Computed {
    let (a, count) = a.to_bigint().zip(count.to_bigint()).ok_or_else(Fault::badarith)?;
    // A longer shift has the same outcome as this one, and must not be carried out.
    let distance = count.magnitude().to_u64().unwrap_or(u64::MAX).min(MAX_INTEGER_BITS);
    bounded(if count.is_negative() || a.is_zero() { &*a >> distance } else { &*a << distance })
}

#[inline(never)]
fn shift_right(a: &Term, count: &Term) -> Computed {
    shift_left(a, &negate(count)?)
}

fn rounded(a: &Term, round: fn(f64) -> f64) -> Computed {
    match a {
        Term::Int(_) | Term::Big(_) => Some(a.clone()),
        Term::Float(float) => {
            let whole = round(float.get());
            whole.to_i64().map(Term::Int).or_else(|| BigInt::from_f64(whole).map(Term::from))
        }
        _ => None,
    }
    .ok_or_else(Fault::badarg)
}
