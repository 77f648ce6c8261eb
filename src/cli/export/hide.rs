//! Hides constants from `erlc`, which would otherwise leave a runtime nothing to do.
//!
//! Each constant operand becomes a variable that a remote call binds at the start of the function.

use std::ops::Range;

use crate::diagnostic::Span;
use crate::erlang::syntax::{Expr, Literal, Node};

/// A fun can capture only so many variables.
const MOST: usize = 64;

/// The text of a function's body, in which constants go through the function `identity`.
pub fn operands(text: &str, body: &Node<Expr>, identity: &str) -> String {
    let mut constants: Vec<Range<usize>> = Vec::new();
    let mut patterns: Vec<Span> = Vec::new();
    body.walk(&mut |expr| {
        let clauses = match &expr.item {
            Expr::Case(_, clauses) => &clauses[..],
            Expr::Receive(receive) => &receive.clauses,
            _ => &[],
        };
        patterns.extend(clauses.iter().flat_map(|each| &each.item.patterns).map(|each| each.span));
        // A key in a pattern is an expression too, but one that must stay constant.
        if patterns.iter().any(|pattern| (pattern.start..pattern.end).contains(&expr.span.start)) {
            return;
        }
        let found = hidable(&expr.item).into_iter().filter(|operand| is_constant(&operand.item));
        constants.extend(found.map(|operand| Range::from(operand.span)));
    });
    constants.sort_by_key(|span| span.start);

    let Range { start: mut done, end } = body.span.into();
    let (mut bindings, mut rewritten) = (String::new(), String::new());
    for (number, span) in constants.into_iter().take(MOST).enumerate() {
        bindings +=
            &format!("let <Hidden@{number}> = call {identity}({}) in ", &text[span.clone()]);
        rewritten += &format!("{} Hidden@{number} ", &text[done..span.start]);
        done = span.end;
    }
    bindings + &rewritten + &text[done..end]
}

/// The parts of an expression for which a variable does as well as a constant.
fn hidable(expr: &Expr) -> Vec<&Node<Expr>> {
    let atom = |expr: &Node<Expr>| match expr.item {
        Expr::Literal(Literal::Atom(atom)) => Some(atom.text()),
        _ => None,
    };
    match expr {
        // `erlc` can update a constant map in place, but crashes on one that is computed there.
        Expr::Map(..) if is_constant(expr) => Vec::new(),
        // In a guard, the tag and the size of a record must be written out.
        Expr::Call(_, name, _) if atom(name) == Some("is_record") => Vec::new(),
        Expr::Call(_, _, operands) | Expr::Values(operands) => operands.iter().collect(),
        Expr::Apply(fun, arguments) => arguments.iter().chain([&**fun]).collect(),
        Expr::Case(operand, _) | Expr::Let(_, operand, _) => vec![operand],
        Expr::Map(entries, _) => {
            entries.iter().flat_map(|e| [&e.item.key, &e.item.value]).collect()
        }
        Expr::Binary(segments) => {
            // The sizes 'all' and 'undefined' are syntax, not values.
            let sizes = segments.iter().map(|each| &each.item.size).filter(|e| atom(e).is_none());
            segments.iter().map(|each| &each.item.value).chain(sizes).collect()
        }
        _ => Vec::new(),
    }
}

fn is_constant(expr: &Expr) -> bool {
    let constant = |part: &Node<Expr>| is_constant(&part.item);
    match expr {
        Expr::Literal(_) => true,
        Expr::Tuple(parts) => parts.iter().all(constant),
        Expr::List(heads, tail) => heads.iter().all(constant) && constant(tail),
        Expr::Map(entries, base) => {
            let parts = entries.iter().flat_map(|entry| [&entry.item.key, &entry.item.value]);
            parts.chain(base.as_deref()).all(constant)
        }
        _ => false,
    }
}
