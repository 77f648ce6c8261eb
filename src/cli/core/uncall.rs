//! `tenet core uncall`

use std::io::{self, Write};
use std::path::PathBuf;

use itertools::Itertools;

use super::load::LoadOptions;
use crate::cli::output::OutputLimit;
use crate::cli::rfl::HeapOptions;
use crate::cli::ril::RunLimits;
use crate::cli::source::Source;
use crate::cli::{Failure, Status};
use crate::erlang::scope;
use crate::erlang::syntax::{FunName, Module, Unit};
use crate::erlang::term::Term;
use crate::reversible_erlang::{ObstacleKind, Undone, lift};
use crate::rfl::Bounds;

/// Run a function backwards, and print the list of the arguments that give a result
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tenet core uncall pairs.erl zip '[{1,a},{2,b}]'")]
pub struct Uncall {
    /// A module
    file: PathBuf,
    /// One of its functions, as NAME or NAME/ARITY
    function: String,
    /// A term, written as in Erlang
    #[arg(allow_hyphen_values = true, required_unless_present = "rfl")]
    result: Option<String>,
    /// Print the function as RFL, and run nothing
    #[arg(long)]
    rfl: bool,
    #[command(flatten)]
    load: LoadOptions,
    #[command(flatten)]
    heap: HeapOptions,
    #[command(flatten)]
    output: OutputLimit,
    #[command(flatten)]
    limits: RunLimits,
    /// Give up after the work of about this many paths through the functions
    #[arg(long, value_name = "PATHS", default_value_t = Bounds::DEFAULT.alternatives, help_heading = "Limits")]
    max_alternatives: u32,
}

impl Uncall {
    pub fn run(self) -> Result<Status, Failure> {
        self.load.nesting.run(|| {
            let (source, unit) = self.load.unit(&self.file)?;
            let errors = scope::check(&unit);
            let module = match &unit {
                _ if !errors.is_empty() => return Err(source.refuse(errors)),
                Unit::Modules(modules) if let [module] = &modules[..] => &module.item,
                _ => {
                    return Err(Failure::bad_input(format!(
                        "{} must hold one module",
                        source.name
                    )));
                }
            };
            let function = self.function(module)?;
            let (nesting, alternatives) = (self.load.nesting.get(), self.max_alternatives);
            let lifted = lift(module, function, Bounds { nesting, alternatives });
            let lifted = lifted.map_err(|obstacle| match obstacle.kind {
                ObstacleKind::Limit => Failure::Message(Status::NoVerdict, obstacle.to_string()),
                _ => Failure::bad_input(obstacle),
            })?;
            let Some(text) = self.result.as_ref().filter(|_| !self.rfl) else {
                write!(io::stdout(), "{lifted}")?;
                return Ok(Status::Success);
            };
            let result = Source::argument("result", text);
            let result: Term = text.parse().map_err(|error| result.refuse([error]))?;

            let (status, message) =
                match lifted.uncall(&result, self.heap.design()?, self.limits.into()) {
                    Undone::Arguments(arguments) => {
                        self.output.write(&arguments)?;
                        return Ok(Status::Success);
                    }
                    Undone::Impossible => (
                        Status::Failed,
                        format!("no arguments make {} give that result", self.function),
                    ),
                    Undone::Foreign(part) => (
                        Status::BadInput,
                        format!("{part} is not an atom, a 31-bit integer, a list or a tuple"),
                    ),
                    Undone::Unfinished(failure) => (Status::NoVerdict, failure.to_string()),
                };
            Err(Failure::Message(status, message))
        })
    }

    fn function(&self, module: &Module) -> Result<FunName, Failure> {
        let names = module.definitions.iter().map(|definition| definition.name.item);
        names.filter(|name| name.is_called(&self.function)).exactly_one().map_err(|others| {
            let others =
                others.map(|name| format!("{}/{}", name.name.text(), name.arity)).join(" or ");
            Failure::bad_input(match &*others {
                "" => format!("the module has no function {}", self.function),
                _ => format!("say which is meant: {others}"),
            })
        })
    }
}
