//! Resolves clauses and their patterns.

use super::{Resolver, ScopeError};
use crate::diagnostic::Span;
use crate::erlang::code::{Clause, Expr, Name, Pattern, Place, SegmentPattern, Slot};
use crate::erlang::syntax::{self, Node, Pattern as Written, Var};

/// The variables of a clause, in the order in which a match meets them.
struct Binders {
    /// A variable that nothing uses has no slot.
    variables: Vec<(Name, Span, Option<Slot>)>,
    free: Slot,
}

impl Resolver {
    /// Resolves a clause whose subject takes the slots from `subject` on.
    // [core.scope.clause]
    pub(super) fn clause(&mut self, clause: &syntax::Clause, subject: Slot) -> Clause {
        let first_binding = subject + clause.patterns.len();
        let mut binders = Binders { variables: Vec::new(), free: first_binding };
        // Keys and sizes are resolved before any variable of the clause is in scope.
        let patterns = (clause.patterns.iter().enumerate())
            .map(|(index, pattern)| self.pattern(pattern, Some(subject + index), &mut binders))
            .collect();
        let Binders { variables, free } = binders;

        self.distinct(variables.iter().map(|(name, span, _)| (*name, *span)));
        let mark = self.context.mark();
        for (name, _, slot) in variables {
            self.context.bind(name, slot.map_or(Place::Unbound, Place::Slot));
        }
        let (guard, body) = (self.expr(&clause.guard, free), self.expr(&clause.body, free));
        self.context.unbind(mark);
        Clause { patterns, bindings: (free.0 - first_binding.0) as usize, guard, body }
    }

    /// Resolves a pattern. `whole` is the slot of the value, if it is not a part of another.
    fn pattern(
        &mut self,
        pattern: &Node<Written>,
        whole: Option<Slot>,
        binders: &mut Binders,
    ) -> Pattern {
        match &pattern.item {
            Written::Var(var) => self.binder(*var, pattern.span, whole, binders),
            Written::Literal(literal) => Pattern::Literal(literal.into()),
            Written::Alias(var, named) => {
                let var = self.binder(var.item, var.span, whole, binders);
                Pattern::Alias(Box::new([var, self.pattern(named, None, binders)]))
            }
            Written::List(heads, tail) => {
                let heads = heads.iter().map(|head| self.pattern(head, None, binders)).collect();
                Pattern::List(heads, Box::new(self.pattern(tail, None, binders)))
            }
            Written::Tuple(parts) => {
                Pattern::Tuple(parts.iter().map(|part| self.pattern(part, None, binders)).collect())
            }
            Written::Map(entries) => Pattern::Map(
                (entries.iter().map(|entry| &entry.item))
                    .map(|each| (self.operand(&each.key), self.pattern(&each.value, None, binders)))
                    .collect(),
            ),
            Written::Binary(segments) => Pattern::Binary(
                (segments.iter().map(|segment| &segment.item))
                    .map(|segment| SegmentPattern {
                        value: self.pattern(&segment.value, None, binders),
                        size: self.operand(&segment.size),
                        format: segment.format,
                    })
                    .collect(),
            ),
        }
    }

    fn binder(&self, var: Var, span: Span, whole: Option<Slot>, binders: &mut Binders) -> Pattern {
        let name = Name::Var(var);
        let (pattern, slot) = match whole {
            _ if !self.used.contains(&name) => (Pattern::Ignore(var), None),
            Some(slot) => (Pattern::Keep(var), Some(slot)),
            None => {
                let slot = binders.free;
                binders.free = slot + 1;
                (Pattern::Bind(var), Some(slot))
            }
        };
        binders.variables.push((name, span, slot));
        pattern
    }

    /// A map key or a segment size. It is read and never run, so it needs no slots.
    fn operand(&mut self, written: &Node<syntax::Expr>) -> Expr {
        match self.expr(written, Slot(0)) {
            Expr::Constant(constant) => Expr::Literal(constant.value),
            simple @ (Expr::Literal(_) | Expr::Var(_)) => simple,
            computed => {
                self.errors.push(ScopeError::computed_operand(written.span));
                computed
            }
        }
    }
}
