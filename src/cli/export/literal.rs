//! Terms as Core Erlang source.

use itertools::Itertools;

use crate::erlang::syntax::{Literal, Nesting, quote_atom};
use crate::erlang::term::{Fun, Term};

/// An expression whose value is the term. Pids, references and closures have none, and nor has a
/// term that is too deep to be parsed again.
pub fn source(term: &Term) -> Option<String> {
    within(term, Nesting::DEFAULT.0)
}

fn within(term: &Term, depth: u32) -> Option<String> {
    let source = |part: &Term| within(part, depth.checked_sub(1)?);
    let sources = |parts: &mut dyn Iterator<Item = &Term>| {
        Some(parts.map(source).collect::<Option<Vec<_>>>()?.join(","))
    };
    Some(match term {
        Term::Nil | Term::Int(_) | Term::Big(_) => term.to_string(),
        Term::Float(float) => Literal::Float(float.get()).to_string(),
        Term::Atom(atom) => quote_atom(atom.text()).to_string(),
        Term::Cons(_) => {
            let mut elements = term.elements();
            let heads = sources(&mut elements)?;
            format!("[{heads}|{}]", source(elements.rest)?)
        }
        Term::Tuple(tuple) => format!("{{{}}}", sources(&mut tuple.iter())?),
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
