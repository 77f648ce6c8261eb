//! What each process has been seen to touch, on any branch.
//!
//! Whether a move can wait depends on what others may do *later*. The search assumes that they
//! do only what they have been seen to do, and starts again when that proves wrong. A search in
//! which no assumption fails has missed nothing: the first move that broke one would be reached
//! by moves that break none, and those are explored in full.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::erlang::atom::{Atom, atom};
use crate::erlang::processes::{
    Address, Next, Node, Process, Request, Service, Signal, about, inspected,
};
use crate::erlang::term::Pid;

/// What a signal can do when it arrives.
#[derive(Clone, Copy, PartialEq, Eq, Hash, strum::VariantArray)]
pub(super) enum Kind {
    /// It joins the mailbox.
    Message,
    /// It does so or not, as a monitor or an alias is in force or not.
    Notice,
    /// It is an exit signal that cannot end the process, coming from another.
    Normal,
    /// It is one that does, unless it is trapped.
    Abnormal,
    Kill,
    /// It is answered.
    Unlink,
    /// It changes the ties between its sender and its receiver.
    Tie,
}

impl Kind {
    pub fn of(signal: &Signal) -> Self {
        match signal {
            Signal::Message(message) if about(message).is_none() => Self::Message,
            Signal::Message(_) | Signal::Via(..) | Signal::Down(..) => Self::Notice,
            Signal::Exit(reason) if *reason == atom!("kill").into() => Self::Kill,
            Signal::Exit(reason) | Signal::LinkExit(reason) => {
                if *reason == atom!("normal").into() { Self::Normal } else { Self::Abnormal }
            }
            Signal::Unlink(_) => Self::Unlink,
            Signal::Link | Signal::Unlinked(_) | Signal::Monitor(_) | Signal::Demonitor(_) => {
                Self::Tie
            }
        }
    }
}

/// Something that more than one process can touch.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Resource {
    /// The signals of a kind that come to a process.
    Inbox(Pid, Kind),
    /// Whether a process is alive, and what it is called.
    Life(Pid),
    /// All of a process.
    Inside(Pid),
    Name(Atom),
    Timer(Pid),
    /// The persistent terms, and the count of unique integers.
    Terms,
    /// The list of processes and names. Changes to it commute, so it is listing it that "writes".
    Pool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Access {
    Read(Resource),
    Write(Resource),
}

pub(super) type Footprint = SmallVec<[Access; 4]>;

#[derive(Default)]
struct Users {
    agents: FxHashSet<Pid>,
    /// Whether this search has relied on there being no others.
    is_relied_on: bool,
}

#[derive(Default)]
pub(super) struct Facts {
    users: FxHashMap<Access, Users>,
    /// Who made each name, and how many it had made before.
    origins: FxHashMap<Pid, (Pid, u64)>,
    /// Whether something that this search has relied on has proved wrong.
    pub is_stale: bool,
}

impl Facts {
    pub fn begin_search(&mut self) {
        self.is_stale = false;
        self.users.values_mut().for_each(|users| users.is_relied_on = false);
    }

    pub fn learn(&mut self, agent: Pid, footprint: impl IntoIterator<Item = Access>) {
        for access in footprint {
            let users = self.users.entry(access).or_default();
            self.is_stale |= users.agents.insert(agent) && users.is_relied_on;
        }
    }

    pub fn learn_origin(&mut self, name: u64, maker: &Process) {
        self.origins.insert(Pid(name), (maker.pid, maker.extra.made - 1));
    }

    /// Who has made such an access.
    pub fn users(&mut self, access: Access) -> impl Iterator<Item = Pid> {
        let users = self.users.entry(access).or_default();
        users.is_relied_on = true;
        users.agents.iter().copied()
    }

    /// Who must move before an agent can: itself, or the ancestor that is still to make it.
    /// If it has been and gone, nobody.
    pub fn stand_in(&self, node: &Node, mut agent: Pid) -> Option<Pid> {
        let is_present = node.pool.contains_key(&agent) || node.timers.contains_key(&agent);
        if is_present || node.channels_to(agent).next().is_some() {
            return Some(agent);
        }
        loop {
            let &(maker, before) = self.origins.get(&agent)?;
            match node.process(maker) {
                Some(process) => return (process.extra.made <= before).then_some(maker),
                None => agent = maker,
            }
        }
    }

    /// What the next move of a process or a timer touches, beside the inboxes that it sends to.
    pub fn footprint(&self, node: &Node, agent: Pid) -> Footprint {
        use {Access::*, Resource::*};
        let route = |to| match to {
            Address::Pid(_) => None,
            Address::Name(name) | Address::Qualified(name) => Some(Read(Name(name))),
            // It might have been in time, even if it now goes nowhere.
            Address::Alias(alias) => {
                self.origins.get(&Pid(alias.0)).map(|(owner, _)| Write(Inbox(*owner, Kind::Notice)))
            }
        };
        let Some(process) = node.process(agent) else {
            let to = node.timers.get(&agent).and_then(|timer| route(timer.to));
            return to.into_iter().chain([Write(Timer(agent))]).collect();
        };
        let request = match &process.next {
            Next::End(_) => return dying(process),
            Next::Exiting(_) => return [Read(Pool)].into_iter().collect(),
            Next::Ask(_, request) => request,
            _ => return Footprint::new(),
        };
        let mut footprint = Footprint::new();
        match *request {
            Request::Tell { to, .. } | Request::Watch(to, _) => footprint.extend(route(to)),
            Request::Whereis(name) => footprint.push(Read(Name(name))),
            Request::Start { .. } => footprint.push(Read(Pool)),
            Request::LinkTo(other) => footprint.push(Read(Life(other))),
            Request::Register(name, holder) => {
                footprint.extend([Write(Name(name)), Write(Life(holder)), Read(Pool)]);
            }
            Request::Unregister(name) => {
                let holder = node.recipient(Address::Name(name));
                footprint.extend([Write(Name(name)), Read(Pool)]);
                footprint.extend(holder.map(|holder| Write(Life(holder))));
            }
            Request::CancelTimer(timer, _) | Request::Service(Service::ReadTimer(timer)) => {
                footprint.push(Write(Timer(Pid(timer.0))));
                if let Some(Address::Pid(to)) = node.timers.get(&Pid(timer.0)).map(|it| it.to) {
                    footprint.push(Read(Life(to)));
                }
            }
            Request::Service(Service::Processes | Service::Registered) => {
                footprint.push(Write(Pool))
            }
            Request::Service(Service::PersistentGet { .. } | Service::PersistentAll) => {
                footprint.push(Read(Terms));
            }
            Request::Service(
                Service::PersistentPut(..)
                | Service::PersistentErase(_)
                | Service::UniqueInteger { monotonic: true },
            ) => footprint.push(Write(Terms)),
            _ => {}
        }
        if let Some(other) = inspected(request) {
            footprint.push(Read(Life(other)));
            footprint.extend((other != agent).then_some(Write(Inside(other))));
        }
        footprint
    }
}

/// What the end of a process touches.
pub(super) fn dying(process: &Process) -> Footprint {
    let own = [Access::Write(Resource::Life(process.pid)), Access::Read(Resource::Pool)];
    own.into_iter().chain(process.name().map(|name| Access::Write(Resource::Name(name)))).collect()
}
