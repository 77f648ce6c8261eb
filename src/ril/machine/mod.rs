//! The machine. It runs in either direction, and holds nothing but the current state.

mod dispatch;
mod execute;
mod fault;
mod inline;
mod link;
mod memory;
mod observe;
mod op;

use std::collections::VecDeque;
use std::ops::{ControlFlow, Index, IndexMut};
use std::sync::Arc;

use itertools::Itertools;

use self::dispatch::NEAR_SLOTS;
use self::execute::Stop;
pub use self::fault::{Call, Cause, Fault};
pub use self::link::Code;
pub use self::memory::Memory;
pub(super) use self::observe::Point;
pub use self::observe::Step;
use self::op::{Address, Slot};
use super::syntax::Name;
use super::{Direction, Word};

/// Where `read` and `write` get and put their words.
pub trait Channel {
    /// The next word of input, if there is one.
    fn read(&mut self) -> Option<Word>;

    /// Takes a word of output, or stops the machine.
    fn write(&mut self, word: Word) -> ControlFlow<()>;
}

/// Input and output that are held in memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streams {
    /// What is still to be read.
    pub input: VecDeque<Word>,
    /// What has been written, oldest first.
    pub output: Vec<Word>,
}

impl Channel for Streams {
    fn read(&mut self) -> Option<Word> {
        self.input.pop_front()
    }

    fn write(&mut self, word: Word) -> ControlFlow<()> {
        self.output.push(word);
        ControlFlow::Continue(())
    }
}

/// How much a machine may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Calls in progress.
    pub depth: usize,
    /// Instructions counted.
    pub steps: u64,
}

impl Limits {
    /// Room for any ordinary program, and no bound on time.
    pub const DEFAULT: Self = Self { depth: 20_000_000, steps: u64::MAX };
}

/// One of the [`Limits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// [`Limits::depth`]
    Depth,
    /// [`Limits::steps`]
    Steps,
}

impl Limit {
    /// Says that it has been passed, and how to raise it.
    pub fn explain(self, limits: &Limits) -> String {
        match self {
            Self::Depth => {
                format!("calls are nested over {} deep; raise --max-depth", limits.depth)
            }
            Self::Steps => format!("the run is over {} steps; raise --max-steps", limits.steps),
        }
    }
}

/// A variable of one machine, looked up once so that `machine[variable]` is quick.
#[derive(Clone, Copy, Debug)]
pub struct Variable(Slot);

/// A subroutine of one machine, looked up once.
#[derive(Clone, Copy, Debug)]
pub struct Subroutine([[Address; 2]; 2]);

/// A program with its variables, memory and call stack.
#[derive(Clone, Debug)]
pub struct Machine {
    code: Arc<Code>,
    slots: Vec<Word>,
    /// The store.
    pub memory: Memory,
    /// The calls in progress.
    stack: Vec<Address>,
    at: Address,
    /// The return that ends the run.
    finish: Address,
    instructions: u64,
    limits: Limits,
}

impl Machine {
    /// A machine in which every word is zero.
    pub fn new(code: Arc<Code>) -> Self {
        Self::with_limits(code, Limits::DEFAULT)
    }

    /// The same, with other limits.
    pub fn with_limits(code: Arc<Code>, limits: Limits) -> Self {
        let mut slots = vec![0; code.slots.len().max(NEAR_SLOTS)];
        slots[..code.slots.len()].copy_from_slice(&code.slots);
        let memory = Memory::default();
        Self { code, slots, memory, stack: Vec::new(), at: 0, finish: 0, instructions: 0, limits }
    }

    /// Runs a subroutine from `begin` to `end`, or backward from `end` to `begin`.
    /// After a fault, the variables and memory are as the faulty instruction found them.
    ///
    /// # Panics
    /// If the program [has](Code::defines) no such subroutine.
    pub fn run(
        &mut self,
        subroutine: &str,
        direction: Direction,
        channel: &mut dyn Channel,
    ) -> Result<(), Box<Fault>> {
        self.call(self.subroutine(subroutine), direction, channel)
    }

    /// Looks a subroutine up, to be [called](Self::call) many times. Panics as [`Self::run`] does.
    pub fn subroutine(&self, name: &str) -> Subroutine {
        Subroutine([Direction::Forward, Direction::Backward].map(|direction| {
            let ends = self.code.ends(name, direction);
            ends.unwrap_or_else(|| panic!("the program has no subroutine `{name}`"))
        }))
    }

    /// Does what [`Self::run`] does.
    pub fn call(
        &mut self,
        subroutine: Subroutine,
        direction: Direction,
        channel: &mut dyn Channel,
    ) -> Result<(), Box<Fault>> {
        self.enter(subroutine, direction);
        match self.execute_all(channel) {
            Stop::Finished => Ok(()),
            stop => Err(self.fault(stop)),
        }
    }

    /// Gets ready to run a subroutine by [steps](Self::step). Panics as [`Self::run`] does.
    pub fn start(&mut self, subroutine: &str, direction: Direction) {
        self.enter(self.subroutine(subroutine), direction);
    }

    fn enter(&mut self, Subroutine(ends): Subroutine, direction: Direction) {
        [self.at, self.finish] = ends[direction as usize];
        self.stack.clear();
    }

    /// The instructions counted in all runs so far.
    pub fn instructions(&self) -> u64 {
        self.instructions
    }

    /// A variable, if the program mentions it.
    pub fn variable(&self, name: &str) -> Option<Variable> {
        self.code.variables.get(name).copied().map(Variable)
    }

    /// The value of a variable. One that the program never mentions is zero.
    pub fn get(&self, name: &str) -> Word {
        self.variable(name).map_or(0, |variable| self[variable])
    }

    /// Sets a variable, if the program mentions it.
    pub fn set(&mut self, name: &str, word: Word) {
        if let Some(variable) = self.variable(name) {
            self[variable] = word;
        }
    }

    /// Each variable and its value, sorted by name.
    pub fn variables(&self) -> impl Iterator<Item = (&Name, Word)> {
        self.code.variables.iter().map(|(name, &slot)| (name, self[Variable(slot)])).sorted()
    }
}

impl Index<Variable> for Machine {
    type Output = Word;

    fn index(&self, Variable(slot): Variable) -> &Word {
        &self.slots[slot as usize]
    }
}

impl IndexMut<Variable> for Machine {
    fn index_mut(&mut self, Variable(slot): Variable) -> &mut Word {
        &mut self.slots[slot as usize]
    }
}
