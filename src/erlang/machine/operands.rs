//! Evaluating operands from first to last, and handing them to their operator.

use super::{Focus, Machine, Pace, Rule, Step, Stop, Waiting, build};
use crate::erlang::atom::atom;
use crate::erlang::builtins::Fault;
use crate::erlang::code::{Expr, Operation, Operator};
use crate::erlang::syntax::{EntryKind, Format};
use crate::erlang::term::Term;

impl<'p> Machine<'p> {
    /// Passes the operands that are values already, and puts the next one in focus.
    #[inline(always)]
    pub(super) fn next_operand<P: Pace>(&mut self, operation: &'p Operation, done: u32) -> Step {
        let Operation { operator, operands, .. } = operation;
        for (index, operand) in (done..).zip(&operands[done as usize..]) {
            if matches!(operand, Expr::Literal(_) | Expr::Var(_)) {
                self.push_value(operand);
            } else if !(P::SHORTCUTS && self.push_at_once(operand)) {
                let waiting = Waiting::Operand(operation, index);
                return self.descend(operand_rule(operator, index), waiting, operand);
            }
        }
        self.operate(operator, operands.len() as u32)
    }

    /// The rules for an operator whose operands are all values.
    #[inline(always)]
    pub(super) fn operate(&mut self, operator: &'p Operator, count: u32) -> Step {
        let ready = Focus::Ready(operator, count);
        match operator {
            Operator::Values => self.same(Focus::Values(count)),
            // [core.tuple.build]
            Operator::Tuple => {
                let tuple = build::tuple(self.stack.top_mut(count));
                self.replace(Rule::TupleBuild, count, tuple)
            }
            // [core.list.build]
            Operator::List => {
                let list = build::list(self.stack.top_mut(count));
                self.replace(Rule::ListBuild, count, list)
            }
            Operator::Map(kinds) => self.build_map(kinds, count),
            Operator::Binary(formats) => self.build_binary(formats, count, ready),
            Operator::Apply => self.apply(count),
            // [core.apply.function]
            Operator::ApplyFunction(label) => {
                self.enter(Rule::ApplyFunction, self.program.lambda(*label), count)
            }
            Operator::Call => self.call(count),
            Operator::CallNamed(callee) => self.call_named(callee, count, ready),
            Operator::Primop(primop) => self.primop(*primop, count, ready),
        }
    }

    /// Puts a single value in focus, in place of the top `count` terms.
    #[inline(always)]
    pub(super) fn replace(&mut self, rule: Rule, count: u32, value: Term) -> Step {
        self.stack.truncate(self.stack.height() - count);
        self.give(rule, value)
    }

    #[inline(never)]
    fn build_map(&mut self, kinds: &[EntryKind], count: u32) -> Step {
        match build::map(kinds, self.stack.top_mut(count)) {
            // [core.map.build]
            Ok(map) => self.replace(Rule::MapBuild, count, map),
            // [core.map.badmap]
            Err(build::MapError::NotAMap(term)) => {
                self.error(Rule::MapBadmap, Term::tuple([atom!("badmap").into(), term]))
            }
            // [core.map.badkey]
            Err(build::MapError::NoKey(key)) => {
                self.error(Rule::MapBadkey, Term::tuple([atom!("badkey").into(), key]))
            }
        }
    }

    // [core.binary.build]
    #[inline(never)]
    fn build_binary(&mut self, formats: &[Format], count: u32, ready: Focus<'p>) -> Step {
        match build::binary(formats, self.stack.top(count)).map_err(|fault| *fault) {
            Ok(bits) => self.replace(Rule::BinaryBuild, count, bits),
            Err(Fault::Error(reason)) => self.error(Rule::BinaryBuild, reason),
            Err(Fault::Raise(exception)) => self.raise(Rule::BinaryBuild, exception),
            Err(Fault::TooLarge | Fault::Unsupported) => self.stop(ready, Stop::TooLarge),
        }
    }
}

/// The rule that puts the operand with this index in focus.
fn operand_rule(operator: &Operator, index: u32) -> Rule {
    let odd = index % 2 == 1;
    match (operator, index) {
        (Operator::Values, _) => Rule::ValuesOperand, // [core.values.operand]
        (Operator::Tuple, _) => Rule::TupleOperand,   // [core.tuple.operand]
        (Operator::List, 0) => Rule::ListTail,        // [core.list.tail]
        (Operator::List, _) => Rule::ListHead,        // [core.list.head]
        (Operator::Map(_), 0) => Rule::MapBase,       // [core.map.base]
        (Operator::Map(_), _) if odd => Rule::MapKey, // [core.map.key]
        (Operator::Map(_), _) => Rule::MapValue,      // [core.map.value]
        (Operator::Binary(_), _) if odd => Rule::BinarySize, // [core.binary.size]
        (Operator::Binary(_), _) => Rule::BinaryValue, // [core.binary.value]
        (Operator::Apply, 0) => Rule::ApplyOperator,  // [core.apply.operator]
        // [core.apply.argument]
        (Operator::Apply | Operator::ApplyFunction(_), _) => Rule::ApplyArgument,
        (Operator::Call, 0) => Rule::CallModule, // [core.call.module]
        (Operator::Call, 1) => Rule::CallName,   // [core.call.name]
        (Operator::Call | Operator::CallNamed(_), _) => Rule::CallArgument, // [core.call.argument]
        (Operator::Primop(_), _) => Rule::PrimopArgument, // [core.primop.argument]
    }
}
