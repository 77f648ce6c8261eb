//! The languages of the book.

use spec_runner::Language;

use crate::erlang::equivalence::reference::Equivalence;
use crate::erlang::reference::{Bisimulation, Core};
use crate::heap::reference::Manager;
use crate::reversible_erlang::reference::ReversibleErlang;
use crate::rfl::reference::Rfl;
use crate::ril::reference::Ril;

/// The reference implementation of each language.
pub static LANGUAGES: &[&dyn Language] =
    &[&Core, &Bisimulation, &Equivalence, &Ril, &Manager, &Rfl, &ReversibleErlang];
