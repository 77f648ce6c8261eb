//! Several steps at once, for a machine that nobody observes.
//!
//! Most parts of most constructs are a variable, or one built-in or constructor on variables. By
//! the rules such a part goes into focus under a frame, becomes a value, and the frame is popped.
//! These functions give that value with no frame. Where they cannot, a failing built-in included,
//! they change nothing and the rules take over.

use super::{Focus, Machine, Rule, Step};
use crate::erlang::builtins::{Body, Computed};
use crate::erlang::code::{Expr, Name, Operation, Operator, Place, Variable};
use crate::erlang::term::{Label, Term};

/// How an operation whose operands are all values or variables can be done at once.
#[derive(Clone, Copy)]
pub enum Shortcut {
    None,
    Values,
    Tuple,
    Cons,
    Enter(Label),
    One(fn(&Term) -> Computed),
    Two(fn(&Term, &Term) -> Computed),
}

impl Shortcut {
    pub fn of(operator: &Operator, operands: &[Expr]) -> Self {
        let stored = |operand: &Expr| match operand {
            Expr::Var(variable) => !matches!(variable.place, Place::Recursive(_)),
            _ => operand.constant().is_some(),
        };
        match operator {
            _ if !operands.iter().all(stored) => Self::None,
            Operator::Values => Self::Values,
            Operator::Tuple => Self::Tuple,
            Operator::ApplyFunction(label) => Self::Enter(*label),
            Operator::List if operands.len() == 2 => Self::Cons,
            Operator::CallNamed(callee) => match callee.builtin.map(|builtin| builtin.body) {
                Some(Body::One(body)) => Self::One(body),
                Some(Body::Two(body)) => Self::Two(body),
                _ => Self::None,
            },
            _ => Self::None,
        }
    }
}

impl Machine<'_> {
    /// Pushes the single value of an expression, and says whether it could.
    #[inline(always)]
    pub(super) fn push_at_once(&mut self, expr: &Expr) -> bool {
        match expr {
            Expr::Operation(operation) => self.operate_at_once(operation),
            Expr::Var(_) | Expr::Literal(_) | Expr::Constant(_) => {
                self.push_value(expr);
                true
            }
            _ => false,
        }
    }

    /// Pushes the values of an expression, and says how many there are.
    #[inline(always)]
    pub(super) fn push_all_at_once(&mut self, expr: &Expr) -> Option<u32> {
        match expr {
            Expr::Operation(Operation { shortcut: Shortcut::Values, operands, .. }) => {
                operands.iter().for_each(|operand| self.push_value(operand));
                Some(operands.len() as u32)
            }
            _ => self.push_at_once(expr).then_some(1),
        }
    }

    /// Enters a function of the module, straight after a frame was pushed for its result.
    #[inline(always)]
    pub(super) fn enter_at_once(&mut self, operation: &Operation) -> Option<Step> {
        let Shortcut::Enter(label) = operation.shortcut else { return None };
        let base = self.stack.height();
        operation.operands.iter().for_each(|operand| self.push_value(operand));
        self.stack.set_base(base);
        Some(self.by(Rule::ApplyFunction, Focus::Expr(&self.program.lambda(label).body)))
    }

    /// The truth of a guard.
    #[inline(always)]
    pub(super) fn test_at_once(&mut self, guard: &Expr) -> Option<bool> {
        match guard {
            Expr::Literal(value) => value.as_bool(),
            Expr::Operation(operation) => self.test_operation(operation),
            _ => self.test_compound(guard),
        }
    }

    /// The truth of built-ins chained by `let`, in the `try` that compilers put around them or not.
    #[inline(never)]
    fn test_compound(&mut self, mut guard: &Expr) -> Option<bool> {
        if let Expr::Try(try_) = guard
            && let ([result], Expr::Var(body)) = (&*try_.variables, &try_.body)
            && body.name == Name::Var(*result)
        {
            guard = &try_.protected;
        }
        let height = self.stack.height();
        while let Expr::Let(let_) = guard
            && let ([_], Expr::Operation(bound)) = (&*let_.variables, &let_.bound)
            && self.push_computed(bound)
        {
            guard = &let_.body;
        }
        let truth =
            if let Expr::Operation(test) = guard { self.test_operation(test) } else { None };
        self.stack.truncate(height);
        truth
    }

    #[inline(never)]
    fn test_operation(&self, operation: &Operation) -> Option<bool> {
        let value = self.compute(operation)?;
        let truth = value.as_bool()?;
        std::mem::forget(value);
        Some(truth)
    }

    #[inline(always)]
    fn operate_at_once(&mut self, operation: &Operation) -> bool {
        match (operation.shortcut, &*operation.operands) {
            (Shortcut::One(_) | Shortcut::Two(_), _) => return self.push_computed(operation),
            (Shortcut::Cons, [tail, head]) => self.push_cons(head, tail),
            (Shortcut::Tuple, elements) => self.push_tuple(elements),
            _ => return false,
        }
        true
    }

    #[inline(never)]
    fn push_computed(&mut self, operation: &Operation) -> bool {
        self.compute(operation).map(|value| self.stack.push(value)).is_some()
    }

    #[inline(never)]
    fn push_cons(&mut self, head: &Expr, tail: &Expr) {
        let tail = self.take(tail);
        let cons = Term::cons(self.take(head), tail);
        self.stack.push(cons);
    }

    #[inline(never)]
    fn push_tuple(&mut self, elements: &[Expr]) {
        let tuple = Term::tuple(elements.iter().map(|element| self.take(element)));
        self.stack.push(tuple);
    }

    /// The result of a built-in that only reads its arguments.
    #[inline(always)]
    fn compute(&self, operation: &Operation) -> Option<Term> {
        let result = match (operation.shortcut, &*operation.operands) {
            (Shortcut::Two(body), [a, b]) => body(self.see(a)?, self.see(b)?),
            (Shortcut::One(body), [a]) => body(self.see(a)?),
            _ => return None,
        };
        result.ok()
    }

    #[inline(always)]
    pub(super) fn push_value(&mut self, expr: &Expr) {
        let value = self.take(expr);
        self.stack.push(value);
    }

    /// The value of a variable or a constant, to keep.
    #[inline(always)]
    fn take(&mut self, expr: &Expr) -> Term {
        match expr {
            Expr::Var(variable) => self.fetch(variable),
            _ => expr.constant().cloned().unwrap_or_default(),
        }
    }

    /// The same, to look at.
    #[inline(always)]
    fn see<'a>(&'a self, expr: &'a Expr) -> Option<&'a Term> {
        match expr {
            Expr::Var(Variable { place: Place::Slot(slot) | Place::LastUse(slot), .. }) => {
                Some(self.stack.slot(*slot))
            }
            Expr::Literal(value) => Some(value),
            _ => self.see_elsewhere(expr),
        }
    }

    #[inline(never)]
    fn see_elsewhere<'a>(&'a self, expr: &'a Expr) -> Option<&'a Term> {
        if let Expr::Var(variable) = expr { self.peek(variable) } else { expr.constant() }
    }
}
