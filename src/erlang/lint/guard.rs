//! What OTP knows of the functions of the module `erlang`, as far as lint needs it.

use num_bigint::Sign;

use crate::erlang::syntax::{Expr, Literal, Node, Try};

/// What is known of a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    /// It is `'true'` or `'false'`, if there is one at all.
    Boolean,
    Unknown,
}

impl Value {
    /// What is known of a value that is one of two.
    pub fn or(self, other: Self) -> Self {
        if self == other { self } else { Self::Unknown }
    }
}

/// A kind of function that a guard may call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GuardFunction {
    /// Gives a boolean, whatever it is given.
    Test,
    /// Gives a boolean, or raises.
    PartialTest,
    /// Takes booleans to a boolean.
    Connective,
    /// Never raises.
    Total,
    Partial,
    /// `error/1`, whose exception leaves a guard in OTP too.
    Error,
}

impl GuardFunction {
    /// The kind of `erlang:name(arguments)`, if a guard may call it.
    pub fn of(name: &str, arguments: &[Node<Expr>]) -> Option<Self> {
        let natural = |at: usize| matches!(&arguments[at].item, Expr::Literal(Literal::Integer(n)) if n.sign() != Sign::Minus);
        Some(match (name, arguments.len()) {
            ("==" | "/=" | "=:=" | "=/=" | "<" | "=<" | ">" | ">=", 2)
            | ("is_atom" | "is_binary" | "is_bitstring" | "is_boolean" | "is_float", 1)
            | ("is_function" | "is_integer" | "is_list" | "is_map" | "is_number", 1)
            | ("is_pid" | "is_port" | "is_reference" | "is_tuple", 1) => Self::Test,
            ("is_function", 2) if natural(1) => Self::Test,
            ("is_record", 3) if atom(&arguments[1]).is_some() && natural(2) => Self::Test,
            ("is_function" | "is_map_key", 2) => Self::PartialTest,
            ("not", 1) | ("and" | "or" | "xor", 2) => Self::Connective,
            ("self" | "node", 0) | ("max" | "min", 2) => Self::Total,
            ("+" | "-" | "bnot" | "abs" | "ceil" | "floor" | "round" | "trunc" | "float", 1)
            | ("hd" | "tl" | "length" | "size" | "tuple_size" | "map_size", 1)
            | ("bit_size" | "byte_size" | "node", 1)
            | ("+" | "-" | "*" | "/" | "div" | "rem", 2)
            | ("band" | "bor" | "bxor" | "bsl" | "bsr" | "element" | "map_get", 2)
            | ("binary_part", 2 | 3) => Self::Partial,
            ("error", 1) => Self::Error,
            _ => return None,
        })
    }

    /// Whether it can raise where OTP would go on to the next clause.
    pub fn can_fail(self, arguments: Value) -> bool {
        match self {
            Self::Test | Self::Total | Self::Error => false,
            Self::Connective => arguments != Value::Boolean,
            Self::PartialTest | Self::Partial => true,
        }
    }

    pub fn result(self) -> Value {
        match self {
            Self::Test | Self::PartialTest | Self::Connective | Self::Error => Value::Boolean,
            Self::Total | Self::Partial => Value::Unknown,
        }
    }
}

/// Whether OTP lets a call of `erlang:name` stand for any number of values.
pub(super) fn never_returns(name: &str, arity: usize) -> bool {
    matches!((name, arity), ("error", 1 | 2) | ("exit" | "throw", 1))
}

/// Whether this is `try e of <V> -> V catch <C, R> -> 'false'`.
pub(super) fn is_guard_try(Try { variables, body, exception, handler, .. }: &Try) -> bool {
    matches!(&variables[..], [only] if body.item == Expr::Var(only.item))
        && exception.len() == 2
        && atom(handler) == Some("false")
}

/// The text of an expression that is an atom.
pub(super) fn atom(expr: &Node<Expr>) -> Option<&'static str> {
    match expr.item {
        Expr::Literal(Literal::Atom(atom)) => Some(atom.text()),
        _ => None,
    }
}
