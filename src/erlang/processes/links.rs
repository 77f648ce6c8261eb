//! Making and removing links.

use super::process::{Action, Process, Step};
use super::rule::{Global, Local};
use super::{Event, Node, Signal, World};
use crate::erlang::atom::atom;
use crate::erlang::builtins::{Builtin, Fault};
use crate::erlang::term::{Pid, Ref};

impl Node<'_> {
    pub(super) fn link(&mut self, pid: Pid, other: Pid, builtin: &'static Builtin) -> Event {
        let is_alive = self.is_alive(other);
        let process = self.process_mut(pid);
        if other == pid || process.ties.linked.contains(&other) {
            // [core.link.again]
            process.give(true);
            Global::LinkAgain.into()
        } else if is_alive || process.ties.trapping {
            // [core.link.make]
            process.ties.unlinking.remove(&other);
            process.ties.linked.insert(other);
            process.give(true);
            self.post(Global::LinkMake.into(), pid, [(other, Signal::Link)])
        } else {
            // [core.link.dead]
            process.fail(builtin, Fault::Error(atom!("noproc").into()));
            Global::LinkDead.into()
        }
    }
}

impl<'p> Process<'p> {
    // [core.link.arrive]
    pub(super) fn arrive_link(&mut self, from: Pid) -> Local {
        if !self.ties.unlinking.contains_key(&from) {
            self.ties.linked.insert(from);
        }
        Local::LinkArrive
    }

    pub(super) fn unlink(&mut self, other: Pid, world: &mut World) -> Step<'p> {
        if !self.ties.linked.remove(&other) {
            // [core.link.unlink-nothing]
            return self.quietly(Local::UnlinkNothing, true);
        }
        // [core.link.unlink]
        let id = Ref(self.fresh(world));
        self.ties.unlinking.insert(other, id);
        self.give(true);
        (Local::Unlink, Action::Send(other, Signal::Unlink(id)))
    }

    // [core.link.unlink-arrive]
    pub(super) fn arrive_unlink(&mut self, from: Pid) -> Local {
        self.ties.linked.remove(&from);
        Local::UnlinkArrive
    }

    // [core.link.receipt]
    pub(super) fn arrive_receipt(&mut self, from: Pid, id: Ref) -> Local {
        if self.ties.unlinking.get(&from) == Some(&id) {
            self.ties.unlinking.remove(&from);
        }
        Local::LinkReceipt
    }
}
