//! RFL, a reversible functional language.
//!
//! A text is [parsed](parse) to [rules](syntax::Rule), and [`Program::new`] checks the restrictions
//! that make them reversible. A program then runs by the [direct semantics](semantics::apply), or is
//! [compiled](compile) to RIL and run on a [`Runtime`].
//!
//! ```
//! use tenet::heap::Design;
//! use tenet::rfl::{Bounds, Program, Runtime, Value, parse};
//! use tenet::ril::{Direction, Limits};
//!
//! let rules = parse("twice x = [x, x];", Bounds::DEFAULT).unwrap();
//! let program = Program::new(rules, Bounds::DEFAULT).unwrap();
//! let mut runtime = Runtime::new(&program, Design::chained(8).unwrap(), Limits::DEFAULT).unwrap();
//! let value: Value = "[Yes, Yes]".parse().unwrap();
//! let result = runtime.apply("twice", Direction::Backward, &value).unwrap();
//! assert_eq!(result.to_string(), "Yes");
//! ```

mod compiler;
mod failure;
mod index;
mod overlap;
mod parse;
mod patterns;
mod print;
pub mod reference;
mod restrictions;
mod runtime;
pub mod semantics;
pub mod syntax;
mod value;

pub use compiler::{Listing, Main, compile};
pub use failure::{Cause, Failure};
pub use parse::parse;
pub use restrictions::{Body, Evidence, Flaw, Function, Program, Refusal};
pub use runtime::Runtime;
pub use value::{Pair, Value};

use crate::erlang::syntax::Nesting;

/// The size of the heap that a program gets unless it asks for another.
pub const NODES: u64 = 1 << 23;

/// How hard a program may be to read and check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The depth of a pattern, which takes native stack. A constant has none but its brackets.
    pub nesting: Nesting,
    /// The alternatives tried in looking for a value that matches two patterns.
    pub alternatives: u32,
}

impl Bounds {
    /// More than any program needs that was written to be read.
    pub const DEFAULT: Self = Self { nesting: Nesting::DEFAULT, alternatives: 10_000 };
}
