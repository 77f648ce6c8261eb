//! `tenet core run` and `tenet core eval`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::load::LoadOptions;
use super::outcome::OutputLimit;
use super::start::CallOption;
use super::terminal::Terminal;
use super::trace::{Trace, Viewer};
use crate::cli::source::Source;
use crate::cli::{Failure, Status, files};
use crate::erlang::Outcome;
use crate::erlang::machine::Machine;
use crate::erlang::processes::{Chart, Policy, Schedule, Scheduler};
use crate::erlang::run::Limits;

/// Call a function of some modules, and print its outcome
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tenet core run fact.core --call 'fact(20)'")]
pub struct Run {
    /// The modules, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    call: CallOption,
    #[command(flatten)]
    options: RunOptions,
}

/// Evaluate one expression, and print its outcome
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tenet core eval \"let <X> = 6 in call 'erlang':'*'(X, 7)\"")]
pub struct Eval {
    /// A closed expression of Core Erlang
    #[arg(allow_hyphen_values = true)]
    expression: String,
    #[command(flatten)]
    options: RunOptions,
}

#[derive(clap::Args)]
struct RunOptions {
    /// Print every step: its rule, then the redex and the frames that it leads to
    #[arg(long)]
    trace: bool,
    /// Schedule processes and signals at random, from this seed [default: take turns]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Begin with the moves in this file, which `explore --schedule` writes
    #[arg(long, value_name = "FILE")]
    schedule: Option<PathBuf>,
    /// Draw the run as a message sequence chart, in SVG
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    #[command(flatten)]
    load: LoadOptions,
    /// Give up after this many steps [default: no limit]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    max_steps: Option<u64>,
    /// Give up with more than this many frames on the stack
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.depth, help_heading = "Limits")]
    max_depth: usize,
    #[command(flatten)]
    output: OutputLimit,
}

impl Run {
    pub fn run(self) -> Result<Status, Failure> {
        let Self { files, call, options } = self;
        options.load.nesting.run(|| {
            let program = options.load.program();
            let loaded = options.load.files(&program, &files)?;
            options.finish(call.machine(&program, &loaded)?)
        })
    }
}

impl Eval {
    pub fn run(self) -> Result<Status, Failure> {
        let Self { expression, options } = self;
        options.load.nesting.run(|| {
            let program = options.load.program();
            let source = Source::argument("expression", &expression);
            let loaded = options.load.source(&program, &source)?;
            options.finish(CallOption::default().machine(&program, &loaded)?)
        })
    }
}

impl RunOptions {
    fn finish(&self, machine: Machine) -> Result<Status, Failure> {
        let steps = self.max_steps.unwrap_or(Limits::DEFAULT.steps);
        let limits = Limits { steps, depth: self.max_depth };
        let policy = self.seed.map_or(Policy::Fair, Policy::Random);
        let (program, mut terminal) = (machine.program(), Terminal::default());
        let schedule = self.schedule.as_deref().map(|file| self.read_schedule(file)).transpose()?;
        let mut chart = Chart::default();
        let mut trace = self.trace.then(|| Trace::start(&machine)).transpose()?;

        let mut scheduler = Scheduler::new(machine, policy, limits, &mut terminal);
        if let Some(trace) = &mut trace {
            scheduler.watch(trace);
        }
        if self.chart.is_some() {
            scheduler.watch(&mut chart);
        }
        let outcome = scheduler.run(&schedule.unwrap_or_default());
        let node = scheduler.into_node();
        if let Some(file) = &self.chart {
            files::write(file, chart.document())?;
        }
        trace.map_or(Ok(()), Trace::finish)?;
        terminal.finish()?;

        let outcome = outcome?;
        let report = match outcome {
            Outcome::Stuck if !self.trace => Viewer::new(program)?.stuck(&node),
            Outcome::Deadlock => Viewer::new(program)?.deadlock(&node),
            _ => String::new(),
        };
        let _ = write!(io::stderr(), "{report}");
        self.output.print(&outcome)
    }

    fn read_schedule(&self, file: &Path) -> Result<Schedule, Failure> {
        let text = Source::read(file, self.load.size)?.text;
        text.parse().map_err(|error| Failure::bad_input(format!("{}: {error}", file.display())))
    }
}
