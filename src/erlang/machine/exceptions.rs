//! Raising, propagating and catching.

use super::{Focus, Frame, Machine, Rule, Step, Stop, Waiting};
use crate::erlang::atom::atom;
use crate::erlang::code::{Expr, Try};
use crate::erlang::exception::{Class, Exception};
use crate::erlang::term::Term;

impl<'p> Machine<'p> {
    /// Puts an exception in focus.
    #[inline(never)]
    pub(super) fn raise(&mut self, rule: Rule, exception: Exception) -> Step {
        let Exception { class, reason, trace } = exception;
        [class.name().into(), reason, trace].into_iter().for_each(|part| self.stack.push(part));
        self.by(rule, Focus::Exception)
    }

    /// Puts an error with an empty stack trace in focus.
    pub(super) fn error(&mut self, rule: Rule, reason: Term) -> Step {
        self.raise(rule, Exception::new(Class::Error, reason))
    }

    /// The exception in focus.
    pub(super) fn exception(&self) -> Exception {
        let [class, reason, trace] = self.stack.top(3) else { unreachable!("it has three parts") };
        let class = Class::named(class).expect("`raise` put it there");
        Exception { class, reason: reason.clone(), trace: trace.clone() }
    }

    // [core.try.start]
    #[inline(always)]
    pub(super) fn start_try(&mut self, try_: &'p Try) -> Step {
        self.descend(Rule::TryStart, Waiting::Try(try_), &try_.protected)
    }

    // [core.catch.start]
    pub(super) fn start_catch(&mut self, protected: &'p Expr) -> Step {
        self.descend(Rule::CatchStart, Waiting::Catch, protected)
    }

    /// The rules for an exception in focus, which go by the top frame.
    #[inline(never)]
    pub(super) fn propagate(&mut self) -> Step {
        match self.frames.last().copied() {
            None => self.stop(Focus::Exception, Stop::Exception(self.exception())),
            Some(frame @ Frame { waiting: Waiting::Try(try_), .. }) => self.handle(frame, try_),
            Some(frame @ Frame { waiting: Waiting::Catch, .. }) => self.catch(frame),
            // [core.propagate]
            Some(_) => {
                self.frames.pop();
                self.by(Rule::Propagate, Focus::Exception)
            }
        }
    }

    fn handle(&mut self, frame: Frame<'p>, try_: &'p Try) -> Step {
        let rule = match try_.exception.len() {
            // [core.try.catch]
            3 => {
                let details = Term::tuple([self.stack.top(3)[0].clone(), self.stack.pop()]);
                self.stack.push(details);
                Rule::TryCatch
            }
            // [core.try.catch-pair]
            _ => {
                self.stack.pop();
                Rule::TryCatchPair
            }
        };
        self.pop_frame(frame, try_.exception.len() as u32);
        self.by(rule, Focus::Expr(&try_.handler))
    }

    fn catch(&mut self, frame: Frame<'p>) -> Step {
        let Exception { class, reason, trace } = self.exception();
        self.pop_frame(frame, 0);
        let exit = |what| Term::tuple([atom!("EXIT").into(), what]);
        match class {
            // [core.catch.throw]
            Class::Throw => self.give(Rule::CatchThrow, reason),
            // [core.catch.exit]
            Class::Exit => self.give(Rule::CatchExit, exit(reason)),
            // [core.catch.error]
            Class::Error => self.give(Rule::CatchError, exit(Term::tuple([reason, trace]))),
        }
    }
}
