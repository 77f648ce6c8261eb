//! Maps. Wherever OTP leaves the order of entries open, it is that of their keys.

use std::mem::take;

use super::argument::{list, map, pair, require, within};
use super::{Builtin, Computed, Fault};
use crate::erlang::atom::atom;
use crate::erlang::term::{Map, Term};

pub(super) const TABLE: &[Builtin] = table! {
    /// The number of entries.
    erlang:"map_size"(Map) => One(|term| Ok(map(term)?.len().into())),
    /// The value of the key, or the error `{badkey,Key}`.
    erlang:"map_get"(Key, Map) => Two(get),
    /// The same as `map_get`.
    maps:"get"(Key, Map) => Two(get),
    /// Whether the map has the key.
    erlang:"is_map_key"(Key, Map) => Two(is_key),
    /// The same as `is_map_key`.
    maps:"is_key"(Key, Map) => Two(is_key),
    /// `{ok,Value}`, or `error`.
    maps:"find"(Key, Map) => Two(find),
    /// The map with this value for the key.
    maps:"put"(Key, Value, Map) => Any(put),
    /// The same, for a key that the map has, or the error `{badkey,Key}`.
    maps:"update"(Key, Value, Map) => Any(|a| get(&a[0], &a[2]).and_then(|_| put(a))),
    /// The map without the key.
    maps:"remove"(Key, Map) => Any(remove),
    /// `{Value,Rest}`, where `Rest` lacks the key, or `error`.
    maps:"take"(Key, Map) => Any(take_key),
    /// The entries of both maps. Where both have a key, the value is that in `B`.
    maps:"merge"(A, B) => Any(merge),
    /// The list of the keys.
    maps:"keys"(Map) => One(|term| Ok(Term::list(map(term)?.iter().map(|(k, _)| k.clone())))),
    /// The list of the values, in the order of `keys`.
    maps:"values"(Map) => One(|term| Ok(Term::list(map(term)?.iter().map(|(_, v)| v.clone())))),
    /// The map of a list of `{Key,Value}`. Of two with one key, the later stays.
    maps:"from_list"(List) => One(from_list),
    /// The map that gives each key of the list this value.
    maps:"from_keys"(Keys, Value) => Two(from_keys),
    /// What `maps:next/1` and `maps:to_list/1` are built on. From the path `0` or a list of keys,
    /// the chain `{Key,Value,Next}` if `Mode` is `iterator`; from `0`, the entries before the list
    /// `Mode`.
    erts_internal:"map_next"(Path, Map, Mode) => Any(|a| next(&a[0], &a[1], &a[2])),
};

fn get(key: &Term, term: &Term) -> Computed {
    map(term)?.get(key).cloned().ok_or_else(|| Fault::badkey(key))
}

fn is_key(key: &Term, term: &Term) -> Computed {
    Ok(map(term)?.get(key).is_some().into())
}

fn find(key: &Term, term: &Term) -> Computed {
    let found = |value: &Term| Term::tuple([atom!("ok").into(), value.clone()]);
    Ok(map(term)?.get(key).map_or(atom!("error").into(), found))
}

/// Takes the map out of an argument, so that it has no more owners than it had.
fn taken(term: &mut Term) -> Computed<Map> {
    let map = map(term)?.clone();
    *term = Term::Nil;
    Ok(map)
}

fn put(arguments: &mut [Term]) -> Computed {
    let mut map = taken(&mut arguments[2])?;
    map.insert(take(&mut arguments[0]), take(&mut arguments[1]));
    Ok(Term::Map(map))
}

fn remove(arguments: &mut [Term]) -> Computed {
    let mut map = taken(&mut arguments[1])?;
    map.remove(&arguments[0]);
    Ok(Term::Map(map))
}

fn take_key(arguments: &mut [Term]) -> Computed {
    match map(&arguments[1])?.get(&arguments[0]).cloned() {
        Some(value) => Ok(Term::tuple([value, remove(arguments)?])),
        None => Ok(atom!("error").into()),
    }
}

/// Puts the smaller map into the larger, so that the cost is that of the smaller.
fn merge(arguments: &mut [Term]) -> Computed {
    let second_is_larger = map(&arguments[0])?.len() < map(&arguments[1])?.len();
    let mut larger = taken(&mut arguments[usize::from(second_is_larger)])?;
    for (key, value) in map(&arguments[usize::from(!second_is_larger)])?.iter() {
        if !(second_is_larger && larger.get(key).is_some()) {
            larger.insert(key.clone(), value.clone());
        }
    }
    Ok(Term::Map(larger))
}

fn from_list(entries: &Term) -> Computed {
    let entries = list(entries)?.into_iter().map(|entry| Ok(pair(entry)?.clone().into()));
    entries.collect::<Computed<_>>().map(Term::Map)
}

fn from_keys(keys: &Term, value: &Term) -> Computed {
    Ok(Term::Map(list(keys)?.into_iter().map(|key| (key.clone(), value.clone())).collect()))
}

fn next(path: &Term, term: &Term, mode: &Term) -> Computed {
    let map = term.as_map().ok_or_else(Fault::badarg)?;
    match (path, mode) {
        (Term::Int(0), Term::Nil | Term::Cons(_)) => {
            let entries = map.iter().map(|(key, value)| Term::tuple([key.clone(), value.clone()]));
            Ok(Term::prepend(entries, mode.clone()))
        }
        _ if mode.as_atom() != Some(atom!("iterator")) => Err(Fault::badarg()),
        (Term::Nil | Term::Cons(_), _) => next_of_keys(path, map),
        _ => next_by_count(within(path, 0..=map.len())?, map),
    }
}

/// The fewest entries that an iterator gives at once.
const BATCH: usize = 32;

/// Each batch is as long as all before it. So the first costs little, and all of them together
/// take linear time although each starts by walking past the entries that are done.
fn next_by_count(done: usize, map: &Map) -> Computed {
    let batch: Vec<_> = map.iter().skip(done).take(done.max(BATCH)).collect();
    let done = done + batch.len();
    Ok(chain(batch, (done < map.len()).then(|| done.into()), map))
}

fn next_of_keys(keys: &Term, map: &Map) -> Computed {
    let mut keys = keys.elements();
    let entry = |key| Ok((key, map.get(key).ok_or_else(Fault::badarg)?));
    let batch = keys.by_ref().take(BATCH).map(entry).collect::<Computed<_>>()?;
    require(matches!(keys.rest, Term::Nil | Term::Cons(_)))?;
    Ok(chain(batch, (*keys.rest != Term::Nil).then(|| keys.rest.clone()), map))
}

/// `{Key,Value,{Key,Value,...}}`, which ends in `[Path|Map]` if there is more, or else in `none`.
fn chain(batch: Vec<(&Term, &Term)>, path: Option<Term>, map: &Map) -> Term {
    let end = path.map_or(atom!("none").into(), |path| Term::cons(path, Term::Map(map.clone())));
    batch.into_iter().rfold(end, |next, (k, v)| Term::tuple([k.clone(), v.clone(), next]))
}
