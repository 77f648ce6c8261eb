//! The mailbox, and the four primops that read it.

use std::collections::VecDeque;

use super::process::{Action, Next, Process, Step};
use super::rule::Local;
use crate::erlang::atom::atom;
use crate::erlang::exception::{Class, Exception};
use crate::erlang::primop::Primop;
use crate::erlang::term::Term;

/// `Mailbox(seen, unseen, mode)`
#[derive(Clone, Default)]
pub(in crate::erlang) struct Mailbox {
    pub messages: VecDeque<Term>,
    /// How many of them have been seen.
    pub cursor: usize,
    /// Whether the present `receive` has looked for a message.
    pub searching: bool,
    /// When the present `receive` times out, once it has begun to wait. The rules know no clock.
    pub deadline: Option<u64>,
}

/// A primop of `receive`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::erlang) enum Receive {
    Peek,
    Next,
    Remove,
    /// For this many milliseconds, or for ever.
    Wait(Option<u32>),
    BadTimeout,
}

impl Receive {
    pub(super) fn new(primop: Primop, arguments: &[Term]) -> Self {
        match (primop, arguments) {
            (Primop::RecvPeekMessage, _) => Self::Peek,
            (Primop::RecvNext, _) => Self::Next,
            (Primop::RemoveMessage, _) => Self::Remove,
            (_, [time]) if let Some(time) = time.as_int() => Self::Wait(Some(time)),
            (_, [time]) if *time == atom!("infinity").into() => Self::Wait(None),
            _ => Self::BadTimeout,
        }
    }
}

impl Mailbox {
    /// The message at the cursor.
    pub fn unseen(&self) -> Option<&Term> {
        self.messages.get(self.cursor)
    }

    /// The book's `has_news`.
    pub fn has_news(&self) -> bool {
        self.searching && self.unseen().is_some()
    }

    fn rewind(&mut self) {
        (self.cursor, self.searching, self.deadline) = (0, false, None);
    }
}

impl<'p> Process<'p> {
    /// The step of a primop that has one.
    pub(super) fn receive(&mut self, primop: Receive) -> Step<'p> {
        match primop {
            Receive::Peek => {
                let message = self.mailbox.unseen().cloned();
                // [core.receive.peek] [core.receive.peek-end]
                let rule = if message.is_some() { Local::Peek } else { Local::PeekEnd };
                self.peeked(message);
                (rule, Action::Tau)
            }
            // [core.receive.next]
            Receive::Next => {
                self.mailbox.cursor += 1;
                self.quietly(Local::Next, true)
            }
            // [core.receive.remove]
            Receive::Remove => {
                self.mailbox.messages.remove(self.mailbox.cursor);
                self.mailbox.rewind();
                self.quietly(Local::Remove, true)
            }
            // [core.receive.wake]
            Receive::Wait(_) => self.quietly(Local::Wake, false),
            // [core.receive.bad-timeout]
            Receive::BadTimeout => {
                self.mailbox.rewind();
                self.raise(Exception::new(Class::Error, atom!("timeout_value")));
                (Local::BadTimeout, Action::Tau)
            }
        }
    }

    /// Gives the result of `recv_peek_message`.
    pub(in crate::erlang) fn peeked(&mut self, message: Option<Term>) {
        self.mailbox.searching = true;
        self.machine.resume([message.is_some().into(), message.unwrap_or_default()]);
        self.next = Next::Compute;
    }

    // [core.receive.timeout]
    pub(super) fn time_out(&mut self) -> Local {
        self.mailbox.rewind();
        self.give(true);
        Local::Timeout
    }
}
