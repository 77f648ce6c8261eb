//! Which moves of a state need to be tried.
//!
//! Every move happens at one *agent*: a process, a timer, or a pid that is gone. An agent's *plan*
//! is those of its moves that cannot be put off, with the other agents that could interfere with
//! them. The plans of a set of agents that nobody else can interfere with make a persistent set.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use strum::VariantArray;

use super::Goal;
use super::facts::{Access, Facts, Kind, Resource, dying};
use super::speculation::{Loop, Verdict};
use crate::erlang::machine::Liveness;
use crate::erlang::processes::{
    FIRST, Move, Next, Node, OUTSIDE, Process, Receive, Request, Service, Signal, Status, about,
    inspected,
};
use crate::erlang::term::{Pid, Term};

pub(super) type Moves = SmallVec<[Move; 2]>;

#[derive(Default)]
struct Plan {
    moves: Moves,
    rivals: SmallVec<[Pid; 4]>,
}

/// Plans the moves of one state.
pub(super) struct Planner<'a, 'p> {
    pub node: &'a Node<'p>,
    pub goal: Goal,
    pub facts: &'a mut Facts,
    pub liveness: &'a mut Liveness,
}

impl<'p> Planner<'_, 'p> {
    /// A move of this agent that commutes with all that can happen, and needs no speculation.
    pub fn eager(&mut self, agent: Pid) -> Option<Move> {
        // A state in which the first process can be killed is an outcome, and has to be kept.
        let is_fatal = |step| self.is_outcome(step);
        if matches!(self.node.status(agent), Status::Waiting(_))
            || self.arrivals(agent).any(is_fatal)
        {
            return None;
        }
        match self.plan(agent) {
            Plan { moves, rivals } if rivals.is_empty() && self.is_hidden(&moves) => Some(moves[0]),
            _ => None,
        }
    }

    /// Enough moves to keep what the goal is about, or `None` if that takes all.
    pub fn choose(&mut self) -> Option<Moves> {
        // What expires comes last, since a process can often go on doing that for ever.
        let cost =
            |moves: &Moves| (moves.iter().all(|it| matches!(it, Move::Expires(_))), moves.len());
        let (mut plans, mut best) = (FxHashMap::default(), None::<Moves>);
        for agent in self.node.agents() {
            let moves = self.persistent(agent, &mut plans);
            let will_do = match self.goal {
                Goal::Outcomes => !moves.is_empty(),
                // Leaving out one of several moves would move a choice, which an observer can tell.
                Goal::Observations => self.is_hidden(&moves),
            };
            if will_do && cost(&moves) == (false, 1) {
                return Some(moves);
            } else if will_do && best.as_ref().is_none_or(|best| cost(&moves) < cost(best)) {
                best = Some(moves);
            }
        }
        best.or_else(|| (self.goal == Goal::Outcomes).then(Moves::new))
    }

    /// Every move that leads to a state.
    pub fn all(&self) -> Moves {
        self.node.moves().filter(|step| !self.is_outcome(*step)).collect()
    }

    /// Whether a move ends the run, so that it is noted and not taken.
    fn is_outcome(&self, step: Move) -> bool {
        self.goal == Goal::Outcomes && fate(self.node, step).is_some()
    }

    /// Whether this is a single move that no observer sees.
    fn is_hidden(&self, moves: &[Move]) -> bool {
        matches!(moves, [step] if self.goal == Goal::Outcomes || step.agent() != OUTSIDE)
    }

    /// The moves of an agent, of its rivals, of theirs and so on, if it has any of its own.
    fn persistent(&mut self, agent: Pid, plans: &mut FxHashMap<Pid, Plan>) -> Moves {
        let (mut moves, mut pending) = (Moves::new(), vec![agent]);
        let mut included = FxHashSet::default();
        while let Some(next) = pending.pop() {
            if included.insert(next) {
                let plan = plans.entry(next).or_insert_with(|| self.plan(next));
                moves.extend_from_slice(&plan.moves);
                pending.extend(plan.rivals.iter().filter(|_| !moves.is_empty()));
            }
        }
        moves
    }

    fn plan(&mut self, agent: Pid) -> Plan {
        let (node, mut plan) = (self.node, Plan::default());
        match node.process(agent) {
            // An observer sees the order of all arrivals, and so is never planned for alone.
            Some(_) if agent == OUTSIDE => plan.moves.extend(self.arrivals(agent)),
            None if node.timers.contains_key(&agent) => self.own(&mut plan, Move::Expires(agent)),
            // What bounces does so in any order.
            None => plan.moves.extend(self.arrivals(agent).take(1)),
            Some(process) if !process.is_alive() => self.own(&mut plan, Move::Acts(agent)),
            Some(process) => self.living(&mut plan, process),
        }
        let rivals = plan.rivals.iter().filter_map(|rival| self.facts.stand_in(node, *rival));
        Plan { rivals: rivals.filter(|rival| *rival != agent).collect(), moves: plan.moves }
    }

    fn arrivals(&self, to: Pid) -> impl Iterator<Item = Move> + use<'_, 'p> {
        self.node.channels_to(to).map(move |(from, _)| Move::Arrives { from, to })
    }

    fn living(&mut self, plan: &mut Plan, process: &Process<'p>) {
        let (node, pid) = (self.node, process.pid);
        let status = node.status(pid);
        let inspectors: Vec<_> = self.facts.users(Access::Write(Resource::Inside(pid))).collect();
        let is_exposed = !inspectors.is_empty() || matches!(status, Status::Held);
        if !is_exposed && matches!(status, Status::Ready) && self.is_private(process) {
            return plan.moves.push(Move::Acts(pid));
        }
        let own = [Move::Acts(pid), Move::Expires(pid)].into_iter().find(|it| node.allows(*it));
        if own.is_some() || matches!(status, Status::Held) {
            self.touch(plan, pid);
        }
        plan.moves.extend(own);

        let in_flight = || node.channels_to(pid).flat_map(|(_, signals)| signals);
        if !is_exposed && !in_flight().any(|signal| interferes(process, signal)) {
            let kinds = Kind::VARIANTS.iter().filter(|kind| is_sensitive(process, **kind));
            match (status, &process.next) {
                (Status::Waiting(_), Next::Receive(_)) if process.mailbox.searching => {
                    if self.receiving(plan, process).is_some() {
                        return self.senders(plan, pid, Kind::VARIANTS);
                    }
                }
                // It will never look at its mailbox, so the order there means nothing.
                (Status::Spinning | Status::Halted(_), _) if let Some(step) = self.mail(pid) => {
                    return plan.moves.push(step);
                }
                _ => return self.senders(plan, pid, kinds),
            }
        }
        // Nothing at this process can be put off.
        plan.moves.extend(self.arrivals(pid).filter(|step| !self.is_outcome(*step)));
        self.senders(plan, pid, Kind::VARIANTS);
        plan.rivals.extend(inspectors);
        self.conflicts(plan, dying(process));
    }

    /// The arrival of a signal that can do no more than join the mailbox.
    fn mail(&self, to: Pid) -> Option<Move> {
        let is_mail = |it| matches!(Kind::of(it), Kind::Message | Kind::Notice | Kind::Normal);
        let (from, _) = self.node.channels_to(to).find(|(_, signals)| is_mail(&signals[0]))?;
        Some(Move::Arrives { from, to })
    }

    /// Whether a process's next step can be seen by nobody, and depends on no arrival.
    fn is_private(&mut self, process: &Process<'p>) -> bool {
        match &process.next {
            Next::Receive(Receive::Peek) if process.mailbox.unseen().is_none() => {
                Loop::is_at_peek(process, self.liveness)
            }
            Next::Receive(_) | Next::Refuse(_) => true,
            Next::Ask(_, request) => matches!(
                request,
                Request::Myself
                    | Request::MakeRef
                    | Request::Dictionary(_)
                    | Request::Service(
                        Service::Constant(_) | Service::Clock(_) | Service::Write(..)
                    )
            ),
            _ => false,
        }
    }

    /// Plans the arrivals that a waiting process would act on, and leaves the rest in the ether.
    fn receiving(&mut self, plan: &mut Plan, process: &Process<'p>) -> Option<()> {
        let (node, to) = (self.node, process.pid);
        let mut receive = Loop::at_wait(process, self.liveness)?;
        let mut copy = None::<Process>;
        let (mut taken, mut passed, mut leaves_a_trace) = (Moves::new(), Moves::new(), false);
        for (from, signals) in node.channels_to(to) {
            let mut has_skipped = false;
            let mut is_taken = false;
            for signal in signals {
                let Some(message) = message(process, &mut copy, from, signal) else { continue };
                match receive.verdict(message, self.liveness) {
                    Verdict::Unknown => return None,
                    Verdict::Skips => has_skipped = true,
                    Verdict::Takes => {
                        is_taken = true;
                        break;
                    }
                }
            }
            if copy.as_ref().is_some_and(|copy| copy.ties.aliases != process.ties.aliases) {
                // The end of an alias decides the fate of what others send to it.
                let is_notice = |signal| Kind::of(signal) == Kind::Notice;
                let mut others = node.channels_to(to).filter(|(other, _)| *other != from);
                if others.any(|(_, signals)| signals.iter().any(is_notice)) {
                    return None;
                }
            }
            leaves_a_trace |= is_taken && has_skipped;
            if is_taken || has_skipped {
                (if is_taken { &mut taken } else { &mut passed }).push(Move::Arrives { from, to });
            }
        }
        // A message that stays in the mailbox may come before or after any other that does.
        plan.moves.extend(taken.into_iter().chain(passed.into_iter().filter(|_| leaves_a_trace)));
        Some(())
    }

    /// Plans an agent's own move.
    fn own(&mut self, plan: &mut Plan, step: Move) {
        plan.moves.push(step);
        self.touch(plan, step.agent());
    }

    /// Adds the rivals for what an agent's own move touches.
    fn touch(&mut self, plan: &mut Plan, agent: Pid) {
        let footprint = self.facts.footprint(self.node, agent);
        // A request that is held up would never be learnt by being made.
        self.facts.learn(agent, footprint.iter().copied());
        self.conflicts(plan, footprint);
    }

    fn conflicts(&mut self, plan: &mut Plan, footprint: impl IntoIterator<Item = Access>) {
        for access in footprint {
            match access {
                Access::Write(Resource::Inbox(..)) => {}
                Access::Read(resource) => {
                    plan.rivals.extend(self.facts.users(Access::Write(resource)))
                }
                Access::Write(resource) => {
                    plan.rivals.extend(self.facts.users(Access::Write(resource)));
                    plan.rivals.extend(self.facts.users(Access::Read(resource)));
                    if let Resource::Inside(agent) | Resource::Timer(agent) = resource {
                        plan.rivals.push(agent);
                    }
                }
            }
        }
    }

    /// Adds those who send such signals, unless they are held up behind a planned arrival.
    fn senders<'k>(&mut self, plan: &mut Plan, to: Pid, kinds: impl IntoIterator<Item = &'k Kind>) {
        let planned: FxHashSet<&Move> = plan.moves.iter().collect();
        for kind in kinds {
            let senders = self.facts.users(Access::Write(Resource::Inbox(to, *kind)));
            plan.rivals
                .extend(senders.filter(|&from| !planned.contains(&Move::Arrives { from, to })));
        }
    }
}

/// What the arrival of a signal would add to the mailbox. `copy` goes through the arrivals.
fn message<'p>(
    process: &Process<'p>,
    copy: &mut Option<Process<'p>>,
    from: Pid,
    signal: &Signal,
) -> Option<Term> {
    if let Signal::Message(message) = signal {
        return Some(message.clone());
    }
    let copy =
        copy.get_or_insert_with(|| Process { mailbox: Default::default(), ..process.clone() });
    copy.arrive(from, signal.clone());
    copy.mailbox.messages.pop_back()
}

/// Whether a signal of this kind might not commute with a process's next step, or might end it.
fn is_sensitive(process: &Process, kind: Kind) -> bool {
    use Kind::*;
    let is_grave = matches!(kind, Kill | Unlink) || kind == Abnormal && !process.ties.trapping;
    is_grave
        || match &process.next {
            Next::End(_) => kind == Tie,
            Next::Receive(primop) => *primop == Receive::Peek,
            Next::Ask(_, Request::TrapExits(_)) => matches!(kind, Normal | Abnormal),
            Next::Ask(_, Request::LinkTo(_) | Request::UnlinkFrom(_)) => {
                matches!(kind, Normal | Abnormal | Tie)
            }
            Next::Ask(_, Request::Unwatch { .. } | Request::Unalias(_)) => kind == Notice,
            Next::Ask(_, Request::Hibernate(_)) => true,
            Next::Ask(_, request) => inspected(request) == Some(process.pid),
            _ => false,
        }
}

/// The same for a signal at hand, of which more is known.
fn interferes(process: &Process, signal: &Signal) -> bool {
    match (&process.next, signal) {
        (&Next::Ask(_, Request::Unwatch { monitor, flush, info }), Signal::Down(down, _)) => {
            let is_there = || process.messages().any(|message| about(message) == Some(monitor));
            // Flushing the message comes to the same as dropping the signal.
            *down == monitor && (!flush || info || is_there())
        }
        _ => is_sensitive(process, Kind::of(signal)),
    }
}

/// The reason with which a move would end the first process, if it is an arrival that would.
pub(super) fn fate(node: &Node, step: Move) -> Option<Term> {
    let Move::Arrives { from, to: FIRST } = step else { return None };
    let signal @ (Signal::Exit(_) | Signal::LinkExit(_)) = &node.ether[&(FIRST, from)][0] else {
        return None;
    };
    let mut copy = node.process(FIRST)?.clone();
    copy.arrive(from, signal.clone());
    if let Next::Exiting(reason) = copy.next { Some(reason) } else { None }
}
