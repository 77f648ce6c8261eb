//! Holds the claims of a run against the rules.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::RuleBook;
use super::ast::Discipline;
use super::explain::Objection;
use super::signature::Mode;
use super::solver::{Derivation, Scratch, Solver};
use super::trees::all_same;
use crate::{Auditor, Claim, Direction, Helpers, Tree};

/// Checks each claim of one run against the rules, and stops the run at the first that is wrong.
pub struct Checker<'book> {
    book: &'book RuleBook,
    /// One for each language of the book.
    scratch: Vec<Scratch>,
    steps: usize,
    /// The language and number of each rule that has fired.
    fired: BTreeSet<(usize, usize)>,
    disagreement: Option<Disagreement>,
}

/// A claim that the rules do not confirm.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Disagreement(String);

impl<'book> Checker<'book> {
    pub(super) fn new(book: &'book RuleBook) -> Self {
        let scratch = book.languages.iter().map(|_| Scratch::default()).collect();
        Self { book, scratch, steps: 0, fired: BTreeSet::new(), disagreement: None }
    }

    /// The ids of the rules that fired, in steps or in derivations, if every claim was confirmed.
    pub fn finish(self) -> Result<BTreeSet<&'book str>, Disagreement> {
        let languages = &self.book.languages;
        let ids = self.fired.iter().map(|&(language, rule)| languages[language].rules[rule].id());
        self.disagreement.map_or_else(|| Ok(ids.collect()), Err)
    }

    fn check(&mut self, claim: Claim, helpers: &dyn Helpers) -> Result<(), String> {
        let (language, subject) = match &claim {
            Claim::Step { rule, .. } => {
                self.book.find_rule(rule).ok_or_else(|| format!("the book has no rule {rule}"))?
            }
            Claim::Halt { relation, .. }
            | Claim::Choices { relation, .. }
            | Claim::Judgement { relation, .. } => {
                self.book.find_relation(relation).ok_or_else(|| {
                    format!("the book has no relation {relation} (write NAMESPACE.NAME)")
                })?
            }
        };
        let scratch = &mut self.scratch[language];
        let solver = &mut Solver::new(&self.book.languages[language], helpers, scratch);
        let used = match claim {
            Claim::Step { direction, before, label, after, .. } => {
                let (left, right) = match direction {
                    Direction::Forward => (before, after),
                    Direction::Backward => (after, before),
                };
                step(solver, subject, direction, left, label, right)
            }
            Claim::Halt { direction, configuration, .. } => {
                halt(solver, subject, direction, configuration)
            }
            Claim::Choices { configuration, steps, .. } => {
                choices(solver, subject, configuration, steps)
            }
            Claim::Judgement { terms, holds, .. } => judgement(solver, subject, terms, holds),
        };
        let used = used.map_err(|objection| objection.explain(solver))?;
        self.fired.extend(used.into_iter().map(|rule| (language, rule)));
        Ok(())
    }
}

impl Auditor for Checker<'_> {
    fn audit(&mut self, claim: Claim, helpers: &dyn Helpers) -> ControlFlow<()> {
        if self.disagreement.is_some() {
            return ControlFlow::Break(());
        }
        let step = if let Claim::Step { rule, .. } = claim { Some(rule) } else { None };
        self.steps += usize::from(step.is_some());
        let Err(message) = self.check(claim, helpers) else { return ControlFlow::Continue(()) };
        self.disagreement = Some(Disagreement(match (step, self.steps) {
            (Some(rule), steps) => format!("step {steps}, by {rule}: {message}"),
            (None, 0) => message,
            (None, steps) => format!("after step {steps}: {message}"),
        }));
        ControlFlow::Break(())
    }
}

/// The rules that a confirmed claim rests on.
type Verdict = Result<Vec<usize>, Objection>;

/// Parts the terms of a statement into those that a mode gives and those that it asks for.
pub(super) fn divide(terms: &[Tree], mode: Mode) -> (Vec<Tree>, Vec<Tree>) {
    let those = |are_given| {
        let places = (0..terms.len()).filter(|&place| mode.gives(place) == are_given);
        places.map(|place| terms[place].clone()).collect()
    };
    (those(true), those(false))
}

fn step(
    solver: &mut Solver<'_>,
    rule: usize,
    direction: Direction,
    left: Tree,
    label: Option<Tree>,
    right: Tree,
) -> Verdict {
    let id = solver.language.rules[rule].relation;
    let relation = &solver.language.signature.relations[id];
    let mode = relation.running(direction).ok_or(Objection::Irreversible(id))?;
    let terms = match (relation.left, relation.terms, label) {
        (Some(0), 2, None) => vec![left, right],
        (Some(0), 3, Some(label)) => vec![left, label, right],
        _ => return Err(Objection::WrongForm(id)),
    };

    if relation.discipline == Discipline::Free {
        let mut found = Vec::new();
        solver.derive_by(rule, relation.checking(), &terms, &mut found)?;
        return found.pop().map(|d| d.used).ok_or(Objection::NotAStep { rule, mode, terms });
    }

    let (given, claimed) = divide(&terms, mode);
    let agrees = |d: &Derivation| {
        d.rule == rule && d.outputs.as_ref().is_some_and(|own| all_same(own, &claimed))
    };
    let (agreeing, rivals): (Vec<_>, Vec<_>) =
        solver.derive(id, mode, &given)?.into_iter().partition(agrees);
    let Some(own) = agreeing.into_iter().next() else {
        return Err(Objection::NotAStep { rule, mode, terms });
    };
    match rivals.into_iter().next() {
        Some(rival) => Err(Objection::Ambiguous { rule, mode, terms, rival }),
        None => Ok(own.used),
    }
}

fn halt(solver: &mut Solver<'_>, id: usize, direction: Direction, configuration: Tree) -> Verdict {
    let relation = &solver.language.signature.relations[id];
    let mode = relation.running(direction).ok_or(Objection::Irreversible(id))?;
    if relation.left != Some(0) {
        return Err(Objection::WrongForm(id));
    }
    match solver.derive(id, mode, std::slice::from_ref(&configuration))?.into_iter().next() {
        Some(step) => Err(Objection::NotHalted { configuration, step }),
        None => Ok(Vec::new()),
    }
}

fn choices(
    solver: &mut Solver<'_>,
    id: usize,
    configuration: Tree,
    steps: Vec<[Tree; 2]>,
) -> Verdict {
    let relation = &solver.language.signature.relations[id];
    let mode = relation
        .running(Direction::Forward)
        .filter(|_| (relation.left, relation.terms) == (Some(0), 3));
    let mode = mode.ok_or(Objection::WrongForm(id))?;
    let (mut used, mut derived) = (Vec::new(), vec![None; steps.len()]);
    for step in solver.derive(id, mode, std::slice::from_ref(&configuration))? {
        let is_it =
            |claimed: &[Tree; 2]| step.outputs.as_ref().is_some_and(|it| all_same(it, claimed));
        let Some(place) = steps.iter().position(is_it) else {
            let label = step.outputs.as_ref().and_then(|outputs| outputs.first());
            let alike = steps.iter().find(|[claimed, _]| Some(claimed) == label).cloned();
            return Err(Objection::NotOffered { configuration, step, alike: alike.map(Box::new) });
        };
        if let Some(rule) = derived[place].replace(step.rule).filter(|rule| *rule != step.rule) {
            let terms = [configuration].into_iter().chain(steps[place].clone()).collect();
            return Err(Objection::Ambiguous { rule, mode, terms, rival: step });
        }
        used.extend(step.used);
    }
    match steps.into_iter().zip(derived).find(|(_, rule)| rule.is_none()) {
        Some(([label, after], _)) => {
            Err(Objection::Underivable { relation: id, terms: vec![configuration, label, after] })
        }
        None => Ok(used),
    }
}

fn judgement(solver: &mut Solver<'_>, id: usize, terms: Vec<Tree>, holds: bool) -> Verdict {
    let relation = &solver.language.signature.relations[id];
    if terms.len() != relation.terms {
        return Err(Objection::WrongForm(id));
    }
    match (solver.derive(id, relation.checking(), &terms)?.pop(), holds) {
        (Some(derivation), true) => Ok(derivation.used),
        (None, false) => Ok(Vec::new()),
        (Some(derivation), false) => Err(Objection::Derivable { terms, derivation }),
        (None, true) => Err(Objection::Underivable { relation: id, terms }),
    }
}
