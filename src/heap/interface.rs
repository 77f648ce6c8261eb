//! Calls the memory manager's subroutines from Rust.

use std::collections::BTreeMap;
use std::{array, mem};

use itertools::Itertools;

use super::Design;
use crate::ril::{self, Code, Direction, Fault, Machine, Streams, Subroutine, Variable, Word};

/// A RIL machine whose program includes the memory manager.
#[derive(Clone, Debug)]
pub struct Heap {
    /// The machine, for running the program's other subroutines.
    pub machine: Machine,
    design: Design,
    cons: (Subroutine, [Variable; 3]),
    copy: (Subroutine, [Variable; 2]),
    fields: (Subroutine, [Variable; 3]),
}

/// The words of a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// How many references there are to it. A free node has none.
    pub count: Word,
    /// Its first field.
    pub head: Word,
    /// Its second field.
    pub tail: Word,
    /// In the chained heap, the next node of its chain or of the free list.
    pub next: Word,
}

/// Why an operation has no result.
#[derive(Clone, Debug, thiserror::Error)]
pub enum HeapError {
    /// `cons` found no room, and changed nothing.
    #[error("the heap is full")]
    Full,
    /// The machine stopped half-way, and the heap is of no further use.
    #[error(transparent)]
    Fault(#[from] Box<Fault>),
}

impl Heap {
    /// An empty heap.
    pub fn new(design: Design) -> Self {
        let text = format!("begin main\n{}end main\n{}", design.setup(), design.manager());
        let program = ril::parse(&text).expect("the manager parses").program;
        let code = Code::link(&program).expect("the manager is well-formed");
        let mut machine = Machine::new(code.into());
        let set_up = machine.run(ril::MAIN, Direction::Forward, &mut Streams::default());
        set_up.expect("setting up only adds to variables");
        Self::within(machine, design)
    }

    /// The heap in a machine that has run this design's [setup](Design::setup).
    ///
    /// # Panics
    /// If the machine's program does not include the manager.
    pub fn within(machine: Machine, design: Design) -> Self {
        let variable = |name| machine.variable(name).expect("the program includes the manager");
        let cons = (machine.subroutine("cons"), ["consA", "consD", "consP"].map(variable));
        let copy = (machine.subroutine("copy"), ["copyP", "copyQ"].map(variable));
        let fields =
            (machine.subroutine("fields"), ["fieldsP", "fieldsA", "fieldsD"].map(variable));
        Self { machine, design, cons, copy, fields }
    }

    /// What kind of heap it is.
    pub fn design(&self) -> Design {
        self.design
    }

    /// `call cons`: trades two values for a reference to their pair.
    pub fn cons(&mut self, head: Word, tail: Word) -> Result<Word, HeapError> {
        match self.call(self.cons, Direction::Forward, [head, tail, 0])? {
            [_, _, 0] => Err(HeapError::Full),
            [_, _, pair] => Ok(pair),
        }
    }

    /// `uncall cons`: trades a reference to a pair for its two values.
    pub fn uncons(&mut self, pair: Word) -> Result<(Word, Word), HeapError> {
        let [head, tail, _] = self.call(self.cons, Direction::Backward, [0, 0, pair])?;
        Ok((head, tail))
    }

    /// `call copy`: gives a second reference to a value.
    pub fn copy(&mut self, value: Word) -> Result<Word, HeapError> {
        Ok(self.call(self.copy, Direction::Forward, [value, 0])?[1])
    }

    /// `uncall copy`: gives up `copy`, which must equal `value`.
    pub fn uncopy(&mut self, value: Word, copy: Word) -> Result<(), HeapError> {
        self.call(self.copy, Direction::Backward, [value, copy]).map(drop)
    }

    /// `call fields`: gives references to the two values of a pair, and keeps the pair.
    pub fn fields(&mut self, pair: Word) -> Result<(Word, Word), HeapError> {
        let [_, head, tail] = self.call(self.fields, Direction::Forward, [pair, 0, 0])?;
        Ok((head, tail))
    }

    /// `uncall fields`: gives up `head` and `tail`, which must be those of the pair.
    pub fn unfields(&mut self, pair: Word, head: Word, tail: Word) -> Result<(), HeapError> {
        self.call(self.fields, Direction::Backward, [pair, head, tail]).map(drop)
    }

    /// Puts words in a subroutine's variables, runs it, and takes out what they then hold.
    fn call<const N: usize>(
        &mut self,
        (subroutine, variables): (Subroutine, [Variable; N]),
        direction: Direction,
        words: [Word; N],
    ) -> Result<[Word; N], HeapError> {
        for (variable, word) in variables.into_iter().zip(words) {
            self.machine[variable] = word;
        }
        self.machine.call(subroutine, direction, &mut Streams::default())?;
        Ok(variables.map(|variable| mem::take(&mut self.machine[variable])))
    }

    /// The node at an address.
    pub fn node(&self, address: Word) -> Node {
        let [count, head, tail, next] = array::from_fn(|field| match 4 * field as Word {
            offset if offset < self.design.node_bytes() => {
                self.machine.memory.get(address.wrapping_add(offset))
            }
            _ => 0,
        });
        Node { count, head, tail, next }
    }

    /// The address of every node, in order.
    pub fn addresses(&self) -> impl Iterator<Item = Word> + use<> {
        let range = self.machine.get("heapStart")..self.machine.get("heapEnd");
        range.step_by(self.design.node_bytes() as usize)
    }

    /// The nodes that are not all zeros, by address. This takes no time for pages never written.
    pub fn nodes(&self) -> BTreeMap<Word, Node> {
        let range = self.machine.get("heapStart")..self.machine.get("heapEnd");
        let written = self.machine.memory.words().filter(|(address, _)| range.contains(address));
        let starts = written.map(|(at, _)| at - (at - range.start) % self.design.node_bytes());
        starts.dedup().map(|address| (address, self.node(address))).collect()
    }
}
