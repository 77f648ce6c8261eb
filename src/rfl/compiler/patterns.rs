//! The code for patterns. There is none for building: that is the inverse of matching.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::code::{Blame, Code, equal, has_bits, memory, unequal};
use super::{Compiler, FLAG, register};
use crate::rfl::syntax::{Name, Pattern, Shape};
use crate::ril::Direction::Forward;
use crate::ril::syntax::{Assignment, Operand, Operator, Place};

/// The variables of a pattern that occur more than once, each with where its first value is.
type Repeats<'p> = FxHashMap<&'p Name, Option<String>>;

impl Compiler {
    /// Moves the value in `v` into a pattern's variables, or faults if it does not match.
    pub(super) fn matching(&mut self, pattern: &Pattern, v: &str) -> Code {
        if let Shape::Variable(_) = pattern.item {
            return self.take(pattern, v);
        }
        let blame = Blame::Mismatch(v.into(), pattern.span);
        // The first assertion is for building, when it comes last.
        Code::default()
            .assert(equal(FLAG, 0), blame.clone())
            .then(self.test(pattern, v))
            .assert(unequal(FLAG, 0), blame)
            .toggle(FLAG)
            .then(self.take(pattern, v))
    }

    /// Toggles the flag if the value in `v` matches, and changes nothing else.
    pub(super) fn test(&mut self, pattern: &Pattern, v: &str) -> Code {
        let toggle = Code::default().toggle(FLAG);
        match &pattern.item {
            Shape::Variable(_) => toggle,
            Shape::Constant(value) => {
                Code::default().unless(unequal(v, self.constant(value)), self.label(), toggle)
            }
            Shape::Pair(_) | Shape::Guard(..) | Shape::As(..) => {
                let misses = temporary(&mut 0);
                let probe =
                    |it: &mut Self| it.probe(pattern, v, &misses, &mut repeats(pattern), &mut 1);
                probe(self)
                    .unless(unequal(&misses, 0), self.label(), toggle)
                    .then(probe(self).inverse())
            }
        }
    }

    /// Adds something to `misses` for each way in which `v` does not match. It leaves what it has
    /// read in temporaries, of which `used` are taken, and it touches no count.
    fn probe<'p>(
        &mut self,
        pattern: &'p Pattern,
        v: &str,
        misses: &str,
        scope: &mut Repeats<'p>,
        used: &mut u32,
    ) -> Code {
        let miss = || Code::default().add(misses, 1);
        let mut code = Code::default();
        match pattern.item.name().and_then(|name| scope.get_mut(name)) {
            Some(Some(first)) => code = code.unless(equal(v, &**first), self.label(), miss()),
            Some(first) => *first = Some(v.to_owned()),
            None => {}
        }
        match &pattern.item {
            Shape::Variable(_) => code,
            Shape::Constant(value) => {
                code.unless(equal(v, self.constant(value)), self.label(), miss())
            }
            Shape::Guard(_, excluded) => {
                let inner = temporary(used);
                code.then(self.probe(excluded, v, &inner, &mut repeats(excluded), used)).unless(
                    unequal(&inner, 0),
                    self.label(),
                    miss(),
                )
            }
            Shape::Pair(fields) | Shape::As(_, fields) => {
                let mut inside = Code::default();
                for (field, offset) in fields.iter().zip([4, 8]) {
                    if !matches!(&field.item, Shape::Variable(name) if !scope.contains_key(name)) {
                        let t = temporary(used);
                        let load = inside.add(v, offset).add(&t, Operand::Place(memory(v)));
                        inside = load
                            .subtract(v, offset)
                            .then(self.probe(field, &t, misses, scope, used));
                    }
                }
                let code = code.combine(misses, Assignment::Add, (v, Operator::And, 3));
                if inside.0.is_empty() {
                    code
                } else {
                    code.unless(has_bits(v, 3), self.label(), inside)
                }
            }
        }
    }

    /// Moves the value in `v`, which matches, into a pattern's variables.
    pub(super) fn take(&mut self, pattern: &Pattern, v: &str) -> Code {
        self.take_part(pattern, v, &mut FxHashSet::default(), 0)
    }

    fn take_part<'p>(
        &mut self,
        pattern: &'p Pattern,
        v: &str,
        bound: &mut FxHashSet<&'p Name>,
        used: u32,
    ) -> Code {
        let code = Code::default();
        match &pattern.item {
            Shape::Variable(name) | Shape::Guard(name, _) => bind(name, v, bound),
            Shape::Constant(value) => match self.constant(value) {
                Operand::Place(Place::Variable(holder)) => copy(&holder, v).inverse(),
                word => code.subtract(v, word),
            },
            Shape::Pair(fields) => {
                cons(v).inverse().then(self.take_fields(fields, ["consA", "consD"], bound, used))
            }
            Shape::As(name, fields) => code
                .exchange("fieldsP", v)
                .call(Forward, "fields")
                .blame(Blame::NotItsFields(pattern.span))
                .then(bind(name, "fieldsP", bound))
                .then(self.take_fields(fields, ["fieldsA", "fieldsD"], bound, used)),
        }
    }

    /// A field that needs the memory manager again first moves out of the manager's variable.
    fn take_fields<'p>(
        &mut self,
        fields: &'p [Pattern; 2],
        holders: [&str; 2],
        bound: &mut FxHashSet<&'p Name>,
        mut used: u32,
    ) -> Code {
        let (mut code, mut nested) = (Code::default(), Vec::new());
        for (field, holder) in fields.iter().zip(holders) {
            if field.item.fields().is_some() {
                let t = temporary(&mut used);
                code = code.exchange(&t, holder);
                nested.push((field, t));
            } else {
                code = code.then(self.take_part(field, holder, bound, used));
            }
        }
        nested
            .into_iter()
            .fold(code, |code, (it, t)| code.then(self.take_part(it, &t, bound, used)))
    }
}

fn bind<'p>(name: &'p Name, v: &str, bound: &mut FxHashSet<&'p Name>) -> Code {
    match bound.insert(name) {
        true => Code::default().exchange(&register(name), v),
        false => copy(&register(name), v).inverse(),
    }
}

/// Makes `to` a second reference to the value in `from`.
pub(super) fn copy(from: &str, to: &str) -> Code {
    let code = Code::default().exchange("copyP", from).call(Forward, "copy");
    code.exchange("copyQ", to).exchange("copyP", from)
}

/// Makes `to` the pair of `consA` and `consD`.
pub(super) fn cons(to: &str) -> Code {
    let code = Code::default().call(Forward, "cons").assert(unequal("consP", 0), Blame::HeapFull);
    code.exchange("consP", to)
}

fn repeats(pattern: &Pattern) -> Repeats<'_> {
    pattern.variables().map(|(name, _)| name).duplicates().map(|name| (name, None)).collect()
}

fn temporary(used: &mut u32) -> String {
    *used += 1;
    format!("t{used}")
}
