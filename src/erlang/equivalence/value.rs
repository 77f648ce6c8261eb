//! The values that a context supplies, as Core Erlang that gives them.

use std::fmt;

use itertools::Itertools;

#[derive(Clone)]
pub(super) enum Value {
    /// The text of one with no parts to vary.
    Whole(String),
    Tuple(Vec<Value>),
    /// The heads, and last the tail.
    List(Vec<Value>),
    /// Keys and values in turn.
    Map(Vec<Value>),
    Fun(Fun),
}

#[derive(Clone)]
pub(super) struct Fun {
    pub arity: usize,
    /// Tells it from other funs, in what it throws or records.
    pub tag: u8,
    pub behaviour: Behaviour,
}

/// What a fun does when it is applied.
#[derive(Clone)]
pub(super) enum Behaviour {
    Gives(Box<Value>),
    /// Gives its first argument.
    Passes,
    /// Gives its tag and arguments.
    Echoes,
    /// Throws its tag and arguments.
    Throws,
    Loops,
    /// Notes its tag and arguments in the process dictionary, and gives this.
    Records(Box<Value>),
    /// Applies its first argument to these.
    Applies(Vec<Value>),
}

impl Value {
    pub fn whole(text: impl ToString) -> Self {
        Self::Whole(text.to_string())
    }

    fn parts_mut(&mut self) -> &mut [Value] {
        match self {
            Self::Whole(_) => &mut [],
            Self::Tuple(parts) | Self::List(parts) | Self::Map(parts) => parts,
            Self::Fun(fun) => match &mut fun.behaviour {
                Behaviour::Gives(result) | Behaviour::Records(result) => {
                    std::slice::from_mut(result)
                }
                Behaviour::Applies(arguments) => arguments,
                _ => &mut [],
            },
        }
    }

    /// Values that differ from this in one place, and may be simpler.
    pub fn variations(&self) -> Vec<Self> {
        let mut found = Vec::from(["0", "1", "[]", "'a'", "0.0"].map(Self::whole));
        let without =
            |parts: &[Self], at: usize, count| [&parts[..at], &parts[at + count..]].concat();
        match self {
            Self::Whole(_) => {}
            Self::Tuple(parts) => {
                found.extend((0..parts.len()).map(|at| Self::Tuple(without(parts, at, 1))));
            }
            Self::List(parts) => {
                found.extend((0..parts.len() - 1).map(|at| Self::List(without(parts, at, 1))));
            }
            Self::Map(parts) => {
                found
                    .extend((0..parts.len()).step_by(2).map(|at| Self::Map(without(parts, at, 2))));
            }
            Self::Fun(fun) => {
                let simplest = [Behaviour::Gives(Box::new(Self::whole(0))), Behaviour::Throws];
                found.extend(simplest.map(|behaviour| Self::Fun(Fun { behaviour, ..*fun })));
            }
        }
        for (at, part) in self.clone().parts_mut().iter().enumerate() {
            found.push(part.clone());
            found.extend(part.variations().into_iter().map(|variation| {
                let mut varied = self.clone();
                varied.parts_mut()[at] = variation;
                varied
            }));
        }
        found
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(text) => f.write_str(text),
            Self::Tuple(parts) => write!(f, "{{{}}}", parts.iter().format(", ")),
            Self::List(parts) => match &parts[..] {
                [heads @ .., tail] if !heads.is_empty() => {
                    write!(f, "[{}|{tail}]", heads.iter().format(", "))
                }
                _ => write!(f, "{}", parts.iter().format("")),
            },
            Self::Map(parts) => {
                let entries = parts.iter().tuples().map(|(key, value)| format!("{key}=>{value}"));
                write!(f, "~{{{}}}~", entries.format(", "))
            }
            Self::Fun(fun) => fun.fmt(f),
        }
    }
}

impl fmt::Display for Fun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters = (1..=self.arity).map(|number| format!("A{number}")).collect_vec();
        let tag = format!("'{}'", char::from(self.tag));
        let call = format!("{{{}}}", std::iter::once(&tag).chain(&parameters).format(", "));
        write!(f, "fun ({}) -> ", parameters.join(", "))?;
        match (&self.behaviour, parameters.first()) {
            (Behaviour::Gives(result), _) => write!(f, "{result}"),
            (Behaviour::Passes, Some(first)) => f.write_str(first),
            (Behaviour::Applies(arguments), Some(first)) => {
                write!(f, "apply {first}({})", arguments.iter().format(", "))
            }
            (Behaviour::Echoes | Behaviour::Passes | Behaviour::Applies(_), _) => {
                f.write_str(&call)
            }
            (Behaviour::Throws, _) => write!(f, "call 'erlang':'throw'({call})"),
            (Behaviour::Loops, _) => {
                f.write_str("letrec 'loop'/0 = fun () -> apply 'loop'/0() in apply 'loop'/0()")
            }
            (Behaviour::Records(result), _) => write!(
                f,
                "do call 'erlang':'put'('calls', [{call}|call 'erlang':'get'('calls')]) {result}"
            ),
        }
    }
}
