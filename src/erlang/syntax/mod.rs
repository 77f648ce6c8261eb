//! Core Erlang as text: its tree, parser and printer.

mod error;
mod grammar;
mod layout;
mod lexer;
mod literal;
mod nesting;
mod parser;
mod pen;
mod printer;
mod segment;
mod tree;
mod walk;

pub use lexer::{TokenClass, highlight};
pub use literal::{quote_atom, unquote_atom};
pub use nesting::Nesting;
pub use parser::parse;
pub use printer::reformat;
pub use tree::*;
