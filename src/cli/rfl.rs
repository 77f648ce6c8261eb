//! `tenet rfl`: the commands for RFL.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::heap::{named, size};
use super::output::OutputLimit;
use super::ril::{RunLimits, direction};
use super::source::{NestingLimit, Source, SourceLimit};
use super::{Failure, Status};
use crate::diagnostic::Diagnostic;
use crate::heap::{Allocator, Design, Hash};
use crate::reversible_erlang::lower;
use crate::rfl::{self, Bounds, Function, Main, Program, Runtime, Value, semantics};

#[derive(clap::Subcommand)]
pub enum Rfl {
    Run(Run),
    Compile(Compile),
}

impl Rfl {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Run(run) => run.reading.nesting.run(|| run.run()),
            Self::Compile(compile) => compile.reading.nesting.run(|| compile.run()),
        }
    }
}

/// Compile a program, apply one of its functions on the RIL machine, and print the result
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tenet rfl run reverse.rfl reverse '[1, 2, 3]'
  tenet rfl run run-length.rfl encode '[A :: 3, B :: 1]' --backward")]
pub struct Run {
    /// An RFL program
    file: PathBuf,
    /// The function to apply
    function: String,
    /// Its argument, such as '[1, 2]'; or @FILE to read it from a file, or - from standard input
    #[arg(allow_hyphen_values = true)]
    value: String,
    /// Take the value as the result, and find the argument
    #[arg(long)]
    backward: bool,
    /// Do not compile: use the direct semantics
    #[arg(long, conflicts_with = "HeapOptions")]
    direct: bool,
    /// Print the instructions executed and the size of the result, on standard error
    #[arg(long)]
    stats: bool,
    /// Do not print the result
    #[arg(long)]
    quiet: bool,
    #[command(flatten)]
    heap: HeapOptions,
    #[command(flatten)]
    output: OutputLimit,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: RunLimits,
}

/// Print a program as RIL with the memory manager, or as a Core Erlang module
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tenet rfl compile reverse.rfl reverse '[1, 2, 3]' > reverse.ril
  tenet rfl compile reverse.rfl --to core > reverse.core")]
pub struct Compile {
    /// An RFL program
    file: PathBuf,
    /// A function for `main` to call, which takes A and gives R
    function: Option<String>,
    /// A value for `main` to build in A first; or @FILE, or -
    #[arg(allow_hyphen_values = true)]
    value: Option<String>,
    /// The language to print
    #[arg(long, value_enum, default_value_t = Target::Ril)]
    to: Target,
    #[command(flatten)]
    heap: HeapOptions,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Target {
    /// A program for `tenet ril run`
    Ril,
    /// A module with each function `f` and its inverse `'f^-1'`, named after the file
    Core,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Heap")]
pub struct HeapOptions {
    /// How `cons` looks for a node. Only the chained heap frees in any order
    #[arg(long, default_value_t = Allocator::Chained, value_parser = named::<Allocator>())]
    allocator: Allocator,
    /// The size of the heap: a power of two [default: 2^23, or 2^10 for the allocator `whole`]
    #[arg(long, value_name = "N", value_parser = size)]
    nodes: Option<u64>,
    /// The size of a segment, where the allocator has them [default: 32, or the whole heap]
    #[arg(long, value_name = "B", value_parser = size)]
    segment: Option<u64>,
    /// The function that picks a segment or a chain
    #[arg(long, default_value_t = Hash::Short, value_parser = named::<Hash>())]
    hash: Hash,
}

/// The limits on reading a program.
#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
struct Reading {
    /// Give up on whether two rules with nested guards overlap after this many tries
    #[arg(long, value_name = "TRIES", default_value_t = Bounds::DEFAULT.alternatives)]
    max_alternatives: u32,
    #[command(flatten)]
    nesting: NestingLimit,
    #[command(flatten)]
    source: SourceLimit,
}

impl Run {
    fn run(&self) -> Result<Status, Failure> {
        let (source, program) = self.reading.program(&self.file)?;
        let function = function(&program, &self.function, &source)?;
        let argument = self.reading.value(&self.value)?;
        let (direction, limits) = (direction(self.backward), self.limits.into());
        let report = |failure: Box<rfl::Failure>| {
            let status =
                if failure.cause.is_undefined() { Status::Failed } else { Status::NoVerdict };
            let Some(diagnostic) = failure.diagnostic() else {
                return Failure::Message(status, failure.to_string());
            };
            source.report([diagnostic]);
            Failure::Reported(status)
        };
        let result = if self.direct {
            semantics::apply(&program, function, direction, argument, limits).map_err(report)?
        } else {
            let mut runtime =
                Runtime::new(&program, self.heap.design()?, limits).map_err(report)?;
            let word = runtime.load(&argument).map_err(report)?;
            drop(argument);
            let before = runtime.heap.machine.instructions();
            let word = runtime.call(&function.name, direction, word).map_err(report)?;
            if self.stats {
                writeln!(
                    io::stderr(),
                    "instructions: {}",
                    runtime.heap.machine.instructions() - before
                )?;
            }
            runtime.read(word)
        };
        if self.stats {
            statistics(&result)?;
        }
        if self.quiet { Ok(Status::Success) } else { self.print(&result) }
    }

    fn print(&self, result: &Value) -> Result<Status, Failure> {
        if result.leaves() > self.output.bytes() as u64 {
            let message = format!(
                "the result has {} leaves in {} nodes; raise --max-output, or use --quiet --stats",
                leaves(result),
                result.nodes()
            );
            return Err(Failure::Message(Status::NoVerdict, message));
        }
        self.output.write(result)?;
        Ok(Status::Success)
    }
}

fn statistics(result: &Value) -> io::Result<()> {
    let nodes = result.nodes();
    let sharing = (result.leaves() - 1).max(1) as f64 / nodes.max(1) as f64;
    let leaves = leaves(result);
    writeln!(io::stderr(), "nodes: {nodes}\nleaves: {leaves}\nsharing: {sharing:.1} pairs a node")
}

fn leaves(value: &Value) -> String {
    match value.leaves() {
        u64::MAX => format!("at least {}", u64::MAX),
        exactly => exactly.to_string(),
    }
}

impl Compile {
    fn run(&self) -> Result<Status, Failure> {
        let (source, program) = self.reading.program(&self.file)?;
        if self.to == Target::Core {
            return self.print_module(&program);
        }
        let function = self.function.as_ref().map(|name| function(&program, name, &source));
        let argument = self.value.as_ref().map(|text| self.reading.value(text)).transpose()?;
        let main = Main { function: function.transpose()?, argument: argument.as_ref() };
        io::stdout()
            .write_all(rfl::compile(&program, self.heap.design()?, main).text.as_bytes())?;
        Ok(Status::Success)
    }

    fn print_module(&self, program: &Program) -> Result<Status, Failure> {
        if self.function.is_some() {
            return Err(Failure::bad_input("a module has every function: give no FUNCTION"));
        }
        let name = self.file.file_stem().unwrap_or_default().to_string_lossy();
        io::stdout().write_all(lower(program, &name, self.reading.nesting.get()).as_bytes())?;
        Ok(Status::Success)
    }
}

impl HeapOptions {
    pub fn design(&self) -> Result<Design, Failure> {
        let usual = if self.allocator == Allocator::Whole { 1 << 10 } else { rfl::NODES };
        let nodes = self.nodes.unwrap_or(usual);
        let segment = self.segment.unwrap_or(nodes.min(32));
        Design::new(self.allocator, self.hash, nodes, segment).map_err(Failure::bad_input)
    }
}

impl Reading {
    fn program(&self, file: &Path) -> Result<(Source, Program), Failure> {
        let source = Source::read(file, self.source)?;
        let bounds = Bounds { nesting: self.nesting.get(), alternatives: self.max_alternatives };
        let rules = rfl::parse(&source.text, bounds).map_err(|error| source.refuse([error]))?;
        let program = Program::new(rules, bounds).map_err(|refusals| source.refuse(refusals))?;
        source.report(program.warnings.clone());
        Ok((source, program))
    }

    fn value(&self, text: &str) -> Result<Value, Failure> {
        let source = match text.strip_prefix('@').or((text == "-").then_some(text)) {
            Some(file) => Source::read(file.as_ref(), self.source)?,
            None => Source::argument("value", text),
        };
        source.text.parse().map_err(|error: Diagnostic| source.refuse([error]))
    }
}

fn function<'p>(
    program: &'p Program,
    name: &str,
    source: &Source,
) -> Result<&'p Function, Failure> {
    program.function(name).ok_or_else(|| {
        let known = program.functions().iter().map(|function| &function.name).take(20).join(", ");
        Failure::bad_input(format!("{} has no function `{name}`; it has {known}", source.name))
    })
}
