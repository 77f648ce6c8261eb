//! The bound on memory, which is the same for every command.

use std::time::Duration;
use std::{process, thread};

use super::{Failure, Status};
use crate::erlang::builtins::room;

/// The option that bounds the memory of the process.
#[derive(Clone, Copy, clap::Args)]
pub struct MemoryLimit {
    /// Give up when the process holds more than this many mebibytes
    #[arg(
        long,
        global = true,
        value_name = "MIB",
        default_value_t = room::DEFAULT_MEMORY >> 20,
        help_heading = "Limits"
    )]
    max_memory: u64,
}

impl MemoryLimit {
    /// Watches from a thread of its own, so that no allocation has to pay for counting.
    pub fn enforce(self) {
        room::set_memory(self.max_memory.saturating_mul(1 << 20));
        thread::spawn(move || {
            loop {
                thread::sleep(Duration::from_millis(20));
                let held = memory_stats::memory_stats().map_or(0, |held| held.physical_mem >> 20);
                if held as u64 > self.max_memory {
                    let message =
                        format!("out of memory at {} MiB; raise --max-memory", self.max_memory);
                    process::exit(Failure::Message(Status::NoVerdict, message).report() as i32);
                }
            }
        });
    }
}
