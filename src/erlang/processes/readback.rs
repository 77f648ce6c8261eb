//! Nodes, processes and signals as the trees that the book's rules are about.

use std::rc::Rc;

use spec_runner::Tree;

use super::{
    AliasMode, Call, Dictionary, Move, Next, Node, Process, Request, Signal, TimerReply, Watch,
    inspected,
};
use crate::erlang::readback::{Reader, spelling};
use crate::erlang::term::{Pid, Ref, Term};

impl Reader<'_> {
    /// The tree of a signal.
    pub fn signal(&self, signal: &Signal) -> Tree {
        match signal {
            Signal::Message(message) => Tree::node("Message", [self.value(message)]),
            Signal::Via(alias, message) => Tree::node("Via", [number(alias), self.value(message)]),
            Signal::Exit(reason) => Tree::node("Exit", [self.value(reason)]),
            Signal::LinkExit(reason) => Tree::node("LinkExit", [self.value(reason)]),
            Signal::Link => Tree::node("Link", []),
            Signal::Unlink(id) => Tree::node("Unlink", [number(id)]),
            Signal::Unlinked(id) => Tree::node("Unlinked", [number(id)]),
            Signal::Monitor(monitor) => Tree::node("Monitor", [number(monitor)]),
            Signal::Demonitor(monitor) => Tree::node("Demonitor", [number(monitor)]),
            Signal::Down(monitor, why) => Tree::node("Down", [number(monitor), self.value(why)]),
        }
    }

    /// ⟨Π, Δ⟩, where `process` gives the tree of each process.
    pub(in crate::erlang) fn node<'p>(
        &self,
        node: &Node<'p>,
        process: impl FnMut(&Rc<Process<'p>>) -> Tree,
    ) -> Tree {
        let pool = set(node.pool.values().map(process).chain(self.timers(node)));
        Tree::tuple([pool, set(self.channels(node))])
    }

    pub(in crate::erlang) fn timers(&self, node: &Node) -> impl Iterator<Item = Tree> {
        node.timers.iter().map(|(timer, running)| {
            Tree::node(
                "Timer",
                [pid(timer), self.value(&running.to.into()), self.value(&running.message)],
            )
        })
    }

    pub(in crate::erlang) fn channels(&self, node: &Node) -> impl Iterator<Item = Tree> {
        node.ether.iter().map(|((to, from), signals)| {
            let signals = Tree::list(signals.iter().map(|signal| self.signal(signal)));
            Tree::node("Channel", [pid(from), pid(to), signals])
        })
    }

    pub(in crate::erlang) fn process(&self, process: &Process) -> Tree {
        let (own, ties) = (pid(&process.pid), set(self.ties(process)));
        if let Next::Exiting(reason) = &process.next {
            return Tree::node("Exiting", [own, self.value(reason), ties]);
        }
        let mut seen: Vec<_> = process.messages().map(|message| self.value(message)).collect();
        let unseen = seen.split_off(process.mailbox.cursor);
        let mode = Tree::node(if process.mailbox.searching { "Searching" } else { "Idle" }, []);
        let mailbox = Tree::node("Mailbox", [Tree::list(seen), Tree::list(unseen), mode]);
        Tree::node("Proc", [own, process.machine.configuration(self), mailbox, ties])
    }

    pub(in crate::erlang) fn ties(&self, Process { ties, dictionary, .. }: &Process) -> Vec<Tree> {
        let mut all = Vec::new();
        all.extend(ties.trapping.then(|| Tree::node("Trapping", [])));
        all.extend(ties.name.map(|name| Tree::node("Named", [spelling(name)])));
        all.extend(ties.linked.iter().map(|other| Tree::node("Linked", [pid(other)])));
        all.extend(
            ties.unlinking.iter().map(|(to, id)| Tree::node("Unlinking", [pid(to), number(id)])),
        );
        all.extend(
            ties.watched.iter().map(|(by, id)| Tree::node("Watched", [pid(by), number(id)])),
        );
        all.extend(ties.watching.iter().map(|(monitor, it)| {
            let parts = [
                number(monitor),
                pid(&it.target),
                self.value(&it.tag),
                self.value(&it.item.into()),
            ];
            Tree::node("Watching", parts)
        }));
        all.extend(
            ties.aliases.iter().map(|(id, how)| Tree::node("Aliased", [number(id), mode(*how)])),
        );
        if !dictionary.is_empty() {
            all.push(Tree::node("Stored", [self.value(&Term::Map(dictionary.clone()))]));
        }
        all
    }

    pub(in crate::erlang) fn request(&self, request: &Request) -> Tree {
        let value = |term: &Term| self.value(term);
        let truth = |holds| Tree::node(if holds { "True" } else { "False" }, []);
        let call = |Call { module, name, arguments }: &Call| {
            let names = self.values(&[(*module).into(), (*name).into()]);
            Tree::node("Call", names.into_iter().chain(self.values(arguments)))
        };
        let options = |watch: &Watch| {
            Tree::node("Options", [value(&watch.tag), Tree::list(watch.alias.map(mode))])
        };
        let (name, parts) = match request {
            Request::Myself => ("Myself", vec![]),
            Request::MakeRef => ("MakeRef", vec![]),
            Request::Tell { to, message, result } => {
                ("Tell", vec![value(&(*to).into()), value(message), value(result)])
            }
            Request::Start { call: it, link, monitor } => {
                ("Start", vec![call(it), truth(*link), Tree::list(monitor.as_deref().map(options))])
            }
            Request::Hibernate(None) => ("Hibernate", vec![]),
            Request::Hibernate(Some(it)) => ("HibernateIn", vec![call(it)]),
            Request::Dictionary(Dictionary::Put(key, it)) => ("Put", vec![value(key), value(it)]),
            Request::Dictionary(Dictionary::Get(key)) => ("Get", vec![value(key)]),
            Request::Dictionary(Dictionary::Erase(key)) => ("Erase", vec![value(key)]),
            Request::Dictionary(Dictionary::GetAll) => ("GetAll", vec![]),
            Request::Dictionary(Dictionary::EraseAll) => ("EraseAll", vec![]),
            Request::Dictionary(Dictionary::Keys(None)) => ("Keys", vec![]),
            Request::Dictionary(Dictionary::Keys(Some(it))) => ("KeysOf", vec![value(it)]),
            Request::SendExit(to, reason) => ("SendExit", vec![pid(to), value(reason)]),
            Request::TrapExits(trapping) => ("TrapExits", vec![truth(*trapping)]),
            Request::LinkTo(other) => ("LinkTo", vec![pid(other)]),
            Request::UnlinkFrom(other) => ("UnlinkFrom", vec![pid(other)]),
            Request::Watch(target, watch) => {
                ("Watch", vec![value(&(*target).into()), options(watch)])
            }
            Request::Unwatch { monitor, flush, info } => {
                ("Unwatch", vec![number(monitor), truth(*flush), truth(*info)])
            }
            Request::MakeAlias(how) => ("MakeAlias", vec![mode(*how)]),
            Request::Unalias(alias) => ("Unalias", vec![number(alias)]),
            Request::Register(name, holder) => ("Register", vec![spelling(*name), pid(holder)]),
            Request::Unregister(name) => ("Unregister", vec![spelling(*name)]),
            Request::Whereis(name) => ("Whereis", vec![spelling(*name)]),
            Request::IsAlive(other) => ("IsAlive", vec![pid(other)]),
            Request::StartTimer(it) => {
                ("StartTimer", vec![value(&it.to.into()), value(&it.message), truth(it.wrapped)])
            }
            Request::CancelTimer(timer, reply) => {
                ("CancelTimer", vec![number(timer), truth(*reply == TimerReply::TimeLeft)])
            }
            Request::Service(_) => {
                ("Service", vec![Tree::list(inspected(request).as_ref().map(pid))])
            }
        };
        Tree::node(name, parts)
    }
}

impl Move {
    pub(in crate::erlang) fn tree(self) -> Tree {
        match &self {
            Self::Acts(actor) => Tree::node("Acts", [pid(actor)]),
            Self::Arrives { from, to } => Tree::node("Hears", [pid(to), pid(from)]),
            Self::Expires(agent) => Tree::node("Expires", [pid(agent)]),
        }
    }
}

/// A set, in the order that the book's `add` keeps: by first argument, and then by the whole.
pub(in crate::erlang) fn set(members: impl IntoIterator<Item = Tree>) -> Tree {
    let first = |tree: &Tree| tree.as_node().and_then(|(_, parts)| parts.first().cloned());
    let mut members: Vec<Tree> = members.into_iter().collect();
    members.sort_by(|a, b| first(a).cmp(&first(b)).then_with(|| a.cmp(b)));
    members.dedup();
    Tree::list(members)
}

fn pid(pid: &Pid) -> Tree {
    Tree::Number(pid.0.cast_signed())
}

fn number(reference: &Ref) -> Tree {
    Tree::Number(reference.0.cast_signed())
}

fn mode(mode: AliasMode) -> Tree {
    Tree::text(<&str>::from(mode))
}
