//! Comparison, and the operators on truth values.

use super::Builtin;
use super::argument::boolean;
use crate::erlang::term::Term;

pub(super) const TABLE: &[Builtin] = table! {
    /// Whether they are the same term.
    erlang:"=:="(A, B) => Two(|a, b| Ok((a == b).into())),
    /// Whether they are different terms.
    erlang:"=/="(A, B) => Two(|a, b| Ok((a != b).into())),
    /// Whether neither is less in the term order, in which `1` and `1.0` are equal.
    erlang:"=="(A, B) => Two(|a, b| Ok(a.compare(b).is_eq().into())),
    /// Whether one of them is less.
    erlang:"/="(A, B) => Two(|a, b| Ok(a.compare(b).is_ne().into())),
    /// Whether `A` is less.
    erlang:"<"(A, B) => Two(|a, b| Ok(a.compare(b).is_lt().into())),
    /// Whether `A` is less or equal.
    erlang:"=<"(A, B) => Two(|a, b| Ok(a.compare(b).is_le().into())),
    /// Whether `A` is greater.
    erlang:">"(A, B) => Two(|a, b| Ok(a.compare(b).is_gt().into())),
    /// Whether `A` is greater or equal.
    erlang:">="(A, B) => Two(|a, b| Ok(a.compare(b).is_ge().into())),
    /// The lesser, or `A` if they are equal.
    erlang:"min"(A, B) => Two(|a, b| Ok(if a.compare(b).is_le() { a } else { b }.clone())),
    /// The greater, or `A` if they are equal.
    erlang:"max"(A, B) => Two(|a, b| Ok(if a.compare(b).is_ge() { a } else { b }.clone())),
    /// `-1`, `0` or `1`, by the order of map keys.
    erts_internal:"cmp_term"(A, B) => Two(|a, b| Ok(Term::Int(a.cmp(b) as i64))),
    /// Whether both are `true`. Each must be `true` or `false`.
    erlang:"and"(A, B) => Two(|a, b| Ok((boolean(a)? & boolean(b)?).into())),
    /// Whether either is `true`.
    erlang:"or"(A, B) => Two(|a, b| Ok((boolean(a)? | boolean(b)?).into())),
    /// Whether exactly one is `true`.
    erlang:"xor"(A, B) => Two(|a, b| Ok((boolean(a)? ^ boolean(b)?).into())),
    /// The other truth value.
    erlang:"not"(A) => One(|a| Ok((!boolean(a)?).into())),
};
