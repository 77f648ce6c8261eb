//! Looks for a value that matches two patterns.
//!
//! Without guards this is unification. With them, unify first, and give each unknown that remains
//! an integer of its own. No instance is less likely than this one to fit a pattern, so if a guard
//! excludes it, the guard excludes every instance, unless a guard inside that guard can be made to
//! fail. Those are the alternatives that the search tries.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Value;
use super::patterns::matches;
use super::syntax::{Name, Pattern, Shape};
use super::value::Unfolded;

/// The search ran out of alternatives before it had an answer.
pub struct GaveUp;

/// A value that matches both patterns, if there is one.
pub fn common_value(p: &Pattern, q: &Pattern, alternatives: u32) -> Result<Option<Value>, GaveUp> {
    if plainly_apart(p, q) {
        return Ok(None);
    }
    let mut problem = Problem { terms: vec![Term::Unknown], guards: Vec::new() };
    if !(problem.require(ROOT, p) && problem.require(ROOT, q)) {
        return Ok(None);
    }
    let mut taken = FxHashSet::default();
    [p, q].into_iter().for_each(|pattern| integers(pattern, &mut taken));
    let mut pending = vec![problem];
    for _ in 0..alternatives {
        let Some(mut problem) = pending.pop() else { return Ok(None) };
        let mut instance =
            Instance { problem: &problem, taken: &taken, chosen: FxHashMap::default(), next: 0 };
        let Some(value) = instance.value(ROOT) else { continue };
        let excludes = |&(term, excluded): &(Id, &Pattern)| {
            instance.value(term).is_some_and(|value| matches(excluded, &value).is_some())
        };
        let Some(index) = problem.guards.iter().position(excludes) else { return Ok(Some(value)) };
        let (term, excluded) = problem.guards.swap_remove(index);
        let outer = problem.guards.len();
        problem.require(term, excluded);
        for (term, inner) in problem.guards.split_off(outer) {
            let mut alternative = problem.clone();
            if alternative.require(term, inner) {
                pending.push(alternative);
            }
        }
    }
    if pending.is_empty() { Ok(None) } else { Err(GaveUp) }
}

/// Settles most pairs of rules without allocating, which keeps a long table of rules quick.
fn plainly_apart(p: &Pattern, q: &Pattern) -> bool {
    match (&p.item, &q.item) {
        (Shape::Constant(a), Shape::Constant(b)) => a != b,
        (Shape::Pair(ps), Shape::Pair(qs)) => {
            ps.iter().zip(&**qs).any(|(p, q)| plainly_apart(p, q))
        }
        _ => false,
    }
}

fn integers(pattern: &Pattern, found: &mut FxHashSet<Value>) {
    for part in pattern.parts() {
        match &part.item {
            Shape::Constant(value) => {
                found.extend(
                    value.postorder().filter(|it| matches!(it, Value::Integer(_))).cloned(),
                );
            }
            Shape::Guard(_, excluded) => integers(excluded, found),
            Shape::Variable(_) | Shape::Pair(_) | Shape::As(..) => {}
        }
    }
}

type Id = usize;

/// The term for the value that is sought.
const ROOT: Id = 0;

#[derive(Clone)]
enum Term {
    Unknown,
    Same(Id),
    Constant(Value),
    Pair(Id, Id),
}

#[derive(Clone)]
struct Problem<'p> {
    terms: Vec<Term>,
    /// Terms, each with a pattern that it must not match.
    guards: Vec<(Id, &'p Pattern)>,
}

impl<'p> Problem<'p> {
    /// Narrows a term to what matches a pattern, and says whether anything might.
    fn require(&mut self, term: Id, pattern: &'p Pattern) -> bool {
        let other = self.add_pattern(pattern, &mut FxHashMap::default());
        other.is_some_and(|other| self.unify(term, other))
    }

    fn add_pattern(
        &mut self,
        pattern: &'p Pattern,
        scope: &mut FxHashMap<&'p Name, Id>,
    ) -> Option<Id> {
        let term = match &pattern.item {
            Shape::Variable(_) | Shape::Guard(..) => Term::Unknown,
            Shape::Constant(value) => Term::Constant(value.clone()),
            Shape::Pair(fields) | Shape::As(_, fields) => Term::Pair(
                self.add_pattern(&fields[0], scope)?,
                self.add_pattern(&fields[1], scope)?,
            ),
        };
        let id = self.add(term);
        if let Shape::Guard(_, excluded) = &pattern.item {
            self.guards.push((id, excluded));
        }
        let first = pattern.item.name().map_or(id, |name| *scope.entry(name).or_insert(id));
        self.unify(id, first).then_some(id)
    }

    fn add(&mut self, term: Term) -> Id {
        self.terms.push(term);
        self.terms.len() - 1
    }

    fn find(&self, mut id: Id) -> Id {
        while let Term::Same(other) = self.terms[id] {
            id = other;
        }
        id
    }

    /// Leaves cycles to be found when the value is built.
    fn unify(&mut self, a: Id, b: Id) -> bool {
        let mut pending = vec![(a, b)];
        while let Some((a, b)) = pending.pop() {
            let (a, b) = (self.find(a), self.find(b));
            match (self.terms[a].clone(), self.terms[b].clone()) {
                _ if a == b => {}
                (Term::Unknown | Term::Same(_), _) => self.terms[a] = Term::Same(b),
                (Term::Constant(x), Term::Constant(y)) if x != y => return false,
                (Term::Constant(_), Term::Constant(_)) => {}
                (Term::Pair(p, q), Term::Pair(r, s)) => {
                    self.terms[a] = Term::Same(b);
                    pending.extend([(p, r), (q, s)]);
                }
                (Term::Pair(p, q), Term::Constant(value)) => {
                    let Some(fields) = value.fields() else { return false };
                    let [r, s] = fields.map(|field| self.add(Term::Constant(field.clone())));
                    self.terms[a] = Term::Same(b);
                    pending.extend([(p, r), (q, s)]);
                }
                (Term::Constant(_) | Term::Pair(..), _) => pending.push((b, a)),
            }
        }
        true
    }
}

/// The instance of a problem in which each unknown is an integer that occurs nowhere else.
struct Instance<'a> {
    problem: &'a Problem<'a>,
    taken: &'a FxHashSet<Value>,
    chosen: FxHashMap<Id, i32>,
    next: i32,
}

impl Instance<'_> {
    fn value(&mut self, term: Id) -> Option<Value> {
        let problem = self.problem;
        Value::unfold(problem.find(term), |id| match &problem.terms[id] {
            Term::Pair(head, tail) => Unfolded::Pair(problem.find(*head), problem.find(*tail)),
            Term::Constant(value) => Unfolded::Whole(value.clone()),
            Term::Unknown | Term::Same(_) => {
                let n = self.chosen.entry(id).or_insert_with(|| {
                    self.next += 1;
                    while self.taken.contains(&Value::Integer(self.next)) {
                        self.next += 1;
                    }
                    self.next
                });
                Unfolded::Whole(Value::Integer(*n))
            }
        })
    }
}
