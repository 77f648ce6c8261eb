//! RIL, the reversible intermediate language.
//!
//! A text is [parsed](parse) to a [`syntax::Program`], which can be printed and
//! [inverted](syntax::Program::inverse). [`Code::link`] checks it and lays it out, and a
//! [`Machine`] runs the result in either direction.
//!
//! ```
//! use tenet::ril::{Code, Direction, Machine, Streams, parse};
//!
//! let program = parse("begin main  x += y << 1  end main").unwrap().program;
//! let code = Code::link(&program).unwrap();
//! let mut machine = Machine::new(code.into());
//! machine.set("y", 21);
//! machine.run("main", Direction::Forward, &mut Streams::default()).unwrap();
//! assert_eq!(machine.get("x"), 42);
//! machine.run("main", Direction::Backward, &mut Streams::default()).unwrap();
//! assert_eq!(machine.get("x"), 0);
//! ```

pub(crate) mod inversion;
pub(crate) mod lex;
mod machine;
mod parse;
mod print;
pub mod reference;
mod setting;
mod shorthands;
pub mod syntax;
mod well_formedness;

pub use machine::{
    Call, Cause, Channel, Code, Fault, Limit, Limits, Machine, Memory, Step, Streams, Subroutine,
    Variable,
};
pub use parse::{Parsed, parse, parse_word};
pub use setting::Setting;
pub use spec_runner::Direction;
pub use syntax::Word;
pub use well_formedness::{Flaw, IllFormed, check};

/// The subroutine that a program starts with.
pub const MAIN: &str = "main";
