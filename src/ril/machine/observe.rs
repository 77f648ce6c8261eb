//! Running one rule at a time.

use super::execute::Stop;
use super::link::{Part, Site};
use super::{Channel, Fault, Machine};
use crate::diagnostic::Span;
use crate::ril::Direction;
use crate::ril::syntax::{Block, Instruction, Name, Place, Port};

/// One transition.
#[derive(Clone, Debug)]
pub struct Step {
    /// The id of its rule in the book.
    pub rule: &'static str,
    /// If it was taken inside a call, the rule by which the outermost call takes it too.
    pub enclosing: Option<&'static str>,
    /// Which way the rule was read.
    pub direction: Direction,
    /// The instruction, entry or exit that it executed.
    pub span: Span,
    /// The places that it may have changed.
    pub places: Vec<Place>,
}

/// Where control is in the innermost call.
pub enum Point<'a> {
    /// Before `begin f`.
    Start(&'a Name),
    /// After `end f`.
    Finish(&'a Name),
    /// Between an exit and an entry.
    At(&'a Name),
    /// After so many instructions of a block.
    In(&'a Block<Instruction>, usize),
}

impl Machine {
    /// Takes one step of a [started](Self::start) run, unless it has finished.
    /// Only [stepwise](super::Code::link_stepwise) code takes every step that the book does.
    pub fn step(&mut self, channel: &mut dyn Channel) -> Result<Option<Step>, Box<Fault>> {
        let site = self.code.site(self.at);
        let depth = self.stack.len();
        let caller = self.stack.last().map(|&call| self.code.site(call));
        match self.execute_one(channel) {
            None => {}
            Some(Stop::Finished) => return Ok(None),
            Some(stop) => return Err(self.fault(stop)),
        }
        // A return is a step of the caller's `call`.
        let returned = site.part == Part::Return;
        let site = caller.filter(|_| returned).unwrap_or(site);
        let (rule, places) = match self.code.instruction(site) {
            // Read backward, a call is begun by the rule for leaving it.
            Some(it) => {
                instruction_rule(&it.item, returned == (site.direction == Direction::Forward))
            }
            None => (self.port_rule(site), Vec::new()),
        };
        let outermost = self.callers().next().filter(|_| depth > 0);
        let enclosing = outermost.map(|(block, index)| match block.body[index].item {
            Instruction::Call(Direction::Backward, _) => "ril.uncall.run",
            _ => "ril.call.run",
        });
        Ok(Some(Step {
            rule,
            enclosing,
            direction: site.direction,
            span: self.code.span(site),
            places,
        }))
    }

    pub(in crate::ril) fn blocks(&self) -> &[Block<Instruction>] {
        &self.code.blocks
    }

    pub(in crate::ril) fn point(&self) -> Point<'_> {
        let site = self.code.site(self.at);
        let (block, label) = (&self.code.blocks[site.block], self.code.label(site));
        let at_subroutine = matches!(self.code.port(site).item, Port::Subroutine(_));
        match (site.part, site.direction) {
            (Part::In(_), _) if !at_subroutine => Point::At(label),
            (Part::In(_), Direction::Forward) | (Part::Return, Direction::Backward) => {
                Point::Start(label)
            }
            (Part::In(_), Direction::Backward) | (Part::Return, Direction::Forward) => {
                Point::Finish(label)
            }
            (Part::Instruction(index), Direction::Forward) => Point::In(block, index),
            (Part::Instruction(index), Direction::Backward) => Point::In(block, index + 1),
            (Part::Out, Direction::Forward) => Point::In(block, block.body.len()),
            (Part::Out, Direction::Backward) => Point::In(block, 0),
        }
    }

    /// Each call in progress as a block and an index into it, outermost first.
    pub(in crate::ril) fn callers(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&Block<Instruction>, usize)> {
        self.stack.iter().filter_map(|&call| match self.code.site(call) {
            Site { block, part: Part::Instruction(index), .. } => {
                Some((&self.code.blocks[block], index))
            }
            _ => None,
        })
    }

    fn port_rule(&self, site: Site) -> &'static str {
        let entry = matches!(site.part, Part::In(_)) == (site.direction == Direction::Forward);
        let (as_entry, as_exit) = match &self.code.port(site).item {
            Port::Subroutine(_) => ("ril.entry.begin", "ril.exit.end"),
            Port::Label(_) => ("ril.entry.label", "ril.exit.label"),
            Port::Conditional(_, yes, _) => {
                let taken = if site.part == Part::Out { self.code.site(self.at) } else { site };
                match self.code.label(taken) == yes {
                    true => ("ril.entry.true", "ril.exit.true"),
                    false => ("ril.entry.false", "ril.exit.false"),
                }
            }
        };
        if entry { as_entry } else { as_exit }
    }
}

fn instruction_rule(instruction: &Instruction, leaving: bool) -> (&'static str, Vec<Place>) {
    match instruction.clone() {
        Instruction::Update(place, ..) => ("ril.update", vec![place]),
        Instruction::Exchange(left, right) => ("ril.exchange", vec![left, right]),
        Instruction::Read(place) => ("ril.read", vec![place]),
        Instruction::Write(place) => ("ril.write", vec![place]),
        Instruction::Assert(_) => ("ril.assert", Vec::new()),
        Instruction::Call(Direction::Forward, _) if leaving => ("ril.call.leave", Vec::new()),
        Instruction::Call(Direction::Forward, _) => ("ril.call.enter", Vec::new()),
        Instruction::Call(Direction::Backward, _) if leaving => ("ril.uncall.leave", Vec::new()),
        Instruction::Call(Direction::Backward, _) => ("ril.uncall.enter", Vec::new()),
    }
}
