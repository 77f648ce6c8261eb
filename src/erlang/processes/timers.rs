//! Timers. Each is a sender of its own, with the number of its reference for a pid.

use super::rule::Global;
use super::{Address, Event, Node, Timer, TimerReply, World};
use crate::erlang::atom::atom;
use crate::erlang::term::{Pid, Ref, Term};

/// Nanoseconds.
pub(super) const MILLISECOND: u64 = 1_000_000;

/// `Timer(n, w, v)`
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::erlang) struct Running {
    pub to: Address,
    pub message: Term,
    /// When a scheduler lets it fire. By the rules it may fire at any time.
    pub due: u64,
}

impl Node<'_> {
    // [core.timer.start]
    pub(super) fn start_timer(&mut self, pid: Pid, timer: Timer, world: &mut World) -> Event {
        let Timer { time, absolute, to, mut message, wrapped } = timer;
        let process = self.process_mut(pid);
        let number = process.fresh(world);
        process.give(Ref(number));
        if wrapped {
            message = Term::tuple([atom!("timeout").into(), Ref(number).into(), message]);
        }
        let due = (time * MILLISECOND).saturating_add(if absolute { 0 } else { world.now });
        self.timers.insert(Pid(number), Running { to, message, due });
        Global::TimerStart.into()
    }

    // [core.timer.fire]
    pub(super) fn fire(&mut self, timer: Pid, Running { to, message, .. }: Running) -> Event {
        self.mail(Global::TimerFire.into(), timer, to, message)
    }

    pub(super) fn cancel_timer(
        &mut self,
        pid: Pid,
        timer: Ref,
        reply: TimerReply,
        now: u64,
    ) -> Event {
        let left = self.time_left(timer, now);
        let rule = match left {
            // [core.timer.cancel]
            Some(_) => {
                self.timers.remove(&Pid(timer.0));
                Global::TimerCancel
            }
            // [core.timer.late]
            None => Global::TimerLate,
        };
        self.process_mut(pid).give(match reply {
            TimerReply::TimeLeft => left.unwrap_or(false.into()),
            TimerReply::Nothing => atom!("ok").into(),
        });
        rule.into()
    }

    /// The milliseconds that a timer has left, if it is still running.
    pub(in crate::erlang) fn time_left(&self, timer: Ref, now: u64) -> Option<Term> {
        let Running { to, due, .. } = self.timers.get(&Pid(timer.0))?;
        let is_lost = matches!(to, Address::Pid(to) if !self.is_alive(*to));
        (!is_lost).then(|| Term::Int(due.saturating_sub(now).div_ceil(MILLISECOND).cast_signed()))
    }
}
