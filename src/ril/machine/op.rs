//! The operations that the machine executes.

use super::dispatch::{Handler, handler};
use crate::ril::syntax::{Assignment, Comparison, Operator};

/// The index of a variable or a constant among the machine's words.
pub type Slot = u32;

/// The index of an operation.
pub type Address = u32;

/// What an operation does with one of its slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// `x`, or a constant.
    Direct,
    /// `M[x]`
    Memory,
}

/// Everything about an operation but its slots and targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Update(Assignment, Operator, [Mode; 3]),
    /// An update whose right side is one operand.
    ShortUpdate(Assignment, [Mode; 2]),
    Exchange([Mode; 2]),
    Read(Mode),
    Write(Mode),
    /// Goes to the first target if the comparison holds, and otherwise to the second.
    Branch(Comparison, [Mode; 2]),
    /// Goes to the first target if the comparison holds, and otherwise faults.
    Require(Comparison, [Mode; 2]),
    /// Goes to the first target.
    Jump,
    /// Goes to the first target, expecting to come back by the `Return` at the second.
    Call,
    Return,
}

impl Kind {
    /// Whether it may lead somewhere other than the next operation, or ends a run.
    #[inline(always)]
    pub fn is_control(self) -> bool {
        matches!(
            self,
            Self::Branch(..) | Self::Require(..) | Self::Jump | Self::Call | Self::Return
        )
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Op {
    pub kind: Kind,
    pub slots: [Slot; 3],
    pub targets: [Address; 2],
    pub address: Address,
    /// How many instructions it counts as. Once laid out, control pays for what led up to it.
    pub cost: u32,
    pub handler: Handler,
}

impl Op {
    pub fn new(kind: Kind, cost: u32, slots: [Slot; 3]) -> Self {
        Self { kind, slots, targets: [0; 2], address: 0, cost, handler: handler(kind, slots) }
    }
}
