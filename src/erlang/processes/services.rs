//! The requests that concern only what the rules leave out.

use super::dictionary::pairs;
use super::process::Next;
use super::rule::Global;
use super::{Event, Node, Service, World};
use crate::erlang::atom::{Atom, atom};
use crate::erlang::builtins::{Body, Builtin, Computed, Fault};
use crate::erlang::machine::{Effect, Stop};
use crate::erlang::program::{LoadError, Program};
use crate::erlang::term::{Pid, Term};

impl Node<'_> {
    // [core.node.service]
    pub(super) fn service(
        &mut self,
        pid: Pid,
        builtin: &'static Builtin,
        service: Service,
        world: &mut World,
    ) -> Event {
        let mut event = Event::from(Global::Service);
        let answer = self.answer(pid, builtin, service, world, &mut event);
        let process = self.process_mut(pid);
        match answer {
            Ok(Ok(value)) => process.give(value),
            Ok(Err(fault)) => process.fail(builtin, *fault),
            Err(error) => process.next = Next::Halt(Box::new(Stop::Unloadable(error))),
        }
        event
    }

    fn answer(
        &mut self,
        pid: Pid,
        builtin: &'static Builtin,
        service: Service,
        world: &mut World,
        event: &mut Event,
    ) -> Result<Computed, LoadError> {
        let process = self.process_mut(pid);
        let program = process.machine.program();
        Ok(Ok(match service {
            Service::Constant(value) => value,
            Service::Clock(read) => {
                return Ok(read(world.now, process.machine.arguments(Effect::Builtin(builtin))));
            }
            Service::ReadTimer(timer) => self.time_left(timer, world.now).unwrap_or(false.into()),
            Service::UniqueInteger { monotonic: false } => {
                Term::Int(process.fresh(world).cast_signed())
            }
            Service::UniqueInteger { monotonic: true } => {
                self.unique += 1;
                Term::Int(self.unique)
            }
            Service::Write(stream, text) => {
                event.written = Some((stream, text));
                true.into()
            }
            Service::ProcessInfo(of, items) => return Ok(self.info(pid, of, items.as_ref())),
            Service::Flag { name, value, default } => {
                process.extra.flags.insert(name, value).unwrap_or(default)
            }
            Service::GroupLeader => process.extra.leader.into(),
            Service::SetGroupLeader { of, .. } if !self.is_alive(of) => return badarg(),
            Service::SetGroupLeader { leader, of } => {
                self.process_mut(of).extra.leader = leader;
                true.into()
            }
            Service::Processes => Term::list(self.pool.keys().copied().map(Term::Pid)),
            Service::Registered => {
                let held = self.names.iter().filter(|(_, holder)| self.is_alive(**holder));
                Term::list(held.map(|(name, _)| Term::Atom(*name)))
            }
            Service::PersistentGet { key, default } => {
                return Ok(self
                    .persistent
                    .get(&key)
                    .cloned()
                    .or(default)
                    .ok_or_else(Fault::badarg));
            }
            Service::PersistentAll => pairs(&self.persistent),
            Service::PersistentPut(key, value) => {
                self.persistent.insert(key, value);
                atom!("ok").into()
            }
            Service::PersistentErase(key) => {
                let was_there = self.persistent.get(&key).is_some();
                self.persistent.remove(&key);
                was_there.into()
            }
            Service::FunctionExported(name) => {
                let builtin = Builtin::named(name).map(|builtin| builtin.body);
                let is_builtin = builtin.is_some_and(|body| !matches!(body, Body::Unsupported));
                (is_builtin || program.export(name)?.is_some()).into()
            }
            Service::Module(name, answer) => answer(name, exists(program, name)?),
            Service::Modules(names) => ensure_loaded(program, names)?,
            Service::ModuleInfo(name, item) => return module_info(program, name, item),
        }))
    }
}

fn badarg() -> Result<Computed, LoadError> {
    Ok(Err(Fault::badarg()))
}

/// `erlang` has only built-ins, and so no code to load.
fn exists(program: &Program, module: Atom) -> Result<bool, LoadError> {
    Ok(module == atom!("erlang") || program.module(module)?.is_some())
}

fn ensure_loaded(program: &Program, names: Vec<Atom>) -> Result<Term, LoadError> {
    let mut missing = Vec::new();
    for name in names {
        if !exists(program, name)? {
            missing.push(Term::tuple([name.into(), atom!("nofile").into()]));
        }
    }
    Ok(match missing.is_empty() {
        true => atom!("ok").into(),
        false => Term::tuple([atom!("error").into(), Term::list(missing)]),
    })
}

fn module_info(program: &Program, name: Atom, item: Option<Atom>) -> Result<Computed, LoadError> {
    let Some(module) = program.module(name)? else { return badarg() };
    let exports = module.exports.iter();
    let exports =
        Term::list(exports.map(|it| Term::tuple([it.name.into(), Term::Int(it.arity.into())])));
    Ok(Ok(match item.map(Atom::text) {
        Some("module") => name.into(),
        Some("exports") => exports,
        Some("attributes" | "compile" | "md5" | "functions" | "nifs" | "native") => {
            return Ok(Err(Fault::Unsupported.into()));
        }
        Some(_) => return badarg(),
        None => Term::list(
            [
                (atom!("module"), name.into()),
                (atom!("exports"), exports),
                (atom!("attributes"), Term::Nil),
                (atom!("compile"), Term::Nil),
            ]
            .map(|(item, value)| Term::tuple([item.into(), value])),
        ),
    }))
}
