//! `tenet core explore`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::load::LoadOptions;
use super::outcome::OutputLimit;
use super::start::CallOption;
use crate::cli::{Failure, Status, files};
use crate::erlang::exploration::{self, Bounds, Exploration, Incomplete};
use crate::erlang::run::Limits;
use crate::erlang::{Outcome, Unfinished};

/// Print every outcome that the rules allow, one to a line
#[derive(clap::Args)]
#[command(after_help = "Example:
  tenet core explore race.erl --outcome deadlock --schedule race.txt
  tenet core run race.erl --schedule race.txt --chart race.svg")]
pub struct Explore {
    /// The modules or an expression, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    call: CallOption,
    /// Write the moves of a run with the chosen outcome, for `run --schedule`
    #[arg(long, value_name = "FILE")]
    schedule: Option<PathBuf>,
    /// The outcome for --schedule, as it is printed [default: the first]
    #[arg(long, value_name = "TEXT", requires = "schedule", allow_hyphen_values = true)]
    outcome: Option<String>,
    /// Write the graph of states, for Graphviz
    #[arg(long, value_name = "FILE")]
    graph: Option<PathBuf>,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    load: LoadOptions,
    #[command(flatten)]
    output: OutputLimit,
}

/// The options of a search of states.
#[derive(clap::Args)]
pub struct SearchOptions {
    /// Try every order of moves, even of those that commute
    #[arg(long)]
    unreduced: bool,
    /// Give up after this many states
    #[arg(long, value_name = "N", default_value_t = Bounds::DEFAULT.states, help_heading = "Limits")]
    max_states: usize,
    /// Stop a process that has this many signals on their way to one other
    #[arg(long, value_name = "N", default_value_t = Bounds::DEFAULT.signals, help_heading = "Limits")]
    max_signals: usize,
    /// Stop a process that takes this many steps with no effect and no loop
    #[arg(long, value_name = "N", default_value_t = Bounds::DEFAULT.stretch.steps, help_heading = "Limits")]
    max_steps: u64,
    /// Stop a process with more than this many frames on its stack
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.depth, help_heading = "Limits")]
    max_depth: usize,
}

impl SearchOptions {
    pub fn bounds(&self) -> Bounds {
        let stretch = Limits { steps: self.max_steps, depth: self.max_depth };
        Bounds {
            states: self.max_states,
            signals: self.max_signals,
            stretch,
            reduce: !self.unreduced,
        }
    }
}

/// Says what is not known, and how to get past the limit that was reached.
pub fn no_verdict(what: &str, incomplete: Incomplete) -> Failure {
    let why = match incomplete {
        Incomplete::States(_) => format!("{incomplete}; raise --max-states"),
        Incomplete::Signals(_) => format!("{incomplete}; raise --max-signals"),
        Incomplete::Stretch(Unfinished::Steps(steps)) => {
            format!("a process takes more than {steps} steps with no effect; raise --max-steps")
        }
        Incomplete::Stretch(unfinished) => match unfinished.into() {
            Failure::Message(Status::NoVerdict, message) => message,
            other => return other,
        },
    };
    Failure::Message(Status::NoVerdict, format!("{what}: {why}"))
}

impl Explore {
    pub fn run(self) -> Result<Status, Failure> {
        self.load.nesting.run(|| {
            let program = self.load.program();
            let loaded = self.load.files(&program, &self.files)?;
            self.report(exploration::explore(
                self.call.machine(&program, &loaded)?,
                self.search.bounds(),
            ))
        })
    }

    fn report(&self, found: Exploration) -> Result<Status, Failure> {
        let lines = found.outcomes().map(|outcome| Ok((self.output.line(outcome)?, outcome)));
        let mut lines = lines.collect::<Result<Vec<_>, Failure>>()?;
        lines.sort_unstable();
        lines.dedup_by(|a, b| a.0 == b.0);
        let mut out = BufWriter::new(io::stdout().lock());
        lines.iter().try_for_each(|(line, _)| out.write_all(line.as_bytes()))?;
        out.flush()?;
        let _ = writeln!(io::stderr(), "outcomes: {}, states: {}", lines.len(), found.states());

        if let Some(file) = &self.graph {
            files::write(file, found.graphviz().to_string())?;
        }
        if let Some(file) = self.schedule.as_ref().filter(|_| !lines.is_empty()) {
            self.write_schedule(file, &found, &lines)?;
        }
        if let Some(incomplete) = found.incomplete.clone() {
            return Err(no_verdict("the list is incomplete", incomplete));
        }
        if lines.iter().any(|(_, outcome)| matches!(outcome, Outcome::Unsupported(_))) {
            let message = "the list is incomplete: it cannot follow what is unsupported";
            return Err(Failure::Message(Status::NoVerdict, message.to_owned()));
        }
        Ok(Status::Success)
    }

    fn write_schedule(
        &self,
        file: &Path,
        found: &Exploration,
        lines: &[(String, &Outcome)],
    ) -> Result<(), Failure> {
        let wanted = self.outcome.as_ref().map(|text| {
            text.parse::<Outcome>().map_or_else(|_| text.clone(), |outcome| outcome.to_string())
        });
        let is_wanted = |line: &str| wanted.as_ref().is_none_or(|wanted| wanted == line.trim_end());
        let Some((line, outcome)) = lines.iter().find(|(line, _)| is_wanted(line)) else {
            let wanted = wanted.unwrap_or_default();
            return Err(Failure::bad_input(format!("`{wanted}` is not among the outcomes")));
        };
        files::write(file, format!("# {line}{}", found.schedule(outcome).unwrap_or_default()))
    }
}
