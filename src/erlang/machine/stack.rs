//! The stack of values that stands in for substitution.

use std::mem::take;

use super::Machine;
use crate::erlang::code::{Place, Slot, Variable};
use crate::erlang::term::Term;

/// The slots of every function that is under way, the running one last.
#[derive(Clone, Default)]
pub(super) struct Stack {
    terms: Vec<Term>,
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
        self.terms.len() as u32
    }

    pub fn terms(&self) -> &[Term] {
        &self.terms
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
        self.terms.push(term);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Term {
        self.terms.pop().unwrap_or_default()
    }

    #[inline(always)]
    pub fn top(&self, count: u32) -> &[Term] {
        &self.terms[self.terms.len() - count as usize..]
    }

    #[inline(always)]
    pub fn top_mut(&mut self, count: u32) -> &mut [Term] {
        let start = self.terms.len() - count as usize;
        &mut self.terms[start..]
    }

    #[inline(always)]
    pub fn truncate(&mut self, height: u32) {
        while self.terms.len() > height as usize {
            self.pop().discard();
        }
    }

    /// Moves the top `count` terms down to start at `floor`, and drops what was in between.
    #[inline(always)]
    pub fn slide(&mut self, count: u32, floor: u32) {
        let start = self.height() - count;
        if start != floor {
            for index in 0..count as usize {
                let term = take(&mut self.terms[start as usize + index]);
                std::mem::replace(&mut self.terms[floor as usize + index], term).discard();
            }
            self.truncate(floor + count);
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
