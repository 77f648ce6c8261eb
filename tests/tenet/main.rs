//! Tests of the library and the command, in one binary so that they link once.

// This tells clippy that the helpers are test code too, where `unwrap` is allowed.
#![cfg(test)]

#[cfg(unix)]
mod adapters;
mod builtins;
mod equivalence;
mod heap;
mod limits;
mod lint;
mod loading;
#[cfg(unix)]
mod manual;
mod processes;
mod programs;
mod publishing;
mod random;
mod reversible_erlang;
mod rfl;
mod ril;
mod running;
mod support;
mod syntax;
