//! The memory manager, under long random histories and under the auditor.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use tenet::heap::utilisation::{Keys, measure};
use tenet::heap::word::{NIL, Tagged, integer};
use tenet::heap::{Allocator, Design, Hash, Heap, HeapError, Violation, audit};
use tenet::ril::{Direction, Streams, Word};

use crate::support::{for_all, session};

/// An operation that was carried out, with what is needed to undo it.
#[derive(Clone, Copy, Debug)]
enum Done {
    Cons(Word, Word, Word),
    Uncons(Word, Word, Word),
    Copy(Word),
    Fields(Word, Word, Word),
}

/// A heap, the references held outside it, and how it came to be so.
struct History {
    heap: Heap,
    roots: Vec<Word>,
    done: Vec<Done>,
    counter: i32,
}

impl History {
    fn new(design: Design) -> Self {
        Self { heap: Heap::new(design), roots: Vec::new(), done: Vec::new(), counter: 0 }
    }

    /// Does an operation, on references that `pick` chooses. If it faults, nothing has happened.
    fn act(&mut self, kind: u8, pick: usize) -> Result<(), HeapError> {
        let root = (!self.roots.is_empty()).then(|| self.roots[pick % self.roots.len()]);
        self.counter += 1;
        let next = integer(self.counter);
        let done = match (kind, root, self.roots.last().copied()) {
            // Consecutive integers, a long list, and few enough keys that they come again.
            (0, ..) | (_, None, _) | (_, _, None) => self.cons(next, NIL)?,
            (1 | 2, _, Some(last)) => self.cons(next, last)?,
            (3, ..) => self.cons(integer(pick as i32 % 3), NIL)?,
            (4, Some(root), Some(last)) if root != last => self.cons(root, last)?,
            (4 | 5, Some(root), _) => Done::Copy(self.heap.copy(root)?),
            (6, Some(root), _) => self.heap.fields(root).map(|(a, d)| Done::Fields(root, a, d))?,
            (_, Some(root), _) => self.heap.uncons(root).map(|(a, d)| Done::Uncons(root, a, d))?,
        };
        let (spent, gained) = match done {
            Done::Cons(p, a, d) => ([a, d], [p, 0]),
            Done::Uncons(p, a, d) => ([p, 0], [a, d]),
            Done::Copy(p) => ([0, 0], [p, 0]),
            Done::Fields(_, a, d) => ([0, 0], [a, d]),
        };
        let is_pointer = |word: &Word| matches!(Tagged::from(*word), Tagged::Pointer(_));
        for word in spent.into_iter().filter(is_pointer) {
            self.roots.remove(self.roots.iter().rposition(|&root| root == word).unwrap());
        }
        self.roots.extend(gained.into_iter().filter(is_pointer));
        self.done.push(done);
        Ok(())
    }

    fn cons(&mut self, head: Word, tail: Word) -> Result<Done, HeapError> {
        self.heap.cons(head, tail).map(|pair| Done::Cons(pair, head, tail))
    }

    fn audit(&self) -> usize {
        audit(&self.heap, self.roots.iter().copied()).unwrap()
    }

    /// Undoes everything, and checks that every variable and word is as in a new heap.
    fn undo(mut self) {
        for done in self.done.into_iter().rev() {
            match done {
                Done::Cons(p, a, d) => assert_eq!(self.heap.uncons(p).unwrap(), (a, d)),
                Done::Uncons(p, a, d) => assert_eq!(self.heap.cons(a, d).unwrap(), p),
                Done::Copy(p) => self.heap.uncopy(p, p).unwrap(),
                Done::Fields(p, a, d) => self.heap.unfields(p, a, d).unwrap(),
            }
        }
        let new = Heap::new(self.heap.design());
        assert_eq!(
            self.heap.machine.settings().collect_vec(),
            new.machine.settings().collect_vec()
        );
    }
}

fn histories(length: usize) -> impl Strategy<Value = Vec<(u8, usize)>> {
    prop::collection::vec((0..12_u8, 0..1_000_000_usize), length / 2..length)
}

#[test]
fn the_chained_heap_frees_in_any_order_and_is_full_only_when_it_is() {
    for (hash, nodes) in iproduct!([Hash::Short, Hash::Jenkins], [4, 64, 1024]) {
        for_all(2, histories(6000), |operations| {
            let mut history =
                History::new(Design::new(Allocator::Chained, hash, nodes, 1).unwrap());
            for (step, (kind, pick)) in operations.into_iter().enumerate() {
                match history.act(kind, pick) {
                    Ok(()) if step % 50 == 0 => _ = history.audit(),
                    Ok(()) => {}
                    Err(HeapError::Full) => prop_assert_eq!(history.audit() as u64, nodes),
                    Err(fault) => panic!("{fault}"),
                }
            }
            while !history.roots.is_empty() {
                history.act(u8::MAX, history.done.len() * 7919).unwrap();
            }
            prop_assert_eq!(history.audit(), 0);
            history.undo();
            Ok(())
        });
    }
}

/// A free that faults is left out of the history, and the heap is put back as it was before it.
#[test]
fn the_segment_heaps_keep_the_invariants_between_their_faults() {
    let segmented =
        iproduct!([Allocator::Overlapping, Allocator::Disjoint], [Hash::Short, Hash::Jenkins]);
    for (allocator, hash) in segmented.chain([(Allocator::Whole, Hash::Short)]) {
        for_all(2, histories(1200), |operations| {
            let mut history = History::new(Design::new(allocator, hash, 256, 8).unwrap());
            let mut faults = 0;
            for (step, (kind, pick)) in operations.into_iter().enumerate() {
                let before = (kind > 6).then(|| history.heap.clone());
                if let Err(HeapError::Fault(fault)) = history.act(kind, pick) {
                    prop_assert!(
                        fault.to_string().contains("`M[consP] != 0` must be true"),
                        "{fault}"
                    );
                    (history.heap, faults) = (before.unwrap(), faults + 1);
                }
                if step % 20 == 0 {
                    history.audit();
                }
            }
            prop_assert!(faults > 0, "random frees should have come out of order");
            history.undo();
            Ok(())
        });
    }
}

#[test]
fn a_cons_that_finds_no_room_changes_nothing_and_can_be_uncalled() {
    for allocator in
        [Allocator::Whole, Allocator::Overlapping, Allocator::Disjoint, Allocator::Chained]
    {
        let mut heap = Heap::new(Design::new(allocator, Hash::Short, 4, 2).unwrap());
        let refused = (0..).map(integer).find(|&head| heap.cons(head, NIL).is_err()).unwrap();
        heap.machine.set("consA", refused);
        heap.machine.set("consD", NIL);
        let before = heap.machine.settings().collect_vec();
        for direction in [Direction::Forward, Direction::Backward] {
            heap.machine.run("cons", direction, &mut Streams::default()).unwrap();
            assert_eq!(heap.machine.settings().collect_vec(), before);
        }
    }
}

#[test]
fn the_auditor_notices_each_kind_of_damage() {
    let mut heap = Heap::new(Design::chained(4).unwrap());
    let [p, q] = [1, 2].map(|n| heap.cons(integer(n), NIL).unwrap());
    let damaged = |address, word| {
        let mut heap = heap.clone();
        heap.machine.memory.set(address, word);
        audit(&heap, [p, q]).unwrap_err()
    };
    assert_eq!(audit(&heap, [p, q]), Ok(2));
    assert_eq!(audit(&heap, [p]), Err(Violation::Count(q, 1, 0)));
    assert_eq!(damaged(q + 4, integer(1)), Violation::Duplicate(p, q));
    assert_eq!(damaged(q + 8, q + 16), Violation::Count(q + 16, 0, 1));
    assert_eq!(damaged(q + 20, NIL), Violation::Fields(q + 16));
    assert_eq!(damaged(p + 12, p), Violation::Link(p));
}

#[test]
fn a_chained_cons_at_half_load_takes_at_most_90_instructions() {
    const NODES: i32 = 1 << 14;
    for (hash, list) in iproduct!([Hash::Short, Hash::Jenkins], [false, true]) {
        let mut heap = Heap::new(Design::new(Allocator::Chained, hash, NODES as u64, 1).unwrap());
        let mut last = NIL;
        let mut fill = |keys: std::ops::Range<i32>| {
            let before = heap.machine.instructions();
            keys.clone()
                .for_each(|n| last = heap.cons(integer(n), if list { last } else { NIL }).unwrap());
            (heap.machine.instructions() - before) as f64 / keys.len() as f64 + 2.0
        };
        fill(0..NODES * 45 / 100);
        let cost = fill(NODES * 45 / 100..NODES * 55 / 100);
        assert!(cost <= 90.0, "{hash}: {cost}");
    }
}

#[test]
fn the_estimate_is_near_the_measurement() {
    for (allocator, segment) in iproduct!([Allocator::Overlapping, Allocator::Disjoint], [4, 16]) {
        let design = Design::new(allocator, Hash::Jenkins, 2048, segment).unwrap();
        let it = measure(design, Keys::Random, 0, 40);
        assert!((it.mean - it.estimate).abs() < 0.03, "{it:?}");
    }
}

#[test]
fn measuring() {
    insta::assert_snapshot!(session(
        &[],
        &[
            &[
                "heap",
                "measure",
                "--allocator",
                "disjoint,chained",
                "--nodes",
                "2^8",
                "--segment",
                "4,8",
                "--trials",
                "3"
            ],
            &[
                "heap",
                "measure",
                "--allocator",
                "chained",
                "--nodes",
                "4",
                "--trials",
                "1",
                "--json"
            ],
            &["heap", "measure", "--allocator", "chained", "--nodes", "1000"],
            &["heap", "measure", "--allocator", "disjoint", "--nodes", "4"],
        ]
    ));
}
