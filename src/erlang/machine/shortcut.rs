//! Several steps at once, for a machine that nobody observes.
//!
//! Most parts of most constructs are a variable, or one built-in or constructor on variables. By
//! the rules such a part goes into focus under a frame, becomes a value, and the frame is popped.
//! These functions give that value with no frame. Where they cannot, a failing built-in included,
//! they change nothing and the rules take over.

use super::Machine;
use crate::erlang::builtins::Body;
use crate::erlang::code::{Expr, Operation, Operator};
use crate::erlang::term::Term;

impl Machine<'_> {
    /// Pushes the single value of an expression, and says whether it could.
    #[inline(always)]
    pub(super) fn push_at_once(&mut self, expr: &Expr) -> bool {
        let value = match expr {
            Expr::Operation(operation) => self.operate_at_once(operation),
            _ => self.take_value(expr),
        };
        value.map(|value| self.stack.push(value)).is_some()
    }

    /// Pushes the values of an expression, and says how many there are.
    #[inline(always)]
    pub(super) fn push_all_at_once(&mut self, expr: &Expr) -> Option<u32> {
        match expr {
            Expr::Operation(Operation { operator: Operator::Values, operands }) => {
                operands.iter().all(is_value).then(|| {
                    for operand in operands {
                        let value = self.take_value(operand).unwrap_or_default();
                        self.stack.push(value);
                    }
                    operands.len() as u32
                })
            }
            _ => self.push_at_once(expr).then_some(1),
        }
    }

    /// The truth of a guard.
    #[inline(always)]
    pub(super) fn test_at_once(&self, guard: &Expr) -> Option<bool> {
        match guard {
            Expr::Literal(value) => value.as_bool(),
            Expr::Operation(operation) => {
                let value = self.compute_at_once(operation)?;
                let truth = value.as_bool();
                value.discard();
                truth
            }
            _ => None,
        }
    }

    #[inline(always)]
    fn operate_at_once(&mut self, operation: &Operation) -> Option<Term> {
        match (&operation.operator, &*operation.operands) {
            (Operator::CallNamed(_), _) => self.compute_at_once(operation),
            (Operator::List, [tail, head]) if is_value(tail) && is_value(head) => {
                let tail = self.take_value(tail)?;
                Some(Term::cons(self.take_value(head)?, tail))
            }
            _ => None,
        }
    }

    /// The result of a built-in that only reads its arguments.
    #[inline(always)]
    fn compute_at_once(&self, Operation { operator, operands }: &Operation) -> Option<Term> {
        let Operator::CallNamed(callee) = operator else { return None };
        match (callee.builtin?.body, &**operands) {
            (Body::Two(body), [a, b]) => body(self.see_value(a)?, self.see_value(b)?).ok(),
            (Body::One(body), [a]) => body(self.see_value(a)?).ok(),
            _ => None,
        }
    }

    #[inline(always)]
    fn take_value(&mut self, expr: &Expr) -> Option<Term> {
        match expr {
            Expr::Var(variable) => Some(self.fetch(variable)),
            _ => expr.constant().cloned(),
        }
    }

    #[inline(always)]
    fn see_value<'a>(&'a self, expr: &'a Expr) -> Option<&'a Term> {
        match expr {
            Expr::Var(variable) => self.peek(variable),
            _ => expr.constant(),
        }
    }
}

#[inline(always)]
fn is_value(expr: &Expr) -> bool {
    matches!(expr, Expr::Literal(_) | Expr::Var(_) | Expr::Constant(_))
}
