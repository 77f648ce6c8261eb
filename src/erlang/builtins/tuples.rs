//! Tuples. Positions count from 1.

use std::iter::repeat_n;
use std::mem::take;

use super::argument::{list, pair, require, tuple, within};
use super::{Builtin, Computed};
use crate::erlang::term::{Term, Tuple};

pub(super) const TABLE: &[Builtin] = table! {
    /// The number of elements.
    erlang:"tuple_size"(Tuple) => One(|term| Ok(tuple(term)?.len().into())),
    /// The element at position `N`, counted from 1.
    erlang:"element"(N, Tuple) => Two(element),
    /// The tuple with `Value` in place of element `N`.
    erlang:"setelement"(N, Tuple, Value) => Any(setelement),
    /// The tuple with `Value` after its last element.
    erlang:"append_element"(Tuple, Value) => Any(|a| joined([tuple(&a[0])?, &a[1..]])),
    /// The tuple with `Value` put in, so that it is element `N`.
    erlang:"insert_element"(N, Tuple, Value) => Any(insert_element),
    /// The tuple without element `N`.
    erlang:"delete_element"(N, Tuple) => Two(delete_element),
    /// A tuple of `Size` copies of `Value`.
    erlang:"make_tuple"(Size, Value) => Two(|size, value| make_tuple(size, value, &Term::Nil)),
    /// The same, but each `{N,V}` of the list puts `V` at position `N`.
    erlang:"make_tuple"(Size, Value, List) => Any(|a| make_tuple(&a[0], &a[1], &a[2])),
    /// The list of the elements.
    erlang:"tuple_to_list"(Tuple) => One(|term| Ok(Term::list(tuple(term)?.iter().cloned()))),
    /// The tuple of the elements.
    erlang:"list_to_tuple"(List) => One(list_to_tuple),
};

/// The most elements in a tuple, as in OTP.
const MAX_SIZE: usize = (1 << 24) - 1;

/// The index for a position among `count` elements.
#[inline]
fn index(position: &Term, count: usize) -> Computed<usize> {
    Ok(within(position, 1..=count)? - 1)
}

fn element(position: &Term, term: &Term) -> Computed {
    let elements = tuple(term)?;
    Ok(elements[index(position, elements.len())?].clone())
}

fn setelement(arguments: &mut [Term]) -> Computed {
    let at = index(&arguments[0], tuple(&arguments[1])?.len())?;
    if let [_, Term::Tuple(tuple), value] = arguments {
        tuple.make_mut()[at] = take(value);
    }
    Ok(take(&mut arguments[1]))
}

fn insert_element(arguments: &mut [Term]) -> Computed {
    let elements = tuple(&arguments[1])?;
    let (before, after) = elements.split_at(index(&arguments[0], elements.len() + 1)?);
    joined([before, &arguments[2..], after])
}

fn delete_element(position: &Term, term: &Term) -> Computed {
    let elements = tuple(term)?;
    let at = index(position, elements.len())?;
    joined([&elements[..at], &elements[at + 1..]])
}

fn joined<const N: usize>(parts: [&[Term]; N]) -> Computed {
    let elements = parts.concat();
    require(elements.len() <= MAX_SIZE).map(|()| Term::tuple(elements))
}

fn make_tuple(size: &Term, value: &Term, changes: &Term) -> Computed {
    let size = within(size, 0..=MAX_SIZE)?;
    let mut elements: Tuple = repeat_n(value.clone(), size).collect();
    for change in list(changes)? {
        let [position, value] = pair(change)?;
        elements.make_mut()[index(position, size)?] = value.clone();
    }
    Ok(Term::Tuple(elements))
}

fn list_to_tuple(term: &Term) -> Computed {
    let elements = list(term)?;
    require(elements.len() <= MAX_SIZE).map(|()| Term::tuple(elements.into_iter().cloned()))
}
