//! Processes, and the signals between them.
//!
//! A [`Process`] is a machine with a mailbox and ties to others, and has the process-local rules.
//! A [`Node`] is the processes with the ether between them, and has the rules that involve more
//! than one. A node does not choose what happens next: it takes the [`Move`] that it is given, by
//! a [`Scheduler`] or by an exploration.

mod aliases;
mod chart;
mod dictionary;
mod exits;
mod info;
mod links;
mod monitors;
mod names;
mod node;
mod process;
mod readback;
mod receive;
mod request;
mod rule;
mod schedule;
mod scheduler;
mod services;
mod signal;
mod timers;
mod world;

pub use chart::{Chart, brief};
pub(super) use monitors::about;
pub(super) use node::inspected;
pub use node::{Event, Move, Node, Status};
pub use process::Process;
pub(super) use process::request;
pub(super) use process::{Extra, Next, Ties};
pub(super) use readback::set;
pub(super) use receive::Receive;
pub use request::{
    Address, AliasMode, Call, Dictionary, Request, Service, Timer, TimerReply, Watch,
};
pub use rule::{Global, Local, Rule};
pub use schedule::Schedule;
pub use scheduler::{Policy, Scheduler, Watcher};
pub use signal::Signal;
pub use world::{Host, Names, Silent, Stream, World};

use super::atom::{Atom, atom};
use super::term::Pid;

/// The process whose fate is the outcome.
pub const FIRST: Pid = Pid(1);

/// The pid of what lies outside the program. It is the first process's group leader.
pub const OUTSIDE: Pid = Pid(0);

/// The name of the only node.
pub(super) fn node_name() -> Atom {
    atom!("nonode@nohost")
}
