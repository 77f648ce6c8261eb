//! From text to rules, and to values.

use std::cell::Cell;
use std::mem;
use std::str::FromStr;

use chumsky::prelude::*;

use super::syntax::{Let, Located, Name, Pattern, Repetition, Rule, Shape};
use super::{Bounds, Value};
use crate::diagnostic::{Diagnostic, Severity, Span};
use crate::ril::Direction;
use crate::ril::lex::{Grammar, Lexeme, Token, keyword, lex, located, parse_all, span, symbol};

const SYMBOLS: &[&str] = &["::", "!=", "=", ";", ",", "(", ")", "[", "]", "-"];
pub(super) const KEYWORDS: &[&str] = &["as", "in", "let", "loop"];

/// Parses the rules of a program, or gives its first syntax error.
pub fn parse(text: &str, bounds: Bounds) -> Result<Vec<Rule>, Diagnostic> {
    let lexemes = lex(text, SYMBOLS)?;
    let gauge = Gauge { most: bounds.nesting.0, too_deep: Cell::new(None) };
    gauge.brackets(&lexemes)?;
    let rules = parse_all(&rule(&gauge).repeated().collect().boxed(), &lexemes)?;
    gauge.too_deep.get().map_or(Ok(rules), |span| Err(gauge.refusal(span)))
}

/// A pattern, and how deep its tree is.
type Measured = (Pattern, u32);

/// Keeps trees from growing deeper than the passes over them can go.
struct Gauge {
    most: u32,
    too_deep: Cell<Option<Span>>,
}

impl Gauge {
    fn brackets(&self, lexemes: &[Lexeme<'_>]) -> Result<(), Diagnostic> {
        let mut depth = 0_u32;
        for (token, at) in lexemes {
            match token {
                Token::Symbol("(" | "[") if depth == self.most => {
                    return Err(self.refusal(span(*at)));
                }
                Token::Symbol("(" | "[") => depth += 1,
                Token::Symbol(")" | "]") => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        Ok(())
    }

    /// A pattern around parts of this depth. One that is too deep is noted, and cut down.
    fn around(&self, depth: u32, item: Shape, span: Span) -> Measured {
        match item {
            Shape::Constant(_) => (Located { item, span }, 0),
            _ if depth < self.most => (Located { item, span }, depth + 1),
            _ => {
                self.too_deep.set(Some(Span { end: span.start + 1, ..span }));
                (Located { item: Shape::Constant(Value::Nil), span }, 0)
            }
        }
    }

    fn pair(&self, (head, left): Measured, (tail, right): Measured) -> Measured {
        let span = Span { start: head.span.start, end: tail.span.end };
        self.around(left.max(right), Shape::pair(head, tail), span)
    }

    fn refusal(&self, span: Span) -> Diagnostic {
        let message = format!("this is nested more than {} deep", self.most);
        Diagnostic::new(Severity::Limit, span, message).help("raise --max-nesting")
    }
}

fn rule(gauge: &Gauge) -> Grammar<'_, Rule> {
    let [closed, pattern] = patterns(gauge).map(|it| it.map(|(pattern, _)| pattern).boxed());
    let repetition = keyword("loop").to(Repetition::Loop).or(empty().to(Repetition::Once));
    let call = group((repetition, located(name()), closed.clone())).boxed();
    let forward = group((pattern.clone(), symbol("="), call.clone())).map(
        |(defined, (), (repetition, callee, used))| Let {
            defined,
            repetition,
            callee,
            direction: Direction::Forward,
            used,
        },
    );
    let backward = group((call, symbol("="), pattern.clone())).map(
        |((repetition, callee, defined), (), used)| Let {
            defined,
            repetition,
            callee,
            direction: Direction::Backward,
            used,
        },
    );
    let lets =
        backward.or(forward).delimited_by(keyword("let"), keyword("in")).repeated().collect();
    group((located(name()), closed, symbol("="), lets, pattern, symbol(";")))
        .map(|(function, input, (), lets, output, ())| Rule { function, input, lets, output })
        .boxed()
}

/// A variable, a constant or something bracketed; and any pattern.
fn patterns(gauge: &Gauge) -> [Grammar<'_, Measured>; 2] {
    let pattern = recursive(|pattern| {
        let closed = closed(gauge, pattern.boxed());
        let named = group((located(name()), keyword("as"), closed.clone())).validate(
            |(name, (), (pair, depth)), at, errors| {
                let shape = with_fields(name.item, pair).unwrap_or_else(|| {
                    errors.emit(Rich::custom(at.span(), "what follows `as` must be a pair"));
                    Shape::Constant(Value::Nil)
                });
                gauge.around(depth.saturating_sub(1), shape, span(at.span()))
            },
        );
        let chain = named.or(closed).separated_by(symbol("::")).at_least(1).collect::<Vec<_>>();
        let chain = chain.map(|items| {
            let pairs = items.into_iter().rev().reduce(|tail, head| gauge.pair(head, tail));
            pairs.expect("a chain has at least one item")
        });
        let guards = located(name()).then_ignore(symbol("!=")).repeated();
        let guarded = guards.foldr(chain, |name, (excluded, depth): Measured| {
            let span = Span { start: name.span.start, end: excluded.span.end };
            gauge.around(depth, Shape::Guard(name.item, Box::new(excluded)), span)
        });
        guarded.labelled("a pattern").boxed()
    });
    [closed(gauge, pattern.clone().boxed()), pattern.boxed()]
}

fn closed<'a>(gauge: &'a Gauge, pattern: Grammar<'a, Measured>) -> Grammar<'a, Measured> {
    let digits = select! { Token::Number(digits) => digits }.labelled("a number");
    let number = symbol("-").or_not().then(digits).validate(|(minus, digits), at, errors| {
        integer(minus.is_some(), digits).unwrap_or_else(|message| {
            errors.emit(Rich::custom(at.span(), message));
            Value::Nil
        })
    });
    let constant =
        select! { Token::Word(word) if is_symbol(word) => Value::symbol(word) }.or(number);
    let leaf = located(name().map(Shape::Variable).or(constant.map(Shape::Constant)).boxed());
    let items = pattern.clone().separated_by(symbol(",")).allow_trailing().collect::<Vec<_>>();
    let list = items.delimited_by(symbol("["), symbol("]")).map_with(|items, at| {
        let span = span(at.span());
        let nil = (Located { item: Shape::Constant(Value::Nil), span }, 0);
        let (list, depth) = items.into_iter().rfold(nil, |tail, head| gauge.pair(head, tail));
        (Located { span, ..list }, depth)
    });
    choice((leaf.map(|leaf| (leaf, 0)), list, pattern.delimited_by(symbol("("), symbol(")"))))
        .labelled("a pattern")
        .boxed()
}

/// `name as pair`
fn with_fields(name: Name, pair: Pattern) -> Option<Shape> {
    let fields = match pair.item {
        Shape::Pair(fields) => fields,
        Shape::Constant(ref value) => {
            Box::new(value.fields()?.map(|field| pair.with(Shape::Constant(field.clone()))))
        }
        Shape::Variable(_) | Shape::Guard(..) | Shape::As(..) => return None,
    };
    Some(Shape::As(name, fields))
}

fn name<'a>() -> Grammar<'a, Name> {
    select! { Token::Word(word) if !is_symbol(word) && !KEYWORDS.contains(&word) => Name::from(word) }
        .labelled("a name")
        .boxed()
}

pub(super) fn is_symbol(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_uppercase())
}

fn integer(negative: bool, digits: &str) -> Result<Value, String> {
    const HALF: i32 = 1 << 30;
    if !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(format!("`{digits}` is not a decimal number"));
    }
    let n = digits.parse::<i32>().ok().map(|n| if negative { -n } else { n });
    let n = n.filter(|n| (-HALF..HALF).contains(n));
    n.map(Value::Integer).ok_or_else(|| format!("integers run from -{HALF} to {}", HALF - 1))
}

/// An open bracket, or the whole text, with what has been read inside it.
#[derive(Default)]
struct Group {
    closer: Option<&'static str>,
    /// The items of a list before the last comma.
    items: Vec<Value>,
    /// The operands of `::` since then.
    chain: Vec<Value>,
}

impl Group {
    fn take_chain(&mut self) -> Option<Value> {
        self.chain.drain(..).rev().reduce(|tail, head| Value::pair(head, tail))
    }

    fn close(mut self) -> Value {
        let last = self.take_chain();
        match (self.closer, last) {
            (None | Some(")"), Some(value)) => value,
            (_, last) => Value::list(self.items.into_iter().chain(last)),
        }
    }
}

impl FromStr for Value {
    type Err = Diagnostic;

    /// Reads a constant pattern. A result may be nested to any depth, and must be readable again
    /// to be run backward, so this keeps a stack of its own where the grammar above would recurse.
    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let mut lexemes =
            lex(text, SYMBOLS)?.into_iter().map(|(token, at)| (Some(token), span(at)));
        let end = text.trim_end().len();
        let mut next = || lexemes.next().unwrap_or((None, (end..end).into()));
        let (mut group, mut outer, mut wants_value) = (Group::default(), Vec::new(), true);
        loop {
            let (token, at) = next();
            let fail = |message: String| Diagnostic::error(at, message);
            let may_close = !wants_value || (group.closer == Some("]") && group.chain.is_empty());
            let value = match token {
                None if may_close && group.closer.is_none() => return Ok(group.close()),
                Some(Token::Symbol(closer)) if may_close && group.closer == Some(closer) => {
                    Some(mem::replace(&mut group, outer.pop().unwrap_or_default()).close())
                }
                Some(Token::Symbol("::")) if !wants_value => None,
                Some(Token::Symbol(",")) if !wants_value && group.closer == Some("]") => {
                    let item = group.take_chain();
                    group.items.extend(item);
                    None
                }
                Some(Token::Symbol(opener @ ("(" | "["))) if wants_value => {
                    let closer = Some(if opener == "(" { ")" } else { "]" });
                    outer.push(mem::replace(&mut group, Group { closer, ..Group::default() }));
                    None
                }
                Some(Token::Word(word)) if wants_value && is_symbol(word) => {
                    Some(Self::symbol(word))
                }
                Some(Token::Number(digits)) if wants_value => {
                    Some(integer(false, digits).map_err(fail)?)
                }
                Some(Token::Symbol("-"))
                    if wants_value && let (Some(Token::Number(digits)), _) = next() =>
                {
                    Some(integer(true, digits).map_err(fail)?)
                }
                _ => {
                    let expected = match group.closer {
                        _ if wants_value => "an integer, a capitalised symbol or a bracket",
                        Some("]") => "`::`, `,` or `]`",
                        Some(_) => "`::` or `)`",
                        None => "`::` or the end of the value",
                    };
                    let found = token.map_or("the end of the text".into(), |it| it.to_string());
                    return Err(fail(format!("expected {expected}, found {found}")));
                }
            };
            wants_value = value.is_none();
            group.chain.extend(value);
        }
    }
}
