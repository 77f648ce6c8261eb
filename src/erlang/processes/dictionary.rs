//! The process dictionary.

use super::Dictionary;
use super::process::{Process, Step};
use super::rule::Local;
use crate::erlang::atom::atom;
use crate::erlang::term::{Map, Term};

impl<'p> Process<'p> {
    // [core.process.dictionary]
    pub(super) fn use_dictionary(&mut self, operation: Dictionary) -> Step<'p> {
        let dictionary = &mut self.dictionary;
        let result = match operation {
            Dictionary::Get(key) => look_up(dictionary, &key),
            Dictionary::Put(key, value) => {
                let old = look_up(dictionary, &key);
                dictionary.insert(key, value);
                old
            }
            Dictionary::Erase(key) => {
                let old = look_up(dictionary, &key);
                dictionary.remove(&key);
                old
            }
            Dictionary::GetAll => pairs(dictionary),
            Dictionary::EraseAll => pairs(&std::mem::take(dictionary)),
            Dictionary::Keys(wanted) => {
                let fits = |value| wanted.as_ref().is_none_or(|wanted| wanted == value);
                let entries = dictionary.iter().filter(|(_, value)| fits(*value));
                Term::list(entries.map(|(key, _)| key.clone()))
            }
        };
        self.quietly(Local::Dictionary, result)
    }
}

pub(super) fn look_up(dictionary: &Map, key: &Term) -> Term {
    dictionary.get(key).cloned().unwrap_or(atom!("undefined").into())
}

/// The list of `{Key,Value}`.
pub(super) fn pairs(map: &Map) -> Term {
    Term::list(map.iter().map(|(key, value)| Term::tuple([key.clone(), value.clone()])))
}
