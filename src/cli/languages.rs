//! The languages of the book.

use spec_runner::Language;

use crate::erlang::reference::Core;

/// The reference implementation of each language.
pub static LANGUAGES: &[&dyn Language] = &[&Core];
