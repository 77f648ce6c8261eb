//! Syntax errors: cheap to make while alternatives are tried, and put into words once at the end.

use chumsky::DefaultExpected;
use chumsky::error::{Error, LabelError};
use chumsky::span::SimpleSpan;
use chumsky::util::MaybeRef;
use itertools::Itertools;
use strum::IntoEnumIterator;

use super::lexer::Kind;
use super::parser::{Input, Tokens};
use crate::diagnostic::{Diagnostic, Severity};

/// Why the parser stopped.
#[derive(Debug)]
pub(super) enum SyntaxError {
    /// The token with this index is none of these.
    Unexpected(usize, Kinds),
    /// The tokens fit the grammar, and something else is wrong.
    Refused(Box<Diagnostic>),
}

/// A set of kinds of token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Kinds(u64);

impl Kinds {
    pub(super) fn of(kinds: impl IntoIterator<Item = Kind>) -> Self {
        Self(kinds.into_iter().fold(0, |set, kind| set | 1 << kind as u8))
    }

    pub(super) fn has(self, kind: Kind) -> bool {
        self.0 & 1 << kind as u8 != 0
    }

    /// Names the kinds, putting "an expression" for all that can start one, and so on.
    fn in_words(self) -> String {
        use Kind::*;
        let data = [Variable, Atom, Integer, Float, Char, String];
        let data = data.into_iter().chain([OpenParen, OpenBracket, OpenBrace, Tilde, Hash]);
        let others =
            [OpenAngle, Apply, Call, Case, Catch, Do, Fun, Let, Letrec, Primop, Receive, Try];
        let (phrase, covered) = match (self.has(Let), self.has(Float), self.has(OpenAngle)) {
            (true, ..) => (Some("an expression"), Self::of(data.chain(others))),
            (_, true, true) => (Some("a clause"), Self::of(data.chain([OpenAngle]))),
            (_, true, false) => (Some("a pattern"), Self::of(data)),
            _ => (None, Self(0)),
        };
        let rest = Kind::iter().filter(|&kind| self.has(kind) && !covered.has(kind));
        let words =
            phrase.map(str::to_owned).into_iter().chain(rest.map(Kind::in_words)).collect_vec();
        match words.split_last() {
            Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
            _ => words.concat(),
        }
    }
}

impl From<Diagnostic> for SyntaxError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Refused(Box::new(diagnostic))
    }
}

impl<'t> Error<'t, Input<'t>> for SyntaxError {
    /// The error that got further is the one to tell.
    #[inline]
    fn merge(self, other: Self) -> Self {
        use SyntaxError::{Refused, Unexpected};
        match (&self, &other) {
            (Unexpected(a, these), Unexpected(b, those)) if a == b => {
                Unexpected(*a, Kinds(these.0 | those.0))
            }
            (Unexpected(a, _), Unexpected(b, _)) if a < b => other,
            (Unexpected(..), Refused(_)) => other,
            _ => self,
        }
    }
}

impl<'t> LabelError<'t, Input<'t>, DefaultExpected<'t, Kind>> for SyntaxError {
    #[inline]
    fn expected_found<E: IntoIterator<Item = DefaultExpected<'t, Kind>>>(
        expected: E,
        _: Option<MaybeRef<'t, Kind>>,
        span: SimpleSpan,
    ) -> Self {
        let kinds = expected.into_iter().filter_map(|expected| match expected {
            DefaultExpected::Token(kind) => Some(*kind),
            DefaultExpected::EndOfInput => Some(Kind::Nothing),
            _ => None,
        });
        Self::Unexpected(span.start, Kinds::of(kinds))
    }
}

impl SyntaxError {
    pub(super) fn explain(self, tokens: &Tokens<'_>) -> Diagnostic {
        let (at, expected) = match self {
            Self::Refused(diagnostic) => return *diagnostic,
            Self::Unexpected(at, expected) => (at, expected),
        };
        let (span, text) = (tokens.span(at..at + 1), tokens.text(at));
        let unexpected = |found: &str| {
            Diagnostic::error(span, format!("expected {}, found {found}", expected.in_words()))
        };
        match tokens.kind(at) {
            _ if starts_native_record(tokens, at) && expected == Kinds::of([Kind::OpenBrace]) => {
                Diagnostic::new(Severity::Limit, span, "native records are unsupported")
                    .help("they are new in OTP 29; Tenet specifies the language of OTP 25 to 28")
            }
            Kind::Nothing if tokens.has_only_carriage_returns() => unexpected(
                "the end of the text",
            )
            .help("its lines end in CR alone, which does not end a comment; save it with LF"),
            Kind::Unclosed => Diagnostic::error(span, "this quote is never closed"),
            Kind::Stray => {
                let error = unexpected(&text.chars().map(describe).join(""));
                match (text, tokens.text(at + 1)) {
                    ("-", "module") => error.help("this looks like Erlang: name the file .erl"),
                    _ => error,
                }
            }
            Kind::Word if expected.has(Kind::Atom) => unexpected(&format!("`{text}`"))
                .help(format!("an atom is always in quotes: '{text}'")),
            kind @ (Kind::Nothing | Kind::String | Kind::Char | Kind::Integer | Kind::Atom) => {
                unexpected(&kind.in_words())
            }
            _ => unexpected(&format!("`{text}`")),
        }
    }
}

/// A character that may be invisible, or look like another, is named by its number.
fn describe(c: char) -> String {
    if c.is_ascii_graphic() {
        format!("`{c}`")
    } else {
        format!("the character U+{:04X}", c as u32)
    }
}

/// Whether the tokens around this one read `~#`, `~R#` or `~( R -| ... )#`.
fn starts_native_record(tokens: &Tokens<'_>, at: usize) -> bool {
    let hash = match tokens.kind(at) {
        Kind::Variable => tokens.kind(at + 1),
        Kind::OpenParen => tokens.after_partner(at),
        kind => kind,
    };
    at > 0 && tokens.kind(at - 1) == Kind::Tilde && hash == Kind::Hash
}
