//! What OTP's constant folding does to `do`, and ways to get it wrong.

use crate::erlang::syntax::{Expr, Node};

/// The side conditions that the transformation uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Conditions {
    /// Those that the book gives.
    Sound,
    /// `erlang:raise/3` counts as sure to raise.
    TrustRaise,
    /// A `case` counts as sure to raise if any clause is.
    AnyClause,
    /// Arithmetic counts as safe, since it has no effect.
    AllowErrors,
    /// `catch` counts as safe, since it never raises.
    AllowEffects,
}

const TOTAL: [(&str, usize); 19] = [
    ("==", 2),
    ("/=", 2),
    ("=:=", 2),
    ("=/=", 2),
    ("<", 2),
    ("=<", 2),
    (">", 2),
    (">=", 2),
    ("is_atom", 1),
    ("is_binary", 1),
    ("is_boolean", 1),
    ("is_float", 1),
    ("is_function", 1),
    ("is_integer", 1),
    ("is_list", 1),
    ("is_map", 1),
    ("is_number", 1),
    ("is_pid", 1),
    ("is_tuple", 1),
];

impl Conditions {
    /// Simplifies every `do` in an expression, from the inside out.
    pub fn fold(self, expr: &mut Node<Expr>) {
        expr.item.parts_mut().into_iter().for_each(|part| self.fold(part));
        if let Expr::Do(first, second) = &expr.item {
            if self.sure_to_raise(&first.item) {
                *expr = (**first).clone();
            } else if self.safe(&first.item) {
                *expr = (**second).clone();
            }
        }
    }

    /// Whether the expression never gives values.
    fn sure_to_raise(self, expr: &Expr) -> bool {
        match expr {
            Expr::Primop(name, _) => name.item.text() == "match_fail",
            Expr::Let(_, first, second) | Expr::Do(first, second) => {
                self.sure_to_raise(&first.item) || self.sure_to_raise(&second.item)
            }
            Expr::Case(_, clauses) => {
                let mut bodies = clauses.iter().map(|it| self.sure_to_raise(&it.item.body.item));
                if self == Self::AnyClause {
                    bodies.any(|sure| sure)
                } else {
                    bodies.all(|sure| sure)
                }
            }
            _ => match expr.as_builtin_call() {
                Some(("error" | "exit" | "throw", [_])) => true,
                Some(("raise", [_, _, _])) => self == Self::TrustRaise,
                _ => false,
            },
        }
    }

    /// Whether the expression always gives one value, and does nothing else.
    fn safe(self, expr: &Expr) -> bool {
        let all = |parts: &[Node<Expr>]| parts.iter().all(|part| self.safe(&part.item));
        match expr {
            Expr::Var(_)
            | Expr::FunName(_)
            | Expr::Literal(_)
            | Expr::ExternalFun(_)
            | Expr::Fun(_) => true,
            Expr::Tuple(parts) => all(parts),
            Expr::List(heads, tail) => all(heads) && self.safe(&tail.item),
            Expr::Catch(_) => self == Self::AllowEffects,
            _ => expr.as_builtin_call().is_some_and(|(name, arguments)| {
                let pure = self == Self::AllowErrors && matches!(name, "+" | "-" | "*" | "div");
                (pure || TOTAL.contains(&(name, arguments.len()))) && all(arguments)
            }),
        }
    }
}
