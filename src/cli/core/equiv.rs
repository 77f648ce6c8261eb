//! `tenet core equiv`

use std::io::{self, Write};
use std::path::PathBuf;

use rustc_hash::FxHashSet;

use super::load::LoadOptions;
use crate::cli::source::Source;
use crate::cli::{Failure, Status};
use crate::erlang::Program;
use crate::erlang::atom::Atom;
use crate::erlang::equivalence::{Bounds, Refusal, Side, Verdict, compare};
use crate::erlang::syntax::{Expr, FunName, Literal, Module, Node, Unit, Var};

/// Look for a context that tells two expressions apart, or two versions of a module
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tenet core equiv before.core after.core\n  \
                        tenet core equiv old/sort.erl new/sort.erl --function sort/1")]
pub struct Equiv {
    /// One expression, which may have free variables, or one module
    left: PathBuf,
    /// The same kind of thing, to compare it with
    right: PathBuf,
    /// Of two modules, compare this function, as NAME or NAME/ARITY [default: all that both export]
    #[arg(long)]
    function: Option<String>,
    /// Draw other values
    #[arg(long, value_name = "N", default_value_t = Bounds::DEFAULT.seed)]
    seed: u64,
    #[command(flatten)]
    load: LoadOptions,
    /// Try this many contexts
    #[arg(long, value_name = "N", default_value_t = Bounds::DEFAULT.contexts, help_heading = "Limits")]
    contexts: usize,
    /// Give up on a run after this many steps
    #[arg(long, value_name = "N", default_value_t = Bounds::DEFAULT.steps, help_heading = "Limits")]
    max_steps: u64,
    /// Apply a result, and the result of that, at most this many times
    #[arg(long, value_name = "N", default_value_t = Bounds::DEFAULT.applications, help_heading = "Limits")]
    applications: usize,
}

impl Equiv {
    pub fn run(self) -> Result<Status, Failure> {
        self.load.nesting.run(|| {
            let (left, right) = (self.load.unit(&self.left)?, self.load.unit(&self.right)?);
            let sources = [&left.0, &right.0];
            let programs = [self.load.program(), self.load.program()];
            match (&left.1, &right.1) {
                (Unit::Expr(left), Unit::Expr(right)) if self.function.is_none() => {
                    let side =
                        |at: usize, expr| Side { program: &programs[at], expr, module: None };
                    self.compare(&[side(0, left), side(1, right)], sources)
                }
                (Unit::Modules(left), Unit::Modules(right)) if left.len() + right.len() == 2 => {
                    self.compare_modules([&left[0].item, &right[0].item], &programs, sources)
                }
                _ => Err(Failure::bad_input(
                    "give two files with one expression each, or with one module each; \
                     --function is for modules",
                )),
            }
        })
    }

    fn compare_modules(
        &self,
        modules: [&Module; 2],
        programs: &[Program; 2],
        sources: [&Source; 2],
    ) -> Result<Status, Failure> {
        for at in [0, 1] {
            programs[at].add_module(modules[at]).map_err(|errors| sources[at].refuse(errors))?;
        }
        let mut statuses = Vec::new();
        for function in self.functions(modules)? {
            let calls = modules.map(|module| call(module, function));
            let side = |at: usize| Side {
                program: &programs[at],
                expr: &calls[at],
                module: Some(modules[at]),
            };
            write!(io::stdout(), "{}{function}: ", if statuses.is_empty() { "" } else { "\n" })?;
            statuses.push(self.compare(&[side(0), side(1)], sources)?);
        }
        // One certain difference settles the matter, whatever else was left open.
        let status =
            statuses.iter().find(|status| **status == Status::Failed).or(statuses.iter().max());
        Ok(status.copied().unwrap_or(Status::NoVerdict))
    }

    /// The functions to compare.
    fn functions(&self, [left, right]: [&Module; 2]) -> Result<Vec<FunName>, Failure> {
        let chosen = |name: &FunName| match &self.function {
            Some(asked) => name.is_called(asked),
            None => name.name.text() != "module_info",
        };
        let others: FxHashSet<_> = right.exports.iter().map(|export| export.item).collect();
        let shared = left.exports.iter().filter(|export| others.contains(&export.item));
        let functions: Vec<FunName> = shared.map(|export| export.item).filter(chosen).collect();
        if functions.is_empty() {
            let what = self.function.as_ref().map_or(String::new(), |name| format!(" {name}"));
            return Err(Failure::bad_input(format!(
                "there is no function{what} that both modules export"
            )));
        }
        Ok(functions)
    }

    fn compare(&self, sides: &[Side; 2], sources: [&Source; 2]) -> Result<Status, Failure> {
        let Self { contexts, max_steps: steps, applications, seed, .. } = *self;
        let verdict = compare(sides, Bounds { contexts, steps, applications, seed });
        let verdict = verdict.map_err(|refusal| match refusal {
            Refusal::IllScoped(side, errors) => sources[side].refuse(errors),
            Refusal::Unfinished(unfinished) => unfinished.into(),
        })?;
        write!(io::stdout(), "{verdict}")?;
        Ok(match verdict {
            Verdict::Counterexample(_) => Status::Failed,
            Verdict::NothingFound(tally) if tally.agreed == 0 => Status::NoVerdict,
            Verdict::NothingFound(_) | Verdict::Exhaustive(_) => Status::Success,
        })
    }
}

/// `call 'module':'function'(X1, ..., Xn)`
fn call(module: &Module, function: FunName) -> Node<Expr> {
    let atom = |atom| Box::new(Node::from(Expr::Literal(Literal::Atom(atom))));
    let argument = |number| Expr::Var(Var(Atom::new(&format!("X{number}")))).into();
    let arguments = (1..=function.arity).map(argument).collect();
    Expr::Call(atom(module.name.item), atom(function.name), arguments).into()
}
