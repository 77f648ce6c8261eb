//! `tenet ril run`

use std::io::{self, Write};
use std::path::PathBuf;

use itertools::Itertools;

use super::console::Console;
use super::{RunLimits, direction, parse};
use crate::cli::heap::named;
use crate::cli::source::{Source, SourceLimit};
use crate::cli::{Failure, Status};
use crate::diagnostic::Diagnostic;
use crate::heap::{Allocator, Hash};
use crate::ril::{Cause, Code, Direction, Fault, MAIN, Machine, Setting};

/// Run a program, and print each variable that is not zero
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tenet ril run sum.ril --set n=4
  tenet ril run sum.ril --set n=4 --set i=4 --set sum=10 --backward")]
pub struct Run {
    /// A RIL program, or - for standard input
    file: PathBuf,
    /// Start with a variable or a word of memory set: x=5, or 'M[8]=1'
    #[arg(long, value_name = "PLACE=WORD")]
    set: Vec<Setting>,
    /// Run from `end main` to `begin main`
    #[arg(long)]
    backward: bool,
    /// Print each word of memory that is not zero, too
    #[arg(long)]
    memory: bool,
    /// Print each step, with its rule and what it changed
    #[arg(long)]
    trace: bool,
    /// Print the number of instructions executed, on standard error
    #[arg(long)]
    stats: bool,
    /// Append the memory manager with this allocator to the program
    #[arg(long, value_name = "ALLOCATOR", value_parser = named::<Allocator>())]
    heap: Option<Allocator>,
    /// The memory manager's hash
    #[arg(long, requires = "heap", default_value_t = Hash::Short, value_parser = named::<Hash>())]
    hash: Hash,
    #[command(flatten)]
    source_limit: SourceLimit,
    #[command(flatten)]
    limits: RunLimits,
}

impl Run {
    pub fn run(self) -> Result<Status, Failure> {
        let mut source = Source::read(&self.file, self.source_limit)?;
        source
            .text
            .extend(self.heap.map(|allocator| format!("\n{}", allocator.manager(self.hash))));
        let link = if self.trace { Code::link_stepwise } else { Code::link };
        let code = link(&parse(&source)?).map_err(|errors| source.refuse(errors))?;
        if !code.defines(MAIN) {
            return Err(Failure::bad_input(format!("{} has no `begin {MAIN}`", source.name)));
        }
        let mut machine = Machine::with_limits(code.into(), self.limits.into());
        self.set.iter().try_for_each(|it| machine.apply(it)).map_err(Failure::bad_input)?;

        let mut console = Console::new();
        let direction = direction(self.backward);
        let outcome = match self.trace {
            true => trace(&mut machine, direction, &source, &mut console)?,
            false => machine.run(MAIN, direction, &mut console),
        };
        console.output.flush()?;
        if self.stats {
            writeln!(io::stderr(), "instructions: {}", machine.instructions())?;
        }
        if let Err(fault) = outcome {
            return Err(console.failure.unwrap_or_else(|| report(&fault, &source)));
        }
        let wanted = |setting: &Setting| self.memory || matches!(setting, Setting::Variable(..));
        for setting in machine.settings().take_while(wanted) {
            writeln!(console.output, "{setting}")?;
        }
        console.output.flush()?;
        Ok(Status::Success)
    }
}

fn report(fault: &Fault, source: &Source) -> Failure {
    source.report([Diagnostic::from(fault)]);
    Failure::Reported(match fault.cause {
        Cause::Limit(..) => Status::NoVerdict,
        _ => Status::Failed,
    })
}

/// Runs the program, and prints the line, direction, rule, code and effect of each step.
fn trace(
    machine: &mut Machine,
    direction: Direction,
    source: &Source,
    console: &mut Console,
) -> io::Result<Result<(), Box<Fault>>> {
    let breaks = source.text.match_indices('\n').map(|(at, _)| at as u32).collect_vec();
    machine.start(MAIN, direction);
    loop {
        let step = match machine.step(console) {
            Ok(Some(step)) => step,
            end => return Ok(end.map(drop)),
        };
        let line = breaks.partition_point(|&at| at < step.span.start) + 1;
        let arrow = if step.direction == Direction::Forward { '→' } else { '←' };
        let code = source.text[std::ops::Range::from(step.span)].split_whitespace().join(" ");
        let effects =
            step.places.iter().map(|it| format!("{it} = {}", machine.value(it))).join(", ");
        let row = format!("{line:>4} {arrow} {:<17} {code:<32} {effects}", step.rule);
        writeln!(console.output, "{}", row.trim_end())?;
    }
}
