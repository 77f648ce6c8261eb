//! Prints trees as text that reads back as the same tree.
//!
//! `{}` lays a tree out in lines, and `{:#}` puts it on one.

use std::fmt;

use super::layout::Break::{Line, Paragraph, Space};
use super::pen::{Pen, Print};
use super::tree::*;
use super::{Nesting, parse, quote_atom};
use crate::diagnostic::{Diagnostic, Span};
use crate::erlang::atom::Atom;

/// Lays a text out afresh. Its comments stay, and so does the spelling of its strings,
/// characters and integers in other bases.
pub fn reformat(text: &str, nesting: Nesting) -> Result<String, Diagnostic> {
    Ok(Pen::new(text).put(&parse(text, nesting)?).lines() + "\n")
}

macro_rules! display {
    ($($type:ty),*) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let mut pen = Pen::new("");
                pen.put(self);
                f.write_str(&if f.alternate() { pen.one_line() } else { pen.lines() })
            }
        }
    )*};
}
display!(Unit, Module, Expr, Pattern, Clause, Literal);
display!(Node<Module>, Node<Expr>, Node<Pattern>, Node<Clause>);

impl fmt::Display for Var {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.text())
    }
}

impl fmt::Display for FunName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", quote_atom(self.name.text()), self.arity)
    }
}

impl Print for Var {
    fn print(&self, _: Span, p: &mut Pen<'_>) {
        p.text(self);
    }

    fn is_small(&self) -> bool {
        true
    }
}

impl Print for FunName {
    fn print(&self, _: Span, p: &mut Pen<'_>) {
        p.text(self);
    }

    fn is_small(&self) -> bool {
        true
    }
}

impl Print for Atom {
    fn print(&self, _: Span, p: &mut Pen<'_>) {
        p.text(quote_atom(self.text()));
    }
}

impl Print for Literal {
    fn print(&self, span: Span, p: &mut Pen<'_>) {
        match self {
            Self::Nil => p.text(p.string_at(span).unwrap_or("[]")),
            Self::Atom(atom) => p.put(atom),
            Self::Integer(integer) => match p.integer_at(span) {
                Some(spelling) => p.text(spelling),
                None => p.text(integer),
            },
            Self::Float(float) => {
                // Rust leaves the fraction out of `1e21`, and Core Erlang needs one.
                let shortest = format!("{float:?}");
                p.text(if shortest.contains('.') { shortest } else { shortest.replace('e', ".0e") })
            }
        };
    }
}

impl Print for Unit {
    fn print(&self, _: Span, p: &mut Pen<'_>) {
        match self {
            Self::Modules(modules) => p.joined(modules, "", Paragraph),
            Self::Expr(expr) => p.put(expr),
        };
    }
}

impl Print for Module {
    fn print(&self, span: Span, p: &mut Pen<'_>) {
        p.text("module ").put(&self.name).text(" ").sequence("[", &self.exports, "]");
        p.indent(|p| p.gap(Line).text("attributes ").sequence("[", &self.attributes, "]"));
        p.each(Paragraph, &self.definitions).comments_before(span.end).gap(Line).text("end");
    }
}

/// An attribute.
impl Print for (Node<Atom>, Node<Expr>) {
    fn print(&self, _: Span, p: &mut Pen<'_>) {
        p.group(|p| p.put(&self.0).text(" =").hang(&self.1));
    }
}

impl Print for Definition {
    fn print(&self, _: Span, p: &mut Pen<'_>) {
        p.group(|p| p.put(&self.name).text(" =").hang(&self.fun));
    }
}

impl Print for Fun {
    fn print(&self, _: Span, p: &mut Pen<'_>) {
        p.group(|p| p.sequence("fun (", &self.parameters, ") ->").hang(&self.body));
    }
}

impl Print for Expr {
    fn print(&self, span: Span, p: &mut Pen<'_>) {
        match self {
            Self::Var(var) => p.put(var),
            Self::FunName(name) => p.put(name),
            Self::Literal(literal) => p.put_at(literal, span),
            Self::ExternalFun(fun) => p.text("fun ").put(&fun.module).text(":").put(&fun.function),
            Self::Fun(fun) => p.put(&**fun),
            Self::Values(values) => p.sequence("<", values, ">"),
            Self::List(heads, tail) => p.list(heads, tail, &Self::Literal(Literal::Nil), span),
            Self::Tuple(elements) => p.sequence("{", elements, "}"),
            Self::Map(entries, None) => p.sequence("~{", entries, "}~"),
            Self::Map(entries, Some(base)) => {
                p.brackets("~{", |p| p.commas(entries).gap(Space).text("| ").put(&**base), "}~")
            }
            Self::Binary(segments) => p.sequence("#{", segments, "}#"),
            Self::Let(variables, bound, body) => p
                .group(|p| {
                    p.sequence("let <", variables, "> =").hang(&**bound).gap(Space).text("in")
                })
                .gap(Line)
                .put(&**body),
            Self::Letrec(definitions, body) => {
                p.text("letrec").indent(|p| p.each(Line, definitions));
                p.gap(Line).text("in").gap(Line).put(&**body)
            }
            Self::Do(first, second) => {
                p.text("do ").indent(|p| p.put(&**first)).gap(Line).put(&**second)
            }
            Self::Case(subject, clauses) => {
                p.group(|p| p.text("case").hang(&**subject).gap(Space).text("of"));
                p.indent(|p| p.each(Line, clauses).comments_before(span.end)).gap(Line).text("end")
            }
            Self::Apply(fun, arguments) => {
                p.text("apply ").indent(|p| p.put(&**fun)).sequence("(", arguments, ")")
            }
            Self::Call(module, name, arguments) => p
                .text("call ")
                .indent(|p| p.put(&**module).text(":").put(&**name))
                .sequence("(", arguments, ")"),
            Self::Primop(name, arguments) => {
                p.text("primop ").indent(|p| p.put(name)).sequence("(", arguments, ")")
            }
            Self::Try(whole) => p.put(&**whole),
            Self::Catch(expr) => p.group(|p| p.text("catch").hang(&**expr)),
            Self::Receive(receive) => {
                p.text("receive").indent(|p| p.each(Line, &receive.clauses)).gap(Line);
                p.group(|p| {
                    p.text("after ").put(&receive.timeout).text(" ->").hang(&receive.action)
                })
            }
        };
    }

    fn is_small(&self) -> bool {
        matches!(self, Self::Var(_) | Self::Literal(_))
    }
}

impl Print for Try {
    fn print(&self, _: Span, p: &mut Pen<'_>) {
        p.group(|p| {
            p.text("try").hang(&self.expr).gap(Space);
            p.group(|p| p.sequence("of <", &self.variables, "> ->").hang(&self.body)).gap(Space);
            p.group(|p| p.sequence("catch <", &self.exception, "> ->").hang(&self.handler))
        });
    }
}

impl Print for Clause {
    fn print(&self, _: Span, p: &mut Pen<'_>) {
        p.group(|p| {
            p.sequence("<", &self.patterns, "> when");
            // One step further in than the body, to set the two apart.
            p.indent(|p| p.group(|p| p.hang(&self.guard)));
            p.text(" ->").hang(&self.body)
        });
    }
}

impl Print for Entry {
    fn print(&self, _: Span, p: &mut Pen<'_>) {
        let arrow = match self.kind {
            EntryKind::Assoc => " => ",
            EntryKind::Exact => " := ",
        };
        p.put(&self.key).text(arrow).put(&self.value);
    }
}

impl Print for EntryPattern {
    fn print(&self, _: Span, p: &mut Pen<'_>) {
        p.put(&self.key).text(" := ").put(&self.value);
    }
}

impl<V: Print> Print for Segment<V> {
    fn print(&self, _: Span, p: &mut Pen<'_>) {
        let Format { unit, kind, sign, endian } = self.format;
        p.text("#<").put(&self.value).text(">(").put(&self.size).text(", ");
        let annotations =
            |at: usize| self.format_annotations.as_ref().map_or(&[][..], |all| &all[at]);
        p.annotated(annotations(0), |p| match unit {
            Some(bits) => p.text(bits),
            None => p.text("'undefined'"),
        });
        p.text(", ").annotated(annotations(1), |p| p.text(format_args!("'{kind}'")));
        p.text(", ").annotated(annotations(2), |p| p.text(format_args!("['{sign}', '{endian}']")));
        p.text(")");
    }
}

impl Print for Pattern {
    fn print(&self, span: Span, p: &mut Pen<'_>) {
        match self {
            Self::Var(var) => p.put(var),
            Self::Literal(literal) => p.put_at(literal, span),
            Self::Alias(name, pattern) => p.put(name).text(" = ").put(&**pattern),
            Self::List(heads, tail) => p.list(heads, tail, &Self::Literal(Literal::Nil), span),
            Self::Tuple(elements) => p.sequence("{", elements, "}"),
            Self::Map(entries) => p.sequence("~{", entries, "}~"),
            Self::Binary(segments) => p.sequence("#{", segments, "}#"),
        };
    }

    fn is_small(&self) -> bool {
        matches!(self, Self::Var(_) | Self::Literal(_))
    }
}
