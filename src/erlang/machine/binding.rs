//! `let` and `do`.

use super::{Focus, Machine, Pace, Rule, Step, Waiting};
use crate::erlang::code::{Do, Let};

impl<'p> Machine<'p> {
    // [core.let.start]
    #[inline(always)]
    pub(super) fn start_let<P: Pace>(&mut self, let_: &'p Let) -> Step<'p> {
        if P::SHORTCUTS && let_.variables.len() == 1 && self.push_at_once(&let_.bound) {
            return Step::By(Rule::LetBind, Focus::Expr(&let_.body));
        }
        self.descend(Rule::LetStart, Waiting::Let(let_), &let_.bound)
    }

    // [core.do.start]
    #[inline(always)]
    pub(super) fn start_do(&mut self, do_: &'p Do) -> Step<'p> {
        self.descend(Rule::DoStart, Waiting::Do(do_), &do_.first)
    }

    // [core.do.next]
    #[inline(always)]
    pub(super) fn end_do(&mut self, do_: &'p Do) -> Step<'p> {
        self.stack.truncate(self.stack.height() - 1);
        Step::By(Rule::DoNext, Focus::Expr(&do_.second))
    }
}
