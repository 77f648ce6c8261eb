//! The threads that implementations run on.

use std::panic::{self, AssertUnwindSafe};
use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// Passes over syntax and over trees recurse. Only the part of a stack that is used costs memory.
const STACK: usize = 256 << 20;

static POOL: LazyLock<ThreadPool> = LazyLock::new(|| {
    ThreadPoolBuilder::new().stack_size(STACK).build().expect("the system can start threads")
});

/// Does the work on a big stack. Parallel iterators inside it get big stacks too.
pub(crate) fn run<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    POOL.install(work)
}

/// Does the work on a big stack, and turns a panic into an error, so that it fails one case only.
pub(crate) fn guarded<T: Send>(
    work: impl FnOnce() -> Result<T, String> + Send,
) -> Result<T, String> {
    run(|| panic::catch_unwind(AssertUnwindSafe(work))).unwrap_or_else(|payload| {
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let message = owned.or_else(|| payload.downcast_ref::<&str>().copied());
        Err(format!("the implementation panicked: {}", message.unwrap_or("no message")))
    })
}
