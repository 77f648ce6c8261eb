//! A bound on the work of lifting, since paths and shared terms both multiply.

use std::cell::Cell;
use std::rc::Rc;

/// The work that is left. Its clones draw on the same amount.
#[derive(Clone)]
pub(super) struct Effort(Rc<Cell<u64>>);

impl Effort {
    /// Enough for this many paths with a few hundred parts each.
    pub fn for_paths(paths: u32) -> Self {
        Self(Rc::new(Cell::new(500 * u64::from(paths))))
    }

    /// Takes some, and gives `None` if that was the last.
    pub fn spend(&self, amount: usize) -> Option<()> {
        self.0.set(self.0.get().saturating_sub(amount as u64));
        (!self.is_spent()).then_some(())
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}
