//! Values to trees, and back.

use std::rc::Rc;

use spec_runner::Tree;

use super::{Reader, fun_name, spelling};
use crate::erlang::atom::Atom;
use crate::erlang::code::LambdaKind;
use crate::erlang::exception::Exception;
use crate::erlang::syntax::{FunName, Mfa, unquote_atom};
use crate::erlang::term::{Closure, Fun, Pid, Ref, Term};

impl Reader<'_> {
    /// The tree of a value.
    pub fn value(&self, term: &Term) -> Tree {
        self.part(term, &mut { self.most_parts })
    }

    /// The trees of some values.
    pub fn values(&self, terms: &[Term]) -> Vec<Tree> {
        terms.iter().map(|term| self.value(term)).collect()
    }

    /// The tree of an exception.
    pub fn exception(&self, Exception { class, reason, trace }: &Exception) -> Tree {
        Tree::node("Exception", [&class.name().into(), reason, trace].map(|it| self.value(it)))
    }

    fn part(&self, term: &Term, left: &mut usize) -> Tree {
        let Some(fewer) = left.checked_sub(1) else { return Tree::text("…") };
        *left = fewer;
        let leaf = |name, leaf| Tree::node(name, [leaf]);
        match term {
            Term::Nil => Tree::node("Nil", []),
            Term::Atom(atom) => leaf("Atom", spelling(*atom)),
            Term::Int(int) => leaf("Int", Tree::Number(*int)),
            // Its digits would take long to work out, at every step.
            Term::Big(big) if big.bits() / 64 > self.most_bytes as u64 => {
                leaf("Int", Tree::text(format!("{} bits…", big.bits())))
            }
            Term::Big(big) => leaf("Int", Tree::text(big.to_string())),
            Term::Float(float) => leaf("Float", Tree::text(float.to_string())),
            Term::Pid(pid) => leaf("Pid", Tree::Number(pid.0.cast_signed())),
            Term::Ref(reference) => leaf("Ref", Tree::Number(reference.0.cast_signed())),
            Term::Bits(bits) => {
                let text = bits.part(0..bits.len().min(8 * self.most_bytes)).to_string();
                let more = if bits.len() > 8 * self.most_bytes { ",…" } else { "" };
                leaf("Bits", Tree::text(format!("{}{more}", text.trim_matches(['<', '>']))))
            }
            Term::Cons(cell) => {
                Tree::node("Cons", [self.part(&cell.head, left), self.part(&cell.tail, left)])
            }
            Term::Tuple(tuple) => {
                Tree::node("TupleV", tuple.iter().take(*left + 1).map(|it| self.part(it, left)))
            }
            Term::Map(map) => Tree::node(
                "MapV",
                map.iter().take(*left / 2 + 1).map(|(key, value)| {
                    Tree::node("Pair", [self.part(key, left), self.part(value, left)])
                }),
            ),
            Term::Fun(fun) => self.fun(fun, left),
        }
    }

    fn fun(&self, fun: &Rc<Fun>, left: &mut usize) -> Tree {
        let closure = match &**fun {
            Fun::External(name) => {
                return Tree::node("External", [spelling(name.module), fun_name(name.function)]);
            }
            Fun::Closure(closure) => closure,
        };
        let Some(known) = &self.closures else { return self.closure(closure, left) };
        if let Some((_, tree)) = known.borrow().get(&Rc::as_ptr(fun)) {
            return tree.clone();
        }
        let tree = self.closure(closure, left);
        known.borrow_mut().insert(Rc::as_ptr(fun), (Term::Fun(Rc::clone(fun)), tree.clone()));
        tree
    }

    fn closure(&self, closure: &Closure, left: &mut usize) -> Tree {
        let captured = closure.captured().iter().map(|value| Some(self.part(value, left)));
        let inside = self.closed().inside(captured.collect());
        let name = fun_name(closure.name.function);
        match &self.program.lambda(closure.label).kind {
            LambdaKind::Function => Tree::node("Function", [spelling(closure.name.module), name]),
            LambdaKind::Anonymous => inside.lambda("Closure", closure.label),
            LambdaKind::Recursive(labels) => {
                Tree::node("Recursive", [name, inside.definitions(labels.clone())])
            }
        }
    }

    /// The value that a tree stands for. A closure must be one that this reader has read.
    pub fn term(&self, tree: &Tree) -> Option<Term> {
        Some(match tree.as_node()? {
            ("Nil", []) => Term::Nil,
            ("Atom", [text]) => atom(text)?.into(),
            ("Int", [Tree::Number(int)]) => Term::Int(*int),
            ("Int" | "Float", [Tree::Text(digits)]) => digits.parse().ok()?,
            ("Pid", [Tree::Number(number)]) => Term::Pid(Pid(number.cast_unsigned())),
            ("Ref", [Tree::Number(number)]) => Term::Ref(Ref(number.cast_unsigned())),
            ("Bits", [Tree::Text(bytes)]) => format!("<<{bytes}>>").parse().ok()?,
            ("Cons", [head, tail]) => Term::cons(self.term(head)?, self.term(tail)?),
            ("TupleV", elements) => Term::tuple(self.terms(elements)?),
            ("MapV", pairs) => {
                let entry = |pair: &Tree| match pair.as_node()? {
                    ("Pair", [key, value]) => Some((self.term(key)?, self.term(value)?)),
                    _ => None,
                };
                Term::Map(pairs.iter().map(entry).collect::<Option<_>>()?)
            }
            ("External", [module, name]) => Fun::External(mfa(module, name)?).into(),
            _ => {
                let known = self.closures.as_ref()?.borrow();
                known.values().find(|(_, read)| read == tree)?.0.clone()
            }
        })
    }

    /// The values that some trees stand for.
    pub fn terms(&self, trees: &[Tree]) -> Option<Vec<Term>> {
        trees.iter().map(|tree| self.term(tree)).collect()
    }
}

/// The atom with this spelling.
pub(super) fn atom(spelling: &Tree) -> Option<Atom> {
    let Tree::Text(text) = spelling else { return None };
    unquote_atom(&format!("'{text}'"))
}

/// The function of this module that has this `Name`.
pub(in crate::erlang) fn mfa(module: &Tree, name: &Tree) -> Option<Mfa> {
    let ("Name", [name, Tree::Number(arity)]) = name.as_node()? else { return None };
    let function = FunName { name: atom(name)?, arity: u8::try_from(*arity).ok()? };
    Some(Mfa { module: atom(module)?, function })
}
