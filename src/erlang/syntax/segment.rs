//! Reads the three constants that say how a segment is laid out.

use super::tree::{Endian, Expr, Format, Literal, Node, Segment, SegmentKind, Signedness};
use crate::diagnostic::Diagnostic;

pub(super) fn assemble<V>(
    value: Node<V>,
    [size, constants @ ..]: [Node<Expr>; 4],
) -> Result<Segment<V>, Diagnostic> {
    let [unit, kind, flags] = &constants;
    let (unit, kind, (sign, endian)) = (read_unit(unit)?, read_kind(kind)?, read_flags(flags)?);
    let annotations = constants.map(|constant| constant.annotations);
    let annotated = annotations.iter().any(|each| !each.is_empty());
    let format_annotations = annotated.then(|| Box::new(annotations));
    Ok(Segment { value, size, format: Format { unit, kind, sign, endian }, format_annotations })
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

fn read_kind(kind: &Node<Expr>) -> Result<SegmentKind, Diagnostic> {
    name(kind).parse().map_err(|_| {
        let types = "'integer', 'float', 'binary', 'utf8', 'utf16' or 'utf32'";
        Diagnostic::error(kind.span, format!("a segment's type is {types}"))
    })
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
