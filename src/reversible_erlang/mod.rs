//! Joins the two halves: Core Erlang functions as RFL, so that they run backwards, and RFL
//! programs as Core Erlang.
//!
//! [`lift`] follows every path through a function with unknowns for its arguments. Each path
//! becomes one RFL rule, and RFL's own restrictions decide whether the rules are reversible.

mod encoding;
mod lift;
mod lower;
mod obstacle;
mod paths;
pub mod reference;
mod symbolic;

pub use lift::{Lifted, Undone, lift};
pub use lower::{inverse_name, lower};
pub use obstacle::{Obstacle, ObstacleKind};
