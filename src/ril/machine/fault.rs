//! What the machine says when it cannot go on.

use std::fmt;

use itertools::Itertools;

use super::execute::Stop;
use super::inline::original;
use super::link::{Code, Part, Site};
use super::op::Address;
use super::{Limit, Limits, Machine};
use crate::diagnostic::{Diagnostic, Severity, Span};
use crate::ril::Direction;
use crate::ril::inversion::opposite;
use crate::ril::syntax::{Condition, Instruction, Located, Name, Operand, Place, Port, Word};

/// How many calls in progress a fault lists.
const CALLS_KEPT: usize = 8;

/// A run that ended early.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// What went wrong.
    pub cause: Cause,
    /// The instruction, entry or exit at which it did.
    pub span: Span,
    /// Which way that code was being run.
    pub direction: Direction,
    /// The places that the code mentions, and what they held.
    pub values: Vec<(Place, Word)>,
    /// The innermost calls in progress, innermost first.
    pub calls: Vec<Call>,
    /// How many calls were in progress.
    pub depth: usize,
}

/// Why a run ended early.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// Control arrived by a label that calls for the other truth value.
    Arrival {
        /// The condition of the entry or, going backward, of the exit.
        condition: Condition,
        /// The label.
        label: Name,
        /// The truth value that goes with the label.
        expected: bool,
    },
    /// An assertion is false.
    Assertion(Condition),
    /// Control reached the boundary of a subroutine other than the one that was called.
    Boundary {
        /// The subroutine whose boundary it reached.
        reached: Name,
        /// The subroutine that was called.
        called: Name,
    },
    /// The place to be read into is not zero.
    Occupied(Place),
    /// There is no more input, or the channel refused the output.
    Closed,
    /// The run would pass one of these limits.
    Limit(Limit, Limits),
}

/// A call in progress.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// The `call` or `uncall`, as written.
    pub instruction: Located<Instruction>,
    /// Which way the caller was running.
    pub direction: Direction,
}

impl Code {
    /// The entry or exit that a site stands for.
    pub(super) fn port(&self, site: Site) -> &Located<Port> {
        let block = &self.blocks[site.block];
        let going_in = matches!(site.part, Part::In(_));
        if going_in == (site.direction == Direction::Forward) { &block.entry } else { &block.exit }
    }

    /// The instruction that a site stands for, if it is one.
    pub(super) fn instruction(&self, site: Site) -> Option<&Located<Instruction>> {
        match site.part {
            Part::Instruction(index) => Some(&self.blocks[site.block].body[index]),
            Part::In(_) | Part::Out | Part::Return => None,
        }
    }

    pub(super) fn span(&self, site: Site) -> Span {
        self.instruction(site).map_or(self.port(site).span, |instruction| instruction.span)
    }

    /// The label of a site's entry or exit that the site goes by.
    pub(super) fn label(&self, site: Site) -> &Name {
        match (&self.port(site).item, site.part) {
            (Port::Conditional(_, _, label), Part::In(false))
            | (Port::Subroutine(label) | Port::Label(label) | Port::Conditional(_, label, _), _) => {
                label
            }
        }
    }

    pub(super) fn site(&self, address: Address) -> Site {
        self.sites[address as usize]
    }
}

impl Machine {
    pub(super) fn fault(&self, stop: Stop) -> Box<Fault> {
        let site = self.code.site(self.at);
        let cause = match stop {
            Stop::Limit(limit) => Cause::Limit(limit, self.limits),
            Stop::Closed => Cause::Closed,
            Stop::Stuck => self.why_stuck(site),
            Stop::Finished | Stop::Grow(_) => unreachable!("these are not faults"),
        };
        let places = match &cause {
            Cause::Arrival { condition, .. } | Cause::Assertion(condition) => match condition {
                Condition(left, _, Operand::Place(right)) => vec![left, right],
                Condition(left, _, Operand::Constant(_)) => vec![left],
            },
            Cause::Occupied(place) => vec![place],
            Cause::Boundary { .. } | Cause::Closed | Cause::Limit(..) => Vec::new(),
        };
        let with_address =
            |place: &Place| [place.clone(), Place::Variable(place.variable().clone())];
        let places = places.into_iter().flat_map(with_address).dedup();
        // The calls that were replaced by copies are the innermost.
        let (mut copied, mut direction) = (Vec::new(), site.direction);
        for instruction in self.code.within[site.block].iter().rev().cloned() {
            let turns = matches!(instruction.item, Instruction::Call(Direction::Backward, _));
            copied.push(Call { instruction, direction });
            direction = if turns { opposite(direction) } else { direction };
        }
        let depth = self.stack.len() + copied.len();
        let made = self.stack.iter().rev().filter_map(|&call| {
            let site = self.code.site(call);
            Some(Call {
                instruction: self.code.instruction(site)?.clone(),
                direction: site.direction,
            })
        });
        Box::new(Fault {
            values: places.map(|place| (place.clone(), self.value(&place))).collect(),
            cause,
            span: self.code.span(site),
            direction,
            calls: copied.into_iter().rev().chain(made).take(CALLS_KEPT).collect(),
            depth,
        })
    }

    /// What a place holds.
    pub fn value(&self, place: &Place) -> Word {
        match place {
            Place::Variable(name) => self.get(name),
            Place::Memory(name) => self.memory.get(self.get(name)),
        }
    }

    fn why_stuck(&self, site: Site) -> Cause {
        let label = original(self.code.label(site)).into();
        match (self.code.instruction(site).map(|it| &it.item), &self.code.port(site).item) {
            (Some(Instruction::Assert(condition)), _) => Cause::Assertion(condition.clone()),
            (Some(Instruction::Read(place) | Instruction::Write(place)), _) => {
                Cause::Occupied(place.clone())
            }
            (_, Port::Conditional(condition, ..)) => {
                let expected = site.part == Part::In(true);
                Cause::Arrival { condition: condition.clone(), label, expected }
            }
            _ => {
                let call = self.stack.last().map(|&call| &self.code.ops[call as usize]);
                let finish = call.map_or(self.finish, |call| call.targets[1]);
                let called = self.code.label(self.code.site(finish)).clone();
                Cause::Boundary { reached: label, called }
            }
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (way, boundary) = match self.direction {
            Direction::Forward => ("forward", "end"),
            Direction::Backward => ("backward", "begin"),
        };
        if !matches!(self.cause, Cause::Limit(..)) {
            write!(out, "fault while running {way}: ")?;
        }
        match &self.cause {
            Cause::Arrival { condition, label, expected } if label.starts_with('#') => {
                write!(out, "`{condition}` must be {expected} when control falls through it")
            }
            Cause::Arrival { condition, label, expected } => {
                write!(out, "`{condition}` must be {expected} on arriving by `{label}`")
            }
            Cause::Assertion(condition) => write!(out, "`{condition}` must be true"),
            Cause::Boundary { reached, called } => {
                write!(out, "a call of `{called}` reached `{boundary} {reached}`")
            }
            Cause::Occupied(place) => write!(out, "`{place}` must be 0 before it is read into"),
            Cause::Closed => write!(out, "there is no more input to read"),
            Cause::Limit(limit, limits) => out.write_str(&limit.explain(limits)),
        }?;
        let values = self.values.iter().map(|(place, word)| format!("{place} = {word}"));
        if self.values.is_empty() { Ok(()) } else { write!(out, ", but {}", values.format(", ")) }
    }
}

impl std::error::Error for Fault {}

impl From<&Fault> for Diagnostic {
    /// Marks each call on the stack with its depth, counting the outermost as 1.
    fn from(fault: &Fault) -> Self {
        let severity = match fault.cause {
            Cause::Limit(..) => Severity::Limit,
            _ => Severity::Error,
        };
        let depths = (1..=fault.depth).rev();
        let calls = fault.calls.iter().zip(depths).unique_by(|(call, _)| call.instruction.span);
        calls.fold(Self::new(severity, fault.span, fault.to_string()), |it, (call, depth)| {
            let backward =
                if call.direction == Direction::Backward { ", run backward" } else { "" };
            it.related(
                call.instruction.span,
                format!("on the call stack at depth {depth}{backward}"),
            )
        })
    }
}
