//! Reads an executable specification, checks its rules, runs its cases and renders it.
//!
//! This crate knows no language. Everything it learns about one comes from the book, and from a
//! reference implementation behind the trait [`Language`].
//!
//! To run the cases of `tenet export` against an implementation of your own, give them to
//! `trials` with an `Implementation`. The book's chapter "Testing your implementation" has a sample.

#[cfg(feature = "suite")]
mod check;
mod claim;
pub mod diagnostic;
#[cfg(feature = "suite")]
mod export;
mod language;
mod playground;
#[cfg(feature = "render")]
mod render;
pub mod rules;
#[cfg(feature = "suite")]
mod suite;
mod text;
mod trace;
mod tree;
#[cfg(feature = "suite")]
mod workers;

pub use claim::{Auditor, Claim, Direction, Helpers};
pub use language::{Language, Program, Token};
pub use playground::Playground;
#[cfg(feature = "render")]
pub use render::preprocess;
pub use text::{bounded, clipped, escape, printable, without_huge_words};
pub use trace::{Panel, Recording, Step};
pub use tree::{Tree, deeper};
#[cfg(feature = "suite")]
pub use {
    check::{Answer, Implementation, KnownFailures, Profile, Report, trials},
    export::Export,
    libtest_mimic,
    suite::case::{Case, Depth, Difference, Expected, FORMAT},
    suite::{Errors, Suite},
};
