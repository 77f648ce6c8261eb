//! Lists.

use std::collections::BTreeMap;

use super::argument::{list, require, small};
use super::{Builtin, Computed, Fault};
use crate::erlang::atom::atom;
use crate::erlang::term::{Cons, Elements, Term};

pub(super) const TABLE: &[Builtin] = table! {
    /// The head of a cons.
    erlang:"hd"(List) => One(|list| Ok(cons(list)?.head.clone())),
    /// The tail of a cons.
    erlang:"tl"(List) => One(|list| Ok(cons(list)?.tail.clone())),
    /// The number of elements of a proper list.
    erlang:"length"(List) => One(length),
    /// The elements of the proper list `A`, and then `B`, which may be any term.
    erlang:"++"(A, B) => Two(append),
    /// The same as `++`.
    erlang:"append"(A, B) => Two(append),
    /// `A` without the first occurrence of each element of `B`, by `=:=`.
    erlang:"--"(A, B) => Two(subtract),
    /// The same as `--`.
    erlang:"subtract"(A, B) => Two(subtract),
    /// The elements of `List`, last first, and then `Tail`.
    lists:"reverse"(List, Tail) => Two(reverse),
    /// Whether an element is `=:=` to `Term`.
    lists:"member"(Term, List) => Two(|term, list| Ok(find(list, |e| e == term)?.is_some().into())),
    /// The first tuple whose element `N` is `==` to `Key`, or `false`.
    lists:"keyfind"(Key, N, List) => Any(|a| Ok(by_key(a)?.cloned().unwrap_or(false.into()))),
    /// Whether there is such a tuple.
    lists:"keymember"(Key, N, List) => Any(|a| Ok(by_key(a)?.is_some().into())),
    /// `{value,Tuple}` for that tuple, or `false`.
    lists:"keysearch"(Key, N, List) => Any(keysearch),
};

fn cons(term: &Term) -> Computed<&Cons> {
    if let Term::Cons(cell) = term { Ok(cell) } else { Err(Fault::badarg()) }
}

/// Fails unless a walk that came to its end found `[]` there.
fn ended(elements: &Elements) -> Computed<()> {
    require(matches!(elements.rest, Term::Nil))
}

fn length(list: &Term) -> Computed {
    let mut elements = list.elements();
    let count = elements.by_ref().count();
    ended(&elements).map(|()| count.into())
}

fn append(a: &Term, b: &Term) -> Computed {
    Ok(Term::prepend(list(a)?.into_iter().cloned(), b.clone()))
}

fn subtract(a: &Term, b: &Term) -> Computed {
    let mut kept = list(a)?;
    let mut to_remove = BTreeMap::<&Term, usize>::new();
    for element in list(b)? {
        *to_remove.entry(element).or_default() += 1;
    }
    kept.retain(|element| match to_remove.get_mut(element) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    });
    Ok(Term::list(kept.into_iter().cloned()))
}

fn reverse(list: &Term, tail: &Term) -> Computed {
    let mut elements = list.elements();
    let reversed = elements.by_ref().fold(tail.clone(), |rest, e| Term::cons(e.clone(), rest));
    ended(&elements).map(|()| reversed)
}

/// The first element that passes a test. What comes after it need not be a list.
fn find(list: &Term, test: impl Fn(&Term) -> bool) -> Computed<Option<&Term>> {
    let mut elements = list.elements();
    match elements.find(|element| test(element)) {
        None => ended(&elements).map(|()| None),
        found => Ok(found),
    }
}

fn by_key(arguments: &[Term]) -> Computed<Option<&Term>> {
    let (key, position) = (&arguments[0], small(&arguments[1])?);
    require(position >= 1)?;
    let index = usize::try_from(position - 1).unwrap_or(usize::MAX);
    let is_key = |term: &Term| match key {
        Term::Atom(_) => term == key,
        _ => term.compare(key).is_eq(),
    };
    find(&arguments[2], |e| e.as_tuple().and_then(|tuple| tuple.get(index)).is_some_and(is_key))
}

fn keysearch(arguments: &mut [Term]) -> Computed {
    let tagged = |found: &Term| Term::tuple([atom!("value").into(), found.clone()]);
    Ok(by_key(arguments)?.map_or(false.into(), tagged))
}
