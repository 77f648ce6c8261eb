//! Cases that use processes: exploring them, claiming their runs, and drawing those.

use std::ops::ControlFlow;
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use spec_runner::{Auditor, Claim, Direction, Helpers, Tree, escape};

use crate::erlang::atom::atom;
use crate::erlang::builtins::{Body, Builtin};
use crate::erlang::exploration::{self, Bounds, Exploration};
use crate::erlang::machine::Machine;
use crate::erlang::outcome::Outcome;
use crate::erlang::processes::{
    Chart, Event, FIRST, Local, Move, Names, Next, Node, Policy, Process, Rule, Schedule,
    Scheduler, Silent, Status, Watcher, World, request, set,
};
use crate::erlang::readback::{Reader, mfa};
use crate::erlang::run::Limits;
use crate::erlang::term::{Pid, Ref, Term};

/// Enough for any case that is worth its time.
pub(super) const BOUNDS: Bounds =
    Bounds { states: 100_000, stretch: super::LIMITS, ..Bounds::DEFAULT };
/// Where a run that goes on for ever is left.
const ENDLESS: Limits = Limits { steps: 100_000, ..Limits::DEFAULT };
/// How many outcomes of a case have a run claimed or drawn.
const MOST_RUNS: usize = 4;
/// How many moves of the fair run are claimed.
const MOST_MOVES: usize = 100;
/// How many sequential steps a process takes ahead of its next move. It may never make one.
pub(super) const AHEAD: usize = 40;

pub(super) fn outcomes(machine: Machine) -> Result<Vec<String>, String> {
    explore(machine)?.outcomes().map(Outcome::text).collect()
}

fn explore(machine: Machine) -> Result<Exploration, String> {
    let found = exploration::explore(machine, BOUNDS);
    found.incomplete.as_ref().map(ToString::to_string).map_or(Ok(found), Err)
}

/// A run to each of the first few outcomes.
pub(super) fn witnesses(machine: &Machine) -> Result<Vec<(String, Schedule)>, String> {
    let found = explore(machine.clone())?;
    let runs = found.outcomes().filter_map(|it| Some((it.text().ok()?, found.schedule(it)?)));
    Ok(runs.sorted_by(|a, b| a.0.cmp(&b.0)).take(MOST_RUNS).collect())
}

fn show<'p>(machine: &Machine<'p>, schedule: &Schedule, watcher: &mut dyn Watcher<'p>) {
    let mut host = Silent;
    let mut scheduler = Scheduler::new(machine.clone(), Policy::Fair, ENDLESS, &mut host);
    scheduler.watch(watcher);
    let _ = scheduler.run(schedule);
}

/// The sequence chart of a run to each outcome, if more than one process takes part.
pub(super) fn charts(machine: &Machine) -> Option<String> {
    let witnesses = witnesses(machine).ok()?;
    let charts = witnesses.iter().filter_map(|(outcome, schedule)| {
        let mut chart = Chart::default();
        show(machine, schedule, &mut chart);
        let caption = escape(outcome);
        chart
            .has_company()
            .then(|| format!(r#"<div class="chart">{chart}<samp>{caption}</samp></div>"#))
    });
    Some(charts.collect::<String>()).filter(|charts| !charts.is_empty())
}

impl<'p> Watcher<'p> for Schedule {
    fn moved(&mut self, step: Move, event: &Event, _: &Node<'p>) -> ControlFlow<()> {
        self.0.push((step, event.named));
        if self.0.len() < MOST_MOVES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

/// The first moves of the fair run.
pub(super) fn fair_schedule(machine: &Machine) -> Schedule {
    let mut fair = Schedule::default();
    show(machine, &Schedule::default(), &mut fair);
    fair
}

/// Claims the fair run and the witnesses, and gives the fates that they come to.
pub(super) fn claim_runs(
    machine: &Machine,
    reader: &Reader,
    auditor: &mut dyn Auditor,
) -> Result<Vec<String>, String> {
    let witnesses = witnesses(machine)?.into_iter().map(|(_, schedule)| schedule);
    let mut fates = Vec::new();
    for schedule in std::iter::once(fair_schedule(machine)).chain(witnesses).dedup() {
        let (node, names, trees) =
            (Node::new(machine.clone()), Names::counted(), FxHashMap::default());
        match (Claimant { node, names, trees, reader, auditor }).run(&schedule) {
            ControlFlow::Continue(fate) => fates.extend(fate.map(|fate| fate.to_string())),
            ControlFlow::Break(()) => break,
        }
    }
    Ok(fates)
}

/// Follows a schedule, and tells an auditor each step.
struct Claimant<'a, 'p> {
    node: Node<'p>,
    names: Names,
    /// The processes that have been read back. Holding one makes a node copy it to change it.
    trees: FxHashMap<*const Process<'p>, (Rc<Process<'p>>, Tree)>,
    reader: &'a Reader<'a>,
    auditor: &'a mut dyn Auditor,
}

impl<'p> Claimant<'_, 'p> {
    fn run(mut self, schedule: &Schedule) -> ControlFlow<(), Option<Outcome>> {
        self.claim_choices()?;
        for &(step, named) in &schedule.0 {
            for pid in self.node.pool.keys().copied().collect_vec() {
                let is_next = step == Move::Acts(pid) || step == Move::Expires(pid);
                self.compute(pid, if is_next { usize::MAX } else { AHEAD })?;
            }
            self.claim_choices()?;
            if !self.node.allows(step) {
                return ControlFlow::Continue(None);
            }
            self.names.dictate(named);
            let ended = self.take(step)?;
            if step.agent() == FIRST && ended.is_some() {
                return ControlFlow::Continue(ended);
            }
        }
        self.compute(FIRST, AHEAD)?;
        self.claim_choices().map_continue(|()| None)
    }

    fn tree(&mut self, node: &Node<'p>) -> Tree {
        let Self { trees, reader, .. } = self;
        reader.node(node, |process| {
            let read = || (Rc::clone(process), reader.process(process));
            trees.entry(Rc::as_ptr(process)).or_insert_with(read).1.clone()
        })
    }

    /// Claims some sequential steps, as those of a machine with no node around it.
    fn compute(&mut self, pid: Pid, most: usize) -> ControlFlow<()> {
        let mut reached = None;
        for _ in 0..most {
            let Status::Computing = self.node.status(pid) else { break };
            let process = self.node.process_mut(pid);
            let before = reached.unwrap_or_else(|| process.machine.configuration(self.reader));
            let Some(rule) = process.compute_one() else { break };
            let after = process.machine.configuration(self.reader);
            reached = Some(after.clone());
            self.auditor.audit(claim(rule.id(), before, None, after), self.reader)?;
        }
        ControlFlow::Continue(())
    }

    /// Claims that the rules allow just the moves that the node does, to the same effect.
    fn claim_choices(&mut self) -> ControlFlow<()> {
        let mut successors = Vec::new();
        for pid in self.node.pool.keys().copied().collect_vec() {
            if let Status::Computing = self.node.status(pid) {
                let mut next = self.node.clone();
                match next.process_mut(pid).compute_one() {
                    Some(_) => successors.push((Move::Acts(pid), next)),
                    None => self.node = next,
                }
            }
        }
        let node = self.node.clone();
        successors.extend(node.moves().map(|step| (step, after(&node, &self.names, step))));
        // A service can turn out to be unsupported, which is no step.
        successors.retain(|(step, next)| !is_refused(&node, *step, next));
        let steps = successors.iter().map(|(step, next)| [step.tree(), self.tree(next)]).collect();
        let claim =
            Claim::Choices { relation: "core.node", configuration: self.tree(&node), steps };
        self.auditor.audit(claim, &Context { reader: self.reader, node: &node, names: &self.names })
    }

    /// Takes a move, claims it by the rule that it names, and gives the fate of a process it ends.
    fn take(&mut self, step: Move) -> ControlFlow<(), Option<Outcome>> {
        let (before, names, reader) = (self.node.clone(), self.names.clone(), self.reader);
        let event = self.node.take(step, &mut World { names: &mut self.names, now: 0 });
        let after = self.node.clone();
        if is_refused(&before, step, &after) {
            return ControlFlow::Continue(None);
        }
        let process = |node: &Node, pid| reader.process(&node.pool[&pid]);
        let claim = match event.rule {
            Rule::Global(rule) => {
                claim(rule.id(), self.tree(&before), Some(step.tree()), self.tree(&after))
            }
            Rule::Local(rule) => {
                let with = |name, Pid(other), signal| {
                    Tree::node(name, [Tree::Number(other.cast_signed()), reader.signal(signal)])
                };
                let label = match (step, &event.arrived, &*event.sent, event.named) {
                    (Move::Arrives { from, .. }, Some(signal), ..) => with("Arrive", from, signal),
                    (Move::Expires(_), ..) => Tree::node("Timeout", []),
                    (_, _, [(to, signal)], _) => with("Send", *to, signal),
                    (.., Some(child)) if rule == Local::Spawn => {
                        Tree::node("Spawn", [process(&after, Pid(child))])
                    }
                    _ => Tree::node("Tau", []),
                };
                claim(
                    rule.id(),
                    process(&before, step.agent()),
                    Some(label),
                    process(&after, step.agent()),
                )
            }
        };
        self.auditor.audit(claim, &Context { reader, node: &before, names: &names })?;
        ControlFlow::Continue(event.ended)
    }
}

fn claim(rule: &'static str, before: Tree, label: Option<Tree>, after: Tree) -> Claim {
    Claim::Step { rule, direction: Direction::Forward, before, label, after }
}

fn after<'p>(node: &Node<'p>, names: &Names, step: Move) -> Node<'p> {
    let mut next = node.clone();
    next.take(step, &mut World { names: &mut names.clone(), now: 0 });
    next
}

fn is_refused(before: &Node, step: Move, after: &Node) -> bool {
    let has_halted =
        |node: &Node| node.process(step.agent()).is_some_and(|it| matches!(it.next, Next::Halt(_)));
    has_halted(after) && !has_halted(before)
}

/// The helpers of the rules for processes. Some read what the rules leave out of a node.
struct Context<'a, 'p> {
    reader: &'a Reader<'a>,
    node: &'a Node<'p>,
    names: &'a Names,
}

impl Helpers for Context<'_, '_> {
    fn call(&self, name: &str, arguments: &[Tree]) -> Option<Tree> {
        let Self { reader, node, names } = *self;
        match (name, arguments) {
            ("add", [member, Tree::List(members)]) => {
                Some(set(members.iter().chain([member]).cloned()))
            }
            ("request", [redex]) => self.request(redex),
            ("fresh", [Tree::Number(_)]) => {
                Some(Tree::Number(names.clone().fresh(FIRST, 0).cast_signed()))
            }
            ("time_left", [Tree::Number(timer)]) => Some(
                reader
                    .value(&node.time_left(Ref(timer.cast_unsigned()), 0).unwrap_or(Term::Int(0))),
            ),
            ("service", [Tree::Number(pid)]) => {
                let step = Move::Acts(Pid(pid.cast_unsigned()));
                let is_asking = matches!(node.process(step.agent())?.next, Next::Ask(..));
                let next = is_asking.then(|| after(node, names, step))?;
                let served =
                    next.process(step.agent()).filter(|_| !is_refused(node, step, &next))?;
                Some(served.machine.read_back(reader).1)
            }
            _ => reader.call(name, arguments),
        }
    }
}

impl Context<'_, '_> {
    fn request(&self, redex: &Tree) -> Option<Tree> {
        let ("Call", [module, name, values @ ..]) = redex.as_node()? else { return None };
        let (("Atom", [module]), ("Atom", [name])) = (module.as_node()?, name.as_node()?) else {
            return None;
        };
        let name = Tree::node("Name", [name.clone(), Tree::Number(values.len().try_into().ok()?)]);
        let builtin =
            Builtin::named(mfa(module, &name)?).filter(|it| matches!(it.body, Body::Effect(_)))?;
        match request(builtin, &self.reader.terms(values)?) {
            Next::Ask(_, request) => Some(self.reader.request(&request)),
            Next::Refuse(exception) => {
                Some(Tree::node("Refuse", [self.reader.exception(&exception)]))
            }
            _ => None,
        }
    }
}

/// A helper for the book's examples of functions. The node's one process is about to call `node()`.
pub(super) fn example_helper(machine: &Machine, name: &str, arguments: &[Tree]) -> Option<Tree> {
    let program = machine.program();
    let (module, function) = (atom!("erlang"), atom!("node"));
    let mut node = Node::new(Machine::calling(program, module, function, Vec::new()));
    node.process_mut(FIRST).compute_one();
    Context { reader: &Reader::exact(program), node: &node, names: &Names::counted() }
        .call(name, arguments)
}
