//! Checks each expression against its position.

use rpds::{HashTrieMap, HashTrieSet};

use super::guard::{self, GuardFunction, Value, atom};
use super::position::{Guard, Lists, Position};
use super::problem::Problem;
use crate::diagnostic::Span;
use crate::erlang::atom::Atom;
use crate::erlang::syntax::*;

pub(super) fn problems(unit: &Unit) -> Vec<(Span, Problem)> {
    let (labels, booleans) = (&HashTrieMap::new(), &HashTrieSet::new());
    let top = Position {
        values: 1,
        lists: Lists::Forbidden,
        depth: 0,
        guard: Guard::OUTSIDE,
        labels,
        booleans,
    };
    let mut lint = Lint::default();
    match unit {
        Unit::Expr(expr) => _ = lint.expr(expr, top),
        Unit::Modules(modules) => {
            for definition in modules.iter().flat_map(|module| &module.item.definitions) {
                lint.expr(&definition.fun.item.body, top);
            }
        }
    }
    lint.found
}

#[derive(Default)]
pub(super) struct Lint {
    pub found: Vec<(Span, Problem)>,
    /// How many expressions so far may have had an effect.
    pub effects: usize,
}

impl Lint {
    pub(super) fn unless(&mut self, fine: bool, span: Span, problem: Problem) {
        if !fine {
            self.found.push((span, problem));
        }
    }

    pub(super) fn gives(&mut self, given: usize, span: Span, at: Position) {
        match (given, at.values) {
            (1, 0) if at.lists == Lists::Discarded => {
                self.found.push((span, Problem::UncheckedValues(0)))
            }
            (_, wanted) => self.unless(given == wanted, span, Problem::Values { given, wanted }),
        }
    }

    pub(super) fn can_fail(&mut self, span: Span, at: Position) {
        self.unless(!at.guard.unprotected, span, Problem::GuardRaises);
    }

    pub(super) fn expr(&mut self, expr: &Node<Expr>, at: Position) -> Value {
        let span = expr.span;
        if at.guard.restricted
            && let Some(problem) = not_for_guards(&expr.item)
        {
            self.found.push((span, problem));
            // Whatever else it does wrong as a guard goes with it.
            return Value::Boolean;
        }
        match &expr.item {
            Expr::Values(values) => {
                let misplaced = values.len() == at.values && at.lists == Lists::Forbidden;
                self.unless(!misplaced, span, Problem::ValueList);
                self.gives(values.len(), span, at);
                self.operands(values, at)
            }
            Expr::Let(variables, bound, body) => {
                let value = self.expr(bound, at.bound(variables.len()));
                let mut booleans = at.booleans.clone();
                for variable in variables {
                    match value {
                        Value::Boolean if at.guard != Guard::OUTSIDE => {
                            booleans.insert_mut(variable.item)
                        }
                        _ if booleans.is_empty() => {}
                        _ => _ = booleans.remove_mut(&variable.item),
                    }
                }
                self.expr(body, Position { booleans: &booleans, ..at })
            }
            Expr::Letrec(definitions, body) => self.letrec(expr, definitions, body, at),
            Expr::Do(first, second) => {
                self.expr(first, at.operand());
                self.expr(second, at)
            }
            Expr::Case(subject, clauses) => {
                let patterns = clauses.first().map_or(1, |first| first.item.patterns.len());
                self.expr(subject, at.matched(patterns));
                self.clauses(clauses, patterns, at)
            }
            Expr::Receive(receive) => {
                self.effects += 1;
                self.expr(&receive.timeout, at.operand());
                self.clauses(&receive.clauses, 1, at).or(self.expr(&receive.action, at))
            }
            Expr::Try(whole) if at.guard.restricted => {
                self.expr(&whole.expr, Position { guard: Guard::IN_TRY, ..at })
            }
            Expr::Try(whole) => self.try_catch(whole, at),
            Expr::Apply(fun, arguments) => self.apply(span, fun, arguments, at),
            Expr::Call(module, name, arguments) => self.call(span, module, name, arguments, at),
            Expr::Primop(name, arguments) => self.primop(span, name, arguments, at),
            _ => {
                self.gives(1, span, at);
                self.single(expr, at)
            }
        }
    }

    /// Checks the inside of an expression that always gives one value.
    fn single(&mut self, expr: &Node<Expr>, at: Position) -> Value {
        match &expr.item {
            Expr::Var(var) if at.booleans.contains(var) => return Value::Boolean,
            Expr::Literal(Literal::Atom(atom)) if [Atom::TRUE, Atom::FALSE].contains(atom) => {
                return Value::Boolean;
            }
            Expr::FunName(name) => {
                self.unless(!at.labels.contains_key(name), expr.span, Problem::LabelUse(*name));
            }
            Expr::Fun(fun) => self.fun(fun, at),
            Expr::Tuple(elements) => _ = self.operands(elements, at),
            Expr::List(heads, tail) => {
                // OTP goes from the tail only where each head is itself a call.
                let mut nested = false;
                for part in heads.iter().chain([&**tail]) {
                    if self.has_effect(part, at) {
                        self.unless(!nested, expr.span, Problem::Order);
                        nested = !is_plain_call(&part.item);
                    }
                }
            }
            Expr::Map(entries, base) => {
                let parts = entries.iter().flat_map(|entry| [&entry.item.key, &entry.item.value]);
                self.operands(parts.chain(base.as_deref()), at);
                if let Some(base) = base {
                    let simple = matches!(base.item, Expr::Var(_) | Expr::Map(..));
                    self.unless(simple, base.span, Problem::MapBase);
                    self.can_fail(expr.span, at);
                }
            }
            Expr::Binary(segments) => {
                for segment in segments {
                    self.format(segment);
                    self.operands([&segment.item.value, &segment.item.size], at);
                }
                if at.guard.unprotected && !expr.item.is_constant() {
                    self.can_fail(expr.span, at);
                }
            }
            Expr::Catch(inner) => {
                _ = self.expr(inner, Position { guard: Guard::OUTSIDE, ..at.bound(1) })
            }
            _ => {}
        }
        Value::Unknown
    }

    /// Checks each, and gives what is known of them all.
    pub(super) fn operands<'e>(
        &mut self,
        all: impl IntoIterator<Item = &'e Node<Expr>>,
        at: Position,
    ) -> Value {
        all.into_iter().fold(Value::Boolean, |known, each| known.or(self.expr(each, at.operand())))
    }

    /// Checks an operand, and tells whether it may have an effect.
    pub(super) fn has_effect(&mut self, operand: &Node<Expr>, at: Position) -> bool {
        let before = self.effects;
        self.expr(operand, at.operand());
        self.effects > before
    }

    fn fun(&mut self, fun: &Fun, at: Position) {
        let effects = self.effects;
        self.expr(&fun.body, at.body());
        self.effects = effects;
    }

    fn letrec(
        &mut self,
        whole: &Node<Expr>,
        definitions: &[Definition],
        body: &Node<Expr>,
        at: Position,
    ) -> Value {
        let goto = whole.annotations.iter().any(|each| atom(each) == Some("letrec_goto"));
        let mut labels = at.labels.clone();
        for Definition { name, .. } in definitions {
            if goto {
                labels.insert_mut(name.item, at.depth);
            } else {
                labels.remove_mut(&name.item);
            }
        }
        let at = Position { labels: &labels, ..at };
        let funs = definitions.iter().map(|definition| &definition.fun.item);
        if goto {
            self.unless(definitions.len() == 1, whole.span, Problem::LabelCount);
            let bodies = funs.map(|fun| &fun.body).chain([body]);
            bodies.fold(Value::Boolean, |known, body| known.or(self.expr(body, at)))
        } else {
            if at.values > 1 && !definitions.is_empty() {
                self.found.push((whole.span, Problem::LetrecValues));
                return Value::Unknown;
            }
            funs.for_each(|fun| self.fun(fun, at));
            self.expr(body, at)
        }
    }

    fn clauses(&mut self, clauses: &[Node<Clause>], wanted: usize, at: Position) -> Value {
        clauses.iter().fold(Value::Boolean, |known, Node { item: clause, span, .. }| {
            let given = clause.patterns.len();
            self.unless(given == wanted, *span, Problem::Patterns { given, wanted });
            let mut booleans = at.booleans.clone();
            for pattern in &clause.patterns {
                pattern.walk(&mut |pattern| match &pattern.item {
                    Pattern::Var(var) | Pattern::Alias(Node { item: var, .. }, _)
                        if !booleans.is_empty() =>
                    {
                        booleans.remove_mut(var);
                    }
                    Pattern::Binary(segments) => self.binary_pattern(segments),
                    _ => {}
                });
            }
            let at = Position { booleans: &booleans, ..at };
            let test = self.expr(&clause.guard, Position { guard: Guard::INSIDE, ..at.operand() });
            self.unless(test == Value::Boolean, clause.guard.span, Problem::GuardNotBoolean);
            let guard = Guard { restricted: false, ..at.guard };
            known.or(self.expr(&clause.body, Position { guard, ..at }))
        })
    }

    fn binary_pattern(&mut self, segments: &[Node<Segment<Pattern>>]) {
        for (index, segment) in segments.iter().enumerate() {
            self.format(segment);
            let (size, last) = (&segment.item.size, index + 1 == segments.len());
            self.unless(last || atom(size) != Some("all"), size.span, Problem::AllNotLast);
        }
    }

    fn format<V>(&mut self, segment: &Node<Segment<V>>) {
        use SegmentKind::{Utf8, Utf16, Utf32};
        let Format { unit, kind, .. } = segment.item.format;
        let fine = unit.is_some() || matches!(kind, Utf8 | Utf16 | Utf32);
        self.unless(fine, segment.span, Problem::NoUnit);
    }

    fn try_catch(&mut self, whole: &Try, at: Position) -> Value {
        if let [first, second] = &whole.exception[..] {
            self.found
                .push((Span { end: second.span.end, ..first.span }, Problem::TwoVariableCatch));
        }
        self.expr(
            &whole.expr,
            Position { guard: Guard::OUTSIDE, ..at.bound(whole.variables.len()) },
        );
        let at = Position { booleans: &HashTrieSet::new(), ..at };
        self.expr(&whole.body, at).or(self.expr(&whole.handler, at))
    }
}

/// Why OTP does not allow this in a guard, whatever its parts are.
fn not_for_guards(expr: &Expr) -> Option<Problem> {
    let allowed = match expr {
        Expr::Try(whole) => return (!guard::is_guard_try(whole)).then_some(Problem::GuardTry),
        Expr::Call(module, name, arguments) => {
            atom(module) == Some("erlang")
                && atom(name).and_then(|name| GuardFunction::of(name, arguments)).is_some()
        }
        Expr::FunName(_) | Expr::Fun(_) | Expr::Letrec(..) | Expr::Apply(..) => false,
        Expr::Catch(_) | Expr::Receive(_) => false,
        _ => true,
    };
    (!allowed).then_some(Problem::NotInGuard)
}

/// Whether this is a call whose arguments need no evaluation.
fn is_plain_call(expr: &Expr) -> bool {
    let (Expr::Apply(_, arguments) | Expr::Call(_, _, arguments)) = expr else { return false };
    arguments
        .iter()
        .all(|each| matches!(each.item, Expr::Var(_) | Expr::FunName(_) | Expr::Literal(_)))
}
