//! The bound on how deep a tree is, and the native stack that goes with it.

use std::{io, panic, thread};

/// The most pieces of syntax that may stand one inside another.
///
/// Passes over syntax recurse, and so does dropping a tree. They are safe on a thread that has
/// [`stack_size`](Self::stack_size) bytes of stack, which [`run`](Self::run) provides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nesting(pub u32);

impl Nesting {
    /// Far deeper than anything in OTP's or Elixir's libraries.
    pub const DEFAULT: Self = Self(20_000);

    /// Enough native stack for any pass over a tree this deep. Only what is used takes up memory.
    pub fn stack_size(self) -> usize {
        const BASE: usize = 8 << 20;
        const PER_LEVEL: usize = if cfg!(debug_assertions) { 32 << 10 } else { 8 << 10 };
        PER_LEVEL.saturating_mul(self.0 as usize).saturating_add(BASE)
    }

    /// Does `work` on a thread with that much stack, unless the system will not start one.
    pub fn run<T: Send>(self, work: impl FnOnce() -> T + Send) -> io::Result<T> {
        thread::scope(|scope| {
            let builder = thread::Builder::new().stack_size(self.stack_size());
            let worker = builder.spawn_scoped(scope, work)?;
            Ok(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
        })
    }
}

impl Default for Nesting {
    fn default() -> Self {
        Self::DEFAULT
    }
}
