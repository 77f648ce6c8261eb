//! The helper functions that the book defines in words and not by equations.

use spec_runner::{Helpers, Tree};

use super::Reader;
use super::value::{atom, mfa};
use crate::erlang::builtins::{Builtin, Fault};
use crate::erlang::exception::{Class, Exception};
use crate::erlang::segment;
use crate::erlang::syntax::Format;
use crate::erlang::term::Term;

impl Helpers for Reader<'_> {
    fn call(&self, name: &str, arguments: &[Tree]) -> Option<Tree> {
        let holds = |truth: bool| truth.then(|| Tree::node("True", []));
        match (name, arguments) {
            ("module", [name]) => self.module(atom(name)?),
            ("is_builtin", [module, name]) => holds(Builtin::named(mfa(module, name)?).is_some()),
            ("builtin", [module, name, Tree::List(values)]) => self.builtin(module, name, values),
            ("precedes", [left, right]) => holds(self.term(left)? < self.term(right)?),
            ("encode", [Tree::List(segments)]) => self.encode(segments),
            ("decode", [bits, size, format]) => self.decode(bits, size, format),
            _ => None,
        }
    }
}

impl Reader<'_> {
    fn builtin(&self, module: &Tree, name: &Tree, values: &[Tree]) -> Option<Tree> {
        let (name, mut arguments) = (mfa(module, name)?, self.terms(values)?);
        if arguments.len() != usize::from(name.function.arity) {
            return None;
        }
        Some(match Builtin::named(name)?.body.compute(&mut arguments)? {
            Ok(value) => Tree::node("Values", [self.value(&value)]),
            Err(fault) => self.exception(&fault.exception(name, &arguments).ok()?),
        })
    }

    fn encode(&self, segments: &[Tree]) -> Option<Tree> {
        let parts = |segment: &Tree| match segment.as_node()? {
            ("Segment", [value, size, format]) => {
                Some((self.term(value)?, self.term(size)?, self.format(format)?))
            }
            _ => None,
        };
        let segments = segments.iter().map(parts).collect::<Option<Vec<_>>>()?;
        let built = segment::construct(segments.iter().map(|(it, size, how)| (it, size, *how)));
        match built.map_err(|fault| *fault) {
            Ok(bits) => Some(Tree::node("Values", [self.value(&bits)])),
            Err(Fault::Error(reason)) => {
                Some(self.exception(&Exception::new(Class::Error, reason)))
            }
            Err(_) => None,
        }
    }

    fn decode(&self, bits: &Tree, size: &Tree, format: &Tree) -> Option<Tree> {
        let Term::Bits(bits) = self.term(bits)? else { return None };
        let (value, used) = segment::read(&bits, 0, &self.term(size)?, self.format(format)?)?;
        Some(Tree::tuple(self.values(&[value, Term::Bits(bits.part(used..bits.len()))])))
    }

    fn format(&self, format: &Tree) -> Option<Format> {
        let ("Format", [unit, Tree::Text(kind), Tree::Text(sign), Tree::Text(endian)]) =
            format.as_node()?
        else {
            return None;
        };
        let (kind, sign, endian) = (kind.parse().ok()?, sign.parse().ok()?, endian.parse().ok()?);
        Some(Format { unit: self.term(unit)?.as_int(), kind, sign, endian })
    }
}
