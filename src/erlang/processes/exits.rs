//! Exit signals.

use super::Signal;
use super::process::{Action, Next, Process, Step};
use super::rule::Local;
use crate::erlang::atom::atom;
use crate::erlang::term::{Pid, Term};

impl<'p> Process<'p> {
    // [core.exit.send]
    pub(super) fn send_exit(&mut self, to: Pid, reason: Term) -> Step<'p> {
        self.give(true);
        (Local::ExitSend, Action::Send(to, Signal::Exit(reason)))
    }

    // [core.exit.flag]
    pub(super) fn trap_exits(&mut self, trapping: bool) -> Step<'p> {
        let old = std::mem::replace(&mut self.ties.trapping, trapping);
        self.quietly(Local::ExitFlag, old)
    }

    pub(super) fn arrive_exit(&mut self, from: Pid, reason: Term) -> Local {
        if reason == atom!("kill").into() {
            // [core.exit.kill]
            self.next = Next::Exiting(atom!("killed").into());
            return Local::ExitKill;
        }
        self.react(from, reason)
    }

    pub(super) fn arrive_link_exit(&mut self, from: Pid, reason: Term) -> Local {
        // [core.exit.unlinked]
        if self.ties.linked.remove(&from) { self.react(from, reason) } else { Local::ExitUnlinked }
    }

    /// The rules for an exit signal that the book's `exit` lets through.
    fn react(&mut self, from: Pid, reason: Term) -> Local {
        if self.ties.trapping {
            // [core.exit.trap]
            let message = Term::tuple([atom!("EXIT").into(), from.into(), reason]);
            self.mailbox.messages.push_back(message);
            Local::ExitTrap
        } else if reason == atom!("normal").into() && from != self.pid {
            // [core.exit.normal]
            Local::ExitNormal
        } else {
            // [core.exit.terminate]
            self.next = Next::Exiting(reason);
            Local::ExitTerminate
        }
    }

    /// The book's `notices`: what a process that has ended sends, and to whom.
    pub(super) fn notices(&self, reason: &Term) -> impl Iterator<Item = (Pid, Signal)> {
        let links = self.ties.linked.iter().map(|to| (*to, Signal::LinkExit(reason.clone())));
        let monitors = self.ties.watched.iter();
        links.chain(monitors.map(|(to, monitor)| (*to, Signal::Down(*monitor, reason.clone()))))
    }
}
