//! Sets the items of a block as HTML. The classes are styled in `theme/notation.css`.

use itertools::Itertools;

use super::ast::{Alternative, Discipline, Form, Inference, Item, Premise, Statement, Term};
use super::block::{Block, BlockKind, Mistake};
use super::parse;
use super::show::{Medium, Printer, quote};
use super::signature::Signature;

pub fn typeset(signature: &Signature, block: &Block) -> Result<String, Mistake> {
    let mut items: Vec<Item> = parse::items(block).try_collect()?;
    items.iter_mut().try_for_each(|item| signature.resolve_item(item))?;
    let mut printer = Printer::new(signature, Medium::Html);
    let class = match block.kind {
        BlockKind::Syntax => "block nt-syntax",
        BlockKind::Rule => "block nt-rule",
        BlockKind::Function => "block nt-equations",
    };
    printer.element("div", class, |printer| {
        for item in &items {
            set_item(printer, item);
        }
    });
    Ok(printer.out)
}

fn set_item(printer: &mut Printer<'_>, item: &Item) {
    match item {
        Item::Sort { name, stems, alternatives } => set_sort(printer, name, stems, alternatives),
        // A special case changes how things look, and says nothing about the language.
        Item::Show(..) => {}
        Item::Relation { name, statement, discipline } => line(printer, "relation", |printer| {
            printer.span("function", name);
            printer.text(": ");
            set_statement(printer, statement);
            match discipline {
                Discipline::Free => {}
                Discipline::Deterministic => printer.span("word", " (deterministic)"),
                Discipline::Reversible => printer.span("word", " (reversible)"),
            }
        }),
        Item::Helper(call) => line(printer, "helper", |printer| printer.tree(&quote(call))),
        Item::Inverse(f, g) => line(printer, "inverses", |printer| {
            printer.span("function", &f.variables().chain(g.variables()).join(", "));
        }),
        Item::Rule(rule) => set_rule(printer, rule),
        Item::Equation(equation) => printer.element("div", "equation", |printer| {
            set_statement(printer, &equation.conclusion);
            for premise in &equation.premises {
                line(printer, "if", |printer| set_premise(printer, premise));
            }
        }),
        Item::Example(premise) => printer.element("div", "example", |printer| {
            line(printer, "example", |printer| set_premise(printer, premise));
        }),
    }
}

/// A line that opens with a word.
fn line<'a>(printer: &mut Printer<'a>, word: &str, rest: impl FnOnce(&mut Printer<'a>)) {
    printer.element("div", "line", |printer| {
        printer.span("word", word);
        printer.text(" ");
        rest(printer);
    });
}

fn set_sort(printer: &mut Printer<'_>, name: &str, stems: &[Term], alternatives: &[Alternative]) {
    printer.element("div", "sort", |printer| {
        printer.span("function", name);
        for (place, stem) in stems.iter().flat_map(Term::variables).enumerate() {
            printer.text(if place == 0 { " ∋ " } else { ", " });
            printer.variable(stem);
        }
        for (place, Alternative { term, template }) in alternatives.iter().enumerate() {
            printer.element("div", "alternative", |printer| {
                printer.span("symbol", if place == 0 { "::=" } else { "|" });
                printer.element("span", "term", |printer| match (&term.form, template) {
                    (Form::Node(name), None) if term.parts.is_empty() => {
                        printer.span("function", name)
                    }
                    _ => printer.tree(&quote(term)),
                });
                if let (Some(name), Some(_)) = (term.constructor(), template) {
                    printer.span("name", name);
                }
            });
        }
    });
}

fn set_rule(printer: &mut Printer<'_>, Inference { conclusion, premises }: &Inference) {
    if !premises.is_empty() {
        printer.element("div", "premises", |printer| {
            for premise in premises {
                printer.element("div", "premise", |printer| set_premise(printer, premise));
            }
        });
    }
    printer.element("div", "conclusion", |printer| set_statement(printer, conclusion));
}

fn set_premise(printer: &mut Printer<'_>, premise: &Premise) {
    if premise.repeats > 0 {
        printer.text("(");
    }
    if premise.negated {
        printer.span("word", "not ");
    }
    set_statement(printer, &premise.statement);
    if premise.repeats > 0 {
        printer.text(&format!("){}", "…".repeat(premise.repeats)));
    }
}

fn set_statement(printer: &mut Printer<'_>, statement: &Statement) {
    printer.statement(&statement.shape, &statement.terms.iter().map(quote).collect_vec());
}
