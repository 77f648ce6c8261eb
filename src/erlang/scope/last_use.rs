//! Finds the last use of each variable.
//!
//! The machine moves a value out at its last use. That frees a list as it is consumed, and leaves
//! a map or tuple with one owner, so that it can be updated in place.

use fixedbitset::FixedBitSet;

use crate::erlang::code::{Case, Closures, Expr, Place, Slot, Variable};

/// The slots that the rest of the function may still read.
#[derive(Clone, Default)]
struct Live(FixedBitSet);

/// Marks the last uses in the body of a function.
pub(super) fn mark(body: &mut Expr) {
    Live::default().expr(body);
}

impl Live {
    /// Goes backwards through an expression: from what is live after it to what is live before.
    fn expr(&mut self, expr: &mut Expr) {
        match expr {
            Expr::Literal(_) | Expr::Constant(_) => {}
            Expr::Var(variable) => self.variable(variable),
            Expr::Operation(operation) => {
                operation.operands.iter_mut().rev().for_each(|operand| self.expr(operand));
            }
            Expr::Fun(closures) => self.closures(closures),
            Expr::Let(let_) => {
                self.scope(&mut let_.body, let_.first_slot);
                self.expr(&mut let_.bound);
            }
            Expr::Letrec(letrec) => {
                self.scope(&mut letrec.body, letrec.first_slot);
                self.closures(&mut letrec.closures);
            }
            Expr::Do(do_) => {
                self.expr(&mut do_.second);
                self.expr(&mut do_.first);
            }
            Expr::Case(case) => self.case(case),
            Expr::Try(try_) => {
                let mut in_handler = self.clone();
                in_handler.scope(&mut try_.handler, try_.first_slot);
                self.scope(&mut try_.body, try_.first_slot);
                self.0.union_with(&in_handler.0);
                self.expr(&mut try_.protected);
            }
            Expr::Catch(protected) => self.expr(protected),
        }
    }

    fn case(&mut self, case: &mut Case) {
        let after = std::mem::take(self);
        for clause in case.clauses.iter_mut().rev() {
            let mut in_body = after.clone();
            in_body.expr(&mut clause.body);
            self.0.union_with(&in_body.0);
            // If the guard fails, the next clause needs the subject.
            (0..clause.patterns.len()).for_each(|index| self.keep(case.first_slot + index));
            self.scope(&mut clause.guard, case.first_slot);
            for pattern in &clause.patterns {
                pattern.for_each_operand(&mut |operand| {
                    if let Expr::Var(Variable { place: Place::Slot(slot), .. }) = operand {
                        self.keep(*slot);
                    }
                });
            }
        }
        // With no clause at all, a handler may still need these.
        self.0.union_with(&after.0);
        self.expr(&mut case.subject);
    }

    /// Goes through an expression that is the scope of the slots from `first` on.
    fn scope(&mut self, body: &mut Expr, first: Slot) {
        self.expr(body);
        self.0.remove_range(self.0.len().min(first.0 as usize)..);
    }

    fn closures(&mut self, closures: &mut Closures) {
        closures.captures.iter_mut().for_each(|variable| self.variable(variable));
    }

    fn variable(&mut self, variable: &mut Variable) {
        if let Place::Slot(slot) = variable.place
            && !self.0.contains(slot.0 as usize)
        {
            self.keep(slot);
            variable.place = Place::LastUse(slot);
        }
    }

    fn keep(&mut self, slot: Slot) {
        self.0.grow_and_insert(slot.0 as usize);
    }
}
