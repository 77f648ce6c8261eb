//! The reference implementation of the languages that the Tenet book specifies.

#[cfg(feature = "cli")]
pub mod cli;
pub mod diagnostic;
pub mod erlang;
pub mod heap;
pub mod reversible_erlang;
pub mod rfl;
pub mod ril;
