//! What an expression's surroundings ask of it.

use rpds::{HashTrieMap, HashTrieSet};

use crate::erlang::syntax::{FunName, Var};

#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    /// How many values it must give.
    pub values: usize,
    pub lists: Lists,
    /// How many places other than tail positions lie between it and the top.
    pub depth: u32,
    pub guard: Guard,
    /// The labels in scope, each with the depth of its `letrec`.
    pub labels: &'a HashTrieMap<FunName, u32>,
    /// The variables that the guard has bound to booleans.
    pub booleans: &'a HashTrieSet<Var>,
}

/// Whether a value list may be written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lists {
    Allowed,
    /// Allowed, and OTP takes one value in place of none: this is bound by `let <>`.
    Discarded,
    Forbidden,
}

/// How an expression stands to guards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Guard {
    /// Only guard expressions are allowed. OTP does not ask this of the clauses of a guard's `case`.
    pub restricted: bool,
    /// An exception would leave a guard.
    pub unprotected: bool,
}

impl Guard {
    pub const OUTSIDE: Self = Self { restricted: false, unprotected: false };
    pub const INSIDE: Self = Self { restricted: true, unprotected: true };
    pub const IN_TRY: Self = Self { restricted: true, unprotected: false };
}

impl Position<'_> {
    /// The position of a part that is used as one value.
    pub fn operand(self) -> Self {
        Self { values: 1, lists: Lists::Forbidden, depth: self.depth + 1, ..self }
    }

    /// The position of a part whose values are matched by so many patterns.
    pub fn matched(self, values: usize) -> Self {
        Self { values, lists: Lists::Allowed, ..self.operand() }
    }

    /// The position of a part whose values are bound to so many variables.
    pub fn bound(self, variables: usize) -> Self {
        let lists = if variables == 0 { Lists::Discarded } else { Lists::Allowed };
        Self { lists, ..self.matched(variables) }
    }

    /// The position of the body of a fun.
    pub fn body(self) -> Self {
        Self { guard: Guard::OUTSIDE, ..self.operand() }
    }
}
