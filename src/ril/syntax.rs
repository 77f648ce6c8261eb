//! The syntax tree.

use std::sync::Arc;

use strum::{Display, VariantArray};

use super::Direction;
use crate::diagnostic::Span;

/// What a variable or a cell of memory holds. Arithmetic on it wraps.
pub type Word = u32;

/// The name of a variable, a label or a subroutine.
pub type Name = Arc<str>;

/// A piece of syntax and where it was written. The place takes no part in equality.
#[derive(Clone, Debug)]
pub struct Located<T> {
    /// The piece of syntax.
    pub item: T,
    /// Where it was written.
    pub span: Span,
}

impl<T> Located<T> {
    /// Another piece of syntax that stands for this one.
    pub fn with<U>(&self, item: U) -> Located<U> {
        Located { item, span: self.span }
    }
}

impl<T: PartialEq> PartialEq for Located<T> {
    fn eq(&self, other: &Self) -> bool {
        self.item == other.item
    }
}

/// A program as it is written.
#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    /// Their order means nothing: labels say which follows which.
    pub blocks: Vec<Block<Statement>>,
}

/// Straight-line code, made of [`Statement`]s as written and of [`Instruction`]s once expanded.
#[derive(Clone, Debug, PartialEq)]
pub struct Block<T> {
    /// The way in.
    pub entry: Located<Port>,
    /// What is done, in order.
    pub body: Vec<Located<T>>,
    /// The way out.
    pub exit: Located<Port>,
}

/// An entry or an exit. They have the same forms, since each is the other run backward.
#[derive(Clone, Debug, PartialEq)]
pub enum Port {
    /// `begin f`, or `end f`
    Subroutine(Name),
    /// `l <--`, or `--> l`
    Label(Name),
    /// `l1; l2 <-- c`, or `c --> l1; l2`. The first label goes with true.
    Conditional(Condition, Name, Name),
}

impl Port {
    /// Its labels. The name of a subroutine is one.
    pub fn labels(&self) -> Vec<&Name> {
        match self {
            Self::Subroutine(label) | Self::Label(label) => vec![label],
            Self::Conditional(_, yes, no) => vec![yes, no],
        }
    }
}

/// What may be written inside a block.
#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    /// An instruction.
    Instruction(Instruction),
    /// `c --> l`
    Leave(Condition, Name),
    /// `l <-- c`
    Arrive(Name, Condition),
}

/// What the machine does between an entry and an exit.
#[derive(Clone, Debug, PartialEq)]
pub enum Instruction {
    /// `L += R ⊙ R`, and likewise `-=` and `^=`
    Update(Place, Assignment, Operand, Operator, Operand),
    /// `L <-> L`
    Exchange(Place, Place),
    /// `call f`, or backward, `uncall f`
    Call(Direction, Name),
    /// `read L`
    Read(Place),
    /// `write L`
    Write(Place),
    /// `assert c`
    Assert(Condition),
}

/// Somewhere that holds a word.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// `x`
    Variable(Name),
    /// `M[x]`
    Memory(Name),
}

impl Place {
    /// The variable that it is, or that holds its address.
    pub fn variable(&self) -> &Name {
        let (Self::Variable(name) | Self::Memory(name)) = self;
        name
    }
}

/// Something that has a value.
#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    /// What a place holds.
    Place(Place),
    /// A number.
    Constant(Word),
}

/// `L ⋈ R`
#[derive(Clone, Debug, PartialEq)]
pub struct Condition(pub Place, pub Comparison, pub Operand);

/// How an update changes its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[expect(missing_docs, reason = "each is its spelling")]
pub enum Assignment {
    #[strum(to_string = "+=")]
    Add,
    #[strum(to_string = "-=")]
    Subtract,
    #[strum(to_string = "^=")]
    Xor,
}

impl Assignment {
    /// The operator that combines the old value with the right side.
    #[inline]
    pub const fn operator(self) -> Operator {
        match self {
            Self::Add => Operator::Plus,
            Self::Subtract => Operator::Minus,
            Self::Xor => Operator::Xor,
        }
    }
}

/// The ⊙ on the right of an update.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[expect(missing_docs, reason = "each is its spelling")]
pub enum Operator {
    #[strum(to_string = "+")]
    Plus,
    #[strum(to_string = "-")]
    Minus,
    #[strum(to_string = "^")]
    Xor,
    #[strum(to_string = "&")]
    And,
    #[strum(to_string = "|")]
    Or,
    #[strum(to_string = "<<")]
    ShiftLeft,
    #[strum(to_string = ">>")]
    ShiftRight,
}

impl Operator {
    /// `left ⊙ right`. A shift count is taken modulo 32.
    #[inline]
    pub fn apply(self, left: Word, right: Word) -> Word {
        match self {
            Self::Plus => left.wrapping_add(right),
            Self::Minus => left.wrapping_sub(right),
            Self::Xor => left ^ right,
            Self::And => left & right,
            Self::Or => left | right,
            Self::ShiftLeft => left.wrapping_shl(right),
            Self::ShiftRight => left.wrapping_shr(right),
        }
    }
}

/// The ⋈ of a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[expect(missing_docs, reason = "each is its spelling")]
pub enum Comparison {
    #[strum(to_string = "==")]
    Equal,
    #[strum(to_string = "!=")]
    Unequal,
    #[strum(to_string = "<")]
    Less,
    #[strum(to_string = ">")]
    Greater,
    #[strum(to_string = "<=")]
    AtMost,
    #[strum(to_string = ">=")]
    AtLeast,
    #[strum(to_string = "&")]
    Overlaps,
    #[strum(to_string = "!&")]
    Disjoint,
}

impl Comparison {
    /// `left ⋈ right`, on unsigned words.
    #[inline]
    pub fn holds(self, left: Word, right: Word) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::Less => left < right,
            Self::Greater => left > right,
            Self::AtMost => left <= right,
            Self::AtLeast => left >= right,
            Self::Overlaps => left & right != 0,
            Self::Disjoint => left & right == 0,
        }
    }

    /// The comparison that holds exactly when this one does not.
    pub fn negation(self) -> Self {
        match self {
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::Greater => Self::AtMost,
            Self::AtMost => Self::Greater,
            Self::AtLeast => Self::Less,
            Self::Overlaps => Self::Disjoint,
            Self::Disjoint => Self::Overlaps,
        }
    }
}
