//! The stack of values that stands in for substitution.

use std::mem::{forget, replace, take};

use super::Machine;
use crate::erlang::code::{Place, Slot, Variable};
use crate::erlang::term::Term;

/// The slots of every function that is under way, the running one last.
#[derive(Clone, Default)]
pub(super) struct Stack {
    /// Those from `height` on are spare, and own nothing.
    terms: Vec<Term>,
    height: usize,
    base: usize,
}

impl Stack {
    /// Where the slots of the running function start.
    #[inline(always)]
    pub fn base(&self) -> u32 {
        self.base as u32
    }

    #[inline(always)]
    pub fn set_base(&mut self, base: u32) {
        self.base = base as usize;
    }

    #[inline(always)]
    pub fn height(&self) -> u32 {
        self.height as u32
    }

    pub fn terms(&self) -> &[Term] {
        &self.terms[..self.height]
    }

    #[inline(always)]
    pub fn slot(&self, slot: Slot) -> &Term {
        &self.terms[self.base + slot.0 as usize]
    }

    #[inline(always)]
    pub fn slot_mut(&mut self, slot: Slot) -> &mut Term {
        &mut self.terms[self.base + slot.0 as usize]
    }

    #[inline(always)]
    pub fn push(&mut self, term: Term) {
        match self.terms.get_mut(self.height) {
            Some(spare) => forget(replace(spare, term)),
            None => self.grow(term),
        }
        self.height += 1;
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, term: Term) {
        self.terms.push(term);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Term {
        self.height -= 1;
        take(&mut self.terms[self.height])
    }

    #[inline(always)]
    pub fn top(&self, count: u32) -> &[Term] {
        &self.terms[self.height - count as usize..self.height]
    }

    #[inline(always)]
    pub fn top_mut(&mut self, count: u32) -> &mut [Term] {
        &mut self.terms[self.height - count as usize..self.height]
    }

    #[inline(always)]
    pub fn truncate(&mut self, height: u32) {
        self.terms[height as usize..self.height].iter_mut().for_each(Term::clear);
        self.height = height as usize;
    }

    /// Moves the top `count` terms down to start at `floor`, and drops what was in between.
    #[inline(always)]
    pub fn slide(&mut self, count: u32, floor: u32) {
        let gap = (self.height() - count - floor) as usize;
        if count == 1 && gap > 0 {
            let top = self.pop();
            self.truncate(floor);
            self.push(top);
        } else if gap > 0 {
            let terms = &mut self.terms[floor as usize..self.height];
            terms[..gap].iter_mut().for_each(Term::clear);
            for from in gap..terms.len() {
                let term = take(&mut terms[from]);
                forget(replace(&mut terms[from - gap], term));
            }
            self.height -= gap;
        }
    }
}

impl Machine<'_> {
    /// The value of a variable, to keep.
    #[inline(always)]
    pub(super) fn fetch(&mut self, variable: &Variable) -> Term {
        match variable.place {
            Place::LastUse(slot) => take(self.stack.slot_mut(slot)),
            Place::Slot(slot) => self.stack.slot(slot).clone(),
            _ => self.copy(variable),
        }
    }

    /// The value of a variable, which stays where it is.
    #[inline(never)]
    pub(super) fn copy(&self, variable: &Variable) -> Term {
        match (self.peek(variable), &variable.place) {
            (Some(value), _) => value.clone(),
            (None, Place::Recursive(label)) => {
                self.program.sibling(self.stack.slot(Slot(0)), *label)
            }
            (None, _) => unreachable!("ill-scoped code is never run"),
        }
    }

    /// The value of a variable, if it is stored somewhere.
    #[inline(always)]
    pub(super) fn peek<'a>(&'a self, variable: &'a Variable) -> Option<&'a Term> {
        match &variable.place {
            Place::Slot(slot) | Place::LastUse(slot) => Some(self.stack.slot(*slot)),
            Place::Captured(index) => {
                self.stack.slot(Slot(0)).as_closure()?.captured().get(*index as usize)
            }
            Place::Module(fun) => Some(fun),
            Place::Recursive(_) | Place::Unbound => None,
        }
    }
}
