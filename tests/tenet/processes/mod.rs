//! Running, exploring and comparing concurrent programs.

mod commands;
mod reductions;
mod systems;
