//! States as text: `x = 5` and `M[8] = 1`.

use std::fmt;
use std::str::FromStr;

use super::syntax::Name;
use super::{Machine, Word, parse_word};

/// What one variable, or one word of memory, holds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    /// `x = 5`
    Variable(Name, Word),
    /// `M[8] = 1`
    Memory(Word, Word),
}

impl FromStr for Setting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let form = || format!("`{}` is not of the form `x=5` or `M[8]=1`", text.trim());
        let (place, word) = text.split_once('=').ok_or_else(form)?;
        let (place, word) = (place.trim(), parse_word(word.trim())?);
        match place.strip_prefix("M[").and_then(|rest| rest.strip_suffix(']')) {
            Some(address) => Ok(Self::Memory(parse_word(address.trim())?, word)),
            None if place.is_empty() => Err(form()),
            None => Ok(Self::Variable(place.into(), word)),
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Variable(name, word) => write!(out, "{name} = {word}"),
            Self::Memory(address, word) => write!(out, "M[{address}] = {word}"),
        }
    }
}

impl Machine {
    /// Makes a setting hold, or says why it cannot.
    pub fn apply(&mut self, setting: &Setting) -> Result<(), String> {
        match *setting {
            Setting::Variable(ref name, word) => {
                let missing = || format!("the program has no variable `{name}`");
                let variable = self.variable(name).ok_or_else(missing)?;
                self[variable] = word;
            }
            Setting::Memory(address, word) => self.memory.set(address, word),
        }
        Ok(())
    }

    /// What is not zero: the variables by name, and then memory by address.
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        let variables = self.variables().filter(|&(_, word)| word != 0);
        let memory = self.memory.words().map(|(address, word)| Setting::Memory(address, word));
        variables.map(|(name, word)| Setting::Variable(name.clone(), word)).chain(memory)
    }
}
