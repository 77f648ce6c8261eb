//! Reads an executable specification, checks its rules, runs its cases and renders it.
//!
//! This crate knows no language. Everything it learns about one comes from the book.

mod claim;
pub mod rules;
mod tree;

pub use claim::{Auditor, Claim, Direction, Helpers};
pub use tree::Tree;
