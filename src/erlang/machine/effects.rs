//! What a process needs of a machine that has stopped at an effect.

use super::{Effect, Focus, Machine, Rule};
use crate::erlang::exception::Exception;
use crate::erlang::primop::Primop;
use crate::erlang::program::Program;
use crate::erlang::syntax::Mfa;
use crate::erlang::term::Term;

impl<'p> Machine<'p> {
    /// The program that the machine runs.
    pub fn program(&self) -> &'p Program {
        self.program
    }

    /// The function that a waiting machine is in, which its `receive` loop is a closure of.
    pub fn function(&self) -> Option<Mfa> {
        let first = self.stack.terms().get(self.stack.base() as usize)?;
        Some(self.program.lambda(first.as_closure()?.label).within)
    }

    /// The arguments of the effect in focus.
    pub(in crate::erlang) fn arguments(&self, effect: Effect) -> &[Term] {
        self.stack.top(match effect {
            Effect::Builtin(builtin) => builtin.arity.into(),
            Effect::Receive(primop) => (primop == Primop::RecvWaitTimeout).into(),
        })
    }

    /// Puts a value sequence in place of the effect in focus.
    pub(in crate::erlang) fn resume<const N: usize>(&mut self, values: [Term; N]) {
        self.drop_operands();
        values.into_iter().for_each(|value| self.stack.push(value));
        self.focus = Focus::Values(N as u32);
    }

    /// Puts an exception in place of the effect in focus.
    pub(in crate::erlang) fn resume_raising(&mut self, exception: Exception) {
        self.drop_operands();
        self.raise(Rule::CallBuiltin, exception);
    }

    fn drop_operands(&mut self) {
        let Focus::Ready(_, count) = self.focus else { unreachable!("it stopped at an effect") };
        self.stack.truncate(self.stack.height() - count);
    }
}
