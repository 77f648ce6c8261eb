//! Pieces of RIL, as the compiler puts them together.

use std::collections::LinkedList;

use crate::diagnostic::Span;
use crate::ril::Direction;
use crate::ril::inversion::Extent;
use crate::ril::syntax::{
    Assignment, Comparison, Condition, Instruction, Name, Operand, Operator, Place, Port,
    Statement, Word,
};

/// A line of the listing.
#[derive(Clone, Debug)]
pub enum Line {
    Entry(Port),
    Exit(Port),
    Statement(Statement, Option<Blame>),
    Comment(String),
}

/// What it means, in RFL's terms, if the machine stops at a line or in what that line calls.
#[derive(Clone, Debug)]
pub enum Blame {
    /// No rule matches the argument, or going backward the result.
    NoRule,
    /// The value in this RIL variable does not match the pattern.
    Mismatch(Name, Span),
    /// The values in these RIL variables differ, and were given to `copy` here to be made one.
    Unequal([Name; 2], Span),
    NotItsFields(Span),
    /// The value in this RIL variable matches the pattern that a loop started from, which is the
    /// first of these going forward and the second going backward.
    Loop(Name, [Span; 2]),
    HeapFull,
    StackFull,
    /// This is the call of an RFL function, which is where to look.
    Call(Span),
}

/// Lines in order. The list is linked so that wrapping the code of a deep pattern copies nothing.
#[derive(Clone, Debug, Default)]
pub struct Code(pub LinkedList<Line>);

/// A variable, by its name, or a number.
pub trait Source {
    fn operand(self) -> Operand;
}

impl Source for &str {
    fn operand(self) -> Operand {
        Operand::Place(variable(self))
    }
}

impl Source for Word {
    fn operand(self) -> Operand {
        Operand::Constant(self)
    }
}

impl Source for Operand {
    fn operand(self) -> Operand {
        self
    }
}

pub fn variable(name: &str) -> Place {
    Place::Variable(name.into())
}

pub fn memory(address: &str) -> Place {
    Place::Memory(address.into())
}

pub fn equal(left: &str, right: impl Source) -> Condition {
    Condition(variable(left), Comparison::Equal, right.operand())
}

pub fn unequal(left: &str, right: impl Source) -> Condition {
    Condition(variable(left), Comparison::Unequal, right.operand())
}

/// Whether a variable has any of these bits set.
pub fn has_bits(left: &str, bits: Word) -> Condition {
    Condition(variable(left), Comparison::Overlaps, bits.operand())
}

pub fn not(Condition(left, comparison, right): Condition) -> Condition {
    Condition(left, comparison.negation(), right)
}

impl Code {
    pub fn line(mut self, line: Line) -> Self {
        self.0.push_back(line);
        self
    }

    pub fn then(mut self, mut next: Self) -> Self {
        self.0.append(&mut next.0);
        self
    }

    pub fn statement(self, statement: Statement) -> Self {
        self.line(Line::Statement(statement, None))
    }

    pub fn instruction(self, instruction: Instruction) -> Self {
        self.statement(Statement::Instruction(instruction))
    }

    /// `to += left ⊙ right`, or `-=` or `^=`
    pub fn combine(
        self,
        to: &str,
        assignment: Assignment,
        (left, operator, right): (impl Source, Operator, Word),
    ) -> Self {
        let (to, right) = (variable(to), right.operand());
        self.instruction(Instruction::Update(to, assignment, left.operand(), operator, right))
    }

    pub fn add(self, to: &str, amount: impl Source) -> Self {
        self.combine(to, Assignment::Add, (amount, Operator::Plus, 0))
    }

    pub fn subtract(self, from: &str, amount: impl Source) -> Self {
        self.combine(from, Assignment::Subtract, (amount, Operator::Plus, 0))
    }

    pub fn toggle(self, flag: &str) -> Self {
        self.combine(flag, Assignment::Xor, (1, Operator::Plus, 0))
    }

    pub fn exchange(self, left: &str, right: &str) -> Self {
        self.instruction(Instruction::Exchange(variable(left), variable(right)))
    }

    pub fn call(self, direction: Direction, subroutine: &str) -> Self {
        self.instruction(Instruction::Call(direction, subroutine.into()))
    }

    pub fn assert(self, condition: Condition, blame: Blame) -> Self {
        self.instruction(Instruction::Assert(condition)).blame(blame)
    }

    /// Skips `body`, which must not change the condition, if the condition holds.
    pub fn unless(self, condition: Condition, label: Name, body: Self) -> Self {
        self.statement(Statement::Leave(condition.clone(), label.clone()))
            .then(body)
            .statement(Statement::Arrive(label, condition))
    }

    /// Says what a fault at the last statement means.
    pub fn blame(mut self, blame: Blame) -> Self {
        if let Some(Line::Statement(_, slot)) = self.0.back_mut() {
            *slot = Some(blame);
        }
        self
    }

    /// The code that undoes this, in place.
    pub fn inverse(self) -> Self {
        let inverse = |line| match line {
            Line::Entry(port) => Line::Exit(port),
            Line::Exit(port) => Line::Entry(port),
            Line::Statement(it, blame) => Line::Statement(it.inverse(Extent::InPlace), blame),
            Line::Comment(_) => line,
        };
        Self(self.0.into_iter().rev().map(inverse).collect())
    }

    /// `begin name`, this, `end name`
    pub fn subroutine(self, name: &str) -> Self {
        let port = Port::Subroutine(name.into());
        Self::default().line(Line::Entry(port.clone())).then(self).line(Line::Exit(port))
    }
}
