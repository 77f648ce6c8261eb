//! Reads the three constants that say how a segment is laid out.

use super::tree::{Endian, Expr, Format, Literal, Node, Signedness};
use crate::diagnostic::Diagnostic;

pub(super) fn format(
    unit: &Node<Expr>,
    kind: &Node<Expr>,
    flags: &Node<Expr>,
) -> Result<Format, Diagnostic> {
    let unit = read_unit(unit)?;
    let kind = name(kind).parse().map_err(|_| {
        let types = "'integer', 'float', 'binary', 'utf8', 'utf16' or 'utf32'";
        Diagnostic::error(kind.span, format!("a segment's type is {types}"))
    })?;
    let (sign, endian) = read_flags(flags)?;
    Ok(Format { unit, kind, sign, endian })
}

/// The text of an atom, and no text for anything else.
fn name(expr: &Node<Expr>) -> &'static str {
    match expr.item {
        Expr::Literal(Literal::Atom(atom)) => atom.text(),
        _ => "",
    }
}

fn read_unit(unit: &Node<Expr>) -> Result<Option<u16>, Diagnostic> {
    let bits = match &unit.item {
        Expr::Literal(Literal::Integer(bits)) => u16::try_from(bits).ok(),
        _ => None,
    };
    match bits {
        Some(1..=256) => Ok(bits),
        _ if name(unit) == "undefined" => Ok(None),
        _ => Err(Diagnostic::error(unit.span, "a segment's unit is from 1 to 256, or 'undefined'")),
    }
}

fn read_flags(flags: &Node<Expr>) -> Result<(Signedness, Endian), Diagnostic> {
    let flags = match &flags.item {
        Expr::Literal(Literal::Nil) => &[][..],
        Expr::List(heads, tail) if tail.item == Expr::Literal(Literal::Nil) => heads,
        _ => return Err(Diagnostic::error(flags.span, "a segment's flags are a list of atoms")),
    };
    let (mut sign, mut endian) = (None, None);
    for flag in flags {
        let agrees = match (name(flag).parse(), name(flag).parse()) {
            (Ok(given), _) => *sign.get_or_insert(given) == given,
            (_, Ok(given)) => *endian.get_or_insert(given) == given,
            _ => {
                let known = "a flag is 'unsigned', 'signed', 'big', 'little' or 'native'";
                return Err(Diagnostic::error(flag.span, known));
            }
        };
        if !agrees {
            return Err(Diagnostic::error(flag.span, "this flag contradicts an earlier one"));
        }
    }
    Ok((sign.unwrap_or(Signedness::Unsigned), endian.unwrap_or(Endian::Big)))
}
