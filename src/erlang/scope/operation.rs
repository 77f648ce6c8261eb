//! Resolves the constructs that bind nothing, and works out the constants among them.

use super::Resolver;
use crate::erlang::code::{Callee, Constant, Expr, Operation, Operator, Place, Slot, Variable};
use crate::erlang::machine::build;
use crate::erlang::syntax::{Entry, Expr as Written, FunName, Literal, Mfa, Node, Segment};
use crate::erlang::term::{Fun, Map, Term};

/// A wider segment may be huge, and in code that never runs, so it is not built beforehand.
const MAX_CONSTANT_SIZE: i64 = 1024;

impl Resolver {
    // [core.scope.operands]
    pub(super) fn operation<'a>(
        &mut self,
        operator: Operator,
        operands: impl IntoIterator<Item = &'a Node<Written>>,
        free: Slot,
    ) -> Expr {
        fold(Operation::new(operator, self.operands(operands, free).collect()))
    }

    /// Each operand runs with the values of those before it on the stack.
    fn operands<'a>(
        &mut self,
        operands: impl IntoIterator<Item = &'a Node<Written>>,
        free: Slot,
    ) -> impl Iterator<Item = Expr> {
        let operands = operands.into_iter().enumerate();
        operands.map(move |(index, operand)| self.expr(operand, free + index))
    }

    pub(super) fn map(
        &mut self,
        entries: &[Node<Entry>],
        map: Option<&Node<Written>>,
        free: Slot,
    ) -> Expr {
        let operator = Operator::Map(entries.iter().map(|entry| entry.item.kind).collect());
        let empty = || Expr::Literal(Term::Map(Map::default()));
        let map = map.map_or_else(empty, |map| self.expr(map, free));
        let entries = entries.iter().flat_map(|entry| [&entry.item.key, &entry.item.value]);
        let operands = std::iter::once(map).chain(self.operands(entries, free + 1)).collect();
        fold(Operation::new(operator, operands))
    }

    pub(super) fn binary(&mut self, segments: &[Node<Segment<Written>>], free: Slot) -> Expr {
        let formats = segments.iter().map(|segment| segment.item.format).collect();
        let operands = segments.iter().flat_map(|each| [&each.item.value, &each.item.size]);
        self.operation(Operator::Binary(formats), operands, free)
    }

    pub(super) fn apply(
        &mut self,
        fun: &Node<Written>,
        arguments: &[Node<Written>],
        free: Slot,
    ) -> Expr {
        let fun = self.expr(fun, free);
        if let Expr::Var(Variable { place: Place::Module(value), .. }) = &fun
            && let Some(known @ Fun::Closure(closure)) = value.as_fun()
            && known.arity() == arguments.len()
        {
            return self.operation(Operator::ApplyFunction(closure.label), arguments, free);
        }
        let operands = std::iter::once(fun).chain(self.operands(arguments, free + 1)).collect();
        Expr::Operation(Operation::new(Operator::Apply, operands))
    }

    pub(super) fn call(
        &mut self,
        module: &Node<Written>,
        name: &Node<Written>,
        arguments: &[Node<Written>],
        free: Slot,
    ) -> Expr {
        if let Written::Literal(Literal::Atom(module)) = module.item
            && let Written::Literal(Literal::Atom(name)) = name.item
            && let Ok(arity) = u8::try_from(arguments.len())
        {
            let callee = Callee::new(Mfa { module, function: FunName { name, arity } });
            return self.operation(Operator::CallNamed(Box::new(callee)), arguments, free);
        }
        self.operation(Operator::Call, [module, name].into_iter().chain(arguments), free)
    }
}

/// A tuple or list of literals is a literal. Other data without variables is a constant.
fn fold(written: Operation) -> Expr {
    let Some(value) = constant_value(&written) else { return Expr::Operation(written) };
    let literal = |operand| matches!(operand, &Expr::Literal(_));
    match written.operator {
        Operator::Tuple | Operator::List if written.operands.iter().all(literal) => {
            Expr::Literal(value)
        }
        _ => Expr::Constant(Box::new(Constant { value, written })),
    }
}

fn constant_value(Operation { operator, operands, .. }: &Operation) -> Option<Term> {
    let values =
        || operands.iter().map(|each| each.constant().cloned()).collect::<Option<Vec<_>>>();
    let narrow = |size: &Term| !matches!(size, Term::Int(MAX_CONSTANT_SIZE..));
    match operator {
        Operator::Tuple => Some(build::tuple(&mut values()?)),
        Operator::List => Some(build::list(&mut values()?)),
        Operator::Map(kinds) => build::map(kinds, &mut values()?).ok(),
        Operator::Binary(formats) => {
            let values = values().filter(|values| values.iter().skip(1).step_by(2).all(narrow))?;
            build::binary(formats, &values).ok()
        }
        _ => None,
    }
}
