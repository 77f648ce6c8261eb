//! `let` and `do`.

use super::{Focus, Machine, Pace, Rule, Step, Waiting};
use crate::erlang::code::{Do, Expr, Let};

impl<'p> Machine<'p> {
    // [core.let.start]
    #[inline(always)]
    pub(super) fn start_let<P: Pace>(&mut self, mut let_: &'p Let) -> Step {
        while P::SHORTCUTS && let_.variables.len() == 1 && self.push_at_once(&let_.bound) {
            match &let_.body {
                Expr::Let(next) => let_ = next,
                body => return self.by(Rule::LetBind, Focus::Expr(body)),
            }
        }
        let step = self.descend(Rule::LetStart, Waiting::Let(let_), &let_.bound);
        match &let_.bound {
            Expr::Operation(operation) if P::SHORTCUTS => {
                self.enter_at_once(operation).unwrap_or(step)
            }
            _ => step,
        }
    }

    // [core.do.start]
    #[inline(always)]
    pub(super) fn start_do(&mut self, do_: &'p Do) -> Step {
        self.descend(Rule::DoStart, Waiting::Do(do_), &do_.first)
    }

    // [core.do.next]
    #[inline(always)]
    pub(super) fn end_do(&mut self, do_: &'p Do) -> Step {
        self.stack.truncate(self.stack.height() - 1);
        self.by(Rule::DoNext, Focus::Expr(&do_.second))
    }
}
