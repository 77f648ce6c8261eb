//! Turns the sources that a command is given into a program, and finds the modules that it calls.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::cli::otp::{Form, Otp};
use crate::cli::source::{NestingLimit, Source, SourceLimit};
use crate::cli::{Failure, Status};
use crate::erlang::atom::Atom;
use crate::erlang::syntax::{self, FunName, Nesting, Unit};
use crate::erlang::{Entry, LoadError, Loader, Program};

/// The kinds of file that can hold a module, in the order in which a folder is searched.
const EXTENSIONS: [&str; 3] = ["core", "erl", "beam"];

/// The options that say how a program is read.
#[derive(clap::Args)]
pub struct LoadOptions {
    /// Look for modules in this folder before asking the installed OTP; may be repeated
    #[arg(long, value_name = "DIR", value_parser = folder)]
    path: Vec<PathBuf>,
    #[command(flatten)]
    pub size: SourceLimit,
    #[command(flatten)]
    pub nesting: NestingLimit,
}

fn folder(path: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(path)).filter(|path| path.is_dir()).ok_or("there is no such folder")
}

/// What a source adds to a program.
pub enum Loaded {
    Expression(Entry),
    Module { name: Atom, exports: Vec<FunName> },
}

impl LoadOptions {
    /// An empty program, which loads modules as they are called.
    pub fn program(&self) -> Program {
        let (path, nesting) = (self.path.clone(), self.nesting.get());
        Program::with_loader(Search { path, nesting, otp: self.otp() })
    }

    /// Adds some files to a program.
    pub fn files(&self, program: &Program, files: &[PathBuf]) -> Result<Vec<Loaded>, Failure> {
        let otp = self.otp();
        let mut loaded = Vec::new();
        for file in files {
            loaded.extend(self.source(program, &otp.read(file, Form::Compact)?)?);
        }
        let names = loaded.iter().filter_map(|each| match each {
            Loaded::Module { name, .. } => Some(syntax::quote_atom(name.text()).to_string()),
            Loaded::Expression(_) => None,
        });
        if let Some(name) = names.duplicates().next() {
            return Err(Failure::bad_input(format!("two of the files hold a module {name}")));
        }
        Ok(loaded)
    }

    /// Adds what `change` makes of a file to a program.
    pub fn file_with(
        &self,
        program: &Program,
        file: &Path,
        change: impl FnOnce(Unit) -> Unit,
    ) -> Result<Vec<Loaded>, Failure> {
        let source = self.otp().read(file, Form::Compact)?;
        add(program, &source, change(parse(&source, self.nesting.get())?))
    }

    /// Adds the expression or the modules of a text to a program.
    pub fn source(&self, program: &Program, source: &Source) -> Result<Vec<Loaded>, Failure> {
        add(program, source, parse(source, self.nesting.get())?)
    }

    /// Reads a file, without adding it to any program.
    pub fn unit(&self, file: &Path) -> Result<(Source, Unit), Failure> {
        let source = self.otp().read(file, Form::Compact)?;
        let unit = parse(&source, self.nesting.get())?;
        Ok((source, unit))
    }

    fn otp(&self) -> Otp {
        Otp::new(self.size, self.path.clone())
    }
}

fn parse(source: &Source, nesting: Nesting) -> Result<Unit, Failure> {
    syntax::parse(&source.text, nesting).map_err(|error| source.refuse([error]))
}

fn add(program: &Program, source: &Source, unit: Unit) -> Result<Vec<Loaded>, Failure> {
    let loaded = match unit {
        Unit::Expr(expr) => program.add_expression(&expr).map(|it| vec![Loaded::Expression(it)]),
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

/// Looks for a module on `--path`, and then in the installed OTP.
struct Search {
    path: Vec<PathBuf>,
    nesting: Nesting,
    otp: Otp,
}

impl Search {
    fn find(&self, module: &str) -> Result<Option<PathBuf>, Failure> {
        // A module's name is any atom, and must not lead out of the folders that are searched.
        if Path::new(module).file_name().is_none_or(|name| name != module) {
            return Ok(None);
        }
        let files =
            |folder: &'_ PathBuf| EXTENSIONS.map(|kind| folder.join(format!("{module}.{kind}")));
        match self.path.iter().flat_map(files).find(|file| file.is_file()) {
            None => self.otp.find(module),
            found => Ok(found),
        }
    }

    fn add(&self, module: Atom, program: &Program) -> Result<(), Failure> {
        let Some(file) = self.find(module.text())? else { return Ok(()) };
        let source = self.otp.read(&file, Form::Compact)?;
        let unit = parse(&source, self.nesting)?;
        // Any other module in the file could replace one that is running.
        if !matches!(&unit, Unit::Modules(all) if matches!(&all[..], [only] if only.item.name.item == module))
        {
            let (file, name) = (file.display(), syntax::quote_atom(module.text()));
            return Err(Failure::bad_input(format!(
                "{file} must hold the module {name} and no other"
            )));
        }
        add(program, &source, unit).map(drop)
    }
}

impl Loader for Search {
    fn load(&self, module: Atom, program: &Program) -> Result<(), LoadError> {
        let Err(failure) = self.add(module, program) else { return Ok(()) };
        let cannot = || format!("cannot load the module {}", syntax::quote_atom(module.text()));
        Err(match failure {
            Failure::Message(Status::BadInput, message) => LoadError::IllFormed(message),
            Failure::Message(_, message) => LoadError::Unavailable(message),
            Failure::Reported(Status::BadInput) => LoadError::IllFormed(cannot()),
            _ => LoadError::Unavailable(cannot()),
        })
    }
}
