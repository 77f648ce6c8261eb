//! What the reversible languages share in serving the book.

use std::fmt::Display;
use std::ops::Range;
use std::str::FromStr;

use spec_runner::{Program as Case, Token};

/// Refuses an input that a language does not define.
pub fn known_inputs(case: &Case, known: &[&str]) -> Result<(), String> {
    match case.input.keys().find(|key| !known.contains(&key.as_str())) {
        Some(key) => Err(format!("`{key}` is no input; there are {}", known.join(", "))),
        None => Ok(()),
    }
}

/// An input of a case, if it has it.
pub fn input<T: FromStr<Err: Display>>(case: &Case, key: &str) -> Result<Option<T>, String> {
    let parsed = case.input.get(key).map(|text| text.trim().parse()).transpose();
    parsed.map_err(|error| format!("the input `{key}`: {error}"))
}

/// A Markdown block of code.
pub fn fenced(language: &str, text: &str) -> String {
    format!("```{language}\n{}\n```\n", text.trim_matches('\n'))
}

/// The comments, numbers and words of any text. `classify` sees a word and the word before it.
pub fn highlight(text: &str, classify: impl Fn(&str, &str) -> Token) -> Vec<(Range<usize>, Token)> {
    let in_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let (mut tokens, mut at, mut previous) = (Vec::new(), 0, "");
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let word = &rest[..rest.find(|c| !in_word(c)).unwrap_or(rest.len())];
        let (length, token) = match first {
            '/' if rest.starts_with("//") => {
                (rest.find('\n').unwrap_or(rest.len()), Some(Token::Comment))
            }
            '0'..='9' => (word.len(), Some(Token::Number)),
            _ if word.is_empty() => (first.len_utf8(), None),
            _ => (word.len(), Some(classify(std::mem::replace(&mut previous, word), word))),
        };
        tokens.extend(token.map(|token| (at..at + length, token)));
        at += length;
    }
    tokens
}
