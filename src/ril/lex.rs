//! Tokens and syntax errors, for RIL and for RFL, which differ here only in their symbols.

use std::fmt;

use chumsky::error::{RichPattern, RichReason};
use chumsky::input::MappedInput;
use chumsky::prelude::*;
use itertools::Itertools;

use super::syntax::Located;
use crate::diagnostic::{Diagnostic, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A name or a keyword.
    Word(&'a str),
    /// Letters and digits that start with a digit.
    Number(&'a str),
    Symbol(&'a str),
    /// A string in double quotes.
    Text,
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(text) | Self::Number(text) | Self::Symbol(text) => write!(out, "`{text}`"),
            Self::Text => write!(out, "a string"),
        }
    }
}

pub type Lexeme<'a> = (Token<'a>, SimpleSpan);
pub type Tokens<'a> = MappedInput<'a, Token<'a>, SimpleSpan, &'a [Lexeme<'a>]>;
pub type Extra<'a> = extra::Err<Rich<'a, Token<'a>>>;
/// A parser of tokens. Boxing keeps types small, and so builds quick.
pub type Grammar<'a, T> = Boxed<'a, 'a, Tokens<'a>, T, Extra<'a>>;

/// Splits a text into tokens. Where one symbol starts another, the longer must be listed first.
pub fn lex<'a>(text: &'a str, symbols: &[&'static str]) -> Result<Vec<Lexeme<'a>>, Diagnostic> {
    type Plain = extra::Err<Cheap>;
    let rest = any::<_, Plain>().filter(|c: &char| c.is_ascii_alphanumeric() || *c == '_');
    let number = any().filter(char::is_ascii_digit).then(rest.repeated()).to_slice();
    let word = rest.repeated().at_least(1).to_slice();
    let symbol = choice(symbols.iter().map(|&symbol| just(symbol)).collect_vec()).to_slice();
    let escape = just('\\').ignore_then(any());
    let string = escape.or(none_of("\"\n")).repeated().delimited_by(just('"'), just('"'));
    let token = choice((
        number.map(Token::Number),
        word.map(Token::Word),
        symbol.map(Token::Symbol),
        string.to(Token::Text),
    ));
    let comment = just("//").then(none_of("\r\n").repeated()).ignored();
    let gap = any().filter(|c: &char| c.is_whitespace()).ignored().or(comment).repeated();
    let lexemes = token.map_with(|token, at| (token, at.span())).then_ignore(gap).repeated();
    let tail = any().repeated().to_slice();
    let (lexemes, tail): (_, &str) =
        gap.ignore_then(lexemes.collect()).then(tail).parse(text).into_output().unwrap_or_default();
    let Some(stray) = tail.chars().next() else { return Ok(lexemes) };
    let at = text.len() - tail.len();
    let message = match stray {
        '"' => "this string does not end on its line".to_owned(),
        _ if stray.is_ascii_graphic() => format!("`{stray}` means nothing here"),
        _ => format!("the character U+{:04X} means nothing here", u32::from(stray)),
    };
    Err(Diagnostic::error((at..at + stray.len_utf8()).into(), message))
}

/// Runs a parser on all the tokens of a text.
pub fn parse_all<'a, T>(
    grammar: &Grammar<'a, T>,
    lexemes: &'a [Lexeme<'a>],
) -> Result<T, Diagnostic> {
    let end = lexemes.last().map_or(0, |(_, span)| span.end);
    let parsed = grammar.parse(lexemes.split_token_span((end..end).into()));
    parsed.into_result().map_err(|errors| explain(&errors[0]))
}

pub fn symbol<'a>(text: &'static str) -> Grammar<'a, ()> {
    just(Token::Symbol(text)).ignored().boxed()
}

pub fn keyword<'a>(text: &'static str) -> Grammar<'a, ()> {
    just(Token::Word(text)).ignored().boxed()
}

pub fn located<'a, T: 'a>(grammar: Grammar<'a, T>) -> Grammar<'a, Located<T>> {
    grammar.map_with(|item, at| Located { item, span: span(at.span()) }).boxed()
}

pub fn span(span: SimpleSpan) -> Span {
    span.into_range().into()
}

fn explain(error: &Rich<'_, Token<'_>>) -> Diagnostic {
    let message = match error.reason() {
        RichReason::Custom(message) => message.clone(),
        RichReason::ExpectedFound { expected, found } => {
            let expected = expected.iter().filter_map(|pattern| match pattern {
                RichPattern::Token(token) => Some(token.to_string()),
                RichPattern::Label(label) => Some(label.to_string()),
                _ => None,
            });
            let mut expected = expected.sorted().dedup().collect_vec();
            let found = found.as_deref().map_or("the end of the text".into(), Token::to_string);
            match expected.pop() {
                None => format!("did not expect {found}"),
                Some(only) if expected.is_empty() => format!("expected {only}, found {found}"),
                Some(last) => format!("expected {} or {last}, found {found}", expected.join(", ")),
            }
        }
    };
    Diagnostic::error(span(*error.span()), message)
}
