//! The inverse of a program, and of a piece of one.

use super::Direction;
use super::syntax::{Assignment, Block, Instruction, Program, Statement};

/// How much is inverted, which decides what becomes of calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// The callees are inverted too, so `call` stays `call`.
    Program,
    /// The callees stay as they are, so `call` and `uncall` change places.
    InPlace,
}

pub fn opposite(direction: Direction) -> Direction {
    match direction {
        Direction::Forward => Direction::Backward,
        Direction::Backward => Direction::Forward,
    }
}

impl Program {
    /// The program that does forward what this one does backward.
    // [ril.inverse]
    #[must_use]
    pub fn inverse(&self) -> Self {
        let inverse = |block: &Block<Statement>| block.inverse(|it| it.inverse(Extent::Program));
        Self { blocks: self.blocks.iter().rev().map(inverse).collect() }
    }
}

impl<T> Block<T> {
    pub(crate) fn inverse(&self, inverse: impl Fn(&T) -> T) -> Self {
        let body = self.body.iter().rev().map(|line| line.with(inverse(&line.item))).collect();
        Self { entry: self.exit.clone(), body, exit: self.entry.clone() }
    }
}

impl Statement {
    pub(crate) fn inverse(&self, extent: Extent) -> Self {
        match self.clone() {
            Self::Instruction(instruction) => Self::Instruction(instruction.inverse(extent)),
            Self::Leave(condition, label) => Self::Arrive(label, condition),
            Self::Arrive(label, condition) => Self::Leave(condition, label),
        }
    }
}

impl Instruction {
    pub(crate) fn inverse(&self, extent: Extent) -> Self {
        match self.clone() {
            Self::Update(place, assignment, left, operator, right) => {
                Self::Update(place, assignment.inverse(), left, operator, right)
            }
            Self::Call(direction, name) if extent == Extent::InPlace => {
                Self::Call(opposite(direction), name)
            }
            Self::Read(place) => Self::Write(place),
            Self::Write(place) => Self::Read(place),
            same @ (Self::Exchange(..) | Self::Call(..) | Self::Assert(_)) => same,
        }
    }
}

impl Assignment {
    fn inverse(self) -> Self {
        match self {
            Self::Add => Self::Subtract,
            Self::Subtract => Self::Add,
            Self::Xor => Self::Xor,
        }
    }
}
