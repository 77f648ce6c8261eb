//! What the grammar is built from: tokens, annotated nodes and chains of conses.

use std::cell::Cell;
use std::ops::Range;

use chumsky::prelude::*;
use itertools::Itertools;

use super::error::{Kinds, SyntaxError};
use super::lexer::{Kind, Lexer};
use super::literal::{self, Misspelt};
use super::tree::{Expr, Literal, Node, Pattern, Unit};
use super::{Nesting, grammar};
use crate::diagnostic::{Diagnostic, Severity, Span};

/// Reads one expression, or one module or more, and stops at the first error.
///
/// The thread needs the stack that [`Nesting`] asks for.
///
/// ```
/// use tenet::erlang::syntax::{Nesting, Unit, parse};
///
/// assert!(matches!(parse("let X = 1 in {X}", Nesting::DEFAULT), Ok(Unit::Expr(_))));
/// let error = parse("let X = 1 {X}", Nesting::DEFAULT).unwrap_err();
/// assert_eq!(error.message, "expected `in`, found `{`");
/// ```
pub fn parse(text: &str, nesting: Nesting) -> Result<Unit, Diagnostic> {
    if u32::try_from(text.len()).is_err() {
        return Err(Diagnostic::new(Severity::Limit, Span::default(), "the text is over 4 GiB"));
    }
    let tokens = Tokens::new(text, nesting);
    let parsed = grammar::unit(&tokens).parse(&tokens.kinds).into_result();
    // Nothing in the grammar recovers, so there is exactly one error.
    let unit = parsed.map_err(|mut errors| errors.swap_remove(0).explain(&tokens))?;
    if let Unit::Modules(modules) = &unit
        && let Some(name) =
            modules.iter().map(|it| &it.item.name).duplicates_by(|it| it.item).next()
    {
        return Err(Diagnostic::error(name.span, "an earlier module has this name"));
    }
    Ok(unit)
}

pub(super) type Input<'t> = &'t [Kind];
pub(super) type Extra = extra::Err<SyntaxError>;
/// A parser of `T`. Boxing each keeps types small and builds quick.
pub(super) type Rule<'t, T> = Boxed<'t, 't, Input<'t>, T, Extra>;

pub(super) fn token<'t>(kind: Kind) -> impl Parser<'t, Input<'t>, Kind, Extra> + Copy {
    just(kind)
}

/// `item, ...`, at least so many of them.
pub(super) fn commas<'t, T: 't>(item: &Rule<'t, T>, least: usize) -> Rule<'t, Vec<T>> {
    let items = item.clone().separated_by(token(Kind::Comma)).at_least(least).collect();
    // Most are short, and room to spare would be most of the tree.
    items.map(|items: Vec<T>| items.into_boxed_slice().into_vec()).boxed()
}

/// `open item, ... close`
pub(super) fn enclosed<'t, T: 't>(open: Kind, item: &Rule<'t, T>, close: Kind) -> Rule<'t, Vec<T>> {
    commas(item, 0).delimited_by(token(open), token(close)).boxed()
}

/// Expressions and patterns, which spell literals and lists alike.
pub(super) trait Data: Sized {
    fn literal(literal: Literal) -> Self;
    fn list(heads: Vec<Node<Self>>, tail: Node<Self>) -> Self;
    /// The heads, if this is a list that has some.
    fn heads(&mut self) -> Option<&mut Vec<Node<Self>>>;
}

macro_rules! impl_data {
    ($type:ty) => {
        impl Data for $type {
            fn literal(literal: Literal) -> Self {
                Self::Literal(literal)
            }

            fn list(heads: Vec<Node<Self>>, tail: Node<Self>) -> Self {
                Self::List(heads, Box::new(tail))
            }

            fn heads(&mut self) -> Option<&mut Vec<Node<Self>>> {
                if let Self::List(heads, _) = self { Some(heads) } else { None }
            }
        }
    };
}
impl_data!(Expr);
impl_data!(Pattern);

/// The tokens of a text, without its comments. The parser runs over their kinds.
pub(super) struct Tokens<'s> {
    text: &'s str,
    kinds: Vec<Kind>,
    spans: Vec<Span>,
    /// For each `(`, the kind of the token after its `)`.
    after_partner: Vec<Kind>,
    nesting: Nesting,
    depth: Cell<u32>,
}

impl<'s> Tokens<'s> {
    fn new(text: &'s str, nesting: Nesting) -> Self {
        let (mut kinds, mut spans) = (Vec::new(), Vec::new());
        for (kind, span) in Lexer::new(text).filter(|(kind, _)| *kind != Kind::Comment) {
            kinds.push(kind);
            spans.push(span);
            if kind == Kind::Unclosed {
                break;
            }
        }
        let mut after_partner = vec![Kind::Nothing; kinds.len()];
        let mut open = Vec::new();
        for (at, pair) in kinds.windows(2).enumerate() {
            if pair[0] == Kind::OpenParen {
                open.push(at);
            } else if pair[0] == Kind::CloseParen
                && let Some(partner) = open.pop()
            {
                after_partner[partner] = pair[1];
            }
        }
        Self { text, kinds, spans, after_partner, nesting, depth: Cell::new(0) }
    }

    pub(super) fn kind(&self, at: usize) -> Kind {
        self.kinds.get(at).copied().unwrap_or(Kind::Nothing)
    }

    pub(super) fn after_partner(&self, at: usize) -> Kind {
        self.after_partner[at]
    }

    pub(super) fn text(&self, at: usize) -> &'s str {
        &self.text[Range::from(self.span(at..at + 1))]
    }

    pub(super) fn has_only_carriage_returns(&self) -> bool {
        self.text.contains('\r') && !self.text.contains('\n')
    }

    /// The place of a run of tokens. The end of the text is just after the last one.
    pub(super) fn span(&self, run: Range<usize>) -> Span {
        match self.spans.get(run) {
            Some([first, .., last]) => Span { start: first.start, end: last.end },
            Some([only]) => *only,
            _ => self
                .spans
                .last()
                .map_or_else(Span::default, |&last| Span { start: last.end, ..last }),
        }
    }

    /// A token of this kind, as the value that it spells.
    pub(super) fn spelt<'t, T>(
        &'t self,
        kind: Kind,
        read: impl Fn(&'s str) -> Result<T, Misspelt> + Copy + 't,
    ) -> impl Parser<'t, Input<'t>, T, Extra> + Copy {
        token(kind).try_map(move |_, at: SimpleSpan| {
            read(self.text(at.start)).map_err(|why| {
                Diagnostic::error(self.span(at.into_range()), why.to_string()).into()
            })
        })
    }

    /// `item` or `( item -| [annotations] )`, where `closing` reads from the `-|` on.
    ///
    /// If the item can begin with an annotated part, a `(` may be either's. It is the part's when
    /// its `)` is followed by one of `after_part`, so nothing is ever read twice.
    pub(super) fn node<'t, T: 't>(
        &'t self,
        item: Rule<'t, T>,
        closing: &Rule<'t, Vec<Node<Expr>>>,
        after_part: &'static [Kind],
    ) -> Rule<'t, Node<T>> {
        let closing = closing.clone();
        custom(move |input| {
            let at = *input.cursor().inner();
            let annotated =
                self.kind(at) == Kind::OpenParen && !after_part.contains(&self.after_partner(at));
            if annotated {
                input.skip();
            }
            self.deeper(at, || {
                let start = input.cursor();
                let item = input.parse(&item)?;
                let span: SimpleSpan = input.span_since(&start);
                let mut node = Node::new(item, self.span(span.into_range()));
                if annotated {
                    node.annotations = input.parse(&closing)?;
                }
                Ok(node)
            })
        })
        .boxed()
    }

    /// The alternative that can start with the next token. No other is tried.
    pub(super) fn by_first_token<'t, T: 't, const N: usize>(
        &'t self,
        alternatives: [(&[Kind], Rule<'t, T>); N],
    ) -> Rule<'t, T> {
        let any = Kinds::of(alternatives.iter().flat_map(|(first, _)| first.iter().copied()));
        let alternatives =
            alternatives.map(|(first, rule)| (Kinds::of(first.iter().copied()), rule));
        custom(move |input| {
            let at = *input.cursor().inner();
            let next = self.kind(at);
            match alternatives.iter().find(|(first, _)| first.has(next)) {
                Some((_, rule)) => input.parse(rule),
                None => Err(SyntaxError::Unexpected(at, any)),
            }
        })
        .boxed()
    }

    fn deeper<T>(
        &self,
        at: usize,
        read: impl FnOnce() -> Result<T, SyntaxError>,
    ) -> Result<T, SyntaxError> {
        let depth = self.depth.get();
        if depth >= self.nesting.0 {
            return Err(self.too_deep(at));
        }
        self.depth.set(depth + 1);
        let result = read();
        self.depth.set(depth);
        result
    }

    #[cold]
    fn too_deep(&self, at: usize) -> SyntaxError {
        let message = format!("this is nested more than {} deep", self.nesting.0);
        let refusal = Diagnostic::new(Severity::Limit, self.span(at..at + 1), message);
        refusal.help("raise --max-nesting").into()
    }

    /// A number, a character or a string.
    pub(super) fn scalar<'t, T: Data + 't>(&'t self) -> Rule<'t, T> {
        let string = token(Kind::String).to_span().map(|at: SimpleSpan| {
            let node = |literal| Node::new(T::literal(literal), self.span(at.into_range()));
            let codes = literal::string(self.text(at.start));
            let heads: Vec<_> = codes.map(Literal::Integer).map(node).collect();
            let nil = node(Literal::Nil);
            if heads.is_empty() { nil.item } else { T::list(heads, nil) }
        });
        let number = choice((
            self.spelt(Kind::Integer, literal::integer).map(Literal::Integer),
            self.spelt(Kind::Float, literal::float).map(Literal::Float),
            self.spelt(Kind::Char, literal::character).map(Literal::Integer),
        ));
        number.map(T::literal).or(string).boxed()
    }

    /// `[]`, or `[head, ... | tail]`. A tail that is itself a list is read in a loop.
    pub(super) fn list<'t, T: Data + 't>(
        &'t self,
        element: &Rule<'t, Node<T>>,
        closing: &Rule<'t, Vec<Node<Expr>>>,
    ) -> Rule<'t, T> {
        use Kind::{Bar, CloseBracket, Comma, OpenBracket, OpenParen};
        let (element, closing) = (element.clone(), closing.clone());
        let chain = custom(move |input| {
            let mut heads: Vec<Node<T>> = Vec::with_capacity(1);
            // For each inner `[`: the index of its first head, and whether a `(` came before it.
            let mut links = Vec::new();
            let tail = loop {
                heads.push(input.parse(&element)?);
                let sign = input.parse(token(Comma).or(token(Bar)).or_not())?;
                let at = *input.cursor().inner();
                let annotated = self.kind(at) == OpenParen;
                let open = at + usize::from(annotated);
                match sign {
                    None => break Node::new(T::literal(Literal::Nil), self.span(at..at + 1)),
                    Some(Comma) => {}
                    _ if self.kind(open) == OpenBracket && self.kind(open + 1) != CloseBracket => {
                        (at..=open).for_each(|_| input.skip());
                        links.push((heads.len(), annotated));
                    }
                    _ => break input.parse(&element)?,
                }
            };
            for (first, annotated) in links.into_iter().rev() {
                input.parse(token(CloseBracket))?;
                if annotated {
                    heads[first].cons_annotations = input.parse(&closing)?.into();
                }
            }
            Ok(flatten(heads, tail))
        });
        let nil = token(CloseBracket).map(|_| T::literal(Literal::Nil));
        token(OpenBracket).ignore_then(nil.or(chain.then_ignore(token(CloseBracket)))).boxed()
    }
}

/// Joins heads to their tail. A string there continues the chain.
fn flatten<T: Data>(mut heads: Vec<Node<T>>, mut tail: Node<T>) -> T {
    if let Some(characters) = tail.item.heads() {
        characters[0].cons_annotations = tail.annotations.into();
        heads.append(characters);
        return T::list(heads, Node::new(T::literal(Literal::Nil), tail.span));
    }
    T::list(heads, tail)
}
