//! Joins the two halves: Core Erlang functions as RFL, so that they run backwards, and RFL
//! programs as Core Erlang.
//!
//! [`lift`] follows every path through a function with unknowns for its arguments. Each path
//! becomes one RFL rule, and RFL's own restrictions decide whether the rules are reversible.
//!
//! ```
//! use tenet::erlang::syntax::{Nesting, Unit, parse};
//! use tenet::heap::Design;
//! use tenet::reversible_erlang::{Undone, lift};
//! use tenet::rfl::Bounds;
//! use tenet::ril::Limits;
//!
//! let text = "module 'm' ['swap'/2] attributes [] 'swap'/2 = fun (A, B) -> {B, A} end";
//! let Ok(Unit::Modules(modules)) = parse(text, Nesting::DEFAULT) else { panic!() };
//! let module = &modules[0].item;
//! let swap = lift(module, module.exports[0].item, Bounds::DEFAULT).unwrap();
//! let result = "{1,two}".parse().unwrap();
//! let undone = swap.uncall(&result, Design::chained(64).unwrap(), Limits::DEFAULT);
//! assert!(matches!(undone, Undone::Arguments(list) if list.to_string() == "[two,1]"));
//! ```

mod effort;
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
