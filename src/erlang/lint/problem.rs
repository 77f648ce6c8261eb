//! What lint can find, and how it says so.

use std::fmt;

use crate::diagnostic::{Diagnostic, Severity, Span};
use crate::erlang::syntax::FunName;

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(super) enum Problem {
    #[error("this gives {}, where its place takes {}", count(*.given, "value"), .wanted)]
    Values { given: usize, wanted: usize },
    #[error("a value list cannot stand here")]
    ValueList,
    #[error("this clause has {}, and must have {}", count(*.given, "pattern"), .wanted)]
    Patterns { given: usize, wanted: usize },
    #[error("`{}` takes {}, and is given {}", .name, count(.name.arity.into(), "argument"), .given)]
    Arguments { name: FunName, given: usize },
    #[error("`catch` binds three variables here")]
    TwoVariableCatch,
    #[error("this is not allowed in a guard")]
    NotInGuard,
    #[error("a `try` in a guard has only one form")]
    GuardTry,
    #[error("there is no such primop")]
    UnknownPrimop,
    #[error("the reason must be written as a literal, or as a tuple that starts with a constant")]
    FailReason,
    #[error("the map to update must be a variable or a map")]
    MapBase,
    #[error("only the last segment of a pattern can have the size 'all'")]
    AllNotLast,
    #[error("only a segment of a UTF type can have the unit 'undefined'")]
    NoUnit,
    #[error("a `letrec` annotated 'letrec_goto' has exactly one definition")]
    LabelCount,
    #[error("`{0}` is a label, which can only be applied in tail position")]
    LabelUse(FunName),
    #[error("only a `letrec` annotated 'letrec_goto' can give several values")]
    LetrecValues,

    #[error("this can raise in a guard")]
    GuardRaises,
    #[error("this guard may give something other than a boolean")]
    GuardNotBoolean,
    #[error("this gives 1 value, where its place takes {0}")]
    UncheckedValues(usize),
    #[error("OTP may evaluate these operands in another order")]
    Order,
}

fn count(number: usize, noun: &'static str) -> impl fmt::Display {
    fmt::from_fn(move |f| write!(f, "{number} {noun}{}", if number == 1 { "" } else { "s" }))
}

impl Problem {
    pub(super) fn at(self, span: Span) -> Diagnostic {
        use Severity::{Error, Warning};
        let (severity, help) = match self {
            Self::ValueList => (Error, "only `let`, `case`, `try` and `catch` take value lists"),
            Self::TwoVariableCatch => (Error, "the form with two is for guards"),
            Self::NotInGuard => (Error, "evaluate it with `let` before the `case`"),
            Self::GuardTry => (Error, "write `try ... of <V> -> V catch <C, R> -> 'false'`"),
            Self::MapBase => (Error, "bind it with `let` first"),
            Self::GuardRaises => (
                Warning,
                "by the book the exception propagates, and OTP tries the next clause; \
                     they agree inside `try ... of <V> -> V catch <C, R> -> 'false'`",
            ),
            Self::GuardNotBoolean => (
                Warning,
                "by the book the machine is then stuck, and OTP tries the next clause; \
                     they agree if it is compared with 'true'",
            ),
            Self::UncheckedValues(_) => {
                (Warning, "by the book the machine is stuck if it returns, and OTP goes on")
            }
            Self::Order => (Warning, "bind them with `let` to fix the order"),
            _ => (Error, "OTP's compiler rejects this"),
        };
        Diagnostic::new(severity, span, self.to_string()).help(help)
    }
}
