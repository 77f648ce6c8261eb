//! Reads terms in Erlang's notation: the inverse of `print`, with strings and free spacing.

use std::str::FromStr;

use chumsky::prelude::*;
use num_bigint::BigInt;

use super::{BitsBuilder, Float, Fun, Pid, Ref, Term};
use crate::diagnostic::Diagnostic;
use crate::erlang::atom::Atom;
use crate::erlang::builtins::MAX_INTEGER_BITS;
use crate::erlang::syntax::{FunName, Mfa};

type Reads<'t, T> = Boxed<'t, 't, &'t str, T, extra::Err<Rich<'t, char>>>;

/// `name(arguments)` or `module:name(arguments)`, as a user asks for a run.
#[derive(Clone, Debug)]
pub struct Invocation {
    /// The module, if it is given.
    pub module: Option<Atom>,
    /// The function, with the number of the arguments.
    pub function: FunName,
    /// What it is called on.
    pub arguments: Vec<Term>,
}

impl FromStr for Term {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        read(term(), text)
    }
}

impl FromStr for Invocation {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let module = atom().then_ignore(just(':')).or_not();
        let call = module.then(atom()).then(between("(", term(), ")"));
        let call = call.try_map(|((module, name), arguments), span| {
            let arity = u8::try_from(arguments.len())
                .map_err(|_| Rich::custom(span, "a function has at most 255 arguments"))?;
            Ok(Self { module, function: FunName { name, arity }, arguments })
        });
        read(call.padded().boxed(), text)
    }
}

fn read<'t, T>(parser: Reads<'t, T>, text: &'t str) -> Result<T, Diagnostic> {
    parser.parse(text).into_result().map_err(|mut errors| {
        let error = errors.swap_remove(0);
        Diagnostic::error(error.span().into_range().into(), error.reason().to_string())
    })
}

fn term<'t>() -> Reads<'t, Term> {
    recursive(|term| {
        let term = term.boxed();
        let heads = term.clone().separated_by(just(',')).at_least(1).collect::<Vec<_>>();
        let conses = heads.then(just('|').ignore_then(term.clone()).or_not());
        let list = conses.or_not().padded().delimited_by(just('['), just(']')).map(|conses| {
            let (heads, tail) = conses.unwrap_or_default();
            Term::prepend(heads, tail.unwrap_or_default())
        });
        let entry = term.clone().then_ignore(just("=>")).then(term.clone()).boxed();
        choice((
            list,
            between("{", term, "}").map(Term::tuple),
            between("#{", entry, "}").map(|entries| Term::Map(entries.into_iter().collect())),
            bits(),
            identifier(),
            external_fun(),
            number(),
            atom().map(Term::Atom),
            quoted('"').map(|text| Term::string(&text)),
        ))
        .labelled("a term")
        .padded()
    })
    .boxed()
}

fn between<'t, T: 't>(
    open: &'static str,
    item: Reads<'t, T>,
    close: &'static str,
) -> Reads<'t, Vec<T>> {
    item.separated_by(just(',')).collect().padded().delimited_by(just(open), just(close)).boxed()
}

fn natural<'t, T: FromStr + 't>() -> Reads<'t, T> {
    let parse = |digits: &str, span| digits.parse().map_err(|_| Rich::custom(span, "too large"));
    text::digits(10).to_slice().try_map(parse).boxed()
}

fn number<'t>() -> Reads<'t, Term> {
    let signed = one_of("+-").or_not().then(text::digits(10));
    let fraction = just('.').then(text::digits(10)).then(one_of("eE").then(signed).or_not());
    (signed.then(fraction.or_not()).to_slice())
        .validate(|digits: &str, at, errors| {
            let float = || digits.parse().ok().and_then(Float::new).map(Term::Float);
            let number = || digits.parse::<BigInt>().ok().map(Term::from).or_else(float);
            // Reading takes quadratic time, and each digit stands for over three bits.
            let may_fit = digits.len() as u64 <= MAX_INTEGER_BITS / 3;
            may_fit.then(number).flatten().unwrap_or_else(|| {
                errors.emit(Rich::custom(at.span(), "this number is too large"));
                Term::Nil
            })
        })
        .boxed()
}

fn atom<'t>() -> Reads<'t, Atom> {
    let first = any().filter(|char: &char| char.is_lowercase());
    let rest = any().filter(|char: &char| char.is_alphanumeric() || matches!(char, '_' | '@'));
    (first.then(rest.repeated()).to_slice().map(str::to_owned).or(quoted('\'')))
        .try_map(|text, span| match text.chars().count() {
            ..=Atom::MAX_LENGTH => Ok(Atom::new(&text)),
            _ => Err(Rich::custom(span, "an atom has at most 255 characters")),
        })
        .labelled("an atom")
        .boxed()
}

fn quoted<'t>(quote: char) -> Reads<'t, String> {
    let code = |radix| {
        move |digits: &str, span| {
            let char = u32::from_str_radix(digits, radix).ok().and_then(char::from_u32);
            char.ok_or_else(|| Rich::custom(span, "no character has this code"))
        }
    };
    let hex = text::digits(16).to_slice().delimited_by(just('{'), just('}'));
    let hex = just('x').ignore_then(hex.or(text::digits(16).exactly(2).to_slice()));
    let letter = any().map(|letter| {
        let named = super::print::ESCAPES.iter().find(|(name, _)| *name == letter);
        named.map_or(if letter == 's' { ' ' } else { letter }, |(_, meaning)| *meaning)
    });
    let octal = text::digits(8).at_most(3).to_slice();
    let escape =
        just('\\').ignore_then(choice((octal.try_map(code(8)), hex.try_map(code(16)), letter)));
    let char = escape.or(none_of([quote, '\\']));
    char.repeated().collect().delimited_by(just(quote), just(quote)).boxed()
}

/// `<<1,2,"text",3:4>>`: bytes, texts as UTF-8, and numbers of at most eight bits.
fn bits<'t>() -> Reads<'t, Term> {
    let text = quoted('"').then_ignore(just("/utf8").or_not());
    let text = text.map(|text| (text.len() * 8, text.into_bytes()));
    let byte = natural::<u8>().then(just(':').padded().ignore_then(natural::<u8>()).or_not());
    let byte = byte.try_map(|(byte, size), span| match size.unwrap_or(8) {
        size @ 1..=8 => Ok((size.into(), vec![byte << (8 - size)])),
        _ => Err(Rich::custom(span, "a size is from 1 to 8 bits")),
    });
    (between("<<", text.or(byte).padded().boxed(), ">>"))
        .map(|parts| {
            let mut builder = BitsBuilder::default();
            parts.iter().for_each(|(size, bytes)| builder.push(bytes, *size));
            Term::Bits(builder.finish())
        })
        .boxed()
}

fn identifier<'t>() -> Reads<'t, Term> {
    let pid = natural().delimited_by(just("<0."), just(".0>")).map(|it| Term::Pid(Pid(it)));
    let reference = natural().delimited_by(just("#Ref<0.0.0."), just('>'));
    pid.or(reference.map(|it| Term::Ref(Ref(it)))).boxed()
}

fn external_fun<'t>() -> Reads<'t, Term> {
    let module = text::keyword("fun").ignore_then(atom().padded()).then_ignore(just(':'));
    let function = atom().padded().then_ignore(just('/')).then(natural().padded());
    let function = function.map(|(name, arity)| FunName { name, arity });
    module
        .then(function)
        .map(|(module, function)| Fun::External(Mfa { module, function }).into())
        .boxed()
}
