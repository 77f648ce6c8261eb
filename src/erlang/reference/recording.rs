//! Machines and nodes as a reader steps through them.

use std::ops::ControlFlow;

use itertools::Itertools;
use spec_runner::{Direction::Forward, Panel, Recording, Step, Tree};

use super::processes::{AHEAD, fair_schedule, witnesses};
use crate::erlang::machine::Machine;
use crate::erlang::processes::{FIRST, Move, Names, Next, Node, Process, Schedule, Status, World};
use crate::erlang::readback::Reader;
use crate::erlang::term::Pid;

/// How many processes of a node are shown.
const MOST_PROCESSES: usize = 12;

/// Writes the runs of one program into a recording.
pub(super) struct Recorder<'a, 'r> {
    pub reader: Reader<'a>,
    pub recording: &'a mut Recording<'r>,
}

impl Recorder<'_, '_> {
    /// Records the run of a machine that has no process around it.
    pub fn machine(&mut self, mut machine: Machine) -> ControlFlow<()> {
        self.recording.start("", vec![self.configuration("", &machine)]);
        while let Ok(rule) = machine.step() {
            let scene = vec![self.configuration("", &machine)];
            self.recording.step(Step::by(rule.id(), Forward), scene)?;
        }
        ControlFlow::Continue(())
    }

    /// Records a run to each of the first few outcomes, or the fair run if those are not known.
    pub fn node(&mut self, machine: &Machine) {
        let fair = |_| vec![(String::new(), fair_schedule(machine))];
        for (outcome, schedule) in witnesses(machine).unwrap_or_else(fair) {
            let mut node = Node::new(machine.clone());
            self.recording.start(outcome, self.scene(&node));
            let _ = self.follow(&mut node, &schedule);
        }
    }

    fn follow(&mut self, node: &mut Node, schedule: &Schedule) -> ControlFlow<()> {
        let mut names = Names::counted();
        for &(step, named) in &schedule.0 {
            if !matches!(step, Move::Arrives { .. }) {
                self.compute(node, step.agent(), usize::MAX)?;
            }
            if !node.allows(step) {
                break;
            }
            names.dictate(named);
            let event = node.take(step, &mut World { names: &mut names, now: 0 });
            let label = Some(self.recording.show(&step.tree()));
            let taken = Step { label, ..Step::by(event.rule.id(), Forward) };
            self.recording.step(taken, self.scene(node))?;
            if step.agent() == FIRST && event.ended.is_some() {
                return ControlFlow::Continue(());
            }
        }
        // The first process has not ended, so the run shows where each one gets to.
        let pids = node.pool.keys().copied().collect_vec();
        pids.iter().try_for_each(|&pid| self.compute(node, pid, AHEAD))?;
        let is_busy = |&pid| matches!(node.status(pid), Status::Computing);
        if node.moves().next().is_some() || pids.iter().any(is_busy) {
            self.recording.cut();
        }
        ControlFlow::Continue(())
    }

    fn compute(&mut self, node: &mut Node, pid: Pid, most: usize) -> ControlFlow<()> {
        for _ in 0..most {
            let Status::Computing = node.status(pid) else { break };
            let Some(rule) = node.process_mut(pid).compute_one() else { break };
            self.recording.step(Step::by(rule.id(), Forward), self.scene(node))?;
        }
        ControlFlow::Continue(())
    }

    fn scene(&self, node: &Node) -> Vec<Panel> {
        let processes = node.processes().take(MOST_PROCESSES).map(|it| self.process(it));
        let more = (node.pool.len() > MOST_PROCESSES)
            .then(|| Panel::new(format!("{} more processes", node.pool.len() - MOST_PROCESSES)));
        let timers = (!node.timers.is_empty())
            .then(|| Panel::new("Timers").lines("running", self.each(self.reader.timers(node))));
        let ether = Panel::new("Ether").lines("channels", self.each(self.reader.channels(node)));
        [ether].into_iter().chain(processes).chain(more).chain(timers).collect()
    }

    fn process(&self, process: &Process) -> Panel {
        let title = format!("Process {}", process.pid.0);
        let panel = if let Next::Exiting(reason) = &process.next {
            Panel::new(title).lines("exiting", self.each([self.reader.value(reason)]))
        } else {
            let mut messages = self.each(process.messages().map(|it| self.reader.value(it)));
            let seen = messages.by_ref().take(process.mailbox.cursor).collect_vec();
            let cursor = process.mailbox.searching.then(|| "▸".to_owned());
            self.configuration(&title, &process.machine)
                .cells("mailbox", seen.into_iter().chain(cursor).chain(messages))
        };
        match self.reader.ties(process) {
            ties if ties.is_empty() => panel,
            ties => panel.cells("ties", self.each(ties)),
        }
    }

    fn configuration(&self, title: &str, machine: &Machine) -> Panel {
        let (frames, redex) = machine.read_back(&self.reader);
        Panel::new(title).lines("redex", self.each([redex])).lines("frames", self.each(frames))
    }

    fn each(&self, trees: impl IntoIterator<Item = Tree>) -> impl Iterator<Item = String> {
        trees.into_iter().map(|tree| self.recording.show(&tree))
    }
}
