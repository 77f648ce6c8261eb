//! `tenet core bisim`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::explore::{SearchOptions, no_verdict};
use super::load::{LoadOptions, Loaded};
use crate::cli::{Failure, Status};
use crate::erlang::atom::{Atom, atom};
use crate::erlang::bisimulation::{self, NoVerdict};
use crate::erlang::machine::Machine;
use crate::erlang::processes::OUTSIDE;
use crate::erlang::syntax::{Expr, Fun, FunName, Node, Unit, Var};
use crate::erlang::term::Term;
use crate::erlang::{Outcome, Program, run};

/// Decide whether an observer can tell two systems apart by the signals that it gets
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tenet core bisim sequential.core concurrent.core --observe I")]
pub struct Bisim {
    /// An expression, or a module whose main/1 takes the observed pid
    left: PathBuf,
    /// Another
    right: PathBuf,
    /// The free variable that stands for the observed pid
    #[arg(long, value_name = "VARIABLE", default_value = "I")]
    observe: String,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    load: LoadOptions,
}

impl Bisim {
    pub fn run(self) -> Result<Status, Failure> {
        self.load.nesting.run(|| {
            let programs = [self.load.program(), self.load.program()];
            let left = self.machine(&programs[0], &self.left)?;
            let right = self.machine(&programs[1], &self.right)?;
            let verdict = match bisimulation::compare(left, right, self.search.bounds()) {
                Ok(verdict) => verdict,
                Err(NoVerdict::Incomplete(incomplete)) => {
                    return Err(no_verdict("no verdict", incomplete));
                }
                Err(other) => {
                    return Err(Failure::Message(
                        Status::NoVerdict,
                        format!("no verdict: {other}"),
                    ));
                }
            };
            write!(io::stdout(), "{verdict}")?;
            Ok(if verdict.is_bisimilar() { Status::Success } else { Status::Failed })
        })
    }

    /// The first process of the system in a file.
    fn machine<'p>(&self, program: &'p Program, file: &Path) -> Result<Machine<'p>, Failure> {
        let close = |unit| match unit {
            Unit::Expr(body) => {
                let parameters = vec![Var(Atom::new(&self.observe)).into()];
                Unit::Expr(Node::from(Expr::Fun(Box::new(Fun { parameters, body }))))
            }
            modules => modules,
        };
        let (main, observed) = (FunName { name: atom!("main"), arity: 1 }, Term::Pid(OUTSIDE));
        for loaded in self.load.file_with(program, file, close)? {
            match loaded {
                Loaded::Module { name, exports } if exports.contains(&main) => {
                    return Ok(Machine::calling(program, name, main.name, vec![observed]));
                }
                Loaded::Module { .. } => {}
                Loaded::Expression(entry) => {
                    let fun = run::run(&mut Machine::new(program, entry), run::Limits::DEFAULT)?;
                    let Outcome::Value(fun) = fun else { unreachable!("a fun is its own value") };
                    let arguments = vec![fun, Term::list([observed])];
                    return Ok(Machine::calling(
                        program,
                        atom!("erlang"),
                        atom!("apply"),
                        arguments,
                    ));
                }
            }
        }
        Err(Failure::bad_input(format!(
            "{} is no expression, and exports no main/1",
            file.display()
        )))
    }
}
