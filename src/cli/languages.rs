//! The languages of the book.

use spec_runner::Language;

/// The reference implementation of each language.
pub static LANGUAGES: &[&dyn Language] = &[];
