//! Core Erlang as text: its tree, parser and printer.

mod tree;

pub use tree::*;
