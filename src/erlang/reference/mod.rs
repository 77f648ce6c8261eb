//! Core Erlang as the suite sees it.

mod bisimulation;
mod features;
mod processes;
mod recording;

pub use bisimulation::Bisimulation;

use std::ops::{ControlFlow, Range};

use spec_runner::{
    Auditor, Claim, Direction, Helpers, Language, Program as Case, Recording, Token, Tree,
};

use self::recording::Recorder;
use super::machine::{Machine, Rule};
use super::outcome::{Outcome, Unfinished};
use super::program::{Entry, Program};
use super::readback::Reader;
use super::run::{self, Limits};
use super::scope::{self, ScopeError};
use super::syntax::{self, Nesting, TokenClass, Unit};
use super::term::Invocation;
use crate::diagnostic::Diagnostic;

/// The language `core`.
pub struct Core;

/// Enough for any case that is worth its time, so that one that loops fails soon, in a browser too.
const LIMITS: Limits = Limits { steps: 50_000_000, depth: 4_000_000 };

impl Language for Core {
    fn name(&self) -> &'static str {
        "core"
    }

    fn run(&self, case: &Case) -> Result<Vec<String>, String> {
        let Some(loaded) = Loaded::new(case)? else { return Ok(vec![REJECTED_SYNTAX.into()]) };
        if loaded.uses_processes {
            return loaded.with_machine(processes::outcomes);
        }
        loaded.outcomes(|mut machine| run::run(&mut machine, LIMITS))
    }

    fn observe(&self, case: &Case, auditor: &mut dyn Auditor) -> Result<Vec<String>, String> {
        let Some(loaded) = Loaded::new(case)? else { return Ok(vec![REJECTED_SYNTAX.into()]) };
        let reader = Reader::exact(&loaded.program);
        if loaded.claim_scope(&reader, auditor).is_break() {
            return Ok(Vec::new());
        }
        if loaded.uses_processes {
            return loaded
                .with_machine(|machine| processes::claim_runs(&machine, &reader, auditor));
        }
        loaded.outcomes(|machine| claim_steps(machine, LIMITS, &reader, auditor))
    }

    fn record(&self, case: &Case, recording: &mut Recording) -> Result<(), String> {
        let Some(loaded) = Loaded::new(case)? else { return Ok(()) };
        let mut recorder = Recorder { reader: Reader::abridged(&loaded.program), recording };
        match loaded.scope_error() {
            Some(_) => {}
            None if loaded.uses_processes => recorder.node(&loaded.machine()),
            None => _ = recorder.machine(loaded.machine()),
        }
        Ok(())
    }

    fn inputs(&self) -> &'static [&'static str] {
        &["call"]
    }

    fn diagnose(&self, case: &Case) -> Vec<Diagnostic> {
        match syntax::parse(&case.text, Nesting::DEFAULT) {
            Ok(unit) => scope::check(&unit).into_iter().map(Into::into).collect(),
            Err(error) => vec![error],
        }
    }

    fn step_rules(&self) -> Vec<&'static str> {
        Rule::IDS.iter().copied().chain(super::processes::Rule::ids()).collect()
    }

    fn canonical(&self, outcome: &str) -> Result<String, String> {
        outcome.parse::<Outcome>().map(|outcome| outcome.to_string())
    }

    fn features(&self, case: &Case) -> Vec<&'static str> {
        let unit = syntax::parse(&case.text, Nesting::DEFAULT);
        unit.iter().flat_map(features::of).map(Into::into).collect()
    }

    fn optional_outcomes(&self) -> &'static [&'static str] {
        &["deadlock", "diverges", "stuck", "unsupported"]
    }

    fn helpers(&self) -> Box<dyn Helpers + '_> {
        Box::new(ExampleHelpers)
    }

    fn highlight(&self, text: &str) -> Vec<(Range<usize>, Token)> {
        let token = |class| match class {
            TokenClass::Keyword => Some(Token::Keyword),
            TokenClass::Variable => Some(Token::Variable),
            TokenClass::Atom => Some(Token::Atom),
            TokenClass::Number => Some(Token::Number),
            TokenClass::String => Some(Token::String),
            TokenClass::Comment => Some(Token::Comment),
            TokenClass::Punctuation | TokenClass::Invalid => None,
        };
        syntax::highlight(text).filter_map(|(class, at)| Some((at.into(), token(class)?))).collect()
    }

    fn figure(&self, case: &Case) -> Option<String> {
        let loaded = Loaded::new(case).ok()?.filter(|loaded| loaded.uses_processes)?;
        processes::charts(&loaded.machine())
    }

    fn generate(&self, name: &str, body: &str) -> Option<Result<String, String>> {
        (name == "builtins").then(|| super::builtins::listing(body.trim()))
    }
}

const REJECTED_SYNTAX: &str = "rejected syntax";

/// Runs a machine, and claims each step and the halt.
pub fn claim_steps(
    mut machine: Machine,
    limits: Limits,
    reader: &Reader,
    auditor: &mut dyn Auditor,
) -> Result<Outcome, Unfinished> {
    let direction = Direction::Forward;
    let mut configuration = machine.configuration(reader);
    let outcome = run::observe(&mut machine, limits, |rule, machine| {
        let after = machine.configuration(reader);
        let before = std::mem::replace(&mut configuration, after.clone());
        auditor
            .audit(Claim::Step { rule: rule.id(), direction, before, label: None, after }, reader)
    })?;
    let _ = auditor.audit(Claim::Halt { relation: "core.step", direction, configuration }, reader);
    Ok(outcome)
}

/// The program of a case, which may be ill-scoped.
struct Loaded {
    program: Program,
    start: Start,
    /// Each module or expression as a tree, with its scope errors.
    parts: Vec<(Part, Vec<ScopeError>)>,
    uses_processes: bool,
}

enum Start {
    Expression(Entry),
    Call(super::atom::Atom, Invocation),
}

enum Part {
    Expression(Entry),
    Module(super::atom::Atom),
}

impl Loaded {
    /// Loads a case, unless it does not parse.
    fn new(case: &Case) -> Result<Option<Self>, String> {
        if let Some(key) = case.input.keys().find(|key| *key != "call") {
            return Err(format!("`{key}` is not an input of Core Erlang, which has only `call`"));
        }
        let Ok(unit) = syntax::parse(&case.text, Nesting::DEFAULT) else { return Ok(None) };
        let program = Program::default();
        let (start, parts) = match (&unit, case.input.get("call")) {
            (Unit::Expr(_), Some(_)) => return Err("`call` needs a module to call".into()),
            (Unit::Expr(expr), None) => {
                let entry = program.next_entry();
                let errors = program.add_expression(expr).err().unwrap_or_default();
                (Start::Expression(entry), vec![(Part::Expression(entry), errors)])
            }
            (Unit::Modules(modules), call) => {
                let call = call.map_or("main()", String::as_str).parse::<Invocation>();
                let call = call.map_err(|error| format!("in `call`: {}", error.message))?;
                let parts = modules.iter().map(|module| {
                    let errors = program.add_module(&module.item).err().unwrap_or_default();
                    (Part::Module(module.item.name.item), errors)
                });
                (
                    Start::Call(call.module.unwrap_or(modules[0].item.name.item), call),
                    parts.collect(),
                )
            }
        };
        let uses_processes = features::of(&unit).contains(&features::Feature::Processes);
        Ok(Some(Self { program, start, parts, uses_processes }))
    }

    /// Claims `[] ⊢ part`, or its opposite, for each part.
    fn claim_scope(&self, reader: &Reader, auditor: &mut dyn Auditor) -> ControlFlow<()> {
        self.parts.iter().try_for_each(|(part, errors)| {
            let tree = match part {
                Part::Expression(entry) => Some(reader.expression(*entry)),
                Part::Module(name) => reader.module(*name),
            };
            let terms = std::iter::once(Tree::list([])).chain(tree).collect();
            let holds = errors.is_empty();
            auditor.audit(Claim::Judgement { relation: "core.scope", terms, holds }, reader)
        })
    }

    fn scope_error(&self) -> Option<&ScopeError> {
        self.parts.iter().flat_map(|(_, errors)| errors).next()
    }

    fn machine(&self) -> Machine<'_> {
        match &self.start {
            Start::Expression(entry) => Machine::new(&self.program, *entry),
            Start::Call(module, Invocation { function, arguments, .. }) => {
                Machine::calling(&self.program, *module, function.name, arguments.clone())
            }
        }
    }

    /// The outcomes that `run` finds, unless the program is ill-scoped.
    fn with_machine<'p>(
        &'p self,
        run: impl FnOnce(Machine<'p>) -> Result<Vec<String>, String>,
    ) -> Result<Vec<String>, String> {
        match self.scope_error() {
            Some(error) => Ok(vec![format!("rejected {}", error.kind)]),
            None => run(self.machine()),
        }
    }

    fn outcomes<'p>(
        &'p self,
        run: impl FnOnce(Machine<'p>) -> Result<Outcome, Unfinished>,
    ) -> Result<Vec<String>, String> {
        self.with_machine(|machine| match run(machine) {
            Ok(outcome) => Ok(vec![outcome.text()?]),
            Err(Unfinished::Abandoned) => Ok(Vec::new()),
            Err(unfinished) => Err(unfinished.to_string()),
        })
    }
}

/// The helpers for the book's examples of functions, whose program is one small module.
struct ExampleHelpers;

impl Helpers for ExampleHelpers {
    fn call(&self, name: &str, arguments: &[Tree]) -> Option<Tree> {
        let text = "module 'm' ['id'/1] attributes [] 'id'/1 = fun (X) -> X end".to_owned();
        let loaded = Loaded::new(&Case { text, ..Case::default() }).ok()??;
        processes::example_helper(&loaded.machine(), name, arguments)
    }
}
