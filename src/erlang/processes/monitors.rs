//! Monitors.

use super::process::{Action, Process, Step};
use super::rule::{Global, Local};
use super::{Address, AliasMode, Event, Node, Signal, Watch, World};
use crate::erlang::atom::atom;
use crate::erlang::term::{Pid, Ref, Term};

/// A monitor, on the side of the process that set it up.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::erlang) struct Watching {
    pub target: Pid,
    /// What its message starts with.
    pub tag: Term,
    /// What its message calls the target.
    pub item: Address,
}

impl Node<'_> {
    pub(super) fn monitor(
        &mut self,
        pid: Pid,
        item: Address,
        watch: Watch,
        world: &mut World,
    ) -> Event {
        let target = self.recipient(item);
        let process = self.process_mut(pid);
        let monitor = Ref(process.fresh(world));
        let (rule, to, signal) = match target {
            // [core.monitor.make]
            Some(target) => (Global::MonitorMake, target, Signal::Monitor(monitor)),
            // [core.monitor.nobody]
            None => (Global::MonitorNobody, pid, Signal::Down(monitor, atom!("noproc").into())),
        };
        process.watch(monitor, to, item, watch);
        process.give(monitor);
        self.post(rule.into(), pid, [(to, signal)])
    }
}

impl<'p> Process<'p> {
    /// The book's `watch`.
    pub(super) fn watch(&mut self, monitor: Ref, target: Pid, item: Address, watch: Watch) {
        self.ties.watching.insert(monitor, Watching { target, tag: watch.tag, item });
        self.ties.aliases.extend(watch.alias.map(|mode| (monitor, mode)));
    }

    /// The book's `unwatch`.
    pub(super) fn unwatch(&mut self, monitor: Ref) -> Option<Watching> {
        let watching = self.ties.watching.remove(&monitor)?;
        if self.ties.aliases.get(&monitor) != Some(&AliasMode::ExplicitUnalias) {
            self.ties.aliases.remove(&monitor);
        }
        Some(watching)
    }

    // [core.monitor.arrive]
    pub(super) fn arrive_monitor(&mut self, from: Pid, monitor: Ref) -> Local {
        self.ties.watched.insert((from, monitor));
        Local::MonitorArrive
    }

    pub(super) fn arrive_down(&mut self, monitor: Ref, reason: Term) -> Local {
        // [core.monitor.stale]
        let Some(Watching { tag, item, .. }) = self.unwatch(monitor) else {
            return Local::MonitorStale;
        };
        // [core.monitor.down]
        let parts = [tag, monitor.into(), atom!("process").into(), item.into(), reason];
        self.mailbox.messages.push_back(Term::tuple(parts));
        Local::MonitorDown
    }

    pub(super) fn demonitor(&mut self, monitor: Ref, flush: bool, info: bool) -> Step<'p> {
        if let Some(Watching { target, .. }) = self.unwatch(monitor) {
            // [core.monitor.end]
            self.give(true);
            return (Local::Demonitor, Action::Send(target, Signal::Demonitor(monitor)));
        }
        // [core.monitor.end-late]
        let mailbox = &mut self.mailbox;
        let mut unseen = mailbox.cursor..mailbox.messages.len();
        if flush && let Some(at) = unseen.find(|at| about(&mailbox.messages[*at]) == Some(monitor))
        {
            mailbox.messages.remove(at);
        }
        self.quietly(Local::DemonitorLate, !info)
    }

    // [core.monitor.end-arrive]
    pub(super) fn arrive_demonitor(&mut self, from: Pid, monitor: Ref) -> Local {
        self.ties.watched.remove(&(from, monitor));
        Local::DemonitorArrive
    }
}

/// The monitor that a message seems to come from.
pub(in crate::erlang) fn about(message: &Term) -> Option<Ref> {
    if let [_, Term::Ref(monitor), _, _, _] = message.as_tuple()? { Some(*monitor) } else { None }
}
