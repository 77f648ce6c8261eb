//! Core Erlang as text: its tree, parser and printer.

mod error;
mod grammar;
mod lexer;
mod literal;
mod nesting;
mod parser;
mod segment;
mod tree;

pub use lexer::{TokenClass, highlight};
pub use literal::{quote_atom, unquote_atom};
pub use nesting::Nesting;
pub use parser::parse;
pub use tree::*;
