//! The reversible heap. The memory manager is the `.ril` files beside this one.
//!
//! The Rust here never allocates a node. It puts the files together ([`Design`]), calls their
//! subroutines ([`Heap`]), checks what they leave behind ([`audit`]) and [measures](utilisation) them.
//!
//! ```
//! use tenet::heap::{Design, Heap, word};
//!
//! let mut heap = Heap::new(Design::chained(8).unwrap());
//! let first = heap.cons(word::integer(1), word::NIL).unwrap();
//! let second = heap.cons(word::integer(1), word::NIL).unwrap();
//! assert_eq!(first, second);
//! assert_eq!(heap.node(first).count, 2);
//! ```

mod audit;
mod design;
pub mod estimate;
mod interface;
pub mod reference;
pub mod utilisation;
pub mod word;

pub use audit::{Violation, audit};
pub use design::{Allocator, Design, DesignError, Hash};
pub use interface::{Heap, HeapError, Node};
