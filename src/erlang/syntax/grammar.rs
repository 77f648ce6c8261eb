//! The grammar, production by production as the book's chapter on syntax gives it.

use chumsky::prelude::*;

use super::lexer::Kind::{self, *};
use super::parser::{Extra, Input, Rule, Tokens, commas, enclosed, token};
use super::tree::{self, Clause, Definition, Entry, EntryKind, EntryPattern, Expr, FunName};
use super::tree::{Literal, Mfa, Node, Pattern, Segment, Unit, Var};
use super::{literal, segment};
use crate::diagnostic::Diagnostic;
use crate::erlang::atom;

/// A whole text.
pub(super) fn unit<'t>(tokens: &'t Tokens<'t>) -> Rule<'t, Unit> {
    let expr = recursive(|expr| Grammar::new(tokens, expr.boxed()).expression()).boxed();
    let modules = Grammar::new(tokens, expr.clone()).module().repeated().at_least(1).collect();
    modules.map(Unit::Modules).or(expr.map(Unit::Expr)).boxed()
}

/// The productions, given the one for expressions that they all lead back to.
struct Grammar<'t> {
    tokens: &'t Tokens<'t>,
    expr: Rule<'t, Node<Expr>>,
    constant: Rule<'t, Node<Expr>>,
    /// `-| [constant, ...] )`
    closing: Rule<'t, Vec<Node<Expr>>>,
}

impl<'t> Grammar<'t> {
    fn new(tokens: &'t Tokens<'t>, expr: Rule<'t, Node<Expr>>) -> Self {
        let constant = expr.clone().try_map(|expr, _| match expr.item.is_constant() {
            true => Ok(expr),
            false => Err(Diagnostic::error(expr.span, "expected a constant").into()),
        });
        let constant = constant.boxed();
        let closing = enclosed(OpenBracket, &constant, CloseBracket)
            .delimited_by(token(Annotate), token(CloseParen))
            .boxed();
        Self { tokens, expr, constant, closing }
    }

    fn node<T: 't>(&self, item: impl Parser<'t, Input<'t>, T, Extra> + 't) -> Rule<'t, Node<T>> {
        self.tokens.node(item.boxed(), &self.closing, &[])
    }

    /// A keyword or a sign, then an expression.
    fn expr_after(&self, kind: Kind) -> Rule<'t, Node<Expr>> {
        token(kind).ignore_then(self.expr.clone()).boxed()
    }

    fn atom(&self) -> impl Parser<'t, Input<'t>, atom::Atom, Extra> + Copy + use<'t> {
        self.tokens.spelt(Atom, literal::atom)
    }

    fn arity(&self) -> impl Parser<'t, Input<'t>, u8, Extra> + Copy + use<'t> {
        token(Slash).ignore_then(self.tokens.spelt(Integer, literal::arity))
    }

    fn function_name(&self) -> Rule<'t, FunName> {
        self.atom().then(self.arity()).map(|(name, arity)| FunName { name, arity }).boxed()
    }

    fn variable(&self) -> impl Parser<'t, Input<'t>, Var, Extra> + Copy + use<'t> {
        let tokens = self.tokens;
        let name = token(Variable).to_span().map(|at: SimpleSpan| tokens.text(at.start));
        name.map(|name| Var(atom::Atom::new(name)))
    }

    /// `item` or `<item, ...>`
    fn one_or_many<T: 't>(item: Rule<'t, T>) -> Rule<'t, Vec<T>> {
        enclosed(OpenAngle, &item, CloseAngle).or(item.map(|one| vec![one])).boxed()
    }

    fn variables(&self) -> Rule<'t, Vec<Node<Var>>> {
        Self::one_or_many(self.node(self.variable()))
    }

    fn module(&self) -> Rule<'t, Node<tree::Module>> {
        let attribute =
            self.node(self.atom()).then_ignore(token(Equals)).then(self.constant.clone());
        let module = group((
            token(Module).ignore_then(self.node(self.atom())),
            enclosed(OpenBracket, &self.node(self.function_name()), CloseBracket),
            token(Attributes).ignore_then(enclosed(OpenBracket, &attribute.boxed(), CloseBracket)),
            self.definitions().then_ignore(token(End)),
        ));
        self.node(module.map(|(name, exports, attributes, definitions)| tree::Module {
            name,
            exports,
            attributes,
            definitions,
        }))
    }

    fn definitions(&self) -> Rule<'t, Vec<Definition>> {
        let fun = self.node(token(Fun).ignore_then(self.parameters_and_body()));
        let definition = self.node(self.function_name()).then_ignore(token(Equals)).then(fun);
        definition.map(|(name, fun)| Definition { name, fun }).repeated().collect().boxed()
    }

    fn parameters_and_body(&self) -> Rule<'t, tree::Fun> {
        let parameters = enclosed(OpenParen, &self.node(self.variable()), CloseParen);
        let parameters = parameters.try_map(|all, _| match all.get(usize::from(u8::MAX)) {
            None => Ok(all),
            Some(extra) => {
                Err(Diagnostic::error(extra.span, "a fun has at most 255 parameters").into())
            }
        });
        let fun = parameters.then(self.expr_after(Arrow));
        fun.map(|(parameters, body)| tree::Fun { parameters, body }).boxed()
    }

    fn expression(&self) -> Rule<'t, Node<Expr>> {
        let clause = self.clause();
        let atom_or_name = self.atom().then(self.arity().or_not()).map(|parts| match parts {
            (name, Some(arity)) => Expr::FunName(FunName { name, arity }),
            (name, None) => Expr::Literal(Literal::Atom(name)),
        });
        self.tokens.node(
            self.tokens.by_first_token([
                (&[Variable], self.variable().map(Expr::Var).boxed()),
                (&[Atom], atom_or_name.boxed()),
                (&[Integer, Float, Char, String], self.tokens.scalar()),
                (&[OpenBracket], self.tokens.list(&self.expr, &self.closing)),
                (
                    &[OpenBrace],
                    enclosed(OpenBrace, &self.expr, CloseBrace).map(Expr::Tuple).boxed(),
                ),
                (
                    &[OpenAngle],
                    enclosed(OpenAngle, &self.expr, CloseAngle).map(Expr::Values).boxed(),
                ),
                (&[Tilde], self.map()),
                (&[Hash], self.binary(&self.expr).map(Expr::Binary).boxed()),
                (&[Fun], self.fun()),
                (&[Apply, Call, Primop], self.call()),
                (&[Let, Letrec, Do], self.binding()),
                (&[Case], self.case(&clause)),
                (&[Try, Catch], self.try_catch()),
                (&[Receive], self.receive(&clause)),
            ]),
            &self.closing,
            &[],
        )
    }

    fn fun(&self) -> Rule<'t, Expr> {
        let external = self.atom().then_ignore(token(Colon)).then(self.function_name());
        let external =
            external.map(|(module, function)| Expr::ExternalFun(Mfa { module, function }));
        let local = self.parameters_and_body().map(|fun| Expr::Fun(Box::new(fun)));
        token(Fun).ignore_then(local.or(external)).boxed()
    }

    /// `apply`, `call` and `primop`
    fn call(&self) -> Rule<'t, Expr> {
        let arguments = enclosed(OpenParen, &self.expr, CloseParen);
        let primop = token(Primop).ignore_then(self.node(self.atom()));
        choice((
            (self.expr_after(Apply).then(arguments.clone()))
                .map(|(fun, arguments)| Expr::Apply(fun.into(), arguments)),
            group((self.expr_after(Call), self.expr_after(Colon), arguments.clone()))
                .map(|(module, name, arguments)| Expr::Call(module.into(), name.into(), arguments)),
            primop.then(arguments).map(|(name, arguments)| Expr::Primop(name, arguments)),
        ))
        .boxed()
    }

    /// `let`, `letrec` and `do`
    fn binding(&self) -> Rule<'t, Expr> {
        let variables = token(Let).ignore_then(self.variables());
        let definitions = token(Letrec).ignore_then(self.definitions());
        choice((
            group((variables, self.expr_after(Equals), self.expr_after(In)))
                .map(|(variables, bound, body)| Expr::Let(variables, bound.into(), body.into())),
            (definitions.then(self.expr_after(In)))
                .map(|(definitions, body)| Expr::Letrec(definitions, body.into())),
            (self.expr_after(Do).then(self.expr.clone()))
                .map(|(first, second)| Expr::Do(first.into(), second.into())),
        ))
        .boxed()
    }

    fn case(&self, clause: &Rule<'t, Node<Clause>>) -> Rule<'t, Expr> {
        let clauses = clause.clone().repeated().at_least(1).collect();
        let case = self.expr_after(Case).then(clauses.delimited_by(token(Of), token(End)));
        case.map(|(subject, clauses)| Expr::Case(subject.into(), clauses)).boxed()
    }

    fn receive(&self, clause: &Rule<'t, Node<Clause>>) -> Rule<'t, Expr> {
        let clauses = token(Receive).ignore_then(clause.clone().repeated().collect());
        group((clauses, self.expr_after(After), self.expr_after(Arrow)))
            .map(|(clauses, timeout, action)| tree::Receive { clauses, timeout, action })
            .map(|receive| Expr::Receive(receive.into()))
            .boxed()
    }

    fn try_catch(&self) -> Rule<'t, Expr> {
        let tokens = self.tokens;
        let exception = self.variables().try_map(|variables, at: SimpleSpan| {
            let wrong = "`catch` binds three variables, or two in a guard";
            match variables.len() {
                2 | 3 => Ok(variables),
                _ => Err(Diagnostic::error(tokens.span(at.into_range()), wrong).into()),
            }
        });
        let parts = group((
            self.expr_after(Try),
            token(Of).ignore_then(self.variables()),
            self.expr_after(Arrow),
            token(Catch).ignore_then(exception),
            self.expr_after(Arrow),
        ));
        let whole = parts.map(|(expr, variables, body, exception, handler)| {
            Expr::Try(tree::Try { expr, variables, body, exception, handler }.into())
        });
        whole.or(self.expr_after(Catch).map(|expr| Expr::Catch(expr.into()))).boxed()
    }

    /// `sign { inside } sign`, as maps and binaries are written.
    fn braced<T: 't>(sign: Kind, inside: Rule<'t, T>) -> Rule<'t, T> {
        let open = token(sign).then(token(OpenBrace));
        inside.delimited_by(open, token(CloseBrace).then(token(sign))).boxed()
    }

    fn map(&self) -> Rule<'t, Expr> {
        let kind = token(Assoc).to(EntryKind::Assoc).or(token(Exact).to(EntryKind::Exact));
        let entry = group((self.expr.clone(), kind, self.expr.clone()))
            .map(|(key, kind, value)| Entry { key, kind, value });
        let entry = self.tokens.node(entry.boxed(), &self.closing, &[Assoc, Exact]);
        let inside = commas(&entry, 1).then(self.expr_after(Bar).map(Box::new).or_not()).or_not();
        let map = inside.map(Option::unwrap_or_default).map(|(all, base)| Expr::Map(all, base));
        Self::braced(Tilde, map.boxed())
    }

    fn binary<V: 't>(&self, value: &Rule<'t, Node<V>>) -> Rule<'t, Vec<Node<Segment<V>>>> {
        let next = || self.expr_after(Comma);
        let options = group([self.expr_after(OpenParen), next(), next(), next()]);
        let segment = (value.clone())
            .delimited_by(token(Hash).then(token(OpenAngle)), token(CloseAngle))
            .then(options.then_ignore(token(CloseParen)))
            .try_map(|(value, options), _| Ok(segment::assemble(value, options)?));
        Self::braced(Hash, commas(&self.node(segment), 0))
    }

    fn clause(&self) -> Rule<'t, Node<Clause>> {
        let patterns = Self::one_or_many(self.pattern());
        let clause = group((patterns, self.expr_after(When), self.expr_after(Arrow)))
            .map(|(patterns, guard, body)| Clause { patterns, guard, body });
        self.tokens.node(clause.boxed(), &self.closing, &[When, Equals])
    }

    fn pattern(&self) -> Rule<'t, Node<Pattern>> {
        recursive(|pattern| {
            let pattern: Rule<'t, Node<Pattern>> = pattern.boxed();
            let alias = self.node(self.variable()).then_ignore(token(Equals)).then(pattern.clone());
            let entry = self.expr.clone().then_ignore(token(Exact)).then(pattern.clone());
            let entry = entry.map(|(key, value)| EntryPattern { key, value });
            let entry = self.tokens.node(entry.boxed(), &self.closing, &[Exact]);
            let alias = alias.map(|(name, pattern)| Pattern::Alias(name, pattern.into()));
            let bare = self.tokens.by_first_token([
                (&[Variable, OpenParen], alias.or(self.variable().map(Pattern::Var)).boxed()),
                (&[Atom], self.atom().map(Literal::Atom).map(Pattern::Literal).boxed()),
                (&[Integer, Float, Char, String], self.tokens.scalar()),
                (&[OpenBracket], self.tokens.list(&pattern, &self.closing)),
                (
                    &[OpenBrace],
                    enclosed(OpenBrace, &pattern, CloseBrace).map(Pattern::Tuple).boxed(),
                ),
                (&[Tilde], Self::braced(Tilde, commas(&entry, 0)).map(Pattern::Map).boxed()),
                (&[Hash], self.binary(&pattern).map(Pattern::Binary).boxed()),
            ]);
            self.tokens.node(bare, &self.closing, &[Equals])
        })
        .boxed()
    }
}
