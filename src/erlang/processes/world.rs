//! What a node is given from outside the rules: fresh names, the time, and somewhere to write.

use rustc_hash::FxHashMap;

use super::FIRST;
use crate::erlang::term::Pid;

/// Where text can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// Standard output.
    Output,
    /// Standard error.
    Error,
}

/// Takes what a program writes.
pub trait Host {
    /// Writes a text, and says whether anybody is still reading.
    fn write(&mut self, stream: Stream, text: &str) -> bool;
}

/// A host that shows nothing.
pub struct Silent;

impl Host for Silent {
    fn write(&mut self, _: Stream, _: &str) -> bool {
        true
    }
}

/// The surroundings of a node.
pub struct World<'w> {
    /// Where new pids and references get their numbers.
    pub names: &'w mut Names,
    /// The monotonic time in nanoseconds.
    pub now: u64,
}

/// The book's `fresh`. Pids, references and timers draw on one supply of numbers.
#[derive(Clone)]
pub struct Names {
    greatest: u64,
    latest: u64,
    /// The number to give next, when a schedule is followed.
    dictated: Option<u64>,
    /// The number of each process's first name, its second and so on, if these are remembered.
    table: Option<FxHashMap<(Pid, u64), u64>>,
}

impl Names {
    /// Numbers in the order in which they are asked for.
    pub fn counted() -> Self {
        Self { greatest: FIRST.0, latest: FIRST.0, dictated: None, table: None }
    }

    /// Numbers that depend on who asks and how often it has asked, so that the order in which
    /// different processes ask leaves no trace.
    pub fn tabled() -> Self {
        Self { table: Some(FxHashMap::default()), ..Self::counted() }
    }

    /// The number for the name that a process makes when it has made `made` before.
    pub(in crate::erlang) fn fresh(&mut self, maker: Pid, made: u64) -> u64 {
        let mut number = self.dictated.take().unwrap_or(self.greatest + 1);
        if let Some(table) = &mut self.table {
            number = *table.entry((maker, made)).or_insert(number);
        }
        (self.greatest, self.latest) = (self.greatest.max(number), number);
        number
    }

    /// What `fresh` gave last.
    pub(super) fn latest(&self) -> u64 {
        self.latest
    }

    pub(in crate::erlang) fn dictate(&mut self, number: Option<u64>) {
        self.dictated = number;
    }
}
