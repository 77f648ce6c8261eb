//! What travels between processes.

use std::fmt;

use crate::erlang::atom::atom;
use crate::erlang::term::{Ref, Term};

/// A signal, as in the book's sort `Signal`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Signal {
    /// A value for the mailbox.
    Message(Term),
    /// The same, sent to an alias.
    Via(Ref, Term),
    /// What `exit/2` sends, with its reason.
    Exit(Term),
    /// What a process that has ended sends along a link, with its reason.
    LinkExit(Term),
    /// The sender has linked.
    Link,
    /// The sender has unlinked, and asks for a receipt with this number.
    Unlink(Ref),
    /// That receipt.
    Unlinked(Ref),
    /// The sender has set up this monitor.
    Monitor(Ref),
    /// The sender has ended this monitor.
    Demonitor(Ref),
    /// The process under this monitor has ended, with this reason.
    Down(Ref, Term),
}

impl Signal {
    /// The value that it carries.
    pub(in crate::erlang) fn payload_mut(&mut self) -> Option<&mut Term> {
        match self {
            Self::Message(value) | Self::Via(_, value) => Some(value),
            Self::Exit(reason) | Self::LinkExit(reason) | Self::Down(_, reason) => Some(reason),
            _ => None,
        }
    }

    /// The book's `receipt`: what a living process answers, whatever state it is in.
    pub(super) fn receipt(&self) -> Option<Self> {
        if let Self::Unlink(id) = self { Some(Self::Unlinked(*id)) } else { None }
    }

    /// The book's `bounce`: what comes back from a process that is gone.
    pub(super) fn bounce(&self) -> Option<Self> {
        match self {
            Self::Link => Some(Self::LinkExit(atom!("noproc").into())),
            Self::Monitor(monitor) => Some(Self::Down(*monitor, atom!("noproc").into())),
            _ => self.receipt(),
        }
    }
}

/// A message is shown as its value, and any other signal by its kind and its reason.
impl fmt::Display for Signal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Message(message) | Self::Via(_, message) => write!(f, "{message}"),
            Self::Exit(reason) => write!(f, "exit {reason}"),
            Self::LinkExit(reason) => write!(f, "link exit {reason}"),
            Self::Down(_, reason) => write!(f, "down {reason}"),
            Self::Link => f.write_str("link"),
            Self::Unlink(_) => f.write_str("unlink"),
            Self::Unlinked(_) => f.write_str("unlinked"),
            Self::Monitor(_) => f.write_str("monitor"),
            Self::Demonitor(_) => f.write_str("demonitor"),
        }
    }
}
