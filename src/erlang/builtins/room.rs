//! How large a term one step may make or walk through.
//!
//! A step cannot be interrupted, so one that asks for too much is refused before it starts. The
//! bounds are shares of the memory of the process, which is why they are the same for all machines.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Computed, Fault};
use crate::erlang::term::Term;

/// The bytes of memory that the process may use, until [`set_memory`] says otherwise.
pub const DEFAULT_MEMORY: u64 = 4096 << 20;

/// In words of a term, so that the default fits where a `usize` has 32 bits.
static TERMS: AtomicUsize = AtomicUsize::new((DEFAULT_MEMORY / TERM) as usize);

const TERM: u64 = 16;

/// Says how many bytes of memory the process may use.
pub fn set_memory(bytes: u64) {
    TERMS.store(usize::try_from(bytes / TERM).unwrap_or(usize::MAX), Relaxed);
}

/// The most parts that a term with no sharing could have.
pub(super) fn most_parts() -> usize {
    TERMS.load(Relaxed)
}

/// The most elements in a list that one call makes out of a bitstring.
pub(super) fn most_elements() -> usize {
    most_parts() / 8
}

/// The number of bits, if they would take less than an eighth of the memory.
#[inline]
pub(crate) fn bits(count: Option<usize>) -> Computed<usize> {
    count.filter(|count| count / 16 < most_parts()).ok_or_else(|| Fault::TooLarge.into())
}

/// Fails if a list that is made out of a bitstring may not have that many elements.
pub(super) fn elements(count: usize) -> Computed<()> {
    if count <= most_elements() { Ok(()) } else { Err(Fault::TooLarge.into()) }
}

/// The term, if it would fit in the memory without its sharing, and so can be walked through.
pub(super) fn unshared(term: &Term) -> Computed<&Term> {
    if term.is_within(most_parts()) { Ok(term) } else { Err(Fault::TooLarge.into()) }
}
