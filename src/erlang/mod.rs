//! Core Erlang.

pub mod atom;
pub mod syntax;
