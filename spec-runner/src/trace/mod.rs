//! The runs of a program, as a reader steps through them in the book.
//!
//! A language writes each step into a [`Recording`], with a scene that shows where it leads.
//! `packed` turns that into the JSON that the book's script reads.

mod packed;

use std::ops::ControlFlow;

use crate::rules::RuleBook;
use crate::{Auditor, Claim, Direction, Helpers, Language, Program, Tree, clipped};
pub(crate) use packed::Trace;

/// One part of a scene, such as a process. Its title tells it from the others, step after step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    title: String,
    rows: Vec<(&'static str, Flow, Vec<String>)>,
}

/// How the items of a row are set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum Flow {
    Lines,
    Cells,
}

impl Panel {
    /// The most items of a row that are shown.
    const MOST_ITEMS: usize = 40;
    /// The most characters of an item that are shown.
    const LONGEST: usize = 1200;

    /// A panel with no rows. The only panel of a scene needs no title.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), rows: Vec::new() }
    }

    /// Adds a row of source text, each item on a line of its own.
    #[must_use]
    pub fn lines(self, label: &'static str, items: impl IntoIterator<Item = String>) -> Self {
        self.row(label, Flow::Lines, items.into_iter())
    }

    /// Adds a row of small items, which stand side by side.
    #[must_use]
    pub fn cells(self, label: &'static str, items: impl IntoIterator<Item = String>) -> Self {
        self.row(label, Flow::Cells, items.into_iter())
    }

    fn row(mut self, label: &'static str, flow: Flow, all: impl Iterator<Item = String>) -> Self {
        let shown = all.take(Self::MOST_ITEMS + 1).map(|item| clipped(item, Self::LONGEST));
        let mut items: Vec<String> = shown.collect();
        if let Some(excess) = items.get_mut(Self::MOST_ITEMS) {
            *excess = "…".to_owned();
        }
        self.rows.push((label, flow, items));
        self
    }
}

/// What takes a run from one scene to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The id of the rule, in a language that has rules.
    pub rule: Option<&'static str>,
    /// Which way the rule is read.
    pub direction: Direction,
    /// What happens, if the step is one that a reader would skip ahead to.
    pub label: Option<String>,
}

impl Step {
    /// A step with no label.
    pub fn by(rule: &'static str, direction: Direction) -> Self {
        Self { rule: Some(rule), direction, label: None }
    }
}

struct Run {
    title: String,
    start: Vec<Panel>,
    steps: Vec<(Step, Vec<Panel>)>,
    /// Whether it goes on after the last of these steps.
    is_cut: bool,
}

/// The runs of one program, as far as they are recorded.
pub struct Recording<'a> {
    rules: &'a RuleBook,
    namespace: &'static str,
    runs: Vec<Run>,
}

impl Recording<'_> {
    /// The most steps of a run that are kept.
    pub const MOST_STEPS: usize = 400;

    /// A tree on one line, through the templates of the language.
    pub fn show(&self, tree: &Tree) -> String {
        self.rules.show(self.namespace, tree)
    }

    /// Starts a run. The only run of a program needs no title.
    pub fn start(&mut self, title: impl Into<String>, scene: Vec<Panel>) {
        self.runs.push(Run { title: title.into(), start: scene, steps: Vec::new(), is_cut: false });
    }

    /// Adds a step to the run that was started last, and says whether there was room for it.
    pub fn step(&mut self, step: Step, scene: Vec<Panel>) -> ControlFlow<()> {
        let Some(run) = self.runs.last_mut() else { return ControlFlow::Break(()) };
        run.is_cut = run.steps.len() == Self::MOST_STEPS;
        if run.is_cut {
            return ControlFlow::Break(());
        }
        run.steps.push((step, scene));
        ControlFlow::Continue(())
    }

    /// Says that the run that was started last goes on after what is recorded.
    pub fn cut(&mut self) {
        if let Some(run) = self.runs.last_mut() {
            run.is_cut = true;
        }
    }
}

/// Records the steps that a language claims, with each configuration on one line.
impl Auditor for Recording<'_> {
    fn audit(&mut self, claim: Claim, _: &dyn Helpers) -> ControlFlow<()> {
        let Claim::Step { rule, direction, before, label, after } = claim else {
            return ControlFlow::Continue(());
        };
        let [before, after] =
            [before, after].map(|tree| vec![Panel::new("").lines("state", [self.show(&tree)])]);
        if self.runs.is_empty() {
            self.start("", before);
        }
        let label = label.map(|label| self.show(&label));
        self.step(Step { label, ..Step::by(rule, direction) }, after)
    }
}

impl Trace {
    /// The runs of a program, unless it takes no step.
    pub fn of(
        rules: &RuleBook,
        language: &dyn Language,
        program: &Program,
    ) -> Result<Option<Self>, String> {
        let mut recording = Recording { rules, namespace: language.name(), runs: Vec::new() };
        language.record(program, &mut recording)?;
        recording.runs.retain(|run| !run.steps.is_empty());
        let runs = Some(recording.runs).filter(|runs| !runs.is_empty());
        runs.map(|runs| packed::pack(&runs, rules, language)).transpose()
    }
}
