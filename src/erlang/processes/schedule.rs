//! The moves of a run, written down so that it can be repeated.

use std::fmt;
use std::str::FromStr;

use rustc_hash::FxHashSet;

use super::{FIRST, Move};
use crate::erlang::term::Pid;

/// Moves, each with the number that `fresh` gave in it. Sequential steps are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule(pub Vec<(Move, Option<u64>)>);

/// A process is written as the middle number of its pid.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Acts(pid) => write!(f, "{} acts", pid.0),
            Self::Arrives { from, to } => write!(f, "{} hears {}", to.0, from.0),
            Self::Expires(pid) => write!(f, "{} expires", pid.0),
        }
    }
}

/// A move to a line.
impl fmt::Display for Schedule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(step, named)| match named {
            Some(number) => writeln!(f, "{step} making {number}"),
            None => writeln!(f, "{step}"),
        })
    }
}

/// Reads what `Display` writes. A `#` starts a comment.
impl FromStr for Schedule {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut moves, mut made) = (Vec::new(), FxHashSet::default());
        for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
            let uncommented = line.split('#').next().unwrap_or_default();
            let words: Vec<&str> = uncommented.split_whitespace().collect();
            if words.is_empty() {
                continue;
            }
            let (step, named) = read(&words).ok_or_else(|| {
                format!("line {number}: expected `N acts`, `N acts making N`, `N hears N` or `N expires`")
            })?;
            if let Some(name) = named.filter(|name| *name <= FIRST.0 || !made.insert(*name)) {
                return Err(format!("line {number}: the number {name} is not new"));
            }
            moves.push((step, named));
        }
        Ok(Self(moves))
    }
}

fn read(words: &[&str]) -> Option<(Move, Option<u64>)> {
    let pid = |word: &str| word.parse::<u32>().ok().map(|number| Pid(number.into()));
    Some(match *words {
        [actor, "acts"] => (Move::Acts(pid(actor)?), None),
        [actor, "acts", "making", name] => (Move::Acts(pid(actor)?), Some(pid(name)?.0)),
        [to, "hears", from] => (Move::Arrives { from: pid(from)?, to: pid(to)? }, None),
        [agent, "expires"] => (Move::Expires(pid(agent)?), None),
        _ => return None,
    })
}
