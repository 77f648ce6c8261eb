//! Atoms to and from text.

use super::argument::{atom, binary, character, require};
use super::unicode::Encoding;
use super::{Builtin, Computed, Fault};
use crate::erlang::atom::Atom;
use crate::erlang::term::Term;

pub(super) const TABLE: &[Builtin] = table! {
    /// The code points of the atom's text.
    erlang:"atom_to_list"(Atom) => One(|term| Ok(Term::string(atom(term)?.text()))),
    /// The atom with this text, or `system_limit` past 255 characters.
    erlang:"list_to_atom"(String) => One(|list| new(&of_list(list)?)),
    /// The same, if the atom exists already.
    erlang:"list_to_existing_atom"(String) => One(|list| existing(of_list(list))),
    /// The atom's text in UTF-8.
    erlang:"atom_to_binary"(Atom) => One(|term| to_binary(term, Encoding::Utf8)),
    /// The atom's text in `latin1`, or in `utf8`, which is also called `unicode`.
    erlang:"atom_to_binary"(Atom, Encoding) => Two(|term, e| to_binary(term, encoding(e)?)),
    /// The atom with this text in UTF-8.
    erlang:"binary_to_atom"(Binary) => One(|b| new(&of_binary(b, Encoding::Utf8)?)),
    /// The atom with this text in the encoding.
    erlang:"binary_to_atom"(Binary, Encoding) => Two(|b, e| new(&of_binary(b, encoding(e)?)?)),
    /// The atom with this text in UTF-8, if it exists already.
    erlang:"binary_to_existing_atom"(Binary) => One(|b| existing(of_binary(b, Encoding::Utf8))),
    /// The atom with this text in the encoding, if it exists already.
    erlang:"binary_to_existing_atom"(Binary, Encoding) =>
        Two(|b, e| existing(of_binary(b, encoding(e)?))),
};

fn encoding(term: &Term) -> Computed<Encoding> {
    let encoding = Encoding::named(term)?;
    require(matches!(encoding, Encoding::Latin1 | Encoding::Utf8)).map(|()| encoding)
}

fn new(text: &str) -> Computed {
    Ok(Atom::new(text).into())
}

/// A text that is too long is just one more that no atom has.
fn existing(text: Computed<String>) -> Computed {
    text.ok().and_then(|text| Atom::existing(&text)).map(Term::from).ok_or_else(Fault::badarg)
}

fn of_list(list: &Term) -> Computed<String> {
    let mut elements = list.elements();
    let text = elements.by_ref().take(Atom::MAX_LENGTH).map(character).collect::<Computed<_>>()?;
    match elements.rest {
        Term::Cons(_) => Err(Fault::system_limit()),
        end => require(matches!(end, Term::Nil)).map(|()| text),
    }
}

fn of_binary(term: &Term, encoding: Encoding) -> Computed<String> {
    let mut text = String::new();
    require(encoding.decode(&binary(term)?.bytes(), &mut text).is_empty())?;
    if text.chars().count() > Atom::MAX_LENGTH { Err(Fault::system_limit()) } else { Ok(text) }
}

fn to_binary(term: &Term, encoding: Encoding) -> Computed {
    let text = atom(term)?.text();
    let bytes: Result<Vec<u8>, _> = match encoding {
        Encoding::Latin1 => text.chars().map(u8::try_from).collect(),
        _ => Ok(text.into()),
    };
    bytes.map(Term::binary).map_err(|_| Fault::badarg())
}
