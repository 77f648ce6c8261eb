//! Core Erlang.

pub mod atom;
pub mod builtins;
pub mod exception;
pub mod segment;
pub mod syntax;
pub mod term;
