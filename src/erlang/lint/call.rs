//! Checks `apply`, `call` and `primop`.

use super::guard::{self, GuardFunction, Value, atom};
use super::position::Position;
use super::problem::Problem;
use super::walk::Lint;
use crate::diagnostic::Span;
use crate::erlang::atom::Atom;
use crate::erlang::primop::Primop;
use crate::erlang::syntax::{Expr, FunName, Node};

impl Lint {
    /// Notes a call of code that OTP does not look into.
    fn calls_unknown(&mut self, span: Span, at: Position) -> Value {
        self.effects += 1;
        self.unless(at.values == 1, span, Problem::UncheckedValues(at.values));
        self.can_fail(span, at);
        Value::Unknown
    }

    pub(super) fn apply(
        &mut self,
        span: Span,
        fun: &Node<Expr>,
        arguments: &[Node<Expr>],
        at: Position,
    ) -> Value {
        let mut label = None;
        if let Expr::FunName(name) = fun.item {
            let given = arguments.len();
            self.unless(given == usize::from(name.arity), span, Problem::Arguments { name, given });
            label = at.labels.get(&name).map(|&depth| (name, depth));
        } else {
            self.expr(fun, at.operand());
        }
        self.operands(arguments, at);
        match label {
            Some((name, depth)) => {
                self.unless(depth == at.depth, span, Problem::LabelUse(name));
                // The value is that of the label's body, which is checked in its own right.
                Value::Boolean
            }
            None => self.calls_unknown(span, at),
        }
    }

    pub(super) fn call(
        &mut self,
        span: Span,
        module: &Node<Expr>,
        name: &Node<Expr>,
        arguments: &[Node<Expr>],
        at: Position,
    ) -> Value {
        let (Some("erlang"), Some(name)) = (atom(module), atom(name)) else {
            self.operands([module, name], at);
            let effects = arguments.iter().filter(|each| self.has_effect(each, at)).count();
            // With a computed module, OTP builds the arguments as a list.
            let direct = matches!(module.item, Expr::Var(_) | Expr::Literal(_));
            self.unless(direct || effects < 2, span, Problem::Order);
            return self.calls_unknown(span, at);
        };
        if !guard::never_returns(name, arguments.len()) {
            self.gives(1, span, at);
        }
        let known = self.operands(arguments, at);
        let function = GuardFunction::of(name, arguments);
        if function.is_none_or(|function| function.can_fail(known)) {
            self.can_fail(span, at);
        }
        self.effects += usize::from(function.is_none());
        function.map_or(Value::Unknown, GuardFunction::result)
    }

    pub(super) fn primop(
        &mut self,
        span: Span,
        name: &Node<Atom>,
        arguments: &[Node<Expr>],
        at: Position,
    ) -> Value {
        use Primop::*;
        self.operands(arguments, at);
        self.effects += 1;
        let primop = Primop::named(name.item);
        let (arity, values) = match primop {
            Unknown(_) => {
                self.found.push((name.span, Problem::UnknownPrimop));
                return Value::Boolean;
            }
            MatchFail => (1, at.values),
            RecvPeekMessage => (0, 2),
            NifStart | RecvNext | RemoveMessage => (0, 1),
            BuildStacktrace | BsInitWritable | ExecutableLine | DebugLine | RecvWaitTimeout => {
                (1, 1)
            }
            Raise => (2, 1),
            RawRaise => (3, 1),
        };
        let (name, given) = (FunName { name: name.item, arity }, arguments.len());
        self.unless(given == usize::from(arity), span, Problem::Arguments { name, given });
        self.gives(values, span, at);
        self.can_fail(span, at);
        if let (MatchFail, [reason]) = (primop, arguments) {
            let fine = match &reason.item {
                Expr::Tuple(parts) => parts.first().is_some_and(|tag| tag.item.is_constant()),
                Expr::List(..) => false,
                other => other.is_constant(),
            };
            self.unless(fine, reason.span, Problem::FailReason);
            return Value::Boolean;
        }
        Value::Unknown
    }
}
