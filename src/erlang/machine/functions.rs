//! Making closures, and applying funs.

use super::{Focus, Machine, Rule, Step};
use crate::erlang::atom::atom;
use crate::erlang::code::{Closures, Lambda, LambdaKind, Letrec, Operator};
use crate::erlang::term::{Fun, Label, Term};

impl<'p> Machine<'p> {
    // [core.fun]
    pub(super) fn close(&mut self, closures: &Closures) -> Step {
        self.push_closures(closures);
        self.by(Rule::Fun, Focus::Values(1))
    }

    // [core.letrec]
    pub(super) fn letrec(&mut self, letrec: &'p Letrec) -> Step {
        if !letrec.closures.labels.is_empty() {
            self.push_closures(&letrec.closures);
        }
        self.by(Rule::Letrec, Focus::Expr(&letrec.body))
    }

    #[inline(never)]
    pub(super) fn push_closures(&mut self, Closures { labels, captures }: &Closures) {
        let program = self.program;
        let first = program.closure(Label(labels.start), captures.iter().map(|it| self.fetch(it)));
        self.stack.push(first);
        for label in labels.clone().skip(1) {
            self.stack.push(program.sibling(&self.stack.top(1)[0], Label(label)));
        }
    }

    /// `apply`, on the top `count` terms: a fun and its arguments.
    #[inline(always)]
    pub(super) fn apply(&mut self, count: u32) -> Step {
        match self.stack.top(count)[0].as_fun() {
            Some(fun @ Fun::Closure(closure)) if fun.arity() + 1 == count as usize => {
                let lambda = self.program.lambda(closure.label);
                match lambda.kind {
                    // [core.apply.closure]
                    LambdaKind::Anonymous => self.enter(Rule::ApplyClosure, lambda, count),
                    // [core.apply.recursive]
                    LambdaKind::Recursive(_) => self.enter(Rule::ApplyRecursive, lambda, count),
                    LambdaKind::Function => self.enter(Rule::ApplyFunction, lambda, count - 1),
                }
            }
            _ => self.apply_other(count),
        }
    }

    #[inline(never)]
    fn apply_other(&mut self, count: u32) -> Step {
        let (operator, arguments) = (&self.stack.top(count)[0], self.stack.top(count - 1));
        match operator.as_fun() {
            // [core.apply.external]
            Some(fun @ Fun::External(name)) if fun.arity() == arguments.len() => {
                let (module, name) = (name.module.into(), name.function.name.into());
                self.stack.push(name);
                let operands = self.stack.top_mut(count + 1);
                operands[0] = module;
                operands[1..].rotate_right(1);
                self.by(Rule::ApplyExternal, Focus::Ready(&Operator::Call, count + 1))
            }
            // [core.apply.badarity]
            Some(_) => {
                let what = Term::tuple([operator.clone(), Term::list(arguments.iter().cloned())]);
                self.error(Rule::ApplyBadarity, Term::tuple([atom!("badarity").into(), what]))
            }
            // [core.apply.badfun]
            None => {
                let reason = Term::tuple([atom!("badfun").into(), operator.clone()]);
                self.error(Rule::ApplyBadfun, reason)
            }
        }
    }

    /// Puts a function's body in focus, with the top `count` terms as its first slots.
    ///
    /// Whatever lies between them and the top frame's part of the stack can never be read
    /// again, so it goes. That is all it takes for a tail call to run in constant space.
    #[inline(always)]
    pub(super) fn enter(&mut self, rule: Rule, lambda: &'p Lambda, count: u32) -> Step {
        let floor = self.frames.last().map_or(0, |frame| frame.top);
        self.stack.slide(count, floor);
        self.stack.set_base(floor);
        self.by(rule, Focus::Expr(&lambda.body))
    }
}
