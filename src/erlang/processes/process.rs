//! One process, and the steps that it takes by itself.

use std::collections::{BTreeMap, BTreeSet};

use super::monitors::Watching;
use super::receive::{Mailbox, Receive};
use super::rule::Local;
use super::{Address, AliasMode, Call, OUTSIDE, Request, Signal, Watch, World};
use crate::erlang::atom::{Atom, atom};
use crate::erlang::builtins::{Body, Builtin, Fault};
use crate::erlang::exception::{Class, Exception};
use crate::erlang::machine::{self, Effect, Machine, Stop};
use crate::erlang::syntax::{FunName, Mfa};
use crate::erlang::term::{Map, Pid, Ref, Term};

/// `Proc(j, C, Q, T)`, or `Exiting(j, v, T)`.
#[derive(Clone)]
pub struct Process<'p> {
    pub(in crate::erlang) pid: Pid,
    pub(in crate::erlang) machine: Machine<'p>,
    pub(in crate::erlang) next: Next,
    pub(in crate::erlang) mailbox: Mailbox,
    pub(in crate::erlang) ties: Ties,
    pub(in crate::erlang) dictionary: Map,
    pub(in crate::erlang) extra: Extra,
}

/// What the machine's redex comes to.
#[derive(Clone)]
pub(in crate::erlang) enum Next {
    /// Sequential steps, as far as is known.
    Compute,
    /// Sequential steps for ever.
    Spin,
    /// A call of this built-in, which asks for this.
    Ask(&'static Builtin, Request),
    /// A call of a built-in with the wrong arguments, which raises this.
    Refuse(Box<Exception>),
    Receive(Receive),
    /// No frame is left, and this is the result.
    End(Result<Term, Box<Exception>>),
    /// No rule applies.
    Halt(Box<Stop>),
    /// The process has ended with this reason, and is yet to tell others.
    Exiting(Term),
}

/// The book's set `T`, but for the dictionary.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(in crate::erlang) struct Ties {
    pub trapping: bool,
    pub name: Option<Atom>,
    pub linked: BTreeSet<Pid>,
    pub unlinking: BTreeMap<Pid, Ref>,
    pub watching: BTreeMap<Ref, Watching>,
    pub watched: BTreeSet<(Pid, Ref)>,
    pub aliases: BTreeMap<Ref, AliasMode>,
}

/// What the rules leave out.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::erlang) struct Extra {
    /// How many names the process has made.
    pub made: u64,
    pub parent: Option<Pid>,
    pub leader: Pid,
    pub initial_call: Option<Mfa>,
    pub flags: BTreeMap<Atom, Term>,
}

/// The label of a step that a process takes of its own accord.
pub(in crate::erlang) enum Action<'p> {
    Tau,
    Send(Pid, Signal),
    Spawn(Box<Process<'p>>),
}

/// A local step: its rule and its label.
pub(super) type Step<'p> = (Local, Action<'p>);

impl<'p> Process<'p> {
    pub(in crate::erlang) fn new(pid: Pid, machine: Machine<'p>) -> Self {
        let flags = BTreeMap::new();
        let extra = Extra { made: 0, parent: None, leader: OUTSIDE, initial_call: None, flags };
        let (mailbox, ties, dictionary) = Default::default();
        Self { pid, machine, next: Next::Compute, mailbox, ties, dictionary, extra }
    }

    /// Its pid.
    pub fn pid(&self) -> Pid {
        self.pid
    }

    /// Its configuration.
    pub fn machine(&self) -> &Machine<'p> {
        &self.machine
    }

    /// Its registered name.
    pub fn name(&self) -> Option<Atom> {
        self.ties.name
    }

    /// Its messages, the oldest first.
    pub fn messages(&self) -> impl ExactSizeIterator<Item = &Term> {
        self.mailbox.messages.iter()
    }

    pub(in crate::erlang) fn is_alive(&self) -> bool {
        !matches!(self.next, Next::Exiting(_))
    }

    /// Takes sequential steps until the machine stops or the fuel is gone.
    // [core.process.compute]
    pub(in crate::erlang) fn compute(&mut self, fuel: &mut u64) {
        if let Some(stop) = self.machine.run(fuel) {
            self.stop(stop);
        }
    }

    /// Takes one sequential step, unless the machine stops.
    pub(in crate::erlang) fn compute_one(&mut self) -> Option<machine::Rule> {
        self.machine.step().map_err(|stop| self.stop(stop)).ok()
    }

    fn stop(&mut self, stop: Stop) {
        self.next = match stop {
            Stop::Effect(effect @ Effect::Builtin(builtin)) => {
                request(builtin, self.machine.arguments(effect))
            }
            Stop::Effect(effect @ Effect::Receive(primop)) => {
                Next::Receive(Receive::new(primop, self.machine.arguments(effect)))
            }
            Stop::Values(mut values) if values.len() == 1 => Next::End(Ok(values.swap_remove(0))),
            Stop::Exception(exception) => Next::End(Err(Box::new(exception))),
            stop => Next::Halt(Box::new(stop)),
        };
    }

    /// The book's `give`.
    pub(in crate::erlang) fn give(&mut self, value: impl Into<Term>) {
        self.machine.resume([value.into()]);
        self.next = Next::Compute;
    }

    pub(super) fn raise(&mut self, exception: Exception) {
        self.machine.resume_raising(exception);
        self.next = Next::Compute;
    }

    /// The book's `fail`, and what comes of any other fault of the built-in in focus.
    pub(super) fn fail(&mut self, builtin: &'static Builtin, fault: Fault) {
        match refusal(builtin, self.machine.arguments(Effect::Builtin(builtin)), fault) {
            Next::Refuse(exception) => self.raise(*exception),
            halt => self.next = halt,
        }
    }

    /// The book's `fresh`.
    pub(super) fn fresh(&mut self, world: &mut World) -> u64 {
        self.extra.made += 1;
        world.names.fresh(self.pid, self.extra.made - 1)
    }

    /// Gives a value by a rule that involves nobody else.
    pub(super) fn quietly(&mut self, rule: Local, value: impl Into<Term>) -> Step<'p> {
        self.give(value);
        (rule, Action::Tau)
    }

    /// The step for a request, or the request again if only the node can serve it.
    pub(super) fn serve(
        &mut self,
        request: Request,
        world: &mut World,
    ) -> Result<Step<'p>, Request> {
        Ok(match request {
            // [core.process.self]
            Request::Myself => self.quietly(Local::Myself, self.pid),
            // [core.process.make-ref]
            Request::MakeRef => {
                let reference = Ref(self.fresh(world));
                self.quietly(Local::MakeRef, reference)
            }
            // [core.process.send]
            Request::Tell { to: Address::Pid(to), message, result } => {
                self.give(result);
                (Local::Send, Action::Send(to, Signal::Message(message)))
            }
            Request::Start { call, link, monitor } => self.spawn(*call, link, monitor, world),
            // [core.process.hibernate]
            Request::Hibernate(None) => self.quietly(Local::Hibernate, atom!("ok")),
            // [core.process.hibernate-call]
            Request::Hibernate(Some(call)) => {
                self.machine = self.calling(*call);
                self.next = Next::Compute;
                (Local::HibernateCall, Action::Tau)
            }
            Request::Dictionary(operation) => self.use_dictionary(operation),
            Request::SendExit(to, reason) => self.send_exit(to, reason),
            Request::TrapExits(trapping) => self.trap_exits(trapping),
            Request::UnlinkFrom(other) => self.unlink(other, world),
            Request::Unwatch { monitor, flush, info } => self.demonitor(monitor, flush, info),
            Request::MakeAlias(mode) => self.make_alias(mode, world),
            Request::Unalias(alias) => self.unalias(alias),
            request => return Err(request),
        })
    }

    fn calling(&self, Call { module, name, arguments }: Call) -> Machine<'p> {
        Machine::calling(self.machine.program(), module, name, arguments)
    }

    // [core.process.spawn]
    fn spawn(
        &mut self,
        call: Call,
        link: bool,
        monitor: Option<Box<Watch>>,
        world: &mut World,
    ) -> Step<'p> {
        let number = self.fresh(world);
        let function = FunName { name: call.name, arity: call.arguments.len() as u8 };
        let initial_call = Some(Mfa { module: call.module, function });
        let mut child = Self::new(Pid(number), self.calling(call));
        child.extra = Extra {
            parent: Some(self.pid),
            leader: self.extra.leader,
            initial_call,
            ..child.extra
        };
        if link {
            self.ties.linked.insert(child.pid);
            child.ties.linked.insert(self.pid);
        }
        match monitor {
            None => self.give(child.pid),
            Some(watch) => {
                self.watch(Ref(number), child.pid, Address::Pid(child.pid), *watch);
                child.ties.watched.insert((self.pid, Ref(number)));
                self.give(Term::tuple([child.pid.into(), Ref(number).into()]));
            }
        }
        (Local::Spawn, Action::Spawn(Box::new(child)))
    }

    pub(super) fn end(&mut self, result: Result<Term, Box<Exception>>) -> Step<'p> {
        let (rule, reason) = match result {
            // [core.process.return]
            Ok(_) => (Local::Return, atom!("normal").into()),
            // [core.process.crash]
            Err(exception) => (Local::Crash, reason(*exception)),
        };
        self.next = Next::Exiting(reason);
        (rule, Action::Tau)
    }

    /// The step that is labelled with the arrival of this signal.
    pub(in crate::erlang) fn arrive(&mut self, from: Pid, signal: Signal) -> Local {
        match signal {
            // [core.receive.arrive]
            Signal::Message(message) => {
                self.mailbox.messages.push_back(message);
                Local::Message
            }
            Signal::Via(alias, message) => self.arrive_via(alias, message),
            Signal::Exit(reason) => self.arrive_exit(from, reason),
            Signal::LinkExit(reason) => self.arrive_link_exit(from, reason),
            Signal::Link => self.arrive_link(from),
            Signal::Unlink(_) => self.arrive_unlink(from),
            Signal::Unlinked(id) => self.arrive_receipt(from, id),
            Signal::Monitor(monitor) => self.arrive_monitor(from, monitor),
            Signal::Demonitor(monitor) => self.arrive_demonitor(from, monitor),
            Signal::Down(monitor, reason) => self.arrive_down(monitor, reason),
        }
    }
}

/// The book's `request`.
pub(in crate::erlang) fn request(builtin: &'static Builtin, arguments: &[Term]) -> Next {
    let Body::Effect(read) = builtin.body else { return Next::Compute };
    match read(arguments) {
        Ok(request) => Next::Ask(builtin, request),
        Err(fault) => refusal(builtin, arguments, *fault),
    }
}

fn refusal(builtin: &Builtin, arguments: &[Term], fault: Fault) -> Next {
    match fault.exception(builtin.mfa(), arguments) {
        Ok(exception) => Next::Refuse(Box::new(exception)),
        Err(Fault::TooLarge) => Next::Halt(Box::new(Stop::TooLarge)),
        Err(_) => Next::Halt(Box::new(Stop::Unsupported(builtin.mfa()))),
    }
}

/// The book's `reason`: what others are told of an exception that nothing caught.
fn reason(Exception { class, reason, trace }: Exception) -> Term {
    match class {
        Class::Exit => reason,
        Class::Error => Term::tuple([reason, trace]),
        Class::Throw => Term::tuple([Term::tuple([atom!("nocatch").into(), reason]), trace]),
    }
}

impl From<Pid> for Term {
    fn from(pid: Pid) -> Self {
        Self::Pid(pid)
    }
}

impl From<Ref> for Term {
    fn from(reference: Ref) -> Self {
        Self::Ref(reference)
    }
}
