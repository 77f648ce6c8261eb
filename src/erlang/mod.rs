//! Core Erlang.
//!
//! Text becomes a tree in [`syntax`], a [`Program`] resolves its names and holds its code, and a
//! [`Machine`] is [run](run::run) to an [`Outcome`], or [observed](run::observe) rule by rule.
//!
//! ```
//! use tenet::erlang::run::{Limits, run};
//! use tenet::erlang::syntax::{Nesting, Unit, parse};
//! use tenet::erlang::{Machine, Program, Rule};
//!
//! let text = "let <X> = 6 in call 'erlang':'*'(X, 7)";
//! let Ok(Unit::Expr(expr)) = parse(text, Nesting::DEFAULT) else { panic!() };
//! let program = Program::default();
//! let mut machine = Machine::new(&program, program.add_expression(&expr).unwrap());
//! assert!(matches!(machine.step(), Ok(Rule::LetStart)));
//! assert_eq!(run(&mut machine, Limits::DEFAULT).unwrap().to_string(), "42");
//! ```

pub mod atom;
pub mod bisimulation;
// Public only for the tests that compare each built-in with OTP's.
#[doc(hidden)]
pub mod builtins;
mod code;
pub mod equivalence;
pub(crate) mod exception;
pub mod exploration;
pub mod lint;
pub(crate) mod machine;
mod outcome;
mod primop;
pub mod processes;
mod program;
mod readback;
mod receive;
pub mod reference;
pub mod run;
pub(crate) mod scope;
#[doc(hidden)]
pub mod segment;
mod shims;
pub mod syntax;
pub mod term;

pub use exception::{Class, Exception};
pub use machine::{Machine, Rule, Stop};
pub use outcome::{Outcome, Unfinished};
pub use program::{Entry, LoadError, Loader, Program};
pub use readback::Reader;
pub use scope::{ScopeError, ScopeErrorKind};
