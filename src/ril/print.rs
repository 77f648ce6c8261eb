//! From a syntax tree to text that parses back to it.

use std::fmt::{self, Display, Formatter};

use super::Direction;
use super::syntax::{Condition, Instruction, Operand, Operator, Place, Port, Program, Statement};

impl Display for Program {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for (index, block) in self.blocks.iter().enumerate() {
            if index > 0 {
                writeln!(out)?;
            }
            writeln!(out, "{}", block.entry.item.as_entry())?;
            for statement in &block.body {
                writeln!(out, "  {}", statement.item)?;
            }
            writeln!(out, "{}", block.exit.item.as_exit())?;
        }
        Ok(())
    }
}

impl Port {
    /// Its text at the start of a block.
    pub fn as_entry(&self) -> String {
        match self {
            Self::Subroutine(name) => format!("begin {name}"),
            Self::Label(label) => format!("{label} <--"),
            Self::Conditional(condition, yes, no) => format!("{yes}; {no} <-- {condition}"),
        }
    }

    /// Its text at the end of a block.
    pub fn as_exit(&self) -> String {
        match self {
            Self::Subroutine(name) => format!("end {name}"),
            Self::Label(label) => format!("--> {label}"),
            Self::Conditional(condition, yes, no) => format!("{condition} --> {yes}; {no}"),
        }
    }
}

impl Display for Statement {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Instruction(instruction) => instruction.fmt(out),
            Self::Leave(condition, label) => write!(out, "{condition} --> {label}"),
            Self::Arrive(label, condition) => write!(out, "{label} <-- {condition}"),
        }
    }
}

impl Display for Instruction {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Update(place, assignment, left, Operator::Plus, Operand::Constant(0)) => {
                write!(out, "{place} {assignment} {left}")
            }
            Self::Update(place, assignment, left, operator, right) => {
                write!(out, "{place} {assignment} {left} {operator} {right}")
            }
            Self::Exchange(left, right) => write!(out, "{left} <-> {right}"),
            Self::Call(Direction::Forward, name) => write!(out, "call {name}"),
            Self::Call(Direction::Backward, name) => write!(out, "uncall {name}"),
            Self::Read(place) => write!(out, "read {place}"),
            Self::Write(place) => write!(out, "write {place}"),
            Self::Assert(condition) => write!(out, "assert {condition}"),
        }
    }
}

impl Display for Condition {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{} {} {}", self.0, self.1, self.2)
    }
}

impl Display for Operand {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(place) => place.fmt(out),
            Self::Constant(word) => word.fmt(out),
        }
    }
}

impl Display for Place {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Variable(name) => write!(out, "{name}"),
            Self::Memory(name) => write!(out, "M[{name}]"),
        }
    }
}
