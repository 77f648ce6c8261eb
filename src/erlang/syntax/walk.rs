//! Visits every part of a tree, parents first, and annotations not at all.

use super::{Clause, Expr, Node, Pattern};

impl Node<Expr> {
    /// Visits this expression and every one inside it, the keys and sizes in patterns included.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Node<Expr>)) {
        visit(self);
        let mut all = |parts: &mut dyn Iterator<Item = &'a Node<Expr>>| {
            parts.for_each(|part| part.walk(visit));
        };
        match &self.item {
            Expr::Var(_) | Expr::FunName(_) | Expr::Literal(_) | Expr::ExternalFun(_) => {}
            Expr::Fun(fun) => fun.body.walk(visit),
            Expr::Values(parts) | Expr::Tuple(parts) | Expr::Primop(_, parts) => {
                all(&mut parts.iter())
            }
            Expr::List(heads, tail) => all(&mut heads.iter().chain([&**tail])),
            Expr::Map(entries, map) => {
                let parts = entries.iter().flat_map(|entry| [&entry.item.key, &entry.item.value]);
                all(&mut parts.chain(map.as_deref()));
            }
            Expr::Binary(segments) => {
                all(&mut segments.iter().flat_map(|each| [&each.item.value, &each.item.size]));
            }
            Expr::Let(_, first, second) | Expr::Do(first, second) => {
                first.walk(visit);
                second.walk(visit);
            }
            Expr::Letrec(definitions, body) => {
                all(&mut definitions.iter().map(|each| &each.fun.item.body).chain([&**body]));
            }
            Expr::Case(subject, clauses) => {
                subject.walk(visit);
                clauses.iter().for_each(|clause| clause.item.walk(visit));
            }
            Expr::Apply(fun, arguments) => all(&mut [&**fun].into_iter().chain(arguments)),
            Expr::Call(module, name, arguments) => {
                all(&mut [&**module, name].into_iter().chain(arguments));
            }
            Expr::Try(try_) => all(&mut [&try_.expr, &try_.body, &try_.handler].into_iter()),
            Expr::Catch(protected) => protected.walk(visit),
            Expr::Receive(receive) => {
                receive.clauses.iter().for_each(|clause| clause.item.walk(visit));
                receive.timeout.walk(visit);
                receive.action.walk(visit);
            }
        }
    }
}

impl Expr {
    /// The expressions directly inside this one that are run, to change them.
    pub fn parts_mut(&mut self) -> Vec<&mut Node<Expr>> {
        fn of_clauses(clauses: &mut [Node<Clause>]) -> impl Iterator<Item = &mut Node<Expr>> {
            clauses.iter_mut().flat_map(|each| [&mut each.item.guard, &mut each.item.body])
        }
        match self {
            Self::Var(_) | Self::FunName(_) | Self::Literal(_) | Self::ExternalFun(_) => Vec::new(),
            Self::Fun(fun) => vec![&mut fun.body],
            Self::Catch(protected) => vec![protected],
            Self::Let(_, first, second) | Self::Do(first, second) => vec![first, second],
            Self::Try(try_) => vec![&mut try_.expr, &mut try_.body, &mut try_.handler],
            Self::Values(parts) | Self::Tuple(parts) | Self::Primop(_, parts) => {
                parts.iter_mut().collect()
            }
            Self::List(parts, other) | Self::Apply(other, parts) => {
                parts.iter_mut().chain([&mut **other]).collect()
            }
            Self::Call(module, name, parts) => {
                parts.iter_mut().chain([&mut **module, name]).collect()
            }
            Self::Map(entries, map) => {
                let parts =
                    entries.iter_mut().flat_map(|it| [&mut it.item.key, &mut it.item.value]);
                parts.chain(map.as_deref_mut()).collect()
            }
            Self::Binary(segments) => {
                segments.iter_mut().flat_map(|it| [&mut it.item.value, &mut it.item.size]).collect()
            }
            Self::Letrec(definitions, body) => definitions
                .iter_mut()
                .map(|it| &mut it.fun.item.body)
                .chain([&mut **body])
                .collect(),
            Self::Case(subject, clauses) => of_clauses(clauses).chain([&mut **subject]).collect(),
            Self::Receive(receive) => of_clauses(&mut receive.clauses)
                .chain([&mut receive.timeout, &mut receive.action])
                .collect(),
        }
    }
}

impl Clause {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Node<Expr>)) {
        for pattern in &self.patterns {
            pattern.walk(&mut |pattern| match &pattern.item {
                Pattern::Map(entries) => entries.iter().for_each(|each| each.item.key.walk(visit)),
                Pattern::Binary(all) => all.iter().for_each(|each| each.item.size.walk(visit)),
                _ => {}
            });
        }
        self.guard.walk(visit);
        self.body.walk(visit);
    }
}

impl Node<Pattern> {
    /// Visits this pattern and every one inside it.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Node<Pattern>)) {
        visit(self);
        match &self.item {
            Pattern::Var(_) | Pattern::Literal(_) => {}
            Pattern::Alias(_, named) => named.walk(visit),
            Pattern::List(heads, tail) => {
                heads.iter().chain([&**tail]).for_each(|part| part.walk(visit));
            }
            Pattern::Tuple(parts) => parts.iter().for_each(|part| part.walk(visit)),
            Pattern::Map(entries) => entries.iter().for_each(|each| each.item.value.walk(visit)),
            Pattern::Binary(all) => all.iter().for_each(|each| each.item.value.walk(visit)),
        }
    }
}
