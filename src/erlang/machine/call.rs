//! `call`: built-ins, and the functions that modules export.

use super::{Effect, Focus, Machine, Rule, Step, Stop};
use crate::erlang::atom::{Atom, atom};
use crate::erlang::builtins::{Body, Builtin, Fault};
use crate::erlang::code::{Callee, Operator};
use crate::erlang::exception::Exception;
use crate::erlang::syntax::{FunName, Mfa};
use crate::erlang::term::Term;

impl<'p> Machine<'p> {
    /// `call`, on the top `count` terms: a module, a name and arguments.
    #[inline(never)]
    pub(super) fn call(&mut self, count: u32) -> Step {
        let [Term::Atom(module), Term::Atom(name), ref arguments @ ..] = *self.stack.top(count)
        else {
            // [core.call.badarg]
            return self.error(Rule::CallBadarg, atom!("badarg").into());
        };
        let Ok(arity) = u8::try_from(arguments.len()) else {
            return self.undefined(module, name, count - 2);
        };
        let callee = Callee::new(Mfa { module, function: FunName { name, arity } });
        self.call_named(&callee, count, Focus::Ready(&Operator::Call, count))
    }

    /// The same, where the arguments are the last of the top `count` terms.
    #[inline(always)]
    pub(super) fn call_named(&mut self, callee: &Callee, count: u32, ready: Focus<'p>) -> Step {
        let arity = callee.name.function.arity.into();
        match (callee.builtin, callee.export.get()) {
            (Some(builtin), _) => self.call_builtin(callee.name, builtin, count, ready),
            // [core.call.export]
            (None, Some(label)) => self.enter(Rule::CallExport, self.program.lambda(label), arity),
            (None, None) => self.look_up(callee, ready),
        }
    }

    #[inline(never)]
    fn look_up(&mut self, callee: &Callee, ready: Focus<'p>) -> Step {
        let Mfa { module, function: FunName { name, arity } } = callee.name;
        match self.program.export(callee.name) {
            Ok(Some(label)) => {
                callee.export.set(Some(label));
                self.enter(Rule::CallExport, self.program.lambda(label), arity.into())
            }
            Ok(None) if self.program.is_shim(module) => {
                self.stop(ready, Stop::Unsupported(callee.name))
            }
            Ok(None) => self.undefined(module, name, arity.into()),
            Err(error) => self.stop(ready, Stop::Unloadable(error)),
        }
    }

    // [core.call.undef]
    fn undefined(&mut self, module: Atom, name: Atom, arity: u32) -> Step {
        let undef = Exception::in_call(atom!("undef").into(), module, name, self.stack.top(arity));
        self.raise(Rule::CallUndef, undef)
    }

    // [core.call.builtin]
    #[inline(always)]
    fn call_builtin(
        &mut self,
        name: Mfa,
        builtin: &'static Builtin,
        count: u32,
        ready: Focus<'p>,
    ) -> Step {
        let arguments = self.stack.top_mut(name.function.arity.into());
        match builtin.body.compute(arguments) {
            Some(Ok(value)) => self.replace(Rule::CallBuiltin, count, value),
            Some(Err(fault)) => self.fail(name, *fault, ready),
            None => match builtin.body {
                Body::Apply => self.spread_arguments(name.function.arity.into()),
                Body::Effect(_) => self.stop(ready, Stop::Effect(Effect::Builtin(builtin))),
                _ => self.stop(ready, Stop::Unsupported(name)),
            },
        }
    }

    #[cold]
    fn fail(&mut self, name: Mfa, fault: Fault, ready: Focus<'p>) -> Step {
        match fault.exception(name, self.stack.top(name.function.arity.into())) {
            Ok(exception) => self.raise(Rule::CallBuiltin, exception),
            Err(Fault::TooLarge) => self.stop(ready, Stop::TooLarge),
            Err(_) => self.stop(ready, Stop::Unsupported(name)),
        }
    }

    /// `erlang:apply`, whose last argument is a list of further operands.
    #[inline(never)]
    fn spread_arguments(&mut self, arity: u32) -> Step {
        if self.stack.top(1)[0].to_vec().is_none() {
            // [core.call.apply-badarg]
            return self.error(Rule::CallApplyBadarg, atom!("badarg").into());
        }
        let list = self.stack.pop();
        let first = self.stack.height() + 1 - arity;
        list.elements().for_each(|argument| self.stack.push(argument.clone()));
        let count = self.stack.height() - first;
        match arity {
            // [core.call.apply-fun]
            2 => self.by(Rule::CallApplyFun, Focus::Ready(&Operator::Apply, count)),
            // [core.call.apply-name]
            _ => self.by(Rule::CallApplyName, Focus::Ready(&Operator::Call, count)),
        }
    }
}
