//! The choices that make up a heap, and the RIL text that they come to.

use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

use crate::ril::Word;

/// How `cons` looks for a node.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "cli", serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
pub enum Allocator {
    /// Through every node.
    Whole,
    /// Through a segment, which any node may start.
    Overlapping,
    /// Through a segment, which shares no node with another.
    Disjoint,
    /// Along a sorted chain. This is the only one that frees in any order.
    Chained,
}

/// The function that picks a segment or a chain.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "cli", serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
pub enum Hash {
    /// Jenkins' 96-bit mix.
    Jenkins,
    /// Eight updates.
    Short,
}

impl Allocator {
    /// Whether it has segments, and so a segment size.
    pub fn is_segmented(self) -> bool {
        matches!(self, Self::Overlapping | Self::Disjoint)
    }

    /// The memory manager with this allocator: a RIL program that lacks only `main`.
    pub fn manager(self, hash: Hash) -> String {
        let hash = match hash {
            Hash::Jenkins => include_str!("jenkins.ril"),
            Hash::Short => include_str!("short.ril"),
        };
        let (search, segments) = (include_str!("search.ril"), include_str!("segments.ril"));
        let files: &[&str] = match self {
            Self::Whole => &[include_str!("whole.ril"), search],
            Self::Overlapping => &[include_str!("overlapping.ril"), segments, search, hash],
            Self::Disjoint => &[include_str!("disjoint.ril"), segments, search, hash],
            Self::Chained => &[include_str!("chained.ril"), hash],
        };
        format!("{}\n{}", include_str!("nodes.ril"), files.join("\n"))
    }
}

/// An allocator, a hash and sizes that suit them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Design {
    allocator: Allocator,
    hash: Hash,
    nodes: u32,
    segment: u32,
}

/// Sizes that no heap can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DesignError {
    /// A mask could not cut a hash down to this size.
    #[error("the number of nodes in a {0} must be a power of two, and {1} is not")]
    NotPowerOfTwo(&'static str, u64),
    /// The heap would leave too few addresses for anything else.
    #[error("a heap has at most 2^{} nodes, since addresses have 32 bits", Design::MOST_NODES.ilog2())]
    TooLarge,
    /// The segment is larger than the heap.
    #[error("a segment of {0} nodes does not fit in a heap of {1}")]
    SegmentTooLarge(u64, u64),
}

impl Design {
    /// The largest heap.
    pub const MOST_NODES: u32 = 1 << 27;

    /// Checks the sizes. An allocator without segments ignores `segment`.
    pub fn new(
        allocator: Allocator,
        hash: Hash,
        nodes: u64,
        segment: u64,
    ) -> Result<Self, DesignError> {
        let segment = if allocator.is_segmented() { segment } else { 1 };
        if !nodes.is_power_of_two() {
            Err(DesignError::NotPowerOfTwo("heap", nodes))
        } else if !segment.is_power_of_two() {
            Err(DesignError::NotPowerOfTwo("segment", segment))
        } else if nodes > Self::MOST_NODES.into() {
            Err(DesignError::TooLarge)
        } else if segment > nodes {
            Err(DesignError::SegmentTooLarge(segment, nodes))
        } else {
            Ok(Self { allocator, hash, nodes: nodes as u32, segment: segment as u32 })
        }
    }

    /// The heap to use unless there is a reason not to.
    pub fn chained(nodes: u64) -> Result<Self, DesignError> {
        Self::new(Allocator::Chained, Hash::Short, nodes, 1)
    }

    /// Its allocator.
    pub fn allocator(self) -> Allocator {
        self.allocator
    }

    /// Its hash.
    pub fn hash(self) -> Hash {
        self.hash
    }

    /// Its nominal size, a power of two.
    pub fn nodes(self) -> u32 {
        self.nodes
    }

    /// The size of a segment, if it has them.
    pub fn segment(self) -> Option<u32> {
        self.allocator.is_segmented().then_some(self.segment)
    }

    /// How many nodes it really has.
    pub fn capacity(self) -> u32 {
        match self.allocator {
            Allocator::Overlapping => self.nodes + self.segment - 1,
            Allocator::Whole | Allocator::Disjoint | Allocator::Chained => self.nodes,
        }
    }

    /// The size of a node.
    pub fn node_bytes(self) -> Word {
        if self.allocator == Allocator::Chained { 16 } else { 12 }
    }

    /// The size of all its nodes and buckets.
    pub fn bytes(self) -> u64 {
        let bucket = if self.allocator == Allocator::Chained { 4 } else { 0 };
        u64::from(self.capacity()) * u64::from(self.node_bytes() + bucket)
    }

    /// The RIL instructions that a program runs before it uses this heap.
    pub fn setup(self) -> String {
        let segment = self.segment().map(|nodes| format!("  heapSegment += {nodes}\n"));
        format!("  heapNodes += {}\n{}  call heapInit\n", self.nodes, segment.unwrap_or_default())
    }

    /// Its memory manager, in RIL.
    pub fn manager(self) -> String {
        self.allocator.manager(self.hash)
    }
}
