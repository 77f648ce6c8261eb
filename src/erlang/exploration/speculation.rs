//! Finds out what a `receive` would do with a message, by running a copy of its loop.
//!
//! Compilers emit a loop of primops and not `receive`, and a hand-written loop may do anything.
//! So nothing is read off the code: a loop is *regular* if it is seen to come back to the very
//! same machine when it has found no message, or passed one over.

use crate::erlang::machine::Liveness;
use crate::erlang::processes::{Next, Process, Receive, Request, Service};
use crate::erlang::term::Term;

/// The steps that a loop may take from one primop to the next.
const FUEL: u64 = 10_000;

/// What a regular loop does with a message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Takes,
    Skips,
    /// Something else, such as an effect in a guard.
    Unknown,
}

/// A regular loop, about to peek.
pub(super) struct Loop<'p>(Process<'p>);

impl<'p> Loop<'p> {
    /// Whether a process that is about to peek is in a regular loop.
    pub fn is_at_peek(process: &Process<'p>, liveness: &mut Liveness) -> bool {
        let mut peeking = bare(process);
        let mut copy = peeking.clone();
        copy.peeked(None);
        if !matches!(next_primop(&mut copy), Some(Receive::Wait(_))) {
            return false;
        }
        copy.give(false);
        comes_back(copy, &mut peeking, liveness)
    }

    /// The loop of a process that waits, if it is regular.
    pub fn at_wait(process: &Process<'p>, liveness: &mut Liveness) -> Option<Self> {
        let mut waiting = bare(process);
        let mut peeking = waiting.clone();
        peeking.give(false);
        next_primop(&mut peeking).filter(|primop| *primop == Receive::Peek)?;
        let mut copy = peeking.clone();
        copy.peeked(None);
        comes_back(copy, &mut waiting, liveness).then_some(Self(peeking))
    }

    pub fn verdict(&mut self, message: Term, liveness: &mut Liveness) -> Verdict {
        let mut copy = self.0.clone();
        copy.peeked(Some(message));
        match next_primop(&mut copy) {
            Some(Receive::Remove) => Verdict::Takes,
            Some(Receive::Next) => {
                copy.give(true);
                let skips = comes_back(copy, &mut self.0, liveness);
                if skips { Verdict::Skips } else { Verdict::Unknown }
            }
            _ => Verdict::Unknown,
        }
    }
}

/// A copy with only the part of the machine that the loop is in.
fn bare<'p>(process: &Process<'p>) -> Process<'p> {
    Process::new(process.pid, process.machine.innermost())
}

/// Runs to the next effect, if that is a primop. Guards may ask for what never changes.
fn next_primop(copy: &mut Process) -> Option<Receive> {
    let mut fuel = FUEL;
    loop {
        copy.compute(&mut fuel);
        match &copy.next {
            Next::Receive(primop) => return Some(*primop),
            Next::Ask(_, Request::Myself) => copy.give(copy.pid),
            Next::Ask(_, Request::Service(Service::Constant(value))) => copy.give(value.clone()),
            _ => return None,
        }
    }
}

fn comes_back<'p>(mut copy: Process<'p>, to: &mut Process<'p>, liveness: &mut Liveness) -> bool {
    next_primop(&mut copy).is_some() && {
        copy.machine.forget_dead(liveness);
        to.machine.forget_dead(liveness);
        copy.machine.is_same(&to.machine)
    }
}
