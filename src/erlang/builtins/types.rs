//! Type tests, and the text of identifiers.

use num_traits::Signed;

use super::argument::{atom, require, small};
use super::arithmetic::is_number;
use super::{Builtin, Computed};
use crate::erlang::term::{Bits, Term};

/// The body that tests for a pattern.
macro_rules! is {
    ($pattern:pat) => {
        One(|term| Ok(matches!(term, $pattern).into()))
    };
}

pub(super) const TABLE: &[Builtin] = table! {
    /// Whether it is an atom.
    erlang:"is_atom"(Term) => is!(Term::Atom(_)),
    /// Whether it is `true` or `false`.
    erlang:"is_boolean"(Term) => One(|term| Ok(term.as_bool().is_some().into())),
    /// Whether it is an integer.
    erlang:"is_integer"(Term) => is!(Term::Int(_) | Term::Big(_)),
    /// Whether it is a float.
    erlang:"is_float"(Term) => is!(Term::Float(_)),
    /// Whether it is an integer or a float.
    erlang:"is_number"(Term) => One(|term| Ok(is_number(term).into())),
    /// Whether it is `[]` or a cons, whatever its tail.
    erlang:"is_list"(Term) => is!(Term::Nil | Term::Cons(_)),
    /// Whether it is a tuple.
    erlang:"is_tuple"(Term) => is!(Term::Tuple(_)),
    /// Whether it is a tuple whose first element is the atom `Tag`.
    erlang:"is_record"(Term, Tag) => Two(|term, tag| is_record(term, tag, None)),
    /// Whether it is such a tuple, of `Size` elements.
    erlang:"is_record"(Term, Tag, Size) => Any(|a| is_record(&a[0], &a[1], Some(small(&a[2])?))),
    /// Whether it is a map.
    erlang:"is_map"(Term) => is!(Term::Map(_)),
    /// Whether it is a bitstring.
    erlang:"is_bitstring"(Term) => is!(Term::Bits(_)),
    /// Whether it is a bitstring of whole bytes.
    erlang:"is_binary"(Term) => One(|term| Ok(term.as_bits().is_some_and(Bits::is_binary).into())),
    /// Whether it is a fun.
    erlang:"is_function"(Term) => is!(Term::Fun(_)),
    /// Whether it is a fun of `Arity` arguments.
    erlang:"is_function"(Term, Arity) => Two(is_function),
    /// Whether it is a process identifier.
    erlang:"is_pid"(Term) => is!(Term::Pid(_)),
    /// Whether it is a reference.
    erlang:"is_reference"(Term) => is!(Term::Ref(_)),
    /// `false`, since no term is a port.
    erlang:"is_port"(Term) => One(|_| Ok(false.into())),
    /// The text that a process identifier is printed as.
    erlang:"pid_to_list"(Pid) => One(|term| printed(term, matches!(term, Term::Pid(_)))),
    /// The text that a reference is printed as.
    erlang:"ref_to_list"(Ref) => One(|term| printed(term, matches!(term, Term::Ref(_)))),
};

fn is_record(term: &Term, tag: &Term, size: Option<i64>) -> Computed {
    atom(tag)?;
    let elements = term.as_tuple().unwrap_or_default();
    let fits = size.is_none_or(|size| size == elements.len() as i64);
    Ok((fits && elements.first() == Some(tag)).into())
}

fn is_function(term: &Term, arity: &Term) -> Computed {
    require(matches!(arity, Term::Int(0..)) || matches!(arity, Term::Big(n) if n.is_positive()))?;
    Ok(term.as_fun().is_some_and(|fun| arity.as_int() == Some(fun.arity())).into())
}

fn printed(term: &Term, has_type: bool) -> Computed {
    require(has_type).map(|()| Term::string(&term.to_string()))
}
