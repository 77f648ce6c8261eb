//! Turns the sources that a command is given into a program.

use std::path::PathBuf;

use crate::cli::Failure;
use crate::cli::source::{NestingLimit, Source, SourceLimit};
use crate::erlang::atom::Atom;
use crate::erlang::syntax::{self, FunName, Unit};
use crate::erlang::{Entry, Program};

/// The options that say how a program is read.
#[derive(clap::Args)]
pub struct LoadOptions {
    #[command(flatten)]
    size: SourceLimit,
    #[command(flatten)]
    pub nesting: NestingLimit,
}

/// What a source adds to a program.
pub enum Loaded {
    Expression(Entry),
    Module { name: Atom, exports: Vec<FunName> },
}

impl LoadOptions {
    /// An empty program.
    pub fn program(&self) -> Program {
        Program::default()
    }

    /// Adds some files to a program.
    pub fn files(&self, program: &Program, files: &[PathBuf]) -> Result<Vec<Loaded>, Failure> {
        let mut loaded = Vec::new();
        for file in files {
            loaded.extend(self.source(program, &Source::read(file, self.size)?)?);
        }
        Ok(loaded)
    }

    /// Adds the expression or the modules of a text to a program.
    pub fn source(&self, program: &Program, source: &Source) -> Result<Vec<Loaded>, Failure> {
        let unit = syntax::parse(&source.text, self.nesting.get());
        let loaded = match unit.map_err(|error| source.refuse([error]))? {
            Unit::Expr(expr) => {
                program.add_expression(&expr).map(|it| vec![Loaded::Expression(it)])
            }
            Unit::Modules(modules) => (modules.iter().map(|module| &module.item))
                .map(|module| {
                    program.add_module(module)?;
                    let exports = module.exports.iter().map(|export| export.item).collect();
                    Ok(Loaded::Module { name: module.name.item, exports })
                })
                .collect(),
        };
        loaded.map_err(|errors| source.refuse(errors))
    }
}
