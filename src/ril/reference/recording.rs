//! A machine as a reader steps through it.

use std::ops::ControlFlow;

use itertools::Itertools;
use spec_runner::{Panel, Recording, Step};

use super::{Ready, trees, uses_io};
use crate::ril::machine::Point;
use crate::ril::{MAIN, Word};

impl Ready {
    /// Records each step by the innermost rule, which is the one that does the work.
    pub(super) fn record(mut self, recording: &mut Recording) -> ControlFlow<()> {
        let has_streams = uses_io(self.machine.blocks());
        self.machine.start(MAIN, self.direction);
        recording.start("", self.scene(recording, has_streams));
        while let Ok(Some(step)) = self.machine.step(&mut self.streams) {
            let scene = self.scene(recording, has_streams);
            recording.step(Step::by(step.rule, step.direction), scene)?;
        }
        ControlFlow::Continue(())
    }

    fn scene(&self, recording: &Recording, has_streams: bool) -> Vec<Panel> {
        let Self { machine, streams, .. } = self;
        let point = match machine.point() {
            Point::In(block, done) => {
                let lines = trees::lines(block).into_iter().enumerate();
                let margin = |place| if place == done + 1 { '▸' } else { ' ' };
                lines
                    .map(|(at, line)| format!("{} {}", margin(at), recording.show(&line)))
                    .join("\n")
            }
            between => recording.show(&trees::innermost(between)),
        };
        let calls = machine.callers().rev().map(|(block, index)| &block.body[index].item);
        let mut control = Panel::new("Control").lines("point", [point]);
        if machine.callers().next().is_some() {
            control =
                control.cells("inside", calls.map(|it| recording.show(&trees::instruction(it))));
        }
        let store = Panel::new("Store")
            .cells("variables", machine.variables().map(|(name, word)| format!("{name} = {word}")))
            .cells("memory", machine.memory.words().map(|(at, word)| format!("M[{at}] = {word}")));
        let streams = has_streams.then(|| {
            Panel::new("Streams")
                .cells("unread", streams.input.iter().map(Word::to_string))
                .cells("written", streams.output.iter().map(Word::to_string))
        });
        [store, control].into_iter().chain(streams).collect()
    }
}
