//! Runs one closed program, and says what can be seen of it.

use std::fmt;

use spec_runner::Tree;

use crate::erlang::atom::atom;
use crate::erlang::machine::{Effect, Machine, Rule, Stop};
use crate::erlang::syntax::{self, Nesting, Unit};
use crate::erlang::term::Term;
use crate::erlang::{Outcome, Program, Reader, Unfinished, run};

/// How many steps are followed one by one, in search of a loop.
const WATCHED_STEPS: usize = 400;

/// What a run is seen to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Observation {
    /// It gives a value, raises or is stuck.
    Ends(Outcome),
    /// It comes back to where it was, so it never ends.
    Loops,
    /// It had not ended when its steps ran out.
    OutOfSteps,
    /// It used processes or something that is not modelled, or its result is huge.
    Unobservable,
}

impl fmt::Display for Observation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ends(outcome) => outcome.fmt(f),
            Self::Loops => f.write_str("loops for ever"),
            Self::OutOfSteps => f.write_str("runs out of steps"),
            Self::Unobservable => f.write_str("cannot be observed"),
        }
    }
}

/// What came of one closed program.
pub(super) struct Run {
    pub observation: Observation,
    /// The number of values, if it is stuck only because that is not one.
    pub sequence: Option<usize>,
    /// What the recording funs noted.
    pub calls: Term,
}

impl Run {
    pub fn of(program: &Program, text: &str, steps: u64) -> Result<Self, Unfinished> {
        let entry = match syntax::parse(text, Nesting(u32::MAX)) {
            Ok(Unit::Expr(expr)) => program.add_expression(&expr).ok(),
            _ => None,
        };
        let start = Machine::new(program, entry.expect("a context closes an expression"));
        let mut run = Self::new();
        let (mut machine, mut fuel) = (start.clone(), steps);
        while let Some(stop) = machine.run(&mut fuel) {
            if let Stop::Effect(effect) = stop
                && run.record(&mut machine, effect)
            {
                continue;
            }
            if let Stop::Values(values) = &stop
                && values.len() != 1
            {
                run.sequence = Some(values.len());
            }
            run.observation = match run::outcome(stop) {
                Ok(Outcome::Unsupported(_)) | Err(Unfinished::TooLarge) => {
                    Observation::Unobservable
                }
                Ok(Outcome::Value(term) | Outcome::Exception(_, term))
                    if !Reader::is_whole(&Reader::exact(program).value(&term)) =>
                {
                    Observation::Unobservable
                }
                outcome => Observation::Ends(outcome?),
            };
            return Ok(run);
        }
        if repeats(start) {
            run.observation = Observation::Loops;
        }
        Ok(run)
    }

    fn new() -> Self {
        let calls = atom!("undefined").into();
        Self { observation: Observation::OutOfSteps, sequence: None, calls }
    }

    /// Whether no frame could learn more: the run is settled, and left no fun and no record.
    pub fn is_complete(&self) -> bool {
        let settled = match &self.observation {
            Observation::Ends(Outcome::Value(term) | Outcome::Exception(_, term)) => !has_fun(term),
            Observation::Ends(_) | Observation::Loops => true,
            Observation::OutOfSteps | Observation::Unobservable => false,
        };
        settled && self.calls == Self::new().calls
    }

    /// Performs the only effects that a sequential context has: those on the record of calls.
    fn record(&mut self, machine: &mut Machine, effect: Effect) -> bool {
        let Effect::Builtin(builtin) = effect else { return false };
        let old = match (builtin.module, builtin.name, machine.arguments(effect)) {
            ("erlang", "get", [key]) if *key == atom!("calls").into() => self.calls.clone(),
            ("erlang", "put", [key, calls]) if *key == atom!("calls").into() => {
                std::mem::replace(&mut self.calls, calls.clone())
            }
            _ => return false,
        };
        machine.resume([old]);
        true
    }
}

/// Whether the machine enters some function body twice, with the same record of calls, and gives
/// no result to the frames that it had the first time. No rule looks below the top frame, so it
/// must then do the same again, for ever.
fn repeats(mut machine: Machine) -> bool {
    let reader = Reader::exact(machine.program());
    let mut run = Run::new();
    // The bodies that were entered and have not given their result, each with its depth.
    let mut open: Vec<(usize, Tree, Term)> = Vec::new();
    for _ in 0..WATCHED_STEPS {
        let entered = match machine.step() {
            Ok(rule) => matches!(
                rule,
                Rule::ApplyClosure | Rule::ApplyRecursive | Rule::ApplyFunction | Rule::CallExport
            ),
            Err(Stop::Effect(effect)) if run.record(&mut machine, effect) => false,
            Err(_) => return false,
        };
        let (depth, is_result) = (machine.depth(), machine.may_return());
        open.retain(|(then, ..)| *then < depth || *then == depth && !is_result);
        if entered && !is_result {
            let (_, redex) = machine.read_back(&reader);
            if open.iter().any(|(_, body, calls)| *body == redex && *calls == run.calls) {
                return Reader::is_whole(&redex);
            }
            open.push((depth, redex, run.calls.clone()));
        }
    }
    false
}

/// Whether two terms are exactly equal, if any fun is taken for any other.
pub(super) fn alike(left: &Term, right: &Term) -> bool {
    equal_but_for_funs(left, right, Funs::AllEqual)
}

fn has_fun(term: &Term) -> bool {
    !equal_but_for_funs(term, term, Funs::NoneEqual)
}

#[derive(Clone, Copy, PartialEq)]
enum Funs {
    AllEqual,
    NoneEqual,
}

fn equal_but_for_funs(left: &Term, right: &Term, funs: Funs) -> bool {
    let mut pending = vec![(left, right)];
    while let Some(pair) = pending.pop() {
        match pair {
            (Term::Fun(_), Term::Fun(_)) if funs == Funs::AllEqual => {}
            (Term::Fun(_), _) => return false,
            (Term::Cons(a), Term::Cons(b)) => {
                pending.extend([(&a.head, &b.head), (&a.tail, &b.tail)])
            }
            (Term::Tuple(a), Term::Tuple(b)) if a.len() == b.len() => {
                pending.extend(a.iter().zip(b.iter()))
            }
            (Term::Map(a), Term::Map(b)) if a.len() == b.len() => {
                pending.extend(a.iter().zip(b.iter()).flat_map(|(a, b)| [(a.0, b.0), (a.1, b.1)]));
            }
            (a, b) if a == b => {}
            _ => return false,
        }
    }
    true
}
