//! `receive` is sugar for a loop over four primops.

use rustc_hash::FxHashSet;

use super::atom::Atom;
use super::code::Name;
use super::primop::Primop;
use super::syntax::{Clause, Definition, Expr, Fun, FunName, Literal, Node, Pattern, Receive, Var};

/// The names that an expansion binds. No code of the program's own uses them, so one set serves
/// for every `receive` of a function, nested or not.
#[derive(Clone, Copy)]
pub(super) struct Names {
    variables: [Var; 5],
    function: FunName,
}

impl Names {
    /// Names that are none of those in `used`, and are added there.
    pub fn fresh(used: &mut FxHashSet<Name>) -> Self {
        let stems = ["Timeout", "Found", "Message", "Other", "Expired"];
        Self {
            variables: stems.map(|stem| fresh(stem, used, Var, Name::Var)),
            function: fresh("receive", used, |name| FunName { name, arity: 0 }, Name::Fun),
        }
    }

    /// Expands every `receive` in an expression.
    pub fn expand(self, expr: &mut Node<Expr>) {
        expr.item.parts_mut().into_iter().for_each(|part| self.expand(part));
        expr.item = match std::mem::replace(&mut expr.item, Expr::Literal(Literal::Nil)) {
            Expr::Receive(receive) => self.expansion(*receive).item,
            other => other,
        };
    }

    fn expansion(self, receive: Receive) -> Node<Expr> {
        let Self { variables: [timeout, found, message, other, expired], function } = self;
        let again =
            || Node::from(Expr::Apply(Box::new(Expr::FunName(function).into()), Vec::new()));

        let take = receive.clauses.into_iter().map(|clause| {
            let Clause { patterns, guard, body } = clause.item;
            Clause { patterns, guard, body: after(Primop::RemoveMessage, body) }.into()
        });
        let skip = clause(Pattern::Var(other), after(Primop::RecvNext, again()));
        let select = case(message, take.chain([skip]).collect());
        let wait = let_(
            [expired],
            primop(Primop::RecvWaitTimeout, vec![Expr::Var(timeout).into()]),
            branch(expired, receive.action, again()),
        );
        let peek = primop(Primop::RecvPeekMessage, Vec::new());
        let body = let_([found, message], peek, branch(found, select, wait));

        let fun = Fun { parameters: Vec::new(), body }.into();
        let loop_ =
            Expr::Letrec(vec![Definition { name: function.into(), fun }], Box::new(again()));
        let_([timeout], receive.timeout, loop_.into())
    }
}

fn fresh<T: Copy>(
    stem: &str,
    used: &mut FxHashSet<Name>,
    make: fn(Atom) -> T,
    as_name: fn(T) -> Name,
) -> T {
    let mut candidate = make(Atom::new(stem));
    let mut number = 0;
    while !used.insert(as_name(candidate)) {
        number += 1;
        candidate = make(Atom::new(&format!("{stem}{number}")));
    }
    candidate
}

fn primop(primop: Primop, arguments: Vec<Node<Expr>>) -> Node<Expr> {
    Expr::Primop(primop.name().into(), arguments).into()
}

fn after(first: Primop, second: Node<Expr>) -> Node<Expr> {
    Expr::Do(Box::new(primop(first, Vec::new())), Box::new(second)).into()
}

fn let_<const N: usize>(variables: [Var; N], bound: Node<Expr>, body: Node<Expr>) -> Node<Expr> {
    Expr::Let(variables.map(Node::from).into(), Box::new(bound), Box::new(body)).into()
}

fn case(subject: Var, clauses: Vec<Node<Clause>>) -> Node<Expr> {
    Expr::Case(Box::new(Expr::Var(subject).into()), clauses).into()
}

fn clause(pattern: Pattern, body: Node<Expr>) -> Node<Clause> {
    let guard = Expr::Literal(Literal::Atom(Atom::TRUE)).into();
    Clause { patterns: vec![pattern.into()], guard, body }.into()
}

fn branch(test: Var, if_true: Node<Expr>, if_false: Node<Expr>) -> Node<Expr> {
    let is = |truth: bool| Pattern::Literal(Literal::Atom(truth.into()));
    case(test, vec![clause(is(true), if_true), clause(is(false), if_false)])
}
