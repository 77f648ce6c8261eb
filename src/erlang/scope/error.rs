//! The ways in which a program can be ill-scoped.

use crate::diagnostic::{Diagnostic, Span};
use crate::erlang::code::Name;

/// A name that is used where it is not bound, or bound twice at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScopeError {
    /// What is wrong.
    pub kind: ScopeErrorKind,
    /// The name concerned, if there is one.
    name: Option<Name>,
    /// Where.
    pub span: Span,
    /// The first binding, for a name that has two.
    first: Option<Span>,
}

/// Its text is the word after `rejected` in the outcome of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum ScopeErrorKind {
    /// A variable that nothing binds.
    UnboundVariable,
    /// A function name, used or exported, that nothing defines.
    UndefinedFunction,
    /// A variable that one clause or list of variables binds twice.
    RepeatedVariable,
    /// A function name that one module or `letrec` defines twice.
    RepeatedFunction,
    /// A definition whose fun has another number of parameters than its name says.
    WrongArity,
    /// A map key or segment size in a pattern that is neither a variable nor a constant.
    ComputedOperand,
}

impl ScopeError {
    /// The name, if all that is wrong is that nothing binds it.
    pub(super) fn free_name(&self) -> Option<Name> {
        use ScopeErrorKind::{UnboundVariable, UndefinedFunction};
        self.name.filter(|_| matches!(self.kind, UnboundVariable | UndefinedFunction))
    }

    pub(super) fn unbound(name: Name, span: Span) -> Self {
        let kind = match name {
            Name::Var(_) => ScopeErrorKind::UnboundVariable,
            Name::Fun(_) => ScopeErrorKind::UndefinedFunction,
        };
        Self { kind, name: Some(name), span, first: None }
    }

    pub(super) fn repeated(name: Name, span: Span, first: Span) -> Self {
        let kind = match name {
            Name::Var(_) => ScopeErrorKind::RepeatedVariable,
            Name::Fun(_) => ScopeErrorKind::RepeatedFunction,
        };
        Self { kind, name: Some(name), span, first: Some(first) }
    }

    pub(super) fn wrong_arity(name: Name, span: Span) -> Self {
        Self { kind: ScopeErrorKind::WrongArity, name: Some(name), span, first: None }
    }

    pub(super) fn computed_operand(span: Span) -> Self {
        Self { kind: ScopeErrorKind::ComputedOperand, name: None, span, first: None }
    }
}

fn spelling(name: Name) -> String {
    match name {
        Name::Var(var) => var.to_string(),
        Name::Fun(function) => function.to_string(),
    }
}

impl From<ScopeError> for Diagnostic {
    fn from(ScopeError { kind, name, span, first }: ScopeError) -> Self {
        let name = name.map(spelling).unwrap_or_default();
        let error = |message: String| Self::error(span, message);
        let diagnostic = match kind {
            ScopeErrorKind::UnboundVariable => error(format!("variable `{name}` is not bound")),
            ScopeErrorKind::UndefinedFunction => error(format!("function `{name}` is not defined")),
            ScopeErrorKind::RepeatedVariable => error(format!("variable `{name}` is bound twice"))
                .help("give each its own name; to ask for equal values, compare them in a guard"),
            ScopeErrorKind::RepeatedFunction => {
                error(format!("function `{name}` is defined twice"))
            }
            ScopeErrorKind::WrongArity => {
                error(format!("`{name}` is defined with another number of parameters"))
            }
            ScopeErrorKind::ComputedOperand => {
                error("a key or size in a pattern must be a variable or a constant".to_owned())
                    .help("bind it with `let` before the `case`")
            }
        };
        first
            .into_iter()
            .fold(diagnostic, |diagnostic, first| diagnostic.related(first, "first here"))
    }
}
