//! Core Erlang.
//!
//! Text becomes a tree in [`syntax`], the tree becomes code in [`scope`], a [`Program`] holds the
//! code, and a [`machine`] runs it to an [`Outcome`].

pub mod atom;
pub mod bisimulation;
pub mod builtins;
mod code;
pub mod equivalence;
pub mod exception;
pub mod exploration;
pub mod lint;
pub mod machine;
mod outcome;
mod primop;
pub mod processes;
mod program;
mod readback;
mod receive;
pub mod reference;
pub mod run;
pub mod scope;
pub mod segment;
mod shims;
pub mod syntax;
pub mod term;

pub use outcome::{Outcome, Unfinished};
pub use program::{Entry, LoadError, Loader, Program};
pub use readback::Reader;
