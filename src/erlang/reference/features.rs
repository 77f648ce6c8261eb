//! The optional parts of the language that a program needs.

use std::collections::BTreeSet;

use num_traits::ToPrimitive;

use crate::erlang::builtins::{Body, Builtin};
use crate::erlang::primop::Primop;
use crate::erlang::syntax::{Clause, Expr, FunName, Literal, Mfa, Node, Pattern, Unit};

/// Something that a young implementation may not have yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Feature {
    Bignums,
    BitSyntax,
    Floats,
    Maps,
    Modules,
    Processes,
}

pub(super) fn of(unit: &Unit) -> BTreeSet<Feature> {
    let mut found = BTreeSet::new();
    match unit {
        Unit::Expr(expr) => expr.walk(&mut |expr| in_expr(&expr.item, &mut found)),
        Unit::Modules(modules) => {
            found.insert(Feature::Modules);
            for definition in modules.iter().flat_map(|module| &module.item.definitions) {
                definition.fun.item.body.walk(&mut |expr| in_expr(&expr.item, &mut found));
            }
        }
    }
    found
}

fn in_expr(expr: &Expr, found: &mut BTreeSet<Feature>) {
    match expr {
        Expr::Literal(literal) => found.extend(of_literal(literal)),
        Expr::Map(..) => found.extend([Feature::Maps]),
        Expr::Binary(_) => found.extend([Feature::BitSyntax]),
        Expr::Case(_, clauses) => in_clauses(clauses, found),
        Expr::Call(module, name, arguments) => {
            if let (Expr::Literal(Literal::Atom(module)), Expr::Literal(Literal::Atom(name))) =
                (&module.item, &name.item)
                && let Ok(arity) = arguments.len().try_into()
            {
                found.extend(of_call(Mfa {
                    module: *module,
                    function: FunName { name: *name, arity },
                }));
            }
        }
        Expr::ExternalFun(name) => found.extend(of_call(*name)),
        Expr::Primop(name, _) => {
            use Primop::*;
            if let RecvPeekMessage | RecvNext | RemoveMessage | RecvWaitTimeout =
                Primop::named(name.item)
            {
                found.insert(Feature::Processes);
            }
        }
        Expr::Receive(receive) => {
            found.insert(Feature::Processes);
            in_clauses(&receive.clauses, found);
        }
        _ => {}
    }
}

fn in_clauses(clauses: &[Node<Clause>], found: &mut BTreeSet<Feature>) {
    for pattern in clauses.iter().flat_map(|clause| &clause.item.patterns) {
        pattern.walk(&mut |pattern| match &pattern.item {
            Pattern::Literal(literal) => found.extend(of_literal(literal)),
            Pattern::Map(_) => found.extend([Feature::Maps]),
            Pattern::Binary(_) => found.extend([Feature::BitSyntax]),
            _ => {}
        });
    }
}

fn of_call(name: Mfa) -> Option<Feature> {
    matches!(Builtin::named(name)?.body, Body::Effect(_)).then_some(Feature::Processes)
}

fn of_literal(literal: &Literal) -> Option<Feature> {
    match literal {
        Literal::Integer(int) if int.to_i32().is_none() => Some(Feature::Bignums),
        Literal::Float(_) => Some(Feature::Floats),
        _ => None,
    }
}
