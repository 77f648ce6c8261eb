//! From text to a syntax tree.
//!
//! No instruction can be read as the continuation of the one before, so the grammar needs neither
//! line breaks nor semicolons to tell them apart.

use std::fmt::Display;

use chumsky::prelude::*;
use strum::VariantArray;

use super::Direction;
use super::lex::{Grammar, Token, keyword, lex, located, parse_all, span, symbol};
use super::syntax::{
    Assignment, Block, Comparison, Condition, Instruction, Located, Name, Operand, Operator, Place,
    Port, Program, Statement, Word,
};
use crate::diagnostic::{Diagnostic, Severity};

const SYMBOLS: &[&str] = &[
    "-->", "<--", "<->", "→", "←", "↔", "+=", "-=", "^=", "==", "!=", "<=", ">=", "<<", ">>", "&&",
    "!&", "+", "-", "^", "&", "|", "<", ">", "[", "]", ";",
];

pub(super) const KEYWORDS: &[&str] =
    &["M", "assert", "begin", "call", "end", "read", "skip", "uncall", "write"];

/// Instructions that only mean something to the RIL-to-C compiler.
pub(super) const FOREIGN: &[&str] = &["includeC", "test", "timer"];

/// A program that parsed.
#[derive(Debug)]
pub struct Parsed {
    /// Its syntax tree, which may yet be ill-formed.
    pub program: Program,
    /// Says so if instructions meant for the RIL-to-C compiler were skipped.
    pub warning: Option<Diagnostic>,
}

/// Parses a program, or gives its first syntax error.
pub fn parse(text: &str) -> Result<Parsed, Diagnostic> {
    let lexemes = lex(text, SYMBOLS)?;
    let blocks = parse_all(&block().repeated().collect().boxed(), &lexemes)?;
    let mut foreign = lexemes
        .iter()
        .filter(|(token, _)| matches!(token, Token::Word(word) if FOREIGN.contains(word)));
    let warning = foreign.next().map(|(_, at)| {
        let message = match foreign.count() {
            0 => "skipping this instruction, which is for the RIL-to-C compiler".to_owned(),
            more => format!("skipping {} instructions for the RIL-to-C compiler", more + 1),
        };
        Diagnostic::new(Severity::Warning, span(*at), message)
    });
    Ok(Parsed { program: Program { blocks }, warning })
}

/// Reads a constant: decimal or hexadecimal, from -2^31 to 2^32 - 1.
pub fn parse_word(text: &str) -> Result<Word, String> {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let (digits, radix) = match unsigned.strip_prefix("0x").or(unsigned.strip_prefix("0X")) {
        Some(digits) => (digits, 16),
        None => (unsigned, 10),
    };
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
        return Err(format!("`{text}` is not a decimal or hexadecimal number"));
    }
    match Word::from_str_radix(digits, radix) {
        Ok(word) if unsigned == text => Ok(word),
        Ok(word) if word <= 1 << 31 => Ok(word.wrapping_neg()),
        _ => Err(format!("`{text}` does not fit in 32 bits")),
    }
}

fn block<'a>() -> Grammar<'a, Block<Statement>> {
    let gap = just(Token::Symbol(";")).repeated();
    let body = statements().then_ignore(gap).repeated().collect::<Vec<_>>();
    group((located(entry()), gap, body, located(exit()), gap))
        .map(|(entry, (), body, exit, ())| Block { entry, body: body.concat(), exit })
        .boxed()
}

fn entry<'a>() -> Grammar<'a, Port> {
    choice((
        keyword("begin").ignore_then(name()).map(Port::Subroutine),
        name().then_ignore(arrow("<--", "←")).map(Port::Label),
        group((name(), symbol(";"), name(), arrow("<--", "←"), condition()))
            .map(|(yes, (), no, (), condition)| Port::Conditional(condition, yes, no)),
    ))
    .labelled("an entry (`begin f`, `l <--` or `l1; l2 <-- c`)")
    .boxed()
}

fn exit<'a>() -> Grammar<'a, Port> {
    choice((
        keyword("end").ignore_then(name()).map(Port::Subroutine),
        arrow("-->", "→").ignore_then(name()).map(Port::Label),
        group((condition(), arrow("-->", "→"), name(), second_label()))
            .map(|(condition, (), yes, no)| Port::Conditional(condition, yes, no)),
    ))
    .labelled("an exit")
    .boxed()
}

/// The `; l2` of `c --> l1; l2`, as opposed to a semicolon and the start of a statement.
fn second_label<'a>() -> Grammar<'a, Name> {
    let operator = select! { Token::Symbol(symbol) if symbol != ";" => () };
    symbol(";").ignore_then(name()).then_ignore(operator.not()).boxed()
}

/// One statement as written, which may stand for none or for several.
fn statements<'a>() -> Grammar<'a, Vec<Located<Statement>>> {
    let leave = group((condition(), arrow("-->", "→"), name(), second_label().not()))
        .map(|(condition, (), label, ())| Statement::Leave(condition, label));
    let arrive = group((name(), arrow("<--", "←"), condition()))
        .map(|(label, (), condition)| Statement::Arrive(label, condition));
    let single = choice((instruction().map(Statement::Instruction), leave, arrive));
    let assertion = condition().map(Instruction::Assert).map(Statement::Instruction);
    let string = just(Token::Text).ignored();
    let nothing = choice((
        keyword("skip"),
        keyword("timer"),
        keyword("includeC").ignore_then(string),
        keyword("test").ignore_then(operand().repeated()).ignore_then(string),
    ));
    choice((
        located(single.boxed()).map(|statement| vec![statement]),
        keyword("assert").ignore_then(
            located(assertion.boxed()).separated_by(symbol("&&")).at_least(1).collect(),
        ),
        nothing.to(Vec::new()),
    ))
    .labelled("an instruction")
    .boxed()
}

fn instruction<'a>() -> Grammar<'a, Instruction> {
    let operation = spelt::<Operator>("an operator").then(operand()).or_not();
    let update = group((place(), spelt::<Assignment>("`+=`, `-=`, `^=`"), operand(), operation))
        .map(|(place, assignment, left, operation)| {
            let (operator, right) = operation.unwrap_or((Operator::Plus, Operand::Constant(0)));
            Instruction::Update(place, assignment, left, operator, right)
        });
    let direction =
        keyword("call").to(Direction::Forward).or(keyword("uncall").to(Direction::Backward));
    choice((
        update.boxed(),
        group((place(), arrow("<->", "↔"), place())).map(|(a, (), b)| Instruction::Exchange(a, b)),
        direction.then(name()).map(|(direction, name)| Instruction::Call(direction, name)),
        keyword("read").ignore_then(place()).map(Instruction::Read),
        keyword("write").ignore_then(place()).map(Instruction::Write),
    ))
    .boxed()
}

fn condition<'a>() -> Grammar<'a, Condition> {
    group((place(), spelt::<Comparison>("a comparison"), operand()))
        .map(|(left, comparison, right)| Condition(left, comparison, right))
        .labelled("a condition")
        .boxed()
}

fn operand<'a>() -> Grammar<'a, Operand> {
    let digits = select! { Token::Number(digits) => digits }.labelled("a number");
    let constant = symbol("-").or_not().then(digits).validate(|(minus, digits), at, errors| {
        let sign = if minus.is_some() { "-" } else { "" };
        parse_word(&format!("{sign}{digits}")).unwrap_or_else(|message| {
            errors.emit(Rich::custom(at.span(), message));
            0
        })
    });
    let operand = place().map(Operand::Place).or(constant.map(Operand::Constant));
    operand.labelled("a place or a number").boxed()
}

fn place<'a>() -> Grammar<'a, Place> {
    let memory = keyword("M").ignore_then(name().delimited_by(symbol("["), symbol("]")));
    name().map(Place::Variable).or(memory.map(Place::Memory)).labelled("a place").boxed()
}

fn name<'a>() -> Grammar<'a, Name> {
    let reserved = |word| KEYWORDS.contains(&word) || FOREIGN.contains(&word);
    select! { Token::Word(word) if !reserved(word) => Name::from(word) }.labelled("a name").boxed()
}

fn arrow<'a>(ascii: &'static str, unicode: &'static str) -> Grammar<'a, ()> {
    symbol(ascii).or(symbol(unicode)).labelled(format!("`{ascii}`")).boxed()
}

/// Any variant of an enum, by the symbol that it prints as.
fn spelt<'a, T: VariantArray + Display + Copy>(what: &'static str) -> Grammar<'a, T> {
    let spellings: Vec<_> = T::VARIANTS.iter().map(|&item| (item.to_string(), item)).collect();
    chumsky::primitive::select(move |token, _| {
        spellings.iter().find(|(text, _)| token == Token::Symbol(text)).map(|&(_, item)| item)
    })
    .labelled(what)
    .boxed()
}
