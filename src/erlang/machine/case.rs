//! `case`: trying clauses in order, and their guards.

use super::{Focus, Frame, Machine, Pace, Rule, Step, Waiting};
use crate::erlang::atom::atom;
use crate::erlang::code::{Case, Clause};

impl<'p> Machine<'p> {
    // [core.case.start]
    #[inline(always)]
    pub(super) fn start_case<P: Pace>(&mut self, case: &'p Case) -> Step {
        if P::SHORTCUTS
            && let Some(count) = self.push_all_at_once(&case.subject)
        {
            // With the commonest count a constant, the loops over it fall away.
            return match count {
                1 => self.try_clauses::<P>(case, 0, 1),
                _ => self.try_clauses::<P>(case, 0, count),
            };
        }
        self.descend(Rule::CaseStart, Waiting::Case(case), &case.subject)
    }

    /// Tries the clauses from `first` on against the top `count` terms.
    #[inline(always)]
    pub(super) fn try_clauses<P: Pace>(&mut self, case: &'p Case, first: u32, count: u32) -> Step {
        let height = self.stack.height();
        for (index, clause) in (first..).zip(&case.clauses[first as usize..]) {
            if clause.patterns.len() != count as usize {
                return self.stuck(Focus::Subject(case, index, count));
            }
            if self.matches(&clause.patterns, case.first_slot) {
                match if P::SHORTCUTS { self.test_at_once(&clause.guard) } else { None } {
                    Some(true) => return self.choose(case, clause),
                    Some(false) => {}
                    // [core.case.match]
                    None => {
                        let waiting = Waiting::Guard(case, index);
                        return self.descend(Rule::CaseMatch, waiting, &clause.guard);
                    }
                }
            }
            // [core.case.mismatch]
            if clause.bindings > 0 {
                self.stack.truncate(height);
            }
            if !P::SHORTCUTS {
                return self.by(Rule::CaseMismatch, Focus::Subject(case, index + 1, count));
            }
        }
        // [core.case.exhausted]
        self.error(Rule::CaseExhausted, atom!("if_clause").into())
    }

    /// Acts on the value of a guard.
    #[inline(always)]
    pub(super) fn end_guard(&mut self, frame: Frame<'p>, case: &'p Case, index: u32) -> Step {
        let Some(truth) = self.stack.top(1)[0].as_bool() else {
            return self.stuck(Focus::Values(1));
        };
        self.pop_frame(frame, 0);
        let clause = &case.clauses[index as usize];
        if truth {
            return self.choose(case, clause);
        }
        // [core.guard.false]
        self.stack.truncate(frame.top - clause.bindings as u32);
        self.by(Rule::GuardFalse, Focus::Subject(case, index + 1, clause.patterns.len() as u32))
    }

    // [core.guard.true]
    #[inline(always)]
    fn choose(&mut self, case: &Case, clause: &'p Clause) -> Step {
        // No later clause will look at the subject, so it need not keep its parts alive.
        for (index, pattern) in clause.patterns.iter().enumerate() {
            if !pattern.keeps_subject() {
                self.stack.slot_mut(case.first_slot + index).clear();
            }
        }
        self.by(Rule::GuardTrue, Focus::Expr(&clause.body))
    }
}
