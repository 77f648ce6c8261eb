//! Terms as Core Erlang source.

use itertools::Itertools;

use crate::erlang::syntax::{Literal, quote_atom};
use crate::erlang::term::{Fun, Term};

/// An expression whose value is the term. Pids, references and closures have none.
pub fn source(term: &Term) -> Option<String> {
    Some(match term {
        Term::Nil | Term::Int(_) | Term::Big(_) => term.to_string(),
        Term::Float(float) => Literal::Float(float.get()).to_string(),
        Term::Atom(atom) => quote_atom(atom.text()).to_string(),
        Term::Cons(cell) => format!("[{}|{}]", source(&cell.head)?, source(&cell.tail)?),
        Term::Tuple(tuple) => format!("{{{}}}", sources(tuple.iter())?),
        Term::Map(map) => {
            let entries = map.iter().map(|(k, v)| Some(format!("{}=>{}", source(k)?, source(v)?)));
            format!("~{{{}}}~", entries.collect::<Option<Vec<_>>>()?.join(","))
        }
        Term::Bits(bits) => {
            let segments = (0..bits.len()).step_by(8).map(|at| {
                let size = (bits.len() - at).min(8);
                format!("#<{}>({size},1,'integer',['unsigned','big'])", bits.word(at, size))
            });
            format!("#{{{}}}#", segments.format(","))
        }
        Term::Fun(fun) => {
            let Fun::External(name) = &**fun else { return None };
            format!("fun {}:{}", quote_atom(name.module.text()), name.function)
        }
        Term::Pid(_) | Term::Ref(_) => return None,
    })
}

/// The expressions for several terms, with commas between them.
pub fn sources<'a>(terms: impl IntoIterator<Item = &'a Term>) -> Option<String> {
    Some(terms.into_iter().map(source).collect::<Option<Vec<_>>>()?.join(","))
}
