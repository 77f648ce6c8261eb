//! Erlang terms as RFL values, and back.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::erlang::atom::Atom;
use crate::erlang::term::Term;
use crate::rfl::{Pair, Value};

/// A cons is `CONS :: head :: tail`.
pub(super) const CONS: &str = "CONS";
/// A tuple is `[TUPLE, elements...]`.
pub(super) const TUPLE: &str = "TUPLE";
/// Starts the symbol for an atom that is not a plain word. Its bytes follow, in hexadecimal.
const QUOTED: &str = "ATOM";

pub(super) fn is_scalar(term: &Term) -> bool {
    scalar(term).is_some()
}

/// The value for an atom, a small integer or `[]`.
pub(super) fn scalar(term: &Term) -> Option<Value> {
    match term {
        Term::Nil => Some(Value::Nil),
        Term::Atom(atom) if is_word(atom.text()) => {
            let (first, rest) = atom.text().split_at(1);
            Some(Value::symbol(&(first.to_uppercase() + rest)))
        }
        Term::Atom(atom) => Some(Value::symbol(&format!("{QUOTED}{}", hexadecimal(atom.text())))),
        _ => term
            .as_int()
            .map(Value::Integer)
            .filter(|it| Some(it) == term.as_int().map(Value::integer).as_ref()),
    }
}

/// Whether a name can stand in RFL as it is.
pub(super) fn is_word(text: &str) -> bool {
    let plain = |char: char| matches!(char, 'a'..='z' | '0'..='9' | '_');
    text.starts_with(|first: char| first.is_ascii_lowercase()) && text.chars().all(plain)
}

pub(super) fn hexadecimal(text: &str) -> String {
    format!("{:02x}", text.bytes().format(""))
}

/// The value for a term, or else the part of it that the fragment does not have.
pub(super) fn encode(term: &Term) -> Result<Value, &Term> {
    let encode = |part| spec_runner::deeper(|| encode(part));
    let mut elements = term.elements();
    let heads: Vec<Value> = elements.by_ref().map(encode).try_collect()?;
    let tail = match elements.rest {
        Term::Tuple(parts) => {
            let parts: Vec<Value> = parts.iter().map(encode).try_collect()?;
            Value::pair(Value::symbol(TUPLE), Value::list(parts))
        }
        other => scalar(other).ok_or(other)?,
    };
    let cons = |tail, head| Value::pair(Value::symbol(CONS), Value::pair(head, tail));
    Ok(heads.into_iter().rfold(tail, cons))
}

/// The term that a value stands for. A run can give one of any depth, so this keeps its own stack.
pub(super) fn decode(value: &Value) -> Option<Term> {
    enum Task<'a> {
        Read(&'a Value),
        Cons,
        Tuple(usize),
        /// Keeps the sharing, without which the term could be exponentially larger.
        Remember(*const Pair),
    }
    let (mut tasks, mut done) = (vec![Task::Read(value)], Vec::new());
    let mut known = FxHashMap::<_, Term>::default();
    while let Some(task) = tasks.pop() {
        let term = match task {
            Task::Read(Value::Pair(pair)) if let Some(term) = known.get(&Rc::as_ptr(pair)) => {
                term.clone()
            }
            Task::Remember(pair) => known.entry(pair).or_insert(done.pop()?).clone(),
            Task::Read(Value::Pair(pair)) if pair.head == Value::symbol(CONS) => {
                let [head, tail] = pair.tail.fields()?;
                tasks.extend([
                    Task::Remember(Rc::as_ptr(pair)),
                    Task::Cons,
                    Task::Read(head),
                    Task::Read(tail),
                ]);
                continue;
            }
            Task::Read(Value::Pair(pair)) => {
                tasks.extend([
                    Task::Remember(Rc::as_ptr(pair)),
                    Task::Tuple(pair.tail.items().count()),
                ]);
                tasks.extend(pair.tail.items().map(Task::Read));
                continue;
            }
            Task::Read(Value::Nil) => Term::Nil,
            Task::Read(Value::Integer(int)) => Term::Int((*int).into()),
            Task::Read(Value::Symbol(name)) => atom(name)?.into(),
            Task::Cons => Term::cons(done.pop()?, done.pop()?),
            Task::Tuple(count) => Term::tuple(done.split_off(done.len() - count).into_iter().rev()),
        };
        done.push(term);
    }
    done.pop()
}

fn atom(symbol: &str) -> Option<Atom> {
    let Some(digits) = symbol.strip_prefix(QUOTED) else {
        return Some(Atom::new(&symbol.to_lowercase()));
    };
    let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16).ok();
    let bytes = (0..digits.len()).step_by(2).map(byte).collect::<Option<_>>()?;
    Some(Atom::new(&String::from_utf8(bytes).ok()?))
}
