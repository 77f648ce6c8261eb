//! Nodes, processes and signals as the trees that the book's rules are about.

use spec_runner::Tree;

use super::Signal;
use crate::erlang::readback::Reader;
use crate::erlang::term::Ref;

impl Reader<'_> {
    /// The tree of a signal.
    pub fn signal(&self, signal: &Signal) -> Tree {
        let number = |reference: &Ref| Tree::Number(reference.0.cast_signed());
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
}
