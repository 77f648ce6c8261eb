//! Checks a heap's invariants from outside, by reading its memory.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::word::Tagged;
use super::{Allocator, Heap, Node};
use crate::ril::Word;

/// A broken invariant. Each names the address of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// A count is not the number of references: the node, its count, and that number.
    #[error("the node at {0} has count {1}, and {2} references")]
    Count(Word, Word, Word),
    /// Sharing is not maximal.
    #[error("the nodes at {0} and {1} are equal")]
    Duplicate(Word, Word),
    /// A free node holds a value, or a node in use lacks one.
    #[error("the fields of the node at {0} do not go with its count")]
    Fields(Word),
    /// A node of the chained heap is not in exactly one list, in its proper place.
    #[error("the node at {0} is not linked as it should be")]
    Link(Word),
}

/// Checks counts against references, that sharing is maximal, and that free nodes are clean.
/// `roots` are the values held outside the heap. Gives the number of nodes in use.
pub fn audit(heap: &Heap, roots: impl IntoIterator<Item = Word>) -> Result<usize, Violation> {
    let nodes = heap.nodes();
    let mut owners = FxHashMap::default();
    for (&address, node) in &nodes {
        if [node.head, node.tail].iter().any(|&field| (field == 0) != (node.count == 0)) {
            return Err(Violation::Fields(address));
        }
        if node.count > 0
            && let Some(first) = owners.insert((node.head, node.tail), address)
        {
            return Err(Violation::Duplicate(first, address));
        }
    }
    let mut references: BTreeMap<Word, Word> = nodes.keys().map(|&address| (address, 0)).collect();
    for word in nodes.values().flat_map(|node| [node.head, node.tail]).chain(roots) {
        if let Tagged::Pointer(address) = word.into() {
            *references.entry(address).or_default() += 1;
        }
    }
    for (address, references) in references {
        let count = nodes.get(&address).map_or(0, |node| node.count);
        if count != references {
            return Err(Violation::Count(address, count, references));
        }
    }
    if heap.design().allocator() == Allocator::Chained {
        links(heap, &nodes)?;
    }
    Ok(owners.len())
}

/// Each node up to the top one is in one sorted chain or on the free list. The rest are untouched.
fn links(heap: &Heap, nodes: &BTreeMap<Word, Node>) -> Result<(), Violation> {
    let (start, top) = (heap.machine.get("heapStart"), heap.machine.get("allocateTop"));
    let end = top.wrapping_add(heap.design().node_bytes());
    if let Some((&address, _)) = nodes.range(end..).next() {
        return Err(Violation::Link(address));
    }
    let mut unseen: BTreeSet<Word> = heap.addresses().take_while(|&at| at < end).collect();
    let buckets = heap.machine.memory.words().take_while(|&(address, _)| address < start);
    let chains = buckets.map(|(_, first)| (first, true));
    for (mut address, in_use) in chains.chain([(heap.machine.get("allocateFree"), false)]) {
        let mut previous = (0, 0);
        while address != 0 {
            let node = heap.node(address);
            let key = (node.head, node.tail);
            if !unseen.remove(&address) || (node.count > 0) != in_use || key < previous {
                return Err(Violation::Link(address));
            }
            (previous, address) = (key, node.next);
        }
    }
    unseen.first().map_or(Ok(()), |&address| Err(Violation::Link(address)))
}
