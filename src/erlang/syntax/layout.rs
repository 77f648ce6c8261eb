//! Breaks printed text into lines, in one pass, and puts comments back between its tokens.

use std::fmt::{self, Write};
use std::iter::Peekable;
use std::ops::Range;

use super::lexer::{Kind, Lexer};

const WIDTH: usize = 100;
const STEP: usize = 2;
/// Indentation stops here, or the text of a deep tree would be quadratic in its size.
const MAX_INDENT: usize = 60;
/// A line of small items is full at this column.
const FILLED: usize = WIDTH - 10;

/// A place where a line may end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Break {
    /// Nothing, unless its group is too long for one line.
    Tight,
    /// A space, unless its group is too long for one line.
    Space,
    /// A space, unless this line is full.
    Fill,
    /// Always a new line.
    Line,
    /// Always an empty line.
    Paragraph,
}

#[derive(Clone, Copy)]
enum Piece {
    /// The text up to this offset.
    Text(usize),
    Break(Break),
    /// The start of a group that is this wide on one line.
    Open(usize),
    Close,
    Indent,
    Dedent,
    /// Comments from before this offset of the source belong here.
    Mark(u32),
}

/// Text with its groups and its possible breaks.
#[derive(Default)]
pub(super) struct Layout {
    text: String,
    pieces: Vec<Piece>,
    /// The width of everything so far on one line. A forced break counts as too wide.
    width: usize,
    /// The index of each open group's piece.
    groups: Vec<usize>,
}

impl Layout {
    pub(super) fn text(&mut self, text: impl fmt::Display) {
        let start = self.text.len();
        let _ = write!(self.text, "{text}");
        self.width += self.text.len() - start;
        match self.pieces.last_mut() {
            Some(Piece::Text(end)) => *end = self.text.len(),
            _ => self.pieces.push(Piece::Text(self.text.len())),
        }
    }

    pub(super) fn gap(&mut self, gap: Break) {
        self.width += match gap {
            Break::Tight => 0,
            Break::Space | Break::Fill => 1,
            Break::Line | Break::Paragraph => WIDTH + 1,
        };
        self.pieces.push(Piece::Break(gap));
    }

    pub(super) fn open(&mut self) {
        self.groups.push(self.pieces.len());
        self.pieces.push(Piece::Open(self.width));
    }

    pub(super) fn close(&mut self) {
        if let Some(Piece::Open(width)) = self.groups.pop().map(|at| &mut self.pieces[at]) {
            *width = self.width - *width;
        }
        self.pieces.push(Piece::Close);
    }

    pub(super) fn indent(&mut self) {
        self.pieces.push(Piece::Indent);
    }

    pub(super) fn dedent(&mut self) {
        self.pieces.push(Piece::Dedent);
    }

    pub(super) fn mark(&mut self, offset: u32) {
        if offset > 0 {
            self.pieces.push(Piece::Mark(offset));
        }
    }

    /// Everything on one line.
    pub(super) fn one_line(&self) -> String {
        let (mut line, mut start) = (String::new(), 0);
        for piece in &self.pieces {
            match *piece {
                Piece::Text(end) => line += &self.text[std::mem::replace(&mut start, end)..end],
                Piece::Break(gap) if gap != Break::Tight => line.push(' '),
                _ => {}
            }
        }
        line
    }

    /// The lines, with the comments of `source` among them.
    ///
    /// Breaks are chosen as if there were no comments. So wherever a comment moves to, a second
    /// formatting finds the same breaks and leaves it there.
    pub(super) fn lines(&self, source: &str) -> String {
        let mut comments = comments(source).peekable();
        let mut page = Page::default();
        let (mut start, mut column) = (0, 0);
        // How many of the innermost open groups are on one line.
        let mut flat = 0_usize;
        for piece in &self.pieces {
            match *piece {
                Piece::Text(end) => {
                    page.write(&self.text[start..end]);
                    column += end - std::mem::replace(&mut start, end);
                }
                Piece::Break(Break::Tight) if flat > 0 => {}
                Piece::Break(gap) if flat > 0 || (gap == Break::Fill && column < FILLED) => {
                    page.write(" ");
                    column += 1;
                }
                Piece::Break(gap) => {
                    page.end_line(gap == Break::Paragraph);
                    column = page.indent();
                }
                Piece::Open(width) => flat += usize::from(flat > 0 || column + width <= WIDTH),
                Piece::Close => flat = flat.saturating_sub(1),
                Piece::Indent => page.depth += 1,
                Piece::Dedent => page.depth -= 1,
                Piece::Mark(offset) => page.comments_before(offset, &mut comments),
            }
        }
        page.comments_before(u32::MAX, &mut comments);
        page.text
    }
}

struct Comment<'s> {
    /// Where it counts as standing: before any `(` that it follows, as the marks do.
    start: u32,
    text: &'s str,
    /// Whether it ends a line of code.
    trailing: bool,
    before_empty_line: bool,
}

fn comments(source: &str) -> impl Iterator<Item = Comment<'_>> {
    let (mut previous_end, mut first_paren) = (None, None);
    Lexer::new(source).filter_map(move |(kind, span)| {
        let Range { start, end } = span.into();
        let previous_end = previous_end.replace(end);
        match kind {
            Kind::OpenParen => first_paren = first_paren.or(Some(span.start)),
            Kind::Comment => {}
            _ => first_paren = None,
        }
        (kind == Kind::Comment).then(|| {
            let blanks = source[end..].bytes().take_while(u8::is_ascii_whitespace);
            Comment {
                start: first_paren.unwrap_or(span.start),
                text: source[start..end].trim_end(),
                trailing: previous_end.is_some_and(|from| !source[from..start].contains('\n')),
                before_empty_line: blanks.filter(|&byte| byte == b'\n').nth(1).is_some(),
            }
        })
    })
}

/// Output whose line ends are written only when something follows them.
#[derive(Default)]
struct Page {
    text: String,
    depth: usize,
    newlines_owed: usize,
    ends_in_comment: bool,
}

impl Page {
    fn indent(&self) -> usize {
        (self.depth * STEP).min(MAX_INDENT)
    }

    fn end_line(&mut self, and_skip_one: bool) {
        self.newlines_owed = self.newlines_owed.max(1 + usize::from(and_skip_one));
    }

    fn trim(&mut self) {
        self.text.truncate(self.text.trim_end_matches(' ').len());
    }

    fn write(&mut self, text: &str) {
        let newlines = std::mem::take(&mut self.newlines_owed);
        if newlines > 0 && !self.text.is_empty() {
            self.trim();
            self.text.extend(std::iter::repeat_n('\n', newlines));
            self.text.extend(std::iter::repeat_n(' ', self.indent()));
        }
        self.text += text;
        self.ends_in_comment = false;
    }

    fn comments_before<'s>(
        &mut self,
        offset: u32,
        comments: &mut Peekable<impl Iterator<Item = Comment<'s>>>,
    ) {
        while let Some(comment) = comments.next_if(|comment| comment.start < offset) {
            if comment.trailing && !self.ends_in_comment && !self.text.is_empty() {
                self.trim();
                self.text.extend([" ", comment.text]);
            } else {
                self.end_line(false);
                self.write(comment.text);
            }
            self.ends_in_comment = true;
            self.end_line(comment.before_empty_line);
        }
    }
}
