//! Lays a program out as operations: once as written, and once inverted, for running backward.

use std::mem;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::dispatch::WINDOW;
use super::inline::{Piece, inline};
use super::op::{Address, Kind, Mode, Op, Slot};
use crate::ril::inversion::Extent;
use crate::ril::syntax::{
    Block, Comparison, Condition, Instruction, Located, Name, Operand, Operator, Place, Port,
    Program, Word,
};
use crate::ril::{Direction, IllFormed, check};

/// How many instructions a call and its return count as.
const CALL_COST: u32 = 2;

/// A well-formed program, ready to run in either direction.
#[derive(Debug)]
pub struct Code {
    pub(super) blocks: Vec<Block<Instruction>>,
    /// For each block, the calls that it is a copy for.
    pub(super) within: Vec<Vec<Located<Instruction>>>,
    pub(super) ops: Vec<Op>,
    /// What each operation stands for.
    pub(super) sites: Vec<Site>,
    pub(super) variables: FxHashMap<Name, Slot>,
    /// What each slot starts with: zero for a variable, or a constant.
    pub(super) slots: Vec<Word>,
    /// Where each subroutine starts and where it returns from, in each direction.
    subroutines: [FxHashMap<Name, [Address; 2]>; 2],
}

/// The piece of the program that an operation executes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    pub block: usize,
    pub part: Part,
    pub direction: Direction,
}

/// A part of a block, in the order of execution: going backward, `In` is the block's exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// The way in. If that is conditional, by the label that goes with this truth value.
    In(bool),
    /// An instruction, by its index in the block as written.
    Instruction(usize),
    Out,
    /// The return that follows the way out of a subroutine.
    Return,
}

impl Code {
    /// Checks a program and lays it out for speed, without the steps that only move on.
    pub fn link(program: &Program) -> Result<Self, Vec<IllFormed>> {
        Self::lay_out(program, false)
    }

    /// Checks a program and lays it out with one operation for each rule, to be watched.
    pub fn link_stepwise(program: &Program) -> Result<Self, Vec<IllFormed>> {
        Self::lay_out(program, true)
    }

    /// Whether the program has a subroutine of this name.
    pub fn defines(&self, subroutine: &str) -> bool {
        self.ends(subroutine, Direction::Forward).is_some()
    }

    pub(super) fn ends(&self, subroutine: &str, direction: Direction) -> Option<[Address; 2]> {
        self.subroutines[direction as usize].get(subroutine).copied()
    }

    fn lay_out(program: &Program, stepwise: bool) -> Result<Self, Vec<IllFormed>> {
        let blocks = program.expand();
        check(&blocks)?;
        let pieces =
            if stepwise { blocks.into_iter().map(Piece::from).collect() } else { inline(&blocks) };
        let mut linker = Linker { stepwise, ..Linker::default() };
        let inverse = |piece: &Piece| piece.block.inverse(|it| it.inverse(Extent::InPlace));
        let forward = pieces.iter().map(|piece| piece.block.clone()).enumerate().collect_vec();
        let backward = pieces.iter().map(inverse).enumerate().rev().collect_vec();
        for (direction, blocks) in [(Direction::Forward, forward), (Direction::Backward, backward)]
        {
            for (at, (index, block)) in blocks.iter().enumerate() {
                let site = |part| Site { block: *index, part, direction };
                linker.way_in(&block.entry.item, site);
                linker.unpaid += if pieces[*index].after_call { CALL_COST } else { 0 };
                linker.body(&block.body, site);
                linker.way_out(
                    &block.exit.item,
                    blocks.get(at + 1).map(|(_, it)| &it.entry.item),
                    site,
                );
            }
        }
        let (blocks, within) = pieces.into_iter().map(|piece| (piece.block, piece.within)).unzip();
        for (label, op, site) in mem::take(&mut linker.aside) {
            linker.label(site.direction, &label);
            linker.push(op, site);
        }
        let Linker { mut ops, sites, variables, slots, labels, subroutines, jumps, .. } = linker;
        for Jump { from, direction, labels: targets } in jumps {
            let op = &mut ops[from as usize];
            op.targets = match op.kind {
                Kind::Call => subroutines[direction as usize][&targets[0]],
                _ => targets.map(|label| labels[direction as usize][&label]),
            };
        }
        ops.extend([Op::new(Kind::Return, 0, [0; 3]); WINDOW]);
        Ok(Self { blocks, within, ops, sites, variables, slots, subroutines })
    }
}

/// An operation whose targets are not known until every block has its place.
struct Jump {
    from: Address,
    direction: Direction,
    labels: [Name; 2],
}

#[derive(Default)]
struct Linker {
    stepwise: bool,
    ops: Vec<Op>,
    sites: Vec<Site>,
    variables: FxHashMap<Name, Slot>,
    constants: FxHashMap<Word, Slot>,
    slots: Vec<Word>,
    labels: [FxHashMap<Name, Address>; 2],
    subroutines: [FxHashMap<Name, [Address; 2]>; 2],
    jumps: Vec<Jump>,
    /// The ways in by a first label. They go last, so that a second label can be fallen into.
    aside: Vec<(Name, Op, Site)>,
    /// The instructions since the last control operation. Only one path leads through them.
    unpaid: u32,
}

impl Linker {
    /// Blocks come here in the order of execution, so going backward this is what was the exit.
    fn way_in(&mut self, entry: &Port, site: impl Fn(Part) -> Site) {
        let direction = site(Part::Out).direction;
        match entry {
            Port::Subroutine(name) => {
                self.subroutine(direction, name)[0] = self.here();
                self.move_on(site(Part::In(true)));
            }
            Port::Label(label) => {
                self.label(direction, label);
                self.move_on(site(Part::In(true)));
            }
            Port::Conditional(condition, yes, no) => {
                let targets = [self.here() + 1; 2];
                let [if_yes, if_no] = [condition.1, condition.1.negation()]
                    .map(|it| Op { targets, ..self.compare(Kind::Require, it, condition, 1) });
                self.aside.push((yes.clone(), if_yes, site(Part::In(true))));
                self.label(direction, no);
                self.push(if_no, site(Part::In(false)));
            }
        }
    }

    fn body(&mut self, body: &[Located<Instruction>], site: impl Fn(Part) -> Site) {
        for (at, instruction) in body.iter().enumerate() {
            let written = match site(Part::Out).direction {
                Direction::Forward => at,
                Direction::Backward => body.len() - 1 - at,
            };
            let op = self.instruction(&instruction.item);
            self.push(op, site(Part::Instruction(written)));
        }
    }

    /// `next` is the entry that is laid out after this.
    fn way_out(&mut self, exit: &Port, next: Option<&Port>, site: impl Fn(Part) -> Site) {
        let direction = site(Part::Out).direction;
        match exit {
            Port::Subroutine(name) => {
                self.move_on(site(Part::Out));
                self.subroutine(direction, name)[1] = self.here();
                self.push(Op::new(Kind::Return, 0, [0; 3]), site(Part::Return));
            }
            Port::Label(label) => {
                let falls_through = matches!(next,
                    Some(Port::Label(first) | Port::Conditional(_, _, first)) if first == label);
                if self.stepwise || !falls_through {
                    self.aim(direction, label, label);
                    self.push(Op::new(Kind::Jump, 0, [0; 3]), site(Part::Out));
                }
            }
            Port::Conditional(condition, yes, no) => {
                self.aim(direction, yes, no);
                let op = self.compare(Kind::Branch, condition.1, condition, 1);
                self.push(op, site(Part::Out));
            }
        }
    }

    fn instruction(&mut self, instruction: &Instruction) -> Op {
        match instruction {
            Instruction::Update(place, assignment, left, Operator::Plus, Operand::Constant(0)) => {
                let ((m, x), (n, y)) = (self.place(place), self.operand(left));
                Op::new(Kind::ShortUpdate(*assignment, [m, n]), 1, [x, y, 0])
            }
            Instruction::Update(place, assignment, left, operator, right) => {
                let (m, x) = self.place(place);
                let ((n, y), (o, z)) = (self.operand(left), self.operand(right));
                Op::new(Kind::Update(*assignment, *operator, [m, n, o]), 1, [x, y, z])
            }
            Instruction::Exchange(left, right) => {
                let ((m, x), (n, y)) = (self.place(left), self.place(right));
                Op::new(Kind::Exchange([m, n]), 0, [x, y, 0])
            }
            Instruction::Call(direction, name) => {
                self.aim(*direction, name, name);
                Op::new(Kind::Call, CALL_COST, [0; 3])
            }
            Instruction::Read(place) => {
                let (mode, slot) = self.place(place);
                Op::new(Kind::Read(mode), 1, [slot, 0, 0])
            }
            Instruction::Write(place) => {
                let (mode, slot) = self.place(place);
                Op::new(Kind::Write(mode), 1, [slot, 0, 0])
            }
            Instruction::Assert(condition) => {
                let op = self.compare(Kind::Require, condition.1, condition, 0);
                Op { targets: [self.here() + 1; 2], ..op }
            }
        }
    }

    fn compare(
        &mut self,
        kind: fn(Comparison, [Mode; 2]) -> Kind,
        comparison: Comparison,
        Condition(left, _, right): &Condition,
        cost: u32,
    ) -> Op {
        let ((m, x), (n, y)) = (self.place(left), self.operand(right));
        Op::new(kind(comparison, [m, n]), cost, [x, y, 0])
    }

    /// A step that changes nothing but the point of control, and so is only there to be watched.
    fn move_on(&mut self, site: Site) {
        if self.stepwise {
            self.push(Op { targets: [self.here() + 1; 2], ..Op::new(Kind::Jump, 0, [0; 3]) }, site);
        }
    }

    fn place(&mut self, place: &Place) -> (Mode, Slot) {
        let slot = self.variables.entry(place.variable().clone());
        let slot = *slot.or_insert_with(|| new_slot(&mut self.slots, 0));
        match place {
            Place::Variable(_) => (Mode::Direct, slot),
            Place::Memory(_) => (Mode::Memory, slot),
        }
    }

    fn operand(&mut self, operand: &Operand) -> (Mode, Slot) {
        match *operand {
            Operand::Place(ref place) => self.place(place),
            Operand::Constant(word) => {
                let slot = self.constants.entry(word);
                (Mode::Direct, *slot.or_insert_with(|| new_slot(&mut self.slots, word)))
            }
        }
    }

    /// Makes a label lead to the next operation.
    fn label(&mut self, direction: Direction, label: &Name) {
        let here = self.here();
        self.labels[direction as usize].insert(label.clone(), here);
    }

    fn subroutine(&mut self, direction: Direction, name: &Name) -> &mut [Address; 2] {
        self.subroutines[direction as usize].entry(name.clone()).or_default()
    }

    /// Notes where the next operation goes.
    fn aim(&mut self, direction: Direction, first: &Name, second: &Name) {
        let labels = [first.clone(), second.clone()];
        self.jumps.push(Jump { from: self.here(), direction, labels });
    }

    fn here(&self) -> Address {
        self.ops.len() as Address
    }

    fn push(&mut self, op: Op, site: Site) {
        self.unpaid += op.cost;
        let cost = if op.kind.is_control() { mem::take(&mut self.unpaid) } else { 0 };
        self.ops.push(Op { address: self.here(), cost, ..op });
        self.sites.push(site);
    }
}

fn new_slot(slots: &mut Vec<Word>, word: Word) -> Slot {
    slots.push(word);
    (slots.len() - 1) as Slot
}
