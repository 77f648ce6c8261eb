//! Showing configurations, in the notation of the built-in book.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::ops::ControlFlow;

use spec_runner::clipped;
use spec_runner::rules::RuleBook;

use crate::cli::{Failure, suite};
use crate::erlang::machine::{Machine, Rule};
use crate::erlang::processes::{Event, FIRST, Move, Node, Process, Status, Watcher};
use crate::erlang::term::{ErlangAtom, Term};
use crate::erlang::{Program, Reader};

/// The most processes that a report names.
const MOST_PROCESSES: usize = 10;
/// The most characters in a line of a report.
const WIDEST: usize = 1000;

/// Shows the machines of one program.
pub struct Viewer<'p> {
    book: RuleBook,
    reader: Reader<'p>,
}

/// Prints each step of a run.
pub struct Trace<'p> {
    viewer: Viewer<'p>,
    /// Whether any step so far was more than a sequential one.
    is_concurrent: bool,
    written: io::Result<()>,
}

impl<'p> Viewer<'p> {
    pub fn new(program: &'p Program) -> Result<Self, Failure> {
        Ok(Self { book: suite::notation()?, reader: Reader::abridged(program) })
    }

    /// The redex and the top frame, which are all that a rule looks at, cut short if they are long.
    fn top(&self, machine: &Machine) -> String {
        self.show(machine, 1).lines().map(|line| clipped(line, WIDEST) + "\n").collect()
    }

    fn show(&self, machine: &Machine, most_frames: usize) -> String {
        let (frames, redex) = machine.read_back(&self.reader);
        let show = |tree| self.book.show("core", &tree);
        let frames = frames.take(most_frames).map(|frame| format!("  in {}\n", show(frame)));
        std::iter::once(format!("     {}\n", show(redex))).chain(frames).collect()
    }

    /// Where the first process is stuck.
    pub fn stuck(&self, node: &Node) -> String {
        let top = node.process(FIRST).map(|first| self.top(first.machine()));
        format!("no rule applies to\n{}", top.unwrap_or_default())
    }

    /// Who waits where.
    pub fn deadlock(&self, node: &Node) -> String {
        let mut report = String::new();
        for process in node.processes().take(MOST_PROCESSES) {
            let name = process.name().map(|name| format!(" ({})", ErlangAtom(name)));
            let who = format!("{}{}", Term::Pid(process.pid()), name.unwrap_or_default());
            if let Status::Halted(_) = node.status(process.pid()) {
                let _ = write!(report, "{who} is stuck at\n{}", self.top(process.machine()));
                continue;
            }
            let place = process.machine().function().map(|it| {
                let (module, name) = (ErlangAtom(it.module), ErlangAtom(it.function.name));
                format!(" in {module}:{name}/{}", it.function.arity)
            });
            let unread = Term::list(process.messages().take(5).cloned().collect::<Vec<_>>());
            let unread = self.book.show("core", &self.reader.value(&unread));
            let mailbox = match process.messages().len() {
                0 => "an empty mailbox".to_owned(),
                1..=5 => format!("the mailbox {unread}"),
                count => format!("{count} messages, from {unread} on"),
            };
            let _ = writeln!(report, "{who} waits{}, with {mailbox}", place.unwrap_or_default());
        }
        match node.processes().skip(MOST_PROCESSES).count() {
            0 => report,
            more => format!("{report}and so do {more} more\n"),
        }
    }
}

impl<'p> Trace<'p> {
    /// Prints the first configuration.
    pub fn start(machine: &Machine<'p>) -> Result<Self, Failure> {
        let viewer = Viewer::new(machine.program())?;
        write!(io::stdout(), "{}", viewer.show(machine, usize::MAX))?;
        Ok(Self { viewer, is_concurrent: false, written: Ok(()) })
    }

    pub fn finish(self) -> io::Result<()> {
        self.written
    }

    fn print(&mut self, text: &str) -> ControlFlow<()> {
        self.written = io::stdout().write_all(text.as_bytes());
        if self.written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

impl<'p> Watcher<'p> for Trace<'p> {
    fn wants_steps(&self) -> bool {
        true
    }

    fn computed(&mut self, rule: Rule, process: &Process<'p>) -> ControlFlow<()> {
        let who = self.is_concurrent.then(|| format!(" in {}", Term::Pid(process.pid())));
        let shown = self.viewer.show(process.machine(), usize::MAX);
        self.print(&format!("→ {}{}\n{shown}", rule.id(), who.unwrap_or_default()))
    }

    fn moved(&mut self, step: Move, event: &Event, _: &Node<'p>) -> ControlFlow<()> {
        if !self.is_concurrent && event.ended.is_some() {
            return ControlFlow::Continue(());
        }
        self.is_concurrent = true;
        let Viewer { book, reader } = &self.viewer;
        let show = |signal| book.show("core", &reader.signal(signal));
        let mut text = format!("→ {} in {}\n", event.rule.id(), Term::Pid(step.agent()));
        if let (Some(signal), Move::Arrives { from, .. }) = (&event.arrived, step) {
            let _ = writeln!(text, "     from {}: {}", Term::Pid(from), show(signal));
        }
        for (to, signal) in &event.sent {
            let _ = writeln!(text, "     to {}: {}", Term::Pid(*to), show(signal));
        }
        self.print(&text)
    }
}
