//! A node: the processes, the timers, and the signals on their way.

use std::collections::{BTreeMap, VecDeque};
use std::mem::replace;
use std::rc::Rc;

use itertools::Itertools;
use smallvec::SmallVec;

use super::process::{Action, Next, Process, Step};
use super::receive::Receive;
use super::rule::{Global, Local, Rule};
use super::timers::Running;
use super::{FIRST, Request, Service, Signal, Stream, World};
use crate::erlang::atom::Atom;
use crate::erlang::builtins::Builtin;
use crate::erlang::exception::Class;
use crate::erlang::machine::{Machine, Stop};
use crate::erlang::outcome::Outcome;
use crate::erlang::term::{Map, Pid, Ref, Term};

/// ⟨Π, Δ⟩. A clone shares every process and channel until one of the two changes it.
#[derive(Clone, Default)]
pub struct Node<'p> {
    pub(in crate::erlang) pool: BTreeMap<Pid, Rc<Process<'p>>>,
    pub(in crate::erlang) timers: BTreeMap<Pid, Running>,
    /// The channels that are not empty, by receiver and then sender.
    pub(in crate::erlang) ether: BTreeMap<(Pid, Pid), Rc<VecDeque<Signal>>>,
    /// An index of the processes' ties.
    pub(super) names: BTreeMap<Atom, Pid>,
    /// Another.
    pub(super) aliases: BTreeMap<Ref, Pid>,
    pub(in crate::erlang) persistent: Map,
    /// The last monotonic `unique_integer`.
    pub(in crate::erlang) unique: i64,
}

/// The label of a step of a node. At most one step has a given label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// This process takes a step of its own.
    Acts(Pid),
    /// The first signal of a channel arrives.
    Arrives {
        /// The sender.
        from: Pid,
        /// The receiver.
        to: Pid,
    },
    /// This process times out, or this timer fires.
    Expires(Pid),
}

/// What a process can do.
#[derive(Clone, Copy)]
pub enum Status<'a> {
    /// Take sequential steps.
    Computing,
    /// Take the step of an effect.
    Ready,
    /// Nothing until its own signals to some process have arrived.
    Held,
    /// Nothing until a message arrives, or it times out after this many milliseconds.
    Waiting(Option<u32>),
    /// Take sequential steps for ever.
    Spinning,
    /// Nothing, for this reason.
    Halted(&'a Stop),
    /// Nothing: there is no such process.
    Gone,
}

/// What happened in a step.
pub struct Event {
    /// The rule.
    pub rule: Rule,
    /// The signal that arrived.
    pub arrived: Option<Signal>,
    /// The signals that were sent, with their receivers.
    pub sent: SmallVec<[(Pid, Signal); 1]>,
    /// The number that `fresh` gave.
    pub named: Option<u64>,
    /// The fate of the process, if it ended.
    pub ended: Option<Outcome>,
    /// What the process wrote.
    pub written: Option<(Stream, String)>,
}

impl Move {
    /// The process or timer at which it happens.
    pub fn agent(self) -> Pid {
        let (Self::Acts(agent) | Self::Arrives { to: agent, .. } | Self::Expires(agent)) = self;
        agent
    }
}

impl<'p> Node<'p> {
    /// A node with one process.
    pub fn new(machine: Machine<'p>) -> Self {
        let mut node = Self::default();
        node.admit(FIRST, machine);
        node
    }

    /// Adds a process that no other has spawned.
    pub(in crate::erlang) fn admit(&mut self, pid: Pid, machine: Machine<'p>) {
        self.pool.insert(pid, Rc::new(Process::new(pid, machine)));
    }

    /// The processes, in the order of their pids.
    pub fn processes(&self) -> impl Iterator<Item = &Process<'p>> {
        self.pool.values().map(|process| &**process)
    }

    /// The process with this pid, even if it is exiting.
    pub fn process(&self, pid: Pid) -> Option<&Process<'p>> {
        self.pool.get(&pid).map(|process| &**process)
    }

    pub(in crate::erlang) fn process_mut(&mut self, pid: Pid) -> &mut Process<'p> {
        Rc::make_mut(self.pool.get_mut(&pid).expect("only a process of the pool takes steps"))
    }

    pub(super) fn living(&self, pid: Pid) -> Option<&Process<'p>> {
        self.process(pid).filter(|process| process.is_alive())
    }

    /// The book's `alive`.
    pub(super) fn is_alive(&self, pid: Pid) -> bool {
        self.living(pid).is_some()
    }

    /// The channels to a process, each with its sender.
    pub(in crate::erlang) fn channels_to(
        &self,
        to: Pid,
    ) -> impl Iterator<Item = (Pid, &VecDeque<Signal>)> {
        let channels = self.ether.range((to, Pid(0))..=(to, Pid(u64::MAX)));
        channels.map(|((_, from), signals)| (*from, &**signals))
    }

    /// Every process, timer and receiver of a signal, in order.
    pub(in crate::erlang) fn agents(&self) -> impl Iterator<Item = Pid> {
        let receivers = self.ether.keys().map(|(to, _)| to);
        self.pool.keys().merge(self.timers.keys()).merge(receivers).dedup().copied()
    }

    /// What a process can do.
    pub fn status(&self, pid: Pid) -> Status<'_> {
        let Some(process) = self.process(pid) else { return Status::Gone };
        let in_flight = |to: Pid| self.ether.contains_key(&(to, pid)) && self.is_alive(to);
        let mailbox = &process.mailbox;
        match &process.next {
            _ if self.is_held(process) => Status::Held,
            Next::Compute => Status::Computing,
            Next::Spin => Status::Spinning,
            Next::Halt(stop) => Status::Halted(stop),
            Next::Receive(Receive::Wait(time)) if !mailbox.has_news() => Status::Waiting(*time),
            Next::Receive(Receive::Next | Receive::Remove) if mailbox.unseen().is_none() => {
                Status::Halted(&Stop::Stuck)
            }
            Next::Ask(_, Request::Hibernate(_)) if mailbox.messages.is_empty() => {
                Status::Waiting(None)
            }
            Next::Ask(_, request) if inspected(request).is_some_and(in_flight) => Status::Held,
            _ => Status::Ready,
        }
    }

    /// The book's `is_held`.
    fn is_held(&self, process: &Process) -> bool {
        let Some(own) = self.ether.get(&(process.pid, process.pid)) else { return false };
        let can_wait = |signal: &Signal| matches!(signal, Signal::Via(..) | Signal::Down(..));
        process.is_alive()
            && (matches!(process.next, Next::Receive(Receive::Peek)) || !own.iter().all(can_wait))
    }

    /// Whether the node has a step with this label that is not a sequential one.
    pub fn allows(&self, step: Move) -> bool {
        match step {
            Move::Acts(pid) => matches!(self.status(pid), Status::Ready),
            Move::Arrives { from, to } => {
                self.ether.contains_key(&(to, from))
                    && self.process(to).is_none_or(Process::is_alive)
            }
            Move::Expires(pid) => {
                self.timers.contains_key(&pid)
                    || matches!(self.status(pid), Status::Waiting(Some(_)))
            }
        }
    }

    /// Every move that it allows.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let own = self.pool.keys().flat_map(|pid| [Move::Acts(*pid), Move::Expires(*pid)]);
        let arrivals = self.ether.keys().map(|&(to, from)| Move::Arrives { from, to });
        let timers = self.timers.keys().copied().map(Move::Expires);
        own.chain(arrivals).chain(timers).filter(|step| self.allows(*step))
    }

    /// Takes a move that it allows.
    pub fn take(&mut self, step: Move, world: &mut World) -> Event {
        match step {
            Move::Acts(pid) => self.act(pid, world),
            Move::Arrives { from, to } => self.deliver(from, to),
            Move::Expires(pid) => match self.timers.remove(&pid) {
                Some(timer) => self.fire(pid, timer),
                // [core.node.timeout]
                None => self.process_mut(pid).time_out().into(),
            },
        }
    }

    fn act(&mut self, pid: Pid, world: &mut World) -> Event {
        let process = self.process_mut(pid);
        match replace(&mut process.next, Next::Compute) {
            Next::Receive(primop) => process.receive(primop).0.into(),
            Next::Ask(builtin, request) => self.ask(pid, builtin, request, world),
            // [core.process.refuse]
            Next::Refuse(exception) => {
                process.raise(*exception);
                Local::Refuse.into()
            }
            Next::End(result) => {
                let fate = match &result {
                    Ok(value) => Outcome::Value(value.clone()),
                    Err(raised) => Outcome::Exception(raised.class, raised.reason.clone()),
                };
                Event { ended: Some(fate), ..process.end(result).0.into() }
            }
            Next::Exiting(reason) => self.exit(pid, &reason),
            Next::Compute | Next::Spin | Next::Halt(_) => unreachable!("the move is not allowed"),
        }
    }

    fn ask(
        &mut self,
        pid: Pid,
        builtin: &'static Builtin,
        request: Request,
        world: &mut World,
    ) -> Event {
        let ended_alias = match request {
            Request::Unalias(alias) | Request::Unwatch { monitor: alias, .. } => Some(alias),
            _ => None,
        };
        let process = self.process_mut(pid);
        let made = process.extra.made;
        let mut event = match process.serve(request, world) {
            Ok(step) => self.lift(pid, step),
            Err(request) => self.serve(pid, builtin, request, world),
        };
        if self.pool[&pid].extra.made != made {
            event.named = Some(world.names.latest());
        }
        if let Some(alias) = ended_alias.or(event.named.map(Ref)) {
            self.index_alias(pid, alias);
        }
        event
    }

    /// The step of the node for a step of a process.
    fn lift(&mut self, pid: Pid, (rule, action): Step<'p>) -> Event {
        match action {
            // [core.node.internal]
            Action::Tau => rule.into(),
            // [core.node.send]
            Action::Send(to, signal) => self.post(rule.into(), pid, [(to, signal)]),
            // [core.node.spawn]
            Action::Spawn(child) => {
                self.pool.insert(child.pid, child.into());
                rule.into()
            }
        }
    }

    /// The rules for the requests that a process cannot serve by itself.
    fn serve(
        &mut self,
        pid: Pid,
        builtin: &'static Builtin,
        request: Request,
        world: &mut World,
    ) -> Event {
        let event = match request {
            Request::Tell { to, message, result } => self.tell(pid, to, message, result),
            Request::Register(name, holder) => self.register(pid, name, holder),
            Request::Unregister(name) => self.unregister(pid, name),
            Request::Whereis(name) => Some(self.whereis(pid, name)),
            Request::LinkTo(other) => Some(self.link(pid, other, builtin)),
            Request::Watch(target, watch) => Some(self.monitor(pid, target, *watch, world)),
            Request::StartTimer(timer) => Some(self.start_timer(pid, *timer, world)),
            Request::CancelTimer(timer, reply) => {
                Some(self.cancel_timer(pid, timer, reply, world.now))
            }
            Request::Service(service) => Some(self.service(pid, builtin, service, world)),
            // [core.node.is-alive]
            Request::IsAlive(other) => {
                let is_alive = self.is_alive(other);
                self.process_mut(pid).give(is_alive);
                Some(Global::IsAlive.into())
            }
            _ => unreachable!("the process has served it"),
        };
        event.unwrap_or_else(|| self.refuse(pid, builtin))
    }

    // [core.node.exit]
    fn exit(&mut self, pid: Pid, reason: &Term) -> Event {
        let process = self.pool.remove(&pid).expect("it took the step");
        // Another process may have taken the name since this one ended.
        if let Some(name) = process.ties.name.filter(|name| self.names.get(name) == Some(&pid)) {
            self.names.remove(&name);
        }
        for alias in process.ties.aliases.keys() {
            self.aliases.remove(alias);
        }
        self.post(Global::Exit.into(), pid, process.notices(reason))
    }

    fn deliver(&mut self, from: Pid, to: Pid) -> Event {
        let signal = self.withdraw(from, to);
        let Some(process) = self.pool.get_mut(&to).map(Rc::make_mut) else {
            // [core.node.bounce]
            let answer = signal.bounce().map(|answer| (from, answer));
            return self.post(Event { arrived: Some(signal), ..Global::Bounce.into() }, to, answer);
        };
        // [core.node.arrive]
        let mut event = Event::from(process.arrive(from, signal.clone()));
        if let Next::Exiting(reason) = &process.next {
            event.ended = Some(Outcome::Exception(Class::Exit, reason.clone()));
        }
        if let Signal::Via(alias, _) | Signal::Down(alias, _) = signal {
            self.index_alias(to, alias);
        }
        let answer = signal.receipt().map(|answer| (from, answer));
        event.arrived = Some(signal);
        self.post(event, to, answer)
    }

    /// The book's `post`, for each of these signals.
    pub(super) fn post(
        &mut self,
        mut event: Event,
        from: Pid,
        signals: impl IntoIterator<Item = (Pid, Signal)>,
    ) -> Event {
        for (to, signal) in signals {
            Rc::make_mut(self.ether.entry((to, from)).or_default()).push_back(signal.clone());
            event.sent.push((to, signal));
        }
        event
    }

    /// The book's `withdraw`: takes the first signal out of a channel.
    pub(in crate::erlang) fn withdraw(&mut self, from: Pid, to: Pid) -> Signal {
        let mut channel = self.ether.remove(&(to, from)).expect("the move is allowed");
        let signal = Rc::make_mut(&mut channel).pop_front().expect("no channel is empty");
        if !channel.is_empty() {
            self.ether.insert((to, from), channel);
        }
        signal
    }

    fn index_alias(&mut self, owner: Pid, alias: Ref) {
        if self.pool[&owner].ties.aliases.contains_key(&alias) {
            self.aliases.insert(alias, owner);
        } else if self.aliases.get(&alias) == Some(&owner) {
            self.aliases.remove(&alias);
        }
    }
}

/// The process that a request looks into, which the caller's signals must reach first.
pub(in crate::erlang) fn inspected(request: &Request) -> Option<Pid> {
    match request {
        Request::IsAlive(pid)
        | Request::Service(
            Service::ProcessInfo(pid, _) | Service::SetGroupLeader { of: pid, .. },
        ) => Some(*pid),
        _ => None,
    }
}

impl From<Rule> for Event {
    fn from(rule: Rule) -> Self {
        Self { rule, arrived: None, sent: SmallVec::new(), named: None, ended: None, written: None }
    }
}

impl From<Local> for Event {
    fn from(rule: Local) -> Self {
        Rule::Local(rule).into()
    }
}

impl From<Global> for Event {
    fn from(rule: Global) -> Self {
        Rule::Global(rule).into()
    }
}
