//! The reference implementation of the languages that the Tenet book specifies.
//!
//! | To | Start at |
//! |---|---|
//! | read, lint and run Core Erlang | [`erlang`] |
//! | list the outcomes of a concurrent program | [`erlang::exploration`] |
//! | compare two programs | [`erlang::equivalence`], [`erlang::bisimulation`] |
//! | run reversible programs | [`ril`], [`rfl`], [`heap`] |
//! | run an Erlang function backwards | [`reversible_erlang`] |
//!
//! These modules do no I/O and read no clock. Without the default feature `cli`, which is the
//! command `tenet`, the crate builds for `wasm32-unknown-unknown`.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod erlang;
pub mod heap;
mod languages;
pub mod reversible_erlang;
pub mod rfl;
pub mod ril;

pub use languages::LANGUAGES;
pub use spec_runner::diagnostic;
