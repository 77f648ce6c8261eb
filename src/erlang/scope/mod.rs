//! Scope: checks that every name is bound, and resolves it to its place.
//!
//! Resolution is total. An ill-scoped program still gives code, with errors beside it, so that
//! the book's scoping rules can be tried on exactly what was rejected.

mod context;
mod error;
mod expr;
mod last_use;
mod operation;
mod pattern;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

pub use error::{ScopeError, ScopeErrorKind};

use self::context::Context;
use super::atom::{Atom, atom};
use super::builtins::Builtin;
use super::code::{Expr, Lambda, LambdaKind, Name, Place, Slot};
use super::receive;
use super::syntax::{self, Definition, FunName, Mfa, Module, Node, Unit, Var};
use super::term::{Closure, Fun, Label, Term};
use crate::diagnostic::Span;

/// The scope errors of a source text, in the order of their places.
pub fn check(unit: &Unit) -> Vec<ScopeError> {
    match unit {
        Unit::Expr(expr) => expression(expr, Label(0)).errors,
        Unit::Modules(modules) => {
            modules.iter().flat_map(|each| module(&each.item, Label(0)).errors).collect()
        }
    }
}

/// Each use of a name that an expression does not bind, unless it has other scope errors.
pub(super) fn free_names(expr: &Node<syntax::Expr>) -> Result<Vec<Name>, Vec<ScopeError>> {
    let errors = expression(expr, Label(0)).errors.into_iter();
    let (free, errors): (_, Vec<_>) = errors.map(|it| it.free_name().ok_or(it)).partition_result();
    if errors.is_empty() { Ok(free) } else { Err(errors) }
}

/// The code of a module or an expression.
pub(super) struct Resolved {
    /// In the order of their labels. The module's definitions, or the expression, come first.
    pub lambdas: Vec<Lambda>,
    pub errors: Vec<ScopeError>,
}

/// Resolves a module, labelling its funs from `first` on.
// [core.scope.module]
pub(super) fn module(module: &Module, first: Label) -> Resolved {
    let mut resolver = Resolver::new(module.name.item, first);
    let definitions = &module.definitions;
    let labels = resolver.declare(definitions);
    for (label, Definition { name, .. }) in labels.clone().zip(definitions) {
        let name = Mfa { module: module.name.item, function: name.item };
        // A built-in wins over the stub that stands for it in its module.
        let fun = match Builtin::named(name) {
            Some(_) => Fun::External(name),
            None => Fun::Closure(Closure::new(Label(label), name, [])),
        };
        resolver.context.bind(Name::Fun(name.function), Place::Module(Box::new(fun.into())));
    }
    for export in &module.exports {
        resolver.variable(Name::Fun(export.item), export.span);
    }
    for (label, Definition { name, fun }) in labels.zip(definitions) {
        resolver.begin(name.item, &fun.item.body);
        resolver.lambda(Label(label), name.item, LambdaKind::Function, &fun.item);
    }
    resolver.finish()
}

/// Resolves an expression as the body of a function with no parameters, labelled `first`.
pub(super) fn expression(expr: &Node<syntax::Expr>, first: Label) -> Resolved {
    let mut resolver = Resolver::new(atom!("tenet"), first);
    resolver.reserve(1);
    resolver.begin(resolver.within.function, expr);
    resolver.lambda_of(first, resolver.within.function, LambdaKind::Function, &[], expr);
    resolver.finish()
}

struct Resolver {
    context: Context,
    /// The definition that is being resolved.
    within: Mfa,
    /// Every name that occurs in it other than to be bound.
    used: FxHashSet<Name>,
    /// The names for its `receive`s, once it has needed them.
    receive: Option<receive::Names>,
    first: Label,
    lambdas: Vec<Option<Lambda>>,
    errors: Vec<ScopeError>,
}

impl Resolver {
    fn new(module: Atom, first: Label) -> Self {
        Self {
            context: Context::default(),
            within: Mfa { module, function: FunName { name: atom!("eval"), arity: 0 } },
            used: FxHashSet::default(),
            receive: None,
            first,
            lambdas: Vec::new(),
            errors: Vec::new(),
        }
    }

    fn begin(&mut self, function: FunName, body: &Node<syntax::Expr>) {
        self.within.function = function;
        self.used.clear();
        self.receive = None;
        body.walk(&mut |expr| match expr.item {
            syntax::Expr::Var(var) => drop(self.used.insert(Name::Var(var))),
            syntax::Expr::FunName(name) => drop(self.used.insert(Name::Fun(name))),
            _ => {}
        });
    }

    fn finish(mut self) -> Resolved {
        self.errors.sort_by_key(|error| error.span);
        Resolved { lambdas: self.lambdas.into_iter().flatten().collect(), errors: self.errors }
    }

    /// Takes the next labels, for lambdas that are still to be resolved.
    fn reserve(&mut self, count: usize) -> std::ops::Range<u32> {
        let start = self.first.0 + self.lambdas.len() as u32;
        self.lambdas.resize_with(self.lambdas.len() + count, || None);
        start..start + count as u32
    }

    /// Checks the names of simultaneous definitions, and gives each a label.
    // [core.scope.definition]
    fn declare(&mut self, definitions: &[Definition]) -> std::ops::Range<u32> {
        self.distinct(definitions.iter().map(|each| (Name::Fun(each.name.item), each.name.span)));
        for Definition { name, fun } in definitions {
            if usize::from(name.item.arity) != fun.item.parameters.len() {
                self.errors.push(ScopeError::wrong_arity(Name::Fun(name.item), name.span));
            }
        }
        self.reserve(definitions.len())
    }

    fn distinct(&mut self, names: impl ExactSizeIterator<Item = (Name, Span)>) {
        if names.len() < 2 {
            return;
        }
        let mut seen = FxHashMap::default();
        for (name, span) in names {
            if let Some(first) = seen.insert(name, span) {
                self.errors.push(ScopeError::repeated(name, span, first));
            }
        }
    }

    // [core.scope.fun]
    fn lambda(&mut self, label: Label, name: FunName, kind: LambdaKind, fun: &syntax::Fun) {
        self.lambda_of(label, name, kind, &fun.parameters, &fun.body);
    }

    fn lambda_of(
        &mut self,
        label: Label,
        function: FunName,
        kind: LambdaKind,
        parameters: &[Node<Var>],
        body: &Node<syntax::Expr>,
    ) {
        let first_slot = Slot(u32::from(kind != LambdaKind::Function));
        let (parameters, mut body) = self.under(parameters, first_slot, body);
        last_use::mark(&mut body);
        let name = Mfa { function, ..self.within };
        self.lambdas[(label.0 - self.first.0) as usize] =
            Some(Lambda { name, within: self.within, kind, parameters, body });
    }

    /// Resolves a body in the scope of some variables, which take the slots from `first` on.
    fn under(
        &mut self,
        variables: &[Node<Var>],
        first: Slot,
        body: &Node<syntax::Expr>,
    ) -> (Box<[Var]>, Expr) {
        self.distinct(variables.iter().map(|var| (Name::Var(var.item), var.span)));
        let mark = self.context.mark();
        for (index, var) in variables.iter().enumerate() {
            self.context.bind(Name::Var(var.item), Place::Slot(first + index));
        }
        let body = self.expr(body, first + variables.len());
        self.context.unbind(mark);
        (variables.iter().map(|var| var.item).collect(), body)
    }

    // [core.scope.variable]
    fn variable(&mut self, name: Name, span: Span) -> Expr {
        let place = self.context.look_up(name).unwrap_or_else(|| {
            self.errors.push(ScopeError::unbound(name, span));
            Place::Unbound
        });
        Expr::Var(super::code::Variable { name, place })
    }
}

impl From<&syntax::Literal> for Term {
    fn from(literal: &syntax::Literal) -> Self {
        match literal {
            syntax::Literal::Nil => Self::Nil,
            syntax::Literal::Atom(atom) => Self::Atom(*atom),
            syntax::Literal::Integer(int) => int.clone().into(),
            syntax::Literal::Float(float) => {
                Self::Float(super::term::Float::new(*float).expect("a float literal is finite"))
            }
        }
    }
}
