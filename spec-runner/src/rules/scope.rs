//! Turns terms into patterns and builds, keeping track of which metavariables are known.

use super::ast::{Form, Term};
use super::block::Mistake;
use super::declare::head_of;
use super::plan::{Build, Ellipsis, Goal, Link, Pattern, Run, Sequence, Slot};
use super::signature::{Callee, Signature};

#[derive(Clone)]
pub struct Scope<'a> {
    pub signature: &'a Signature,
    variables: Vec<Variable<'a>>,
    slots: usize,
    /// The ellipses around the current term, outermost first.
    open: Vec<Ellipsis>,
    /// Rows with several ellipses, whose matching was put off because it can backtrack.
    postponed: Vec<(Slot, &'a [Term])>,
}

#[derive(Clone, Copy)]
struct Variable<'a> {
    name: &'a str,
    slot: Slot,
    /// Under how many ellipses it was bound.
    depth: usize,
}

impl<'a> Scope<'a> {
    pub fn new(signature: &'a Signature) -> Self {
        Self { signature, variables: Vec::new(), slots: 0, open: Vec::new(), postponed: Vec::new() }
    }

    pub fn slots(&self) -> usize {
        self.slots
    }

    pub fn known(&self) -> usize {
        self.variables.len()
    }

    /// Forgets, and names, the metavariables bound since there were only `known` of them.
    pub fn forget_since(&mut self, known: usize) -> impl Iterator<Item = &'a str> {
        self.variables.drain(known..).map(|variable| variable.name)
    }

    pub fn unknown(name: &str, at: usize) -> Mistake {
        Mistake::new(at, format!("`{name}` is used here, but nothing has bound it"))
    }

    /// Leaves the scope as it was if `run` fails.
    pub fn attempt<T>(
        &mut self,
        run: impl FnOnce(&mut Self) -> Result<T, Mistake>,
    ) -> Result<T, Mistake> {
        let before = self.clone();
        run(self).inspect_err(|_| *self = before)
    }

    pub fn open_ellipsis(&mut self) {
        self.open.push(Ellipsis::default());
    }

    fn close_ellipsis(&mut self) -> Ellipsis {
        self.open.pop().unwrap_or_default()
    }

    /// Closes an ellipsis that has to take its length from a known sequence.
    pub fn close_driven_ellipsis(&mut self, at: usize) -> Result<Ellipsis, Mistake> {
        let ellipsis = self.close_ellipsis();
        if ellipsis.reads.is_empty() {
            return Err(Mistake::new(at, "no known sequence says how often this `...` repeats"));
        }
        Ok(ellipsis)
    }

    fn fresh(&mut self) -> Slot {
        self.slots += 1;
        Slot(self.slots - 1)
    }

    fn find(&self, name: &str) -> Option<Variable<'a>> {
        self.variables.iter().find(|variable| variable.name == name).copied()
    }

    fn bind(&mut self, name: &'a str) -> Slot {
        let mut slot = self.fresh();
        self.variables.push(Variable { name, slot, depth: self.open.len() });
        for level in 0..self.open.len() {
            let link = Link { list: slot, element: self.fresh() };
            self.open[level].writes.push(link);
            slot = link.element;
        }
        slot
    }

    /// A sequence variable is gone through by the innermost ellipses around it.
    fn read(&mut self, name: &str, at: usize) -> Result<Slot, Mistake> {
        let Variable { mut slot, depth, .. } = self.find(name).ok_or(Self::unknown(name, at))?;
        let Some(first) = self.open.len().checked_sub(depth) else {
            return Err(Mistake::new(at, format!("`{name}` is a sequence, and needs `...` here")));
        };
        if first > 0 && self.open[0].writes.iter().any(|link| link.list == slot) {
            return Err(Mistake::new(at, format!("the sequence `{name}` is not complete here")));
        }
        for level in first..self.open.len() {
            let Ellipsis { reads, writes } = &self.open[level];
            let existing = reads.iter().chain(writes).find(|link| link.list == slot).copied();
            let link = existing.unwrap_or_else(|| {
                let link = Link { list: slot, element: self.fresh() };
                self.open[level].reads.push(link);
                link
            });
            slot = link.element;
        }
        Ok(slot)
    }

    fn callee(&self, name: &str, at: usize) -> Result<Callee, Mistake> {
        self.signature.callee(name).ok_or_else(|| Self::unknown(name, at))
    }

    pub fn build(&mut self, term: &Term) -> Result<Build, Mistake> {
        let parts = &term.parts;
        Ok(match &term.form {
            Form::Variable(name) => Build::Read(self.read(name, term.at)?),
            Form::Call(name) => Build::Call(self.callee(name, term.at)?, self.build_all(parts)?),
            Form::Node(name) => {
                Build::Node(self.signature.constructor_ids[name], self.build_all(parts)?)
            }
            Form::List => Build::List(self.build_all(parts)?),
            Form::Tuple => Build::Tuple(self.build_all(parts)?),
            Form::Cons => Build::Cons(Box::new([self.build(&parts[0])?, self.build(&parts[1])?])),
            Form::Repeat => {
                self.open_ellipsis();
                let repeated = self.build(&parts[0])?;
                Build::Repeat(self.close_driven_ellipsis(term.at)?, Box::new(repeated))
            }
            Form::Number(number) => Build::Number(*number),
            Form::Text(text) => Build::Text(text.as_str().into()),
            Form::Hole => Build::Hole,
            Form::Wildcard => return Err(Mistake::new(term.at, "`_` can be matched, not built")),
        })
    }

    pub fn build_all(&mut self, terms: &[Term]) -> Result<Vec<Build>, Mistake> {
        terms.iter().map(|term| self.build(term)).collect()
    }

    pub fn pattern(&mut self, term: &'a Term) -> Result<Pattern, Mistake> {
        let parts = &term.parts;
        Ok(match &term.form {
            Form::Wildcard => Pattern::Anything,
            Form::Variable(name) if self.find(name).is_none() => {
                let is_narrow = |&sort: &usize| self.signature.sorts[sort].heads.is_some();
                let sort = self.signature.sort_of(name).filter(is_narrow);
                Pattern::Bind(self.bind(name), sort)
            }
            Form::Cons => {
                Pattern::Cons(Box::new([self.pattern(&parts[0])?, self.pattern(&parts[1])?]))
            }
            Form::Node(_) | Form::List | Form::Tuple => {
                let head = head_of(term)?.into();
                if self.open.is_empty() && parts.iter().filter(|p| p.is_repeat()).count() > 1 {
                    let slot = self.fresh();
                    self.postponed.push((slot, parts));
                    Pattern::Later(head, slot)
                } else {
                    Pattern::Branch(head, self.sequence(parts)?)
                }
            }
            Form::Call(name) => match self.attempt(|scope| scope.build(term)) {
                Ok(call) => Pattern::Equal(call),
                Err(mistake) => {
                    let function = self.callee(name, term.at)?;
                    let first = parts.first().filter(|first| !first.is_repeat());
                    let (inverse, first) =
                        self.signature.inverse(function).zip(first).ok_or(mistake)?;
                    let rest = self.build_all(&parts[1..])?;
                    Pattern::Undo { function, inverse, rest, first: Box::new(self.pattern(first)?) }
                }
            },
            _ => Pattern::Equal(self.build(term)?),
        })
    }

    fn patterns(&mut self, terms: &'a [Term]) -> Result<Vec<Pattern>, Mistake> {
        terms.iter().map(|term| self.pattern(term)).collect()
    }

    /// Binds in the order in which the solver matches: what follows an ellipsis comes before it.
    pub fn sequence(&mut self, terms: &'a [Term]) -> Result<Sequence, Mistake> {
        let mut rows = terms.split(Term::is_repeat);
        let lead = self.patterns(rows.next().unwrap_or_default())?;
        let mut runs = Vec::new();
        for (repeat, after) in terms.iter().filter(|term| term.is_repeat()).zip(rows) {
            let after = self.patterns(after)?;
            self.open_ellipsis();
            let repeated = self.pattern(&repeat.parts[0])?;
            runs.push(Run { ellipsis: self.close_ellipsis(), repeated, after });
        }
        Ok(Sequence { lead, runs })
    }

    /// The goals that finish the patterns made so far.
    pub fn splits(&mut self) -> Result<Vec<Goal>, Mistake> {
        let mut goals = Vec::new();
        while !self.postponed.is_empty() {
            let (slot, terms) = self.postponed.remove(0);
            goals.push(Goal::Split(slot, self.sequence(terms)?));
        }
        Ok(goals)
    }
}
