//! Numbers to and from text.

use num_bigint::{BigInt, Sign};

use super::argument::{binary, list, require, small, within};
use super::arithmetic::{MAX_INTEGER_BITS, bounded};
use super::{Builtin, Computed, Fault};
use crate::erlang::atom::atom;
use crate::erlang::term::{Float, Term};

pub(super) const TABLE: &[Builtin] = table! {
    /// The decimal digits, after `-` if the integer is negative.
    erlang:"integer_to_list"(Integer) => One(|n| integer_text(n, 10).map(string)),
    /// The digits in a base from 2 to 36, with capital letters.
    erlang:"integer_to_list"(Integer, Base) => Two(|n, b| integer_text(n, base(b)?).map(string)),
    /// The same as `integer_to_list`, as a binary.
    erlang:"integer_to_binary"(Integer) => One(|n| integer_text(n, 10).map(Term::binary)),
    /// The same as `integer_to_list`, as a binary.
    erlang:"integer_to_binary"(Integer, Base) =>
        Two(|n, b| integer_text(n, base(b)?).map(Term::binary)),
    /// The integer that is written as decimal digits after an optional sign.
    erlang:"list_to_integer"(String) => One(|s| integer(&bytes(s)?, 10)),
    /// The same in a base from 2 to 36, with letters of either case.
    erlang:"list_to_integer"(String, Base) => Two(|s, b| integer(&bytes(s)?, base(b)?)),
    /// The same as `list_to_integer`, from a binary.
    erlang:"binary_to_integer"(Binary) => One(|s| integer(&binary(s)?.bytes(), 10)),
    /// The same as `list_to_integer`, from a binary.
    erlang:"binary_to_integer"(Binary, Base) => Two(|s, b| integer(&binary(s)?.bytes(), base(b)?)),
    /// What `string:to_integer/1` is built on: `{Integer,Rest}` for the numeral that the list starts
    /// with, or an atom that says why there is none.
    erts_internal:"list_to_integer"(String, Base) => Two(|s, b| Ok(leading_integer(s, b))),
    /// The float in scientific notation, with 20 decimals.
    erlang:"float_to_list"(Float) => One(|x| float_text(x, &Term::Nil).map(string)),
    /// The float as the last of `{scientific,N}`, `{decimals,N}` and `short` asks. With `compact`,
    /// zeros at the end of the decimals are left out.
    erlang:"float_to_list"(Float, Options) => Two(|x, options| float_text(x, options).map(string)),
    /// The same as `float_to_list`, as a binary.
    erlang:"float_to_binary"(Float) => One(|x| float_text(x, &Term::Nil).map(Term::binary)),
    /// The same as `float_to_list`, as a binary.
    erlang:"float_to_binary"(Float, Options) => Two(|x, o| float_text(x, o).map(Term::binary)),
    /// The float nearest to a numeral, which has digits on both sides of its point.
    erlang:"list_to_float"(String) => One(|s| float(&bytes(s)?)),
    /// The same as `list_to_float`, from a binary.
    erlang:"binary_to_float"(Binary) => One(|s| float(&binary(s)?.bytes())),
    /// `{Float,Rest}` for the numeral that the list starts with, or `{error,Reason}`.
    string:"list_to_float"(String) => One(|s| Ok(leading_float(s))),
};

fn string(text: String) -> Term {
    Term::string(&text)
}

fn bytes(string: &Term) -> Computed<Vec<u8>> {
    list(string)?.into_iter().map(|byte| within(byte, ..)).collect()
}

fn base(term: &Term) -> Computed<u32> {
    within(term, 2..=36)
}

fn integer_text(integer: &Term, base: u32) -> Computed<String> {
    match integer {
        Term::Int(int) if base == 10 => Ok(int.to_string()),
        _ => Ok(integer.to_bigint().ok_or_else(Fault::badarg)?.to_str_radix(base).to_uppercase()),
    }
}

fn integer(numeral: &[u8], base: u32) -> Computed {
    if let Some(int) = str::from_utf8(numeral).ok().and_then(|n| i64::from_str_radix(n, base).ok())
    {
        return Ok(Term::Int(int));
    }
    let (sign, digits) = match numeral {
        [b'-', digits @ ..] => (Sign::Minus, digits),
        [b'+', digits @ ..] | digits => (Sign::Plus, digits),
    };
    let value = |digit: &u8| char::from(*digit).to_digit(base).map(|value| value as u8);
    let digits: Vec<u8> = digits.iter().map(value).collect::<Option<_>>().unwrap_or_default();
    require(!digits.is_empty())?;
    // The conversion takes quadratic time, so a numeral that is plainly too long is refused first.
    let significant = digits.iter().skip_while(|digit| **digit == 0).count();
    if (significant as f64 - 2.0) * f64::from(base).log2() > MAX_INTEGER_BITS as f64 {
        return Err(Fault::system_limit());
    }
    bounded(BigInt::from_radix_be(sign, &digits, base).ok_or_else(Fault::badarg)?)
}

/// The bytes that a list starts with, without a walk of the rest.
fn leading_bytes(list: &Term) -> impl Iterator<Item = u8> + Clone {
    list.elements().map_while(Term::as_int)
}

/// `{Number,Rest}`, where the number was read from the first `length` elements of the list.
fn with_rest(number: Term, list: &Term, length: usize) -> Term {
    let mut elements = list.elements();
    elements.nth(length - 1);
    Term::tuple([number, elements.rest.clone()])
}

/// The length of the digits that a text starts with, after an optional sign, if there are any.
fn signed_digits(text: impl Iterator<Item = u8>, base: u32) -> Option<usize> {
    let mut text = text.peekable();
    let sign = text.next_if(|byte| b"+-".contains(byte)).is_some();
    let digits = text.take_while(|byte| char::from(*byte).is_digit(base)).count();
    (digits > 0).then_some(usize::from(sign) + digits)
}

fn leading_integer(list: &Term, radix: &Term) -> Term {
    let base = match (list, base(radix)) {
        (Term::Nil, _) => return atom!("no_integer").into(),
        (Term::Cons(_), Ok(base)) => base,
        (Term::Cons(_), Err(_)) => return atom!("badarg").into(),
        _ => return atom!("not_a_list").into(),
    };
    let Some(length) = signed_digits(leading_bytes(list), base) else {
        return atom!("no_integer").into();
    };
    let numeral: Vec<u8> = leading_bytes(list).take(length).collect();
    integer(&numeral, base).map_or(atom!("big").into(), |int| with_rest(int, list, length))
}

/// The float that a text starts with, and the length of its numeral. A comma is a point too.
fn scan_float(text: impl Iterator<Item = u8> + Clone) -> Option<(Term, usize)> {
    let after = |length: usize, marks: &[u8]| {
        let mut rest = text.clone().skip(length);
        rest.next().filter(|mark| marks.contains(mark)).map(|_| rest)
    };
    let mut length = signed_digits(text.clone(), 10)?;
    let decimals = after(length, b".,")?.take_while(u8::is_ascii_digit).count();
    length += 1 + decimals;
    if let Some(exponent) = after(length, b"eE").and_then(|rest| signed_digits(rest, 10)) {
        length += 1 + exponent;
    }
    let numeral: String = text.take(length).map(char::from).collect();
    let float = Float::new(numeral.replace(',', ".").parse().ok()?)?;
    (decimals > 0).then_some((Term::Float(float), length))
}

fn float(numeral: &[u8]) -> Computed {
    let (float, length) = scan_float(numeral.iter().copied()).ok_or_else(Fault::badarg)?;
    require(length == numeral.len()).map(|()| float)
}

fn leading_float(list: &Term) -> Term {
    let reason = match (scan_float(leading_bytes(list)), list) {
        (Some((float, length)), _) => return with_rest(float, list, length),
        (None, Term::Nil | Term::Cons(_)) => atom!("no_float"),
        (None, _) => atom!("not_a_list"),
    };
    Term::tuple([atom!("error").into(), reason.into()])
}

/// How a float is written, with the number of decimals that is asked for, cut to a C `int`.
enum Notation {
    Scientific(i32),
    Decimals(i32),
    Short,
}

/// The longest numeral that OTP has room for.
const MAX_FLOAT_LENGTH: usize = 255;

fn float_text(term: &Term, options: &Term) -> Computed<String> {
    let Term::Float(float) = term else { return Err(Fault::badarg()) };
    let (mut notation, mut compact) = (Notation::Scientific(20), false);
    for option in list(options)? {
        match (option, option.as_tuple()) {
            (Term::Atom(name), _) if *name == atom!("compact") => compact = true,
            (Term::Atom(name), _) if *name == atom!("short") => notation = Notation::Short,
            (_, Some([Term::Atom(name), count])) if *name == atom!("scientific") => {
                notation = Notation::Scientific(small(count)? as i32);
            }
            (_, Some([Term::Atom(name), count])) if *name == atom!("decimals") => {
                notation = Notation::Decimals(small(count)? as i32);
            }
            _ => return Err(Fault::badarg()),
        }
    }
    let decimals = |count: i32| within(&Term::Int(count.into()), 0..MAX_FLOAT_LENGTH);
    let mut text = match notation {
        Notation::Short => float.to_string(),
        // As in C, a negative precision stands for the usual one.
        Notation::Scientific(..0) => scientific(float.get(), 6),
        Notation::Scientific(count) => scientific(float.get(), decimals(count)?),
        Notation::Decimals(count) => fixed(float.get(), decimals(count)?),
    };
    require(text.len() <= MAX_FLOAT_LENGTH)?;
    if let (Notation::Decimals(_), true, Some(point)) = (notation, compact, text.find('.')) {
        text.truncate(text.trim_end_matches('0').len().max(point + 2));
    }
    Ok(text)
}

/// As C writes it: the exponent has a sign and at least two digits.
fn scientific(float: f64, decimals: usize) -> String {
    let text = format!("{float:.decimals$e}");
    let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
    format!("{mantissa}e{:+03}", exponent.parse::<i32>().unwrap_or_default())
}

/// For everyday sizes OTP scales the fraction and rounds it as a float, with a half going up.
fn fixed(float: f64, decimals: usize) -> String {
    if float.abs() > (1u64 << f64::MANTISSA_DIGITS) as f64 || decimals > 18 {
        return format!("{float:.decimals$}");
    }
    let scale = 10u64.pow(decimals as u32);
    let fraction = (float.abs().fract() * scale as f64).round() as u64;
    let (whole, fraction) = (float.abs() as u64 + fraction / scale, fraction % scale);
    let sign = if float.is_sign_negative() { "-" } else { "" };
    match decimals {
        0 => format!("{sign}{whole}"),
        _ => format!("{sign}{whole}.{fraction:0decimals$}"),
    }
}
