//! The commands, and everything that touches files, terminals and child processes.

mod adapter;
mod book;
mod check;
mod completions;
mod core;
mod export;
mod failure;
mod files;
mod heap;
mod memory;
mod otp;
mod output;
mod playground;
mod rfl;
mod ril;
pub mod source;
mod suite;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::LANGUAGES;
pub use failure::{Failure, Status};

/// An executable specification of Core Erlang and of reversible computing.
#[derive(Parser)]
#[command(name = "tenet", version)]
#[command(after_help = "Examples:
  tenet book --open
  tenet check letrec
  tenet core run fact.erl --call 'fact(20)'")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    memory: memory::MemoryLimit,
}

#[derive(clap::Subcommand)]
enum Command {
    Book(book::Book),
    Check(check::Check),
    /// Core Erlang
    #[command(subcommand)]
    #[command(after_help = "Example:\n  tenet core run fact.erl --call 'fact(3)' --trace")]
    Core(core::Core),
    Export(export::Export),
    /// RIL, the reversible intermediate language
    #[command(subcommand)]
    #[command(after_help = "Example:\n  tenet ril run sum.ril --set n=4")]
    Ril(ril::Ril),
    /// RFL, the reversible functional language
    #[command(subcommand)]
    #[command(after_help = "Example:\n  tenet rfl run reverse.rfl reverse '[1, 2, 3]'")]
    Rfl(rfl::Rfl),
    /// The reversible heap
    #[command(subcommand)]
    #[command(after_help = "Example:\n  tenet heap measure --allocator chained --nodes 2^14")]
    Heap(heap::Heap),
    Completions(completions::Completions),
    Preprocess(book::Preprocess),
}

impl Command {
    fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Book(book) => book.run(),
            Self::Check(check) => check.run(),
            Self::Core(core) => core.run(),
            Self::Export(export) => export.run(),
            Self::Ril(ril) => ril.run(),
            Self::Rfl(rfl) => rfl.run(),
            Self::Heap(heap) => heap.run(),
            Self::Completions(completions) => completions.run(),
            Self::Preprocess(preprocess) => preprocess.run(),
        }
    }
}

/// The commands and their options.
pub fn command() -> clap::Command {
    Arguments::command()
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let Arguments { command, memory } = Arguments::parse();
    memory.enforce();
    command.run().unwrap_or_else(Failure::report).into()
}
