//! The experiment: how full does a heap get before `cons` first fails, and at what cost?

use strum::{Display, EnumString, VariantArray, VariantNames};

use super::{Allocator, Design, Hash, Heap, HeapError, estimate, word};

/// The pairs that a trial allocates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "cli", serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
pub enum Keys {
    /// Two random integers.
    Random,
    /// `n :: []`, for consecutive `n` from a random start.
    Consecutive,
    /// One long list of consecutive integers.
    List,
}

/// One heap, filled until the first failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The nodes then in use.
    pub stored: u32,
    /// The fewest instructions that a successful `call cons` took, the call included.
    pub best: u64,
    /// The most.
    pub worst: u64,
    /// Their sum over the calls that stored a node.
    pub instructions: u64,
}

/// What several trials of one design come to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Measurement {
    /// The design's allocator.
    pub allocator: Allocator,
    /// Its hash.
    pub hash: Hash,
    /// Its nominal size.
    pub nodes: u32,
    /// The size of its segments, if it has them.
    pub segment: Option<u32>,
    /// The pairs that were allocated.
    pub keys: Keys,
    /// The seed of the first trial.
    pub seed: u64,
    /// How many heaps were filled.
    pub trials: usize,
    /// The mean fraction of the nodes that was in use at the first failure.
    pub mean: f64,
    /// The sample standard deviation of that fraction, or 0 for a single trial.
    pub deviation: f64,
    /// The mean that is [expected](estimate::utilisation) of an ideal hash.
    pub estimate: f64,
    /// The heap's size in bytes over the mean number of nodes stored.
    pub bytes_per_node: f64,
    /// What a `call cons` that stored a node took.
    pub instructions: Cost,
}

/// Instructions for one `call cons`, the call included.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Cost {
    /// The fewest.
    pub best: u64,
    /// The mean.
    pub mean: f64,
    /// The most.
    pub worst: u64,
}

/// Fills an empty heap on the RIL machine. Trial `n` of an experiment with seed `s` has the seed `s + n`.
pub fn fill(mut heap: Heap, keys: Keys, seed: u64) -> Trial {
    const CALL: u64 = 2;
    let mut random = SplitMix(seed);
    let mut trial = Trial { stored: 0, best: u64::MAX, worst: 0, instructions: 0 };
    let (mut n, mut last) = (random.integers().0, word::NIL);
    loop {
        let (head, tail) = match keys {
            Keys::Random => {
                let (head, tail) = random.integers();
                (word::integer(head), word::integer(tail))
            }
            Keys::Consecutive => (word::integer(n), word::NIL),
            Keys::List => (word::integer(n), last),
        };
        let before = heap.machine.instructions();
        last = match heap.cons(head, tail) {
            Ok(pair) => pair,
            Err(HeapError::Full) => return trial,
            Err(HeapError::Fault(fault)) => unreachable!("only freeing can fault: {fault}"),
        };
        n = n.wrapping_add(1);
        if heap.machine.memory.get(last) == 1 {
            let cost = heap.machine.instructions() - before + CALL;
            trial.stored += 1;
            trial.instructions += cost;
            (trial.best, trial.worst) = (trial.best.min(cost), trial.worst.max(cost));
        }
    }
}

/// Runs at least one trial, one after another.
pub fn measure(design: Design, keys: Keys, seed: u64, trials: u32) -> Measurement {
    let empty = Heap::new(design);
    let trial = |number: u32| fill(empty.clone(), keys, seed.wrapping_add(number.into()));
    Measurement::of(design, keys, seed, &(0..trials).map(trial).collect::<Vec<_>>())
}

impl Measurement {
    /// Sums up at least one trial.
    pub fn of(design: Design, keys: Keys, seed: u64, trials: &[Trial]) -> Self {
        let (count, capacity) = (trials.len() as f64, f64::from(design.capacity()));
        let stored: f64 = trials.iter().map(|trial| f64::from(trial.stored)).sum();
        let mean = stored / count / capacity;
        let squares =
            trials.iter().map(|trial| (f64::from(trial.stored) / capacity - mean).powi(2));
        Self {
            allocator: design.allocator(),
            hash: design.hash(),
            nodes: design.nodes(),
            segment: design.segment(),
            keys,
            seed,
            trials: trials.len(),
            mean,
            deviation: (squares.sum::<f64>() / (count - 1.0).max(1.0)).sqrt(),
            estimate: estimate::utilisation(design),
            bytes_per_node: design.bytes() as f64 * count / stored,
            instructions: Cost {
                best: trials.iter().map(|trial| trial.best).min().unwrap_or(0),
                mean: trials.iter().map(|trial| trial.instructions as f64).sum::<f64>() / stored,
                worst: trials.iter().map(|trial| trial.worst).max().unwrap_or(0),
            },
        }
    }
}

/// SplitMix64. The book states it, so that other implementations can draw the same keys.
struct SplitMix(u64);

impl SplitMix {
    /// The high and the low half of the next output.
    fn integers(&mut self) -> (i32, i32) {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        let z = z ^ z >> 31;
        ((z >> 32) as i32, z as i32)
    }
}
