//! Times Tenet beside its peers, and prints the ratios: `cargo bench --bench peers -- [FILTER]`.
//!
//! The peers are taken from `PATH`. A row whose peer is missing says so and is skipped.

mod measure;
mod memory;
mod parse;
mod processes;
mod programs;
mod reversible;
mod start_up;
mod suite;

use std::process::ExitCode;

use measure::Bench;

// That of the command, so that the rows which call the library time what a user gets.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // Cargo passes `--bench`, and the filter is whatever else there is.
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let mut bench = Bench::new(filter);
    parse::rows(&mut bench);
    start_up::rows(&mut bench);
    programs::rows(&mut bench);
    memory::rows(&mut bench);
    reversible::rows(&mut bench);
    processes::rows(&mut bench);
    suite::rows(&mut bench);
    bench.finish()
}
