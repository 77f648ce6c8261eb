//! What the printer is built from: groups, sequences, annotated nodes and chains of conses.

use std::fmt;
use std::ops::Range;

use super::layout::{Break, Layout};
use super::tree::{Expr, Node};
use crate::diagnostic::Span;

pub(super) trait Print {
    /// Prints an item that was written at `span`.
    fn print(&self, span: Span, p: &mut Pen<'_>);

    /// Whether several like it may share a line in a long sequence.
    fn is_small(&self) -> bool {
        false
    }
}

impl<T: Print> Print for Node<T> {
    fn print(&self, _: Span, p: &mut Pen<'_>) {
        p.comments_before(self.span.start);
        p.annotated(&self.annotations, |p| p.put_at(&self.item, self.span));
    }

    fn is_small(&self) -> bool {
        self.annotations.is_empty() && self.item.is_small()
    }
}

pub(super) struct Pen<'s> {
    layout: Layout,
    /// The text that the tree's spans refer to, or nothing.
    source: &'s str,
}

impl<'s> Pen<'s> {
    pub(super) fn new(source: &'s str) -> Self {
        Self { layout: Layout::default(), source }
    }

    pub(super) fn lines(&self) -> String {
        self.layout.lines(self.source)
    }

    pub(super) fn one_line(&self) -> String {
        self.layout.one_line()
    }

    pub(super) fn put(&mut self, item: &impl Print) -> &mut Self {
        self.put_at(item, Span::default())
    }

    pub(super) fn put_at(&mut self, item: &impl Print, span: Span) -> &mut Self {
        item.print(span, self);
        self
    }

    pub(super) fn text(&mut self, text: impl fmt::Display) -> &mut Self {
        self.layout.text(text);
        self
    }

    pub(super) fn gap(&mut self, gap: Break) -> &mut Self {
        self.layout.gap(gap);
        self
    }

    pub(super) fn comments_before(&mut self, offset: u32) -> &mut Self {
        self.layout.mark(offset);
        self
    }

    /// What `inside` prints goes on one line if it fits, and otherwise takes all its breaks.
    pub(super) fn group(&mut self, inside: impl FnOnce(&mut Self) -> &mut Self) -> &mut Self {
        self.layout.open();
        inside(self).layout.close();
        self
    }

    pub(super) fn indent(&mut self, inside: impl FnOnce(&mut Self) -> &mut Self) -> &mut Self {
        self.layout.indent();
        inside(self).layout.dedent();
        self
    }

    /// After a space, or indented on the next line.
    pub(super) fn hang(&mut self, item: &impl Print) -> &mut Self {
        self.indent(|p| p.gap(Break::Space).put(item))
    }

    /// Each item after a gap.
    pub(super) fn each<T: Print>(&mut self, gap: Break, items: &[T]) -> &mut Self {
        items.iter().fold(self, |p, item| p.gap(gap).put(item))
    }

    /// The items with a sign and a gap between them.
    pub(super) fn joined<T: Print>(&mut self, items: &[T], sign: &str, gap: Break) -> &mut Self {
        let Some((first, rest)) = items.split_first() else { return self };
        rest.iter().fold(self.put(first), |p, item| p.text(sign).gap(gap).put(item))
    }

    pub(super) fn commas<T: Print>(&mut self, items: &[T]) -> &mut Self {
        let gap = if items.iter().all(T::is_small) { Break::Fill } else { Break::Space };
        self.joined(items, ",", gap)
    }

    pub(super) fn brackets(
        &mut self,
        open: &str,
        inside: impl FnOnce(&mut Self) -> &mut Self,
        close: &str,
    ) -> &mut Self {
        self.group(|p| {
            p.text(open).indent(|p| inside(p.gap(Break::Tight))).gap(Break::Tight).text(close)
        })
    }

    pub(super) fn sequence<T: Print>(&mut self, open: &str, items: &[T], close: &str) -> &mut Self {
        match items {
            [] => self.text(open).text(close),
            _ => self.brackets(open, |p| p.commas(items), close),
        }
    }

    /// `item` or `( item -| [annotations] )`
    pub(super) fn annotated(
        &mut self,
        annotations: &[Node<Expr>],
        item: impl FnOnce(&mut Self) -> &mut Self,
    ) -> &mut Self {
        match annotations {
            [] => item(self),
            _ => self.group(|p| p.text("( ").indent(|p| item(p).annotations(annotations))),
        }
    }

    fn annotations(&mut self, annotations: &[Node<Expr>]) -> &mut Self {
        self.gap(Break::Space).text("-| ").sequence("[", annotations, "]").text(" )")
    }

    /// A chain of conses. An annotated cons needs brackets of its own, and gets no indentation.
    pub(super) fn list<T: Print + PartialEq>(
        &mut self,
        heads: &[Node<T>],
        tail: &Node<T>,
        nil: &T,
        span: Span,
    ) -> &mut Self {
        if let Some(string) = self.string_at(span) {
            return self.text(string);
        }
        let mut links = heads.chunk_by(|_, next| next.cons_annotations.is_empty());
        let Some(first) = links.next() else { return self.put(tail) };
        self.brackets(
            "[",
            |p| {
                p.commas(first);
                links.clone().for_each(|link| _ = p.gap(Break::Space).text("| ( [").commas(link));
                if tail.item != *nil || !tail.annotations.is_empty() {
                    p.gap(Break::Space).text("| ").put(tail);
                }
                links.rfold(p, |p, link| p.text("]").annotations(&link[0].cons_annotations))
            },
            "]",
        )
    }

    /// The source of a list, if it was written as a string.
    pub(super) fn string_at(&self, span: Span) -> Option<&'s str> {
        self.token_at(span, |text| text.starts_with('"'))
    }

    /// The source of an integer, if it was written as a character or in another base.
    pub(super) fn integer_at(&self, span: Span) -> Option<&'s str> {
        self.token_at(span, |text| !text.starts_with('"') && text.contains(['$', '#']))
    }

    /// A token that holds a line end or a tab, or ends in a blank, would not survive editors.
    fn token_at(&self, span: Span, wanted: fn(&str) -> bool) -> Option<&'s str> {
        let text = self.source.get(Range::from(span))?;
        (wanted(text) && !text.contains(char::is_control) && !text.ends_with(' ')).then_some(text)
    }
}
