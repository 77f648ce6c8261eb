//! Chooses the moves of one run, and keeps its virtual time.

use std::collections::{BTreeSet, VecDeque};
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::rule::{Global, Local, Rule};
use super::timers::MILLISECOND;
use super::{Event, FIRST, Host, Move, Names, Node, Process, Schedule, Status, Stream, World};
use crate::erlang::exception::Class;
use crate::erlang::machine::{self, Machine, Stop};
use crate::erlang::outcome::{Outcome, Unfinished};
use crate::erlang::run::{Limits, outcome};
use crate::erlang::term::Pid;

/// How many steps a process takes before the next has its turn.
const TURN: u64 = 4_000;
/// The nanoseconds that a step takes.
const STEP: u64 = 10;

/// How a scheduler chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Policy {
    /// Processes take turns, and a signal arrives as soon as it is sent.
    #[default]
    Fair,
    /// Each effect and each arrival is drawn at random, from this seed.
    Random(u64),
}

/// Is shown a run as it goes.
pub trait Watcher<'p> {
    /// Whether it wants to see every sequential step.
    fn wants_steps(&self) -> bool {
        false
    }

    /// A process has taken a sequential step.
    fn computed(&mut self, _: machine::Rule, _: &Process<'p>) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// The node has taken any other step.
    fn moved(&mut self, step: Move, event: &Event, node: &Node<'p>) -> ControlFlow<()>;
}

/// A node that is being run.
pub struct Scheduler<'p, 'a> {
    node: Node<'p>,
    names: Names,
    limits: Limits,
    host: &'a mut dyn Host,
    watchers: Vec<&'a mut dyn Watcher<'p>>,
    random: Option<fastrand::Rng>,
    /// `Acts` for each process that may have something to do, and `Arrives` for each signal.
    agenda: VecDeque<Move>,
    /// The other processes, with the times at which they time out.
    parked: FxHashMap<Pid, Option<u64>>,
    /// Those times, and the timers'.
    alarms: BTreeSet<(u64, Pid)>,
    steps: u64,
    /// The time at which nothing ran.
    idle: u64,
}

/// How a run ends, as an error so that `?` ends it.
type Going<T = ()> = Result<T, Box<Result<Outcome, Unfinished>>>;

fn end<T>(result: Result<Outcome, Unfinished>) -> Going<T> {
    Err(Box::new(result))
}

impl<'p, 'a> Scheduler<'p, 'a> {
    /// A run whose first process has this machine.
    pub fn new(
        machine: Machine<'p>,
        policy: Policy,
        limits: Limits,
        host: &'a mut dyn Host,
    ) -> Self {
        let random = match policy {
            Policy::Fair => None,
            Policy::Random(seed) => Some(fastrand::Rng::with_seed(seed)),
        };
        let (node, names) = (Node::new(machine), Names::counted());
        let (watchers, agenda, parked, alarms) = Default::default();
        Self {
            node,
            names,
            limits,
            host,
            watchers,
            random,
            agenda,
            parked,
            alarms,
            steps: 0,
            idle: 0,
        }
    }

    /// Shows the run to one more watcher.
    pub fn watch(&mut self, watcher: &'a mut dyn Watcher<'p>) {
        self.watchers.push(watcher);
    }

    /// The node as the run has left it.
    pub fn into_node(self) -> Node<'p> {
        self.node
    }

    /// Takes the moves of a schedule, and then its own until the first process ends.
    pub fn run(&mut self, schedule: &Schedule) -> Result<Outcome, Unfinished> {
        let Err(ending) = self.follow(schedule).and_then(|()| self.go_on());
        *ending
    }

    /// The clock stands still meanwhile, as it does in the exploration that wrote the schedule.
    fn follow(&mut self, schedule: &Schedule) -> Going {
        for (&(step, named), number) in schedule.0.iter().zip(1..) {
            if let Move::Acts(pid) | Move::Expires(pid) = step {
                while let Status::Computing = self.node.status(pid) {
                    self.compute(pid, TURN)?;
                }
                self.check_halt(pid)?;
            }
            self.names.dictate(named);
            if !self.node.allows(step) || self.take(step, 0)?.named != named {
                return end(Err(Unfinished::Unschedulable(number, step)));
            }
        }
        Ok(())
    }

    fn go_on(&mut self) -> Going<std::convert::Infallible> {
        self.agenda.extend(self.node.ether.iter().flat_map(|(&(to, from), channel)| {
            std::iter::repeat_n(Move::Arrives { from, to }, channel.len())
        }));
        self.agenda.extend(self.node.pool.keys().copied().map(Move::Acts));
        self.alarms.extend(self.node.timers.iter().map(|(timer, running)| (running.due, *timer)));
        loop {
            self.ring()?;
            let chosen = match &mut self.random {
                Some(random) if !self.agenda.is_empty() => {
                    self.agenda.swap_remove_front(random.usize(..self.agenda.len()))
                }
                _ => self.agenda.pop_front(),
            };
            match chosen {
                Some(Move::Acts(pid)) => self.turn(pid)?,
                Some(arrival) if self.node.allows(arrival) => self.make(arrival)?,
                Some(arrival) => self.agenda.push_back(arrival),
                None => return end(Ok(Outcome::Deadlock)),
            }
        }
    }

    fn now(&self) -> u64 {
        self.idle.saturating_add(self.steps * STEP)
    }

    /// Lets what is due expire. With nothing else to do, it moves the clock on to the next alarm.
    fn ring(&mut self) -> Going {
        while let Some(&(due, agent)) = self.alarms.first()
            && (due <= self.now() || self.agenda.is_empty())
        {
            self.alarms.pop_first();
            if self.node.allows(Move::Expires(agent)) {
                self.idle += due.saturating_sub(self.now());
                self.make(Move::Expires(agent))?;
            }
        }
        Ok(())
    }

    fn turn(&mut self, pid: Pid) -> Going {
        let last = self.steps + TURN;
        while self.steps < last {
            match self.node.status(pid) {
                Status::Computing => self.compute(pid, last - self.steps)?,
                Status::Ready => {
                    self.make(Move::Acts(pid))?;
                    if self.random.is_some() {
                        break;
                    }
                }
                Status::Held | Status::Spinning => break,
                Status::Waiting(time) => {
                    self.park(pid, time);
                    return Ok(());
                }
                Status::Halted(_) => {
                    self.park(pid, None);
                    return self.check_halt(pid);
                }
                Status::Gone => return Ok(()),
            }
        }
        self.agenda.push_back(Move::Acts(pid));
        Ok(())
    }

    fn park(&mut self, pid: Pid, time: Option<u32>) {
        let deadline = time.map(|time| {
            let due = self.now().saturating_add(u64::from(time) * MILLISECOND);
            *self.node.process_mut(pid).mailbox.deadline.get_or_insert(due)
        });
        self.alarms.extend(deadline.map(|due| (due, pid)));
        self.parked.insert(pid, deadline);
    }

    fn wake(&mut self, pid: Pid) {
        if let Some(deadline) = self.parked.remove(&pid) {
            deadline.map(|due| self.alarms.remove(&(due, pid)));
            self.agenda.push_back(Move::Acts(pid));
        }
    }

    /// Ends the run if a process has halted, unless it is only another process that is stuck.
    fn check_halt(&self, pid: Pid) -> Going {
        match self.node.status(pid) {
            Status::Halted(Stop::Stuck | Stop::Values(_)) if pid != FIRST => Ok(()),
            Status::Halted(stop) => end(outcome(stop.clone())),
            _ => Ok(()),
        }
    }

    fn compute(&mut self, pid: Pid, fuel: u64) -> Going {
        let process = self.node.process_mut(pid);
        if self.watchers.iter().any(|watcher| watcher.wants_steps()) {
            let Some(rule) = process.compute_one() else { return Ok(()) };
            self.limits.check(self.steps, &process.machine).or_else(|limit| end(Err(limit)))?;
            self.steps += 1;
            return heed(self.watchers.iter_mut().try_for_each(|it| it.computed(rule, process)));
        }
        self.limits.check(self.steps, &process.machine).or_else(|limit| end(Err(limit)))?;
        let fuel = fuel.min(self.limits.steps - self.steps);
        let mut left = fuel;
        process.compute(&mut left);
        self.steps += fuel - left;
        Ok(())
    }

    /// Takes a move, and plans what follows from it.
    fn make(&mut self, step: Move) -> Going {
        let (agent, event) = (step.agent(), self.take(step, self.now())?);
        match (event.rule, event.named.map(Pid)) {
            (Rule::Local(Local::Spawn), Some(child)) => self.agenda.push_back(Move::Acts(child)),
            (Rule::Global(Global::TimerStart), Some(timer)) => {
                self.alarms.insert((self.node.timers[&timer].due, timer));
            }
            _ if step != Move::Acts(agent) => self.wake(agent),
            _ => {}
        }
        for &(to, _) in &event.sent {
            let arrival = Move::Arrives { from: agent, to };
            match self.random.is_none() && self.node.allows(arrival) {
                true => self.make(arrival)?,
                false => self.agenda.push_back(arrival),
            }
        }
        Ok(())
    }

    /// Takes a move, and shows it to those who should see it.
    fn take(&mut self, step: Move, now: u64) -> Going<Event> {
        let mut event = self.node.take(step, &mut World { names: &mut self.names, now });
        heed(self.watchers.iter_mut().try_for_each(|it| it.moved(step, &event, &self.node)))?;
        match event.ended.take() {
            Some(fate) if step.agent() == FIRST => return end(Ok(fate)),
            Some(fate @ Outcome::Exception(Class::Error | Class::Throw, _)) => {
                let fate = spec_runner::clipped(fate, 2000);
                let report = format!("process <0.{}.0> ended with {fate}\n", step.agent().0);
                event.written = Some((Stream::Error, report));
            }
            _ => {}
        }
        match &event.written {
            Some((stream, text)) if !self.host.write(*stream, text) => {
                end(Err(Unfinished::Abandoned))
            }
            _ => Ok(event),
        }
    }
}

fn heed(answer: ControlFlow<()>) -> Going {
    if answer.is_break() { end(Err(Unfinished::Abandoned)) } else { Ok(()) }
}
