//! Dropping terms of any depth with a bounded native stack.

use std::any::Any;
use std::cell::{Cell, RefCell};

/// How many containers may be in the middle of being dropped, one inside the other.
const MAX_DEPTH: u32 = 24;

thread_local! {
    static DEPTH: Cell<u32> = const { Cell::new(0) };
    static PUT_OFF: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
    /// Spares the common case the lazy initialisation of `PUT_OFF`.
    static ANY_PUT_OFF: Cell<bool> = const { Cell::new(false) };
}

/// Drops what a container held: now, or if that would nest too deep, when the outermost is done.
#[inline]
pub(super) fn release<T: 'static>(contents: T) {
    let depth = DEPTH.get();
    if depth == MAX_DEPTH {
        return put_off(Box::new(contents));
    }
    DEPTH.set(depth + 1);
    drop(contents);
    if depth == 0 && ANY_PUT_OFF.get() {
        catch_up();
    }
    DEPTH.set(depth);
}

#[cold]
fn put_off(contents: Box<dyn Any>) {
    PUT_OFF.with_borrow_mut(|queue| queue.push(contents));
    ANY_PUT_OFF.set(true);
}

#[cold]
fn catch_up() {
    while let Some(contents) = PUT_OFF.with_borrow_mut(Vec::pop) {
        drop(contents);
    }
    ANY_PUT_OFF.set(false);
}
