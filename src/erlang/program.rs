//! A program: the modules that are loaded, and the way to load more.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use elsa::FrozenVec;
use rustc_hash::FxHashMap;

use super::atom::Atom;
use super::code::Lambda;
use super::scope::{self, Resolved, ScopeError};
use super::shims;
use super::syntax::{Expr, FunName, Mfa, Module, Node};
use super::term::{Closure, Fun, Label, Term};

/// Finds the modules that a program calls and does not have.
pub trait Loader {
    /// Adds the module to the program if there is one of that name, and otherwise does nothing.
    fn load(&self, module: Atom, program: &Program) -> Result<(), LoadError>;
}

/// Why it cannot be told whether a module exists, or why one that does cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// Its file is at fault.
    #[error("{0}")]
    IllFormed(String),
    /// There is no one to ask, or it is past a limit.
    #[error("{0}")]
    Unavailable(String),
}

/// All the code that a machine can run. It only grows, so it can grow while machines run it.
#[derive(Default)]
pub struct Program {
    lambdas: FrozenVec<Box<Lambda>>,
    /// A module that the loader did not find is `None`.
    modules: RefCell<FxHashMap<Atom, Option<Rc<Interface>>>>,
    loader: Option<Box<dyn Loader>>,
    shims: RefCell<Vec<Atom>>,
}

/// What is known of a loaded module.
pub(super) struct Interface {
    pub exports: Vec<FunName>,
    pub definitions: Range<u32>,
    exported: FxHashMap<FunName, Label>,
}

/// A closed expression of a program, for a machine to start from.
#[derive(Clone, Copy, Debug)]
pub struct Entry(pub(super) Label);

impl Program {
    /// An empty program that asks `loader` for each module when it is first called.
    pub fn with_loader(loader: impl Loader + 'static) -> Self {
        Self { loader: Some(Box::new(loader)), ..Self::default() }
    }

    /// Adds a module, in place of any other of its name. After an error the program must not run.
    pub fn add_module(&self, module: &Module) -> Result<(), Vec<ScopeError>> {
        let first = self.next_label();
        let exports: Vec<_> = module.exports.iter().map(|export| export.item).collect();
        let defined: FxHashMap<_, _> =
            module.definitions.iter().map(|each| each.name.item).zip(first.0..).collect();
        let exported = exports.iter().filter_map(|name| Some((*name, Label(*defined.get(name)?))));
        let definitions = first.0..first.0 + module.definitions.len() as u32;
        let interface = Interface { exported: exported.collect(), exports, definitions };
        self.modules.borrow_mut().insert(module.name.item, Some(Rc::new(interface)));
        self.add(scope::module(module, first))
    }

    /// Adds an expression.
    pub fn add_expression(&self, expr: &Node<Expr>) -> Result<Entry, Vec<ScopeError>> {
        let entry = self.next_entry();
        self.add(scope::expression(expr, entry.0)).map(|()| entry)
    }

    /// What the next expression to be added will be known by, even if it is ill-scoped.
    pub(super) fn next_entry(&self) -> Entry {
        Entry(self.next_label())
    }

    fn add(&self, Resolved { lambdas, errors }: Resolved) -> Result<(), Vec<ScopeError>> {
        lambdas.into_iter().for_each(|lambda| self.lambdas.push(Box::new(lambda)));
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    fn next_label(&self) -> Label {
        Label(self.lambdas.len() as u32)
    }

    #[inline]
    pub(super) fn lambda(&self, label: Label) -> &Lambda {
        &self.lambdas[label.0 as usize]
    }

    pub(super) fn closure(&self, label: Label, captured: impl IntoIterator<Item = Term>) -> Term {
        Fun::Closure(Closure::new(label, self.lambda(label).name, captured)).into()
    }

    /// A function of the same `letrec` as `fun`. Making it on demand keeps closures free of cycles.
    pub(super) fn sibling(&self, fun: &Term, label: Label) -> Term {
        match fun.as_closure() {
            Some(other) if other.label != label => {
                self.closure(label, other.captured().iter().cloned())
            }
            _ => fun.clone(),
        }
    }

    /// The module of this name, which is loaded now if it was not before.
    pub(super) fn module(&self, name: Atom) -> Result<Option<Rc<Interface>>, LoadError> {
        let known = self.modules.borrow().contains_key(&name);
        if !known && let Some(shim) = shims::module(name) {
            self.add_module(&shim).expect("a test loads every shim");
            self.shims.borrow_mut().push(name);
        } else if !known && let Some(loader) = &self.loader {
            loader.load(name, self)?;
        }
        Ok(self.modules.borrow_mut().entry(name).or_default().clone())
    }

    /// Whether a loaded module is our stand-in for one of OTP's, and so has only part of it.
    pub(super) fn is_shim(&self, name: Atom) -> bool {
        self.shims.borrow().contains(&name)
    }

    /// The function of this name, if its module exists and exports it.
    pub(super) fn export(&self, name: Mfa) -> Result<Option<Label>, LoadError> {
        let module = self.module(name.module)?;
        Ok(module.and_then(|module| module.exported.get(&name.function).copied()))
    }
}
