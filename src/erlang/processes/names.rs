//! Registered names, and sending to anything but a pid.

use super::rule::Global;
use super::{Address, Event, Node, Signal};
use crate::erlang::atom::{Atom, atom};
use crate::erlang::builtins::{Builtin, Fault};
use crate::erlang::term::{Pid, Term};

impl Node<'_> {
    /// The book's `recipient`.
    pub(in crate::erlang) fn recipient(&self, address: Address) -> Option<Pid> {
        let holder = match address {
            Address::Pid(pid) => return Some(pid),
            Address::Alias(alias) => self.aliases.get(&alias),
            Address::Name(name) | Address::Qualified(name) => self.names.get(&name),
        };
        holder.copied().filter(|holder| self.is_alive(*holder))
    }

    /// The book's `mail`.
    pub(super) fn mail(&mut self, event: Event, from: Pid, to: Address, message: Term) -> Event {
        let signal = match to {
            Address::Alias(alias) => Signal::Via(alias, message),
            _ => Signal::Message(message),
        };
        self.post(event, from, self.recipient(to).map(|to| (to, signal)))
    }

    // [core.name.send]
    pub(super) fn tell(
        &mut self,
        pid: Pid,
        to: Address,
        message: Term,
        result: Term,
    ) -> Option<Event> {
        if matches!(to, Address::Name(_)) {
            self.recipient(to)?;
        }
        self.process_mut(pid).give(result);
        Some(self.mail(Global::NameSend.into(), pid, to, message))
    }

    // [core.name.register]
    pub(super) fn register(&mut self, pid: Pid, name: Atom, holder: Pid) -> Option<Event> {
        self.living(holder).filter(|holder| holder.ties.name.is_none())?;
        self.recipient(Address::Name(name)).is_none().then(|| {
            self.names.insert(name, holder);
            self.process_mut(holder).ties.name = Some(name);
            self.process_mut(pid).give(true);
            Global::Register.into()
        })
    }

    // [core.name.unregister]
    pub(super) fn unregister(&mut self, pid: Pid, name: Atom) -> Option<Event> {
        let holder = self.recipient(Address::Name(name))?;
        self.names.remove(&name);
        self.process_mut(holder).ties.name = None;
        self.process_mut(pid).give(true);
        Some(Global::Unregister.into())
    }

    // [core.name.whereis]
    pub(super) fn whereis(&mut self, pid: Pid, name: Atom) -> Event {
        let holder = self.recipient(Address::Name(name));
        self.process_mut(pid).give(holder.map_or(atom!("undefined").into(), Term::Pid));
        Global::Whereis.into()
    }

    // [core.name.refuse]
    pub(super) fn refuse(&mut self, pid: Pid, builtin: &'static Builtin) -> Event {
        self.process_mut(pid).fail(builtin, *Fault::badarg());
        Global::NameRefuse.into()
    }
}
