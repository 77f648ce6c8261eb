//! Shows trees through the templates, as plain text or as HTML.
//!
//! A term of a rule is shown by first quoting it as a tree, so rules and traces always look alike.

use std::fmt::Write;

use super::ast::{Form, Piece, Template, Term};
use super::block::Mistake;
use super::declare::head_of;
use super::signature::Signature;
use super::trees::{children, head};
use crate::Tree;
use crate::deeper;

/// The heads of quoted notation. No constructor starts with `$`.
const VARIABLE: &str = "$variable";
const CALL: &str = "$call";
const CONS: &str = "$cons";
const REPEAT: &str = "$repeat";

pub fn quote(term: &Term) -> Tree {
    let parts = term.parts.iter().map(quote);
    match &term.form {
        Form::Variable(name) => Tree::node(VARIABLE, [Tree::text(name)]),
        Form::Wildcard => Tree::node(VARIABLE, [Tree::text("_")]),
        Form::Call(name) => Tree::node(CALL, std::iter::once(Tree::text(name)).chain(parts)),
        Form::Node(name) => Tree::node(name, parts),
        Form::List => Tree::list(parts),
        Form::Tuple => Tree::tuple(parts),
        Form::Cons => Tree::node(CONS, parts),
        Form::Repeat => Tree::node(REPEAT, parts),
        Form::Number(number) => Tree::Number(*number),
        Form::Text(text) => Tree::text(text),
        Form::Hole => Tree::Hole,
    }
}

fn is_quoted(tree: &Tree) -> bool {
    head(tree).starts_with('$')
}

/// A template, and the trees that it is for.
pub struct Layout {
    pattern: Term,
    /// Whether it comes from `show`. Only then do the sorts of its metavariables matter.
    pub is_special: bool,
    fields: Vec<Field>,
}

enum Field {
    Literal(String),
    Part { path: Vec<Turn>, separator: Option<String> },
}

/// The way from a tree to some of its children.
#[derive(Clone, Copy)]
enum Turn {
    FromStart(usize),
    FromEnd(usize),
    Between { before: usize, after: usize },
}

impl Layout {
    pub fn new(pattern: &Term, template: &Template, is_special: bool) -> Result<Self, Mistake> {
        if let Some(term) = pattern.subterms().into_iter().find(|term| {
            matches!(term.form, Form::Call(_) | Form::Cons)
                || term.parts.iter().filter(|part| part.is_repeat()).count() > 1
        }) {
            let message = "what a template shows has no call, no `::`, and one `...` to a row";
            return Err(Mistake::new(term.at, message));
        }
        let field = |piece: &Piece| match piece {
            Piece::Literal(text) => Ok(Field::Literal(text.clone())),
            Piece::Variable { name, separator } => match path_to(name, pattern) {
                Some(path) => Ok(Field::Part { path, separator: separator.clone() }),
                None => Err(Mistake::new(template.at, format!("there is no `{name}` to show"))),
            },
        };
        let fields = template.pieces.iter().map(field).collect::<Result<_, _>>()?;
        Ok(Self { pattern: pattern.clone(), is_special, fields })
    }

    fn fits(&self, signature: &Signature, pattern: &Term, tree: &Tree) -> bool {
        match &pattern.form {
            _ if head(tree) == REPEAT => false,
            Form::Variable(name) if self.is_special => {
                signature.sort_of(name).is_some_and(|sort| match tree.as_node() {
                    Some((VARIABLE, [Tree::Text(other)])) => signature.sort_of(other) == Some(sort),
                    _ => signature.sorts[sort].admits(tree),
                })
            }
            Form::Variable(_) | Form::Wildcard => true,
            Form::Number(_) | Form::Text(_) => quote(pattern) == *tree,
            // A metavariable or a call may stand for a whole list.
            Form::List if is_quoted(tree) => !self.is_special,
            _ => {
                head_of(pattern).is_ok_and(|own| own == head(tree))
                    && self.fits_row(signature, &pattern.parts, children(tree))
            }
        }
    }

    fn fits_row(&self, signature: &Signature, patterns: &[Term], trees: &[Tree]) -> bool {
        let all_fit = |patterns: &[Term], trees: &[Tree]| {
            patterns.len() == trees.len()
                && patterns.iter().zip(trees).all(|(p, tree)| self.fits(signature, p, tree))
        };
        let Some(start) = patterns.iter().position(Term::is_repeat) else {
            return all_fit(patterns, trees);
        };
        if trees.len() + 1 < patterns.len() {
            return false;
        }
        let end = trees.len() - (patterns.len() - start - 1);
        let repeated = &patterns[start].parts[0];
        all_fit(&patterns[..start], &trees[..start])
            && all_fit(&patterns[start + 1..], &trees[end..])
            && trees[start..end].iter().all(|tree| match tree.as_node() {
                Some((REPEAT, [tree])) => self.fits(signature, repeated, tree),
                _ => self.fits(signature, repeated, tree),
            })
    }
}

fn path_to(variable: &str, term: &Term) -> Option<Vec<Turn>> {
    if matches!(&term.form, Form::Variable(name) if name == variable) {
        return Some(Vec::new());
    }
    term.parts.iter().enumerate().find_map(|(before, part)| {
        let after = term.parts.len() - before - 1;
        let (turn, part) = if part.is_repeat() {
            (Turn::Between { before, after }, &part.parts[0])
        } else if term.parts[..before].iter().any(Term::is_repeat) {
            (Turn::FromEnd(after), part)
        } else {
            (Turn::FromStart(before), part)
        };
        Some([vec![turn], path_to(variable, part)?].concat())
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Text,
    Html,
}

pub struct Printer<'a> {
    signature: &'a Signature,
    medium: Medium,
    /// Whether the text so far ends inside a template.
    in_object: bool,
    pub out: String,
}

impl<'a> Printer<'a> {
    pub fn new(signature: &'a Signature, medium: Medium) -> Self {
        Self { signature, medium, in_object: false, out: String::new() }
    }

    /// Writes text as text, on one line.
    pub fn text(&mut self, text: &str) {
        let is_html = self.medium == Medium::Html;
        for c in text.chars() {
            match c {
                '<' if is_html => self.out.push_str("&lt;"),
                '>' if is_html => self.out.push_str("&gt;"),
                '&' if is_html => self.out.push_str("&amp;"),
                c if c.is_control() => self.out.extend(c.escape_default()),
                c => self.out.push(c),
            }
        }
    }

    /// Wraps what `inside` writes in an element, if the medium has such things.
    pub fn element(&mut self, tag: &str, class: &str, inside: impl FnOnce(&mut Self)) {
        if self.medium == Medium::Text {
            return inside(self);
        }
        let _ = match class {
            "" => write!(self.out, "<{tag}>"),
            _ => write!(self.out, "<{tag} class=\"nt-{class}\">"),
        };
        inside(self);
        let _ = write!(self.out, "</{tag}>");
    }

    pub fn span(&mut self, class: &str, text: &str) {
        self.element("span", class, |printer| printer.text(text));
    }

    /// Terms among the symbols of a shape. A label sits close to its arrow.
    pub fn statement(&mut self, shape: &str, terms: &[Tree]) {
        let mut terms = terms.iter();
        let mut since_dash = usize::MAX;
        for (place, word) in shape.split(' ').enumerate() {
            if place > 0 && since_dash >= 2 {
                self.text(" ");
            }
            since_dash = if word == "—" { 0 } else { since_dash.saturating_add(1) };
            match terms.as_slice() {
                [term, ..] if word == "_" => {
                    self.element("span", "term", |printer| printer.tree(term));
                    terms.next();
                }
                _ => self.span("symbol", word),
            }
        }
    }

    pub fn tree(&mut self, tree: &Tree) {
        let signature = self.signature;
        let mut layouts = signature.layouts.get(head(tree)).into_iter().flatten();
        deeper(|| match layouts.find(|layout| layout.fits(signature, &layout.pattern, tree)) {
            Some(layout) => self.voice(true, |printer| printer.lay_out(layout, tree)),
            None => self.notation(tree),
        });
    }

    /// Switches between the type of the object language and that of the notation around it.
    fn voice(&mut self, is_object: bool, inside: impl FnOnce(&mut Self)) {
        if self.in_object == is_object {
            return inside(self);
        }
        self.in_object = is_object;
        self.element("span", if is_object { "object" } else { "meta" }, inside);
        self.in_object = !is_object;
    }

    fn lay_out(&mut self, layout: &Layout, tree: &Tree) {
        for field in &layout.fields {
            match field {
                Field::Literal(text) => self.text(text),
                Field::Part { path, separator } => self.follow(path, separator.as_deref(), tree),
            }
        }
    }

    fn follow(&mut self, path: &[Turn], separator: Option<&str>, tree: &Tree) {
        let parts = children(tree);
        let mut each = |trees: &[Tree], rest: &[Turn]| {
            for (place, tree) in trees.iter().enumerate() {
                self.text(if place > 0 { separator.unwrap_or(", ") } else { "" });
                self.follow(rest, None, tree);
            }
        };
        match (path, tree) {
            ([], Tree::List(_)) if separator.is_some() => each(parts, &[]),
            ([], Tree::Text(text)) => self.text(text),
            ([_, ..], _) if head(tree) == REPEAT => {
                each(parts, path);
                self.text("…");
            }
            ([turn, rest @ ..], _) if !is_quoted(tree) => match *turn {
                Turn::FromStart(place) => self.follow(rest, separator, &parts[place]),
                Turn::FromEnd(place) => {
                    self.follow(rest, separator, &parts[parts.len() - 1 - place])
                }
                Turn::Between { before, after } => each(&parts[before..parts.len() - after], rest),
            },
            _ => self.tree(tree),
        }
    }

    fn row(&mut self, open: &str, trees: &[Tree], close: &str) {
        self.text(open);
        for (place, tree) in trees.iter().enumerate() {
            self.text(if place > 0 { ", " } else { "" });
            self.tree(tree);
        }
        self.text(close);
    }

    /// Shows a tree that no template fits, as it would be written in a rule.
    fn notation(&mut self, tree: &Tree) {
        match tree {
            Tree::List(items) => self.row("[", items, "]"),
            Tree::Tuple(items) => self.row("⟨", items, "⟩"),
            Tree::Number(number) => self.text(&number.to_string()),
            Tree::Text(text) => self.text(&format!("{text:?}")),
            Tree::Hole => self.span("hole", "□"),
            Tree::Node(name, parts) => match (&**name, &**parts) {
                (VARIABLE, [Tree::Text(name)]) => self.variable(name),
                (CALL, [Tree::Text(name), arguments @ ..]) => self.voice(false, |printer| {
                    printer.span("function", name);
                    printer.row("(", arguments, ")");
                }),
                (CONS, [first, rest]) => self.voice(false, |printer| {
                    printer.bracket_if(head(first) == CONS, first);
                    printer.text(" :: ");
                    printer.tree(rest);
                }),
                (REPEAT, [part]) => {
                    let is_open =
                        part.as_node().is_some_and(|(name, _)| ![VARIABLE, CALL].contains(&name));
                    self.bracket_if(is_open, part);
                    self.span("meta", "…");
                }
                (_, []) => self.span("function", name),
                _ => {
                    self.span("function", name);
                    self.row("(", parts, ")");
                }
            },
        }
    }

    fn bracket_if(&mut self, is_needed: bool, tree: &Tree) {
        if is_needed {
            self.span("meta", "(");
            self.tree(tree);
            self.span("meta", ")");
        } else {
            self.tree(tree);
        }
    }

    pub fn variable(&mut self, name: &str) {
        let numbered = name.trim_end_matches('\'');
        let stem = numbered.trim_end_matches(char::is_numeric);
        self.element("var", "", |printer| {
            printer.text(stem);
            printer.text(&"′".repeat(name.len() - numbered.len()));
            if stem != numbered {
                printer.element("sub", "", |printer| printer.text(&numbered[stem.len()..]));
            }
        });
    }
}

/// A tree without templates, as a rule would spell it.
pub fn bare(tree: &Tree) -> String {
    Signature::default().show(tree)
}

impl Signature {
    pub fn show(&self, tree: &Tree) -> String {
        let mut printer = Printer::new(self, Medium::Text);
        printer.tree(tree);
        printer.out
    }

    pub fn show_statement(&self, relation: usize, terms: &[Tree]) -> String {
        let mut printer = Printer::new(self, Medium::Text);
        printer.statement(&self.relations[relation].shape, terms);
        printer.out
    }
}
