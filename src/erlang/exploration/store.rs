//! Keeps one copy of each term, process and channel, so that a state is a row of numbers.

use std::borrow::Borrow;
use std::collections::VecDeque;
use std::hash::Hash;
use std::mem::{Discriminant, discriminant, take};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::erlang::machine::{Liveness, Machine};
use crate::erlang::processes::{Address, Extra, Next, Node, Process, Signal, Ties};
use crate::erlang::term::{Label, Pid, Term};

/// Two things of one kind are equal exactly when they have the same number.
type Number = u32;

/// Numbers things in the order in which they are first seen.
struct Numbers<K>(FxHashMap<K, Number>);

impl<K> Default for Numbers<K> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<K: Hash + Eq> Numbers<K> {
    fn of<Q: Hash + Eq + ToOwned<Owned = K> + ?Sized>(&mut self, thing: &Q) -> Number
    where
        K: Borrow<Q>,
    {
        let next = self.0.len() as Number;
        self.0
            .get(thing)
            .copied()
            .unwrap_or_else(|| *self.0.entry(thing.to_owned()).or_insert(next))
    }
}

/// A term with numbers for its parts.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Shape {
    Leaf(Term),
    Branch(Discriminant<Term>, Option<Label>, SmallVec<[Number; 4]>),
}

/// The terms, each made of parts that are kept here too.
#[derive(Default)]
struct Terms {
    shapes: Numbers<Shape>,
    kept: Vec<Term>,
    by_address: FxHashMap<usize, Number>,
    /// The parts of the term at hand that have been seen, lest shared ones be walked again.
    seen: FxHashMap<usize, Number>,
}

impl Terms {
    /// Puts the kept copy in place of a term. It takes time for the parts that are not kept ones.
    fn share(&mut self, term: &mut Term) -> Number {
        let number = term.fold(self, Self::known, Self::keep);
        if !self.seen.is_empty() {
            self.seen = FxHashMap::default();
        }
        *term = self.kept[number as usize].clone();
        number
    }

    fn known(&mut self, term: &Term) -> Option<Number> {
        let address = term.address()?;
        self.by_address.get(&address).or_else(|| self.seen.get(&address)).copied()
    }

    fn keep(&mut self, term: &Term, parts: &[Number]) -> Number {
        let label = term.as_closure().map(|closure| closure.label);
        let number = self.shapes.of(&match term.address() {
            None => Shape::Leaf(term.clone()),
            Some(_) => Shape::Branch(discriminant(term), label, parts.into()),
        });
        if number as usize == self.kept.len() {
            let copy = term.with_parts(parts.iter().map(|part| self.kept[*part as usize].clone()));
            self.by_address.extend(copy.address().map(|address| (address, number)));
            self.kept.push(copy);
        }
        self.seen.extend(term.address().map(|address| (address, number)));
        number
    }
}

/// The kept copies of what a node holds by a counted pointer.
struct Shared<T> {
    rows: Numbers<Vec<Number>>,
    kept: Vec<Rc<T>>,
    by_address: FxHashMap<*const T, Number>,
}

impl<T> Default for Shared<T> {
    fn default() -> Self {
        Self { rows: Numbers::default(), kept: Vec::new(), by_address: FxHashMap::default() }
    }
}

impl<T: Clone> Shared<T> {
    /// Puts the kept copy in place of a thing. Only one that has changed is described again.
    fn share(&mut self, thing: &mut Rc<T>, describe: impl FnOnce(&mut T) -> Vec<Number>) -> Number {
        if let Some(number) = self.by_address.get(&Rc::as_ptr(thing)) {
            return *number;
        }
        let number = self.rows.of(&describe(Rc::make_mut(thing))[..]);
        if number as usize == self.kept.len() {
            self.by_address.insert(Rc::as_ptr(thing), number);
            self.kept.push(Rc::clone(thing));
        }
        *thing = Rc::clone(&self.kept[number as usize]);
        number
    }
}

/// What processes and channels are made of.
#[derive(Default)]
pub(super) struct Parts {
    pub liveness: Liveness,
    terms: Terms,
    controls: Numbers<Vec<usize>>,
    ties: Numbers<Ties>,
    extras: Numbers<Extra>,
    signals: Numbers<Signal>,
    timers: Numbers<(Pid, Address, u64)>,
}

/// All that has been seen of the states of one program.
#[derive(Default)]
pub(super) struct Store<'p> {
    pub parts: Parts,
    processes: Shared<Process<'p>>,
    channels: Shared<VecDeque<Signal>>,
}

impl Parts {
    /// The row of a machine.
    pub fn machine(&mut self, machine: &mut Machine) -> Vec<Number> {
        machine.forget_dead(&mut self.liveness);
        let control = self.controls.of(&machine.control().collect::<Vec<_>>()[..]);
        let terms = machine.terms_mut().iter_mut().map(|term| self.terms.share(term));
        std::iter::once(control).chain(terms).collect()
    }

    fn process(&mut self, process: &mut Process) -> Vec<Number> {
        let Process { pid, machine, next, mailbox, ties, dictionary, extra } = process;
        let mut row = match next {
            Next::Spin => vec![0],
            Next::Halt(_) => vec![1],
            Next::End(Ok(_)) => vec![2],
            Next::Exiting(reason) => vec![3, self.terms.share(reason)],
            _ => [vec![4], self.machine(machine)].concat(),
        };
        let mut stored = Term::Map(take(dictionary));
        row.extend([number(*pid), self.ties.of(ties), self.extras.of(extra)]);
        row.extend([self.terms.share(&mut stored), mailbox.cursor as _, mailbox.searching.into()]);
        *dictionary = stored.as_map().cloned().unwrap_or_default();
        row.extend(mailbox.messages.iter_mut().map(|message| self.terms.share(message)));
        row
    }

    fn signal(&mut self, signal: &mut Signal) -> [Number; 2] {
        let mut payload = signal.payload_mut().map(take).unwrap_or_default();
        let row = [self.signals.of(signal), self.terms.share(&mut payload)];
        if let Some(place) = signal.payload_mut() {
            *place = payload;
        }
        row
    }
}

impl<'p> Store<'p> {
    /// The row of a node, which now holds the kept copies.
    pub fn node(&mut self, node: &mut Node<'p>) -> Vec<Number> {
        let Self { parts, processes, channels } = self;
        let mut row = vec![node.pool.len() as Number, node.timers.len() as _, node.unique as _];
        for process in node.pool.values_mut() {
            row.push(processes.share(process, |process| parts.process(process)));
        }
        for (timer, running) in &mut node.timers {
            row.push(parts.timers.of(&(*timer, running.to, running.due)));
            row.push(parts.terms.share(&mut running.message));
        }
        for ((to, from), channel) in &mut node.ether {
            let signals = channels.share(channel, |channel| {
                channel.iter_mut().flat_map(|signal| parts.signal(signal)).collect()
            });
            row.extend([number(*to), number(*from), signals]);
        }
        let mut persistent = Term::Map(node.persistent.clone());
        row.push(parts.terms.share(&mut persistent));
        node.persistent = persistent.as_map().cloned().unwrap_or_default();
        row
    }
}

fn number(pid: Pid) -> Number {
    pid.0 as Number
}
