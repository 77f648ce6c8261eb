//! Resolves expressions.

use super::Resolver;
use crate::erlang::code::{
    Case, Closures, Do, Expr, LambdaKind, Let, Letrec, Name, Operator, Place, Slot, Try,
};
use crate::erlang::primop::Primop;
use crate::erlang::receive;
use crate::erlang::syntax::{self, Definition, Expr as Written, FunName, Node};
use crate::erlang::term::{Fun, Label};

impl Resolver {
    /// Resolves an expression that starts with the slots before `free` in use.
    pub(super) fn expr(&mut self, expr: &Node<Written>, free: Slot) -> Expr {
        match &expr.item {
            Written::Var(var) => self.variable(Name::Var(*var), expr.span),
            Written::FunName(name) => self.variable(Name::Fun(*name), expr.span),
            // [core.scope.value]
            Written::Literal(literal) => Expr::Literal(literal.into()),
            Written::ExternalFun(name) => Expr::Literal(Fun::External(*name).into()),
            Written::Values(items) => self.operation(Operator::Values, items, free),
            Written::Tuple(items) => self.operation(Operator::Tuple, items, free),
            Written::List(heads, tail) => {
                self.operation(Operator::List, heads.iter().chain([&**tail]).rev(), free)
            }
            Written::Map(entries, map) => self.map(entries, map.as_deref(), free),
            Written::Binary(segments) => self.binary(segments, free),
            Written::Apply(fun, arguments) => self.apply(fun, arguments, free),
            Written::Call(module, name, arguments) => self.call(module, name, arguments, free),
            Written::Primop(name, arguments) => {
                self.operation(Operator::Primop(Primop::named(name.item)), arguments, free)
            }
            Written::Fun(fun) => self.fun(fun),
            // [core.scope.let]
            Written::Let(variables, bound, body) => {
                let bound = self.expr(bound, free);
                let (variables, body) = self.under(variables, free, body);
                Expr::Let(Box::new(Let { first_slot: free, variables, bound, body }))
            }
            Written::Letrec(definitions, body) => self.letrec(definitions, body, free),
            Written::Do(first, second) => {
                let (first, second) = (self.expr(first, free), self.expr(second, free));
                Expr::Do(Box::new(Do { first, second }))
            }
            // [core.scope.case]
            Written::Case(subject, clauses) => {
                let subject = self.expr(subject, free);
                let clauses = clauses.iter().map(|each| self.clause(&each.item, free)).collect();
                Expr::Case(Box::new(Case { first_slot: free, subject, clauses }))
            }
            Written::Try(written) => self.try_(written, free),
            Written::Catch(protected) => Expr::Catch(Box::new(self.expr(protected, free))),
            Written::Receive(_) => {
                let names =
                    self.receive.get_or_insert_with(|| receive::Names::fresh(&mut self.used));
                let mut expansion = expr.clone();
                names.expand(&mut expansion);
                self.expr(&expansion, free)
            }
        }
    }

    fn fun(&mut self, fun: &syntax::Fun) -> Expr {
        let labels = self.reserve(1);
        let name = FunName { arity: fun.parameters.len() as u8, ..self.within.function };
        self.context.enter_fun();
        self.lambda(Label(labels.start), name, LambdaKind::Anonymous, fun);
        Expr::Fun(Box::new(Closures { labels, captures: self.context.leave_fun() }))
    }

    // [core.scope.letrec]
    fn letrec(&mut self, definitions: &[Definition], body: &Node<Written>, free: Slot) -> Expr {
        let labels = self.declare(definitions);
        let labelled = || labels.clone().map(Label).zip(definitions);
        let mark = self.context.mark();

        self.context.enter_fun();
        for (label, Definition { name, .. }) in labelled() {
            self.context.bind(Name::Fun(name.item), Place::Recursive(label));
        }
        for (label, Definition { name, fun }) in labelled() {
            self.lambda(label, name.item, LambdaKind::Recursive(labels.clone()), &fun.item);
        }
        self.context.unbind(mark);
        let closures = Closures { labels, captures: self.context.leave_fun() };

        for (index, Definition { name, .. }) in definitions.iter().enumerate() {
            self.context.bind(Name::Fun(name.item), Place::Slot(free + index));
        }
        let body = self.expr(body, free + definitions.len());
        self.context.unbind(mark);
        Expr::Letrec(Box::new(Letrec { first_slot: free, closures, body }))
    }

    // [core.scope.try]
    fn try_(&mut self, written: &syntax::Try, free: Slot) -> Expr {
        let protected = self.expr(&written.expr, free);
        let (variables, body) = self.under(&written.variables, free, &written.body);
        let (exception, handler) = self.under(&written.exception, free, &written.handler);
        let first_slot = free;
        Expr::Try(Box::new(Try { first_slot, protected, variables, body, exception, handler }))
    }
}
