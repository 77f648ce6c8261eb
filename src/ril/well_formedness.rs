//! The conditions under which every step of a program can be undone.

use std::collections::BTreeMap;

use super::syntax::{Block, Instruction, Located, Name, Operand, Place, Port};
use crate::diagnostic::{Diagnostic, Span};

/// The condition that a program breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Flaw {
    /// A label is not in exactly one entry and one exit of the same kind.
    Label,
    /// A subroutine that is called does not exist.
    Call,
    /// The two sides of an update or exchange may be the same word.
    Overlap,
}

/// One way in which a program is ill-formed.
#[derive(Clone, Debug)]
pub struct IllFormed {
    /// The condition that it breaks.
    pub flaw: Flaw,
    /// Where, and how.
    pub diagnostic: Diagnostic,
}

impl From<IllFormed> for Diagnostic {
    fn from(error: IllFormed) -> Self {
        error.diagnostic
    }
}

/// A label in an entry or an exit.
#[derive(Clone, Copy)]
struct Mention {
    span: Span,
    /// Whether it follows `begin` or `end`.
    subroutine: bool,
}

#[derive(Default)]
struct Mentions {
    entries: Vec<Mention>,
    exits: Vec<Mention>,
}

/// Finds everything that makes expanded blocks ill-formed, in the order of the text.
// [ril.well-formed.program]
pub fn check(blocks: &[Block<Instruction>]) -> Result<(), Vec<IllFormed>> {
    let mut labels = BTreeMap::<&Name, Mentions>::new();
    for block in blocks {
        for (label, mention) in mentions(&block.entry) {
            labels.entry(label).or_default().entries.push(mention);
        }
        for (label, mention) in mentions(&block.exit) {
            labels.entry(label).or_default().exits.push(mention);
        }
    }
    let unpaired = labels.iter().filter_map(|(label, mentions)| unpaired(label, mentions));
    let mut errors: Vec<_> =
        unpaired.map(|diagnostic| IllFormed { flaw: Flaw::Label, diagnostic }).collect();
    let begins = |name: &Name| {
        labels.get(name).is_some_and(|it| it.entries.iter().any(|entry| entry.subroutine))
    };
    let instructions = blocks.iter().flat_map(|block| &block.body);
    errors.extend(instructions.filter_map(|instruction| flawed(instruction, begins)));
    errors.sort_by_key(|error| error.diagnostic.span);
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

fn mentions(port: &Located<Port>) -> impl Iterator<Item = (&Name, Mention)> {
    let mention = Mention { span: port.span, subroutine: matches!(port.item, Port::Subroutine(_)) };
    port.item.labels().into_iter().map(move |label| (label, mention))
}

fn unpaired(label: &Name, Mentions { entries, exits }: &Mentions) -> Option<Diagnostic> {
    let twice = |first: &Mention, second: &Mention, ports| {
        Diagnostic::error(second.span, format!("`{label}` is in two {ports}"))
            .related(first.span, "first here")
            .help("use two labels, and a condition that tells which was taken")
    };
    let alone = |mention: &Mention, keyword, port| {
        let message = match mention.subroutine {
            true => format!("there is no `{keyword} {label}`"),
            false => format!("the label `{label}` is in no {port}"),
        };
        Diagnostic::error(mention.span, message)
    };
    match (&entries[..], &exits[..]) {
        ([first, second, ..], _) => Some(twice(first, second, "entries")),
        (_, [first, second, ..]) => Some(twice(first, second, "exits")),
        ([entry], []) => Some(alone(entry, "end", "exit")),
        ([], [exit]) => Some(alone(exit, "begin", "entry")),
        ([entry], [exit]) if entry.subroutine != exit.subroutine => Some(
            Diagnostic::error(exit.span, format!("`{label}` is both a subroutine and a label"))
                .related(entry.span, "its entry")
                .help("`begin` pairs with `end`, and `<--` with `-->`"),
        ),
        ([_], [_]) | ([], []) => None,
    }
}

fn flawed(line: &Located<Instruction>, begins: impl Fn(&Name) -> bool) -> Option<IllFormed> {
    let (flaw, message) = match &line.item {
        // [ril.well-formed.update]
        Instruction::Update(place, _, left, _, right) => {
            let overlap = [left, right].into_iter().find_map(|operand| match operand {
                Operand::Place(other) => overlap(place, other),
                Operand::Constant(_) => None,
            });
            (Flaw::Overlap, overlap?)
        }
        // [ril.well-formed.exchange]
        Instruction::Exchange(left, right) => (Flaw::Overlap, overlap(left, right)?),
        // [ril.well-formed.call]
        Instruction::Call(_, name) if !begins(name) => {
            (Flaw::Call, format!("there is no subroutine `{name}`"))
        }
        // [ril.well-formed.other]
        Instruction::Call(..)
        | Instruction::Read(_)
        | Instruction::Write(_)
        | Instruction::Assert(_) => return None,
    };
    Some(IllFormed { flaw, diagnostic: Diagnostic::error(line.span, message) })
}

fn overlap(left: &Place, right: &Place) -> Option<String> {
    match (left, right) {
        (Place::Memory(_), Place::Memory(_)) => {
            Some("memory is on both sides, and the two addresses could be equal".to_owned())
        }
        _ => (left.variable() == right.variable())
            .then(|| format!("`{}` is on both sides", left.variable())),
    }
}
