//! From the text of a block to its items.

use chumsky::error::{RichPattern, RichReason};
use chumsky::prelude::*;
use itertools::Itertools;

use super::ast::{
    Alternative, Discipline, Form, Inference, Item, Piece, Premise, Statement, Template, Term,
};
use super::block::{Block, BlockKind, Mistake};

/// Later passes recurse over terms, so their height is bounded here.
const MAX_NESTING: usize = 64;

const KEYWORDS: [&str; 4] = ["if", "not", "deterministic", "reversible"];

trait Reads<'a, T>: Parser<'a, &'a str, T, extra::Err<Rich<'a, char>>> + Clone {}
impl<'a, T, P: Parser<'a, &'a str, T, extra::Err<Rich<'a, char>>> + Clone> Reads<'a, T> for P {}

/// Parses each item by itself, so that one mistake does not hide the next.
pub fn items(block: &Block) -> impl Iterator<Item = Result<Item, Mistake>> {
    let text = block.text.trim_end();
    let mut starts = vec![0];
    if block.kind != BlockKind::Rule {
        let lines = text.match_indices('\n').map(|(newline, _)| newline + 1);
        starts.extend(lines.filter(|&line| !continues(&text[line..])));
    }
    starts.push(text.len());
    starts.into_iter().tuple_windows().filter_map(move |(start, end)| {
        let source = text[start..end].trim_end();
        let is_blank = source.is_empty() && block.kind != BlockKind::Rule;
        (!is_blank).then(|| item(block.kind, source, start))
    })
}

fn continues(line: &str) -> bool {
    line.starts_with(char::is_whitespace) || line.starts_with('|') || line.starts_with("if ")
}

/// `base` is where `source` starts in its block.
fn item(kind: BlockKind, source: &str, base: usize) -> Result<Item, Mistake> {
    if let Some(at) = far_too_deep(source) {
        return Err(Mistake::new(base + at, format!("terms nest at most {MAX_NESTING} deep")));
    }
    let parser = match kind {
        BlockKind::Syntax => declaration(base).boxed(),
        BlockKind::Rule => inference(base).map(Item::Rule).boxed(),
        BlockKind::Function => {
            let example = keyword("example").ignore_then(premise(base)).map(Item::Example);
            example.or(inference(base).map(Item::Equation)).boxed()
        }
    };
    let parsed = blanks().ignore_then(parser).parse(source).into_result();
    parsed.map_err(|errors| Mistake::new(base + errors[0].span().start, describe(&errors[0])))
}

/// Where brackets go so deep that parsing them would take much memory. Those in texts and
/// templates count too, which the margin allows for.
fn far_too_deep(source: &str) -> Option<usize> {
    let mut depth = 0_usize;
    source.find(|c| {
        depth = match c {
            '(' | '[' | '⟨' => depth + 1,
            ')' | ']' | '⟩' => depth.saturating_sub(1),
            _ => depth,
        };
        depth > 16 * MAX_NESTING
    })
}

fn describe(error: &Rich<'_, char>) -> String {
    if let RichReason::Custom(message) = error.reason() {
        return message.clone();
    }
    let labels = error.expected().filter_map(|pattern| match pattern {
        RichPattern::Label(label) => Some(label),
        _ => None,
    });
    match labels.sorted().dedup().join(" or ") {
        expected if expected.is_empty() => "this does not belong here".to_owned(),
        expected => format!("expected {expected}"),
    }
}

fn blanks<'a>() -> impl Reads<'a, ()> {
    any().filter(|c: &char| c.is_whitespace()).repeated()
}

fn token<'a>(text: &'static str) -> impl Reads<'a, ()> {
    just(text).labelled(format!("`{text}`")).ignore_then(blanks())
}

fn bare_word<'a>() -> impl Reads<'a, &'a str> {
    let rest = any().filter(|c: &char| c.is_alphanumeric() || *c == '_').repeated();
    any().filter(|c: &char| c.is_alphabetic()).then(rest).to_slice()
}

fn word<'a>() -> impl Reads<'a, &'a str> {
    bare_word().then(just('\'').repeated()).to_slice()
}

fn keyword<'a>(text: &'static str) -> impl Reads<'a, ()> {
    word().filter(move |word| *word == text).labelled(format!("`{text}`")).ignore_then(blanks())
}

fn name<'a>() -> impl Reads<'a, String> {
    let name = word().filter(|word| !KEYWORDS.contains(word)).labelled("a name");
    name.map(str::to_owned).then_ignore(blanks())
}

fn literal<'a>() -> impl Reads<'a, Form> {
    let digits = just('-').or_not().then(one_of('0'..='9').repeated().at_least(1)).to_slice();
    let number = digits.validate(|digits: &str, extra, errors| {
        Form::Number(digits.parse().unwrap_or_else(|_| {
            errors.emit(Rich::custom(extra.span(), "this number does not fit in 64 bits"));
            0
        }))
    });
    let character = just('\\').ignore_then(one_of("\\\"")).or(none_of("\"\n"));
    let text = character.repeated().collect().delimited_by(just('"'), just('"').labelled("`\"`"));
    choice((number, text.map(Form::Text), just('□').to(Form::Hole), just('_').to(Form::Wildcard)))
        .then_ignore(blanks())
}

fn height(term: &Term) -> usize {
    1 + term.parts.iter().map(height).max().unwrap_or(0)
}

fn term<'a>(base: usize) -> impl Reads<'a, Term> {
    recursive(move |term| {
        let part = term.clone().foldl(token("...").repeated().at_most(1), |part: Term, ()| Term {
            at: part.at,
            form: Form::Repeat,
            parts: vec![part],
        });
        let parts = part.separated_by(token(",")).collect::<Vec<_>>();
        let within = |open, close| parts.clone().delimited_by(token(open), token(close));
        let named = name().then(within("(", ")").or_not()).map(|(name, parts)| match parts {
            Some(parts) => (Form::Call(name), parts),
            None => (Form::Variable(name), Vec::new()),
        });
        let simple = choice((
            named,
            literal().map(|form| (form, Vec::new())),
            within("[", "]").map(|parts| (Form::List, parts)),
            within("⟨", "⟩").map(|parts| (Form::Tuple, parts)),
        ))
        .map_with(move |(form, parts), extra| {
            let span: SimpleSpan = extra.span();
            Term { form, parts, at: base + span.start }
        })
        .or(term.clone().delimited_by(token("("), token(")")))
        .labelled("a term")
        .boxed();
        simple
            .then(token("::").ignore_then(term).or_not())
            .map(|(first, rest)| match rest {
                Some(rest) => Term { at: first.at, form: Form::Cons, parts: vec![first, rest] },
                None => first,
            })
            .validate(|term, extra, errors| {
                if height(&term) <= MAX_NESTING {
                    return term;
                }
                let message = format!("terms nest at most {MAX_NESTING} deep");
                errors.emit(Rich::custom(extra.span(), message));
                Term::leaf(Form::Wildcard, term.at)
            })
    })
}

fn statement<'a>(base: usize) -> impl Reads<'a, Statement> {
    let is_symbol =
        |c: &char| !c.is_alphanumeric() && !c.is_whitespace() && !"()[]⟨⟩,.\"`_□".contains(*c);
    let symbol = any().filter(is_symbol).repeated().at_least(1).to_slice().then_ignore(blanks());
    let part = term(base).map(|term| ("_", Some(term))).or(symbol.map(|symbol| (symbol, None)));
    let parts = part.labelled("a term").repeated().at_least(1).collect::<Vec<_>>();
    parts
        .map(|parts| Statement {
            shape: parts.iter().map(|(symbol, _)| symbol).join(" "),
            terms: parts.into_iter().filter_map(|(_, term)| term).collect(),
        })
        .boxed()
}

fn premise<'a>(base: usize) -> impl Reads<'a, Premise> {
    let negation = keyword("not").or_not().map(|not| not.is_some());
    let plain = statement(base);
    let closed = choice((token("..."), keyword("if"), end())).rewind();
    let bracketed = negation.clone().then(plain.clone()).delimited_by(token("("), token(")"));
    let body = bracketed.then_ignore(closed).or(plain.map(|statement| (false, statement)));
    group((negation, body, token("...").repeated().at_most(MAX_NESTING).count())).map(
        |(outer, (inner, statement), repeats)| Premise {
            statement,
            negated: outer != inner,
            repeats,
        },
    )
}

fn inference<'a>(base: usize) -> impl Reads<'a, Inference> {
    statement(base)
        .then(keyword("if").ignore_then(premise(base)).repeated().collect())
        .map(|(conclusion, premises)| Inference { conclusion, premises })
}

fn template<'a>(base: usize) -> impl Reads<'a, Template> {
    let separator = just('|').ignore_then(none_of("}`").repeated().collect::<String>());
    let braced = word().then(separator.or_not()).delimited_by(just('{'), just('}').labelled("`}`"));
    let variable = braced
        .or(bare_word().map(|name| (name, None)))
        .map(|(name, separator)| Piece::Variable { name: name.to_owned(), separator });
    let dollar = just('$').to(Piece::Literal("$".to_owned()));
    let literal = none_of("$`\n").repeated().at_least(1).collect().map(Piece::Literal);
    let piece = just('$').ignore_then(variable.or(dollar).labelled("a metavariable")).or(literal);
    let backtick = just('`').labelled("a backtick");
    let pieces = piece.repeated().collect().delimited_by(backtick, backtick);
    pieces
        .map_with(move |pieces, extra| {
            let span: SimpleSpan = extra.span();
            Template { pieces, at: base + span.start }
        })
        .then_ignore(blanks())
        .boxed()
}

fn declaration<'a>(base: usize) -> impl Reads<'a, Item> {
    let (term, template) = (term(base), template(base));
    let located_name = name().map_with(move |name, extra| {
        let span: SimpleSpan = extra.span();
        Term::leaf(Form::Variable(name), base + span.start)
    });
    let alternative = token("|")
        .ignore_then(term.clone())
        .then(template.clone().or_not())
        .map(|(term, template)| Alternative { term, template });
    let sort = group((
        name(),
        located_name.clone().repeated().collect(),
        alternative.repeated().collect(),
    ))
    .map(|(name, stems, alternatives)| Item::Sort { name, stems, alternatives });
    let discipline = choice((
        keyword("deterministic").to(Discipline::Deterministic),
        keyword("reversible").to(Discipline::Reversible),
    ));
    let discipline = discipline.or_not().map(|given| given.unwrap_or(Discipline::Free));
    let relation = group((name().then_ignore(token(":")), statement(base), discipline))
        .map(|(name, statement, discipline)| Item::Relation { name, statement, discipline });
    let inverse = located_name.clone().then(located_name).map(|(f, g)| Item::Inverse(f, g));
    choice((
        keyword("sort").ignore_then(sort),
        keyword("show").ignore_then(term.clone().then(template)).map(|(t, s)| Item::Show(t, s)),
        keyword("relation").ignore_then(relation),
        keyword("helper").ignore_then(term).map(Item::Helper),
        keyword("inverse").ignore_then(inverse),
    ))
}
