//! Runs plans: satisfies goals, derives statements and calls functions.

use std::rc::Rc;

use super::block::BookError;
use super::builtins::FALSE;
use super::language::Language;
use super::plan::{Goal, Plan, Query, Slot};
use super::signature::{Callee, Mode};
use super::trees::{all_same, children, head};
use crate::deeper;
use crate::{Helpers, Tree};

/// How deep calls and derivations may nest.
const MAX_DEPTH: usize = 4_000;
/// How many rules and equations may be tried, and list elements gone through, for one claim.
const MAX_WORK: usize = 5_000_000;

/// Why the rules gave no answer.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("calls and derivations nest more than {MAX_DEPTH} deep: one may never end")]
    TooDeep,
    #[error("the rules gave no answer within {MAX_WORK} units of work: they may never end")]
    TooLong,
    #[error("a premise asks a rule for more than it can compute\n{0}")]
    Undetermined(Box<BookError>),
}

/// What to do with a solution. It answers `true` to accept it and end the search.
pub type Then<'k, 'a> = &'k mut dyn FnMut(&mut Solver<'a>) -> Result<bool, Fault>;

/// One way in which a rule gives a statement.
pub struct Derivation {
    pub rule: usize,
    /// The terms that were not given, or `None` if the rule leaves them open.
    pub outputs: Option<Vec<Tree>>,
    /// This rule, and those that derived its premises.
    pub used: Vec<usize>,
}

/// A statement, given in full, that could not be derived.
pub struct DeadEnd {
    depth: usize,
    pub relation: usize,
    pub terms: Vec<Tree>,
}

/// Storage that is worth keeping from one claim to the next.
#[derive(Default)]
pub struct Scratch {
    slots: Vec<Tree>,
    /// The constructors' names, which the book cannot hold as `Rc`s since threads share it.
    names: Vec<Option<Rc<str>>>,
}

impl Drop for Scratch {
    /// Later slots hold trees built around earlier ones, so this order frees a layer at a time.
    fn drop(&mut self) {
        while self.slots.pop().is_some() {}
    }
}

pub struct Solver<'a> {
    pub language: &'a Language,
    helpers: &'a dyn Helpers,
    scratch: &'a mut Scratch,
    /// The slots of the running plan are `base..top`.
    base: usize,
    top: usize,
    depth: usize,
    work: usize,
    /// The rules used by the derivations that the current solution rests on.
    used: Vec<usize>,
    /// The most deeply nested statement that failed, which is the best guess at a cause.
    pub dead_end: Option<DeadEnd>,
}

impl<'a> Solver<'a> {
    pub fn new(language: &'a Language, helpers: &'a dyn Helpers, scratch: &'a mut Scratch) -> Self {
        scratch.names.resize(language.signature.constructors.len(), None);
        let (used, dead_end) = (Vec::new(), None);
        Self { language, helpers, scratch, base: 0, top: 0, depth: 0, work: 0, used, dead_end }
    }

    pub fn get(&self, slot: Slot) -> &Tree {
        &self.scratch.slots[self.base + slot.0]
    }

    pub fn set(&mut self, slot: Slot, tree: Tree) {
        self.scratch.slots[self.base + slot.0] = tree;
    }

    pub fn name(&mut self, constructor: usize) -> Rc<str> {
        let declared = &self.language.signature.constructors[constructor];
        self.scratch.names[constructor].get_or_insert_with(|| declared.name.as_str().into()).clone()
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Fault> {
        self.work += work;
        if self.work > MAX_WORK { Err(Fault::TooLong) } else { Ok(()) }
    }

    /// Matches a plan's inputs, and offers `then` each solution of its first so many goals.
    pub fn run(
        &mut self,
        plan: &Plan,
        goals: usize,
        inputs: &[Tree],
        then: Then<'_, 'a>,
    ) -> Result<bool, Fault> {
        self.spend(1)?;
        if self.depth == MAX_DEPTH {
            return Err(Fault::TooDeep);
        }
        let outer = (self.base, self.top, self.depth);
        (self.base, self.top, self.depth) = (self.top, self.top + plan.slots, self.depth + 1);
        if self.scratch.slots.len() < self.top {
            self.scratch.slots.resize(self.top, Tree::Hole);
        }
        let accepted = match self.match_first(&plan.inputs, inputs) {
            Ok(true) => deeper(|| self.solve(&plan.goals[..goals], then)),
            failed => failed,
        };
        (self.base, self.top, self.depth) = outer;
        accepted
    }

    fn solve(&mut self, goals: &[Goal], then: Then<'_, 'a>) -> Result<bool, Fault> {
        let used = self.used.len();
        let accepted = match goals.split_first() {
            None => then(self)?,
            Some((goal, rest)) => self.satisfy(goal, &mut |solver| solver.solve(rest, then))?,
        };
        if !accepted {
            self.used.truncate(used);
        }
        Ok(accepted)
    }

    fn solvable(&mut self, goals: &[Goal]) -> Result<bool, Fault> {
        self.solve(goals, &mut |_| Ok(true))
    }

    fn satisfy(&mut self, goal: &Goal, then: Then<'_, 'a>) -> Result<bool, Fault> {
        let holds = match goal {
            Goal::Split(slot, sequence) => {
                let tree = self.get(*slot).clone();
                return self.match_sequence(sequence, children(&tree), then);
            }
            Goal::Derive(query) => return self.answer(query, then),
            Goal::Match(known, pattern) => match self.build(known)? {
                Some(tree) => self.matches(pattern, &tree)?,
                None => false,
            },
            Goal::Holds(term) => self.build(term)?.is_some_and(|tree| head(&tree) != FALSE),
            Goal::Less(a, b) | Goal::AtMost(a, b) => match (self.build(a)?, self.build(b)?) {
                (Some(Tree::Number(a)), Some(Tree::Number(b))) => {
                    a < b || a == b && matches!(goal, Goal::AtMost(..))
                }
                _ => false,
            },
            Goal::Not(goals) => !self.solvable(goals)?,
            Goal::Each(ellipsis, goals) => {
                self.for_each(ellipsis, None, |solver, _| solver.solvable(goals))?
            }
        };
        Ok(holds && then(self)?)
    }

    fn answer(&mut self, query: &Query, then: Then<'_, 'a>) -> Result<bool, Fault> {
        let Some(inputs) = self.build_all(&query.inputs)? else { return Ok(false) };
        let derivations = self.derive(query.relation, query.mode, &inputs)?;
        for (place, derivation) in derivations.iter().enumerate() {
            let Some(outputs) = &derivation.outputs else {
                match self.language.rules[derivation.rule].cannot_answer(query) {
                    Some(error) => return Err(Fault::Undetermined(Box::new(error))),
                    None => continue,
                }
            };
            let mut earlier = derivations[..place].iter().filter_map(|d| d.outputs.as_ref());
            if earlier.any(|earlier| all_same(earlier, outputs)) {
                continue;
            }
            let used = self.used.len();
            self.used.extend(&derivation.used);
            if self.match_sequence(&query.outputs, outputs, then)? {
                return Ok(true);
            }
            self.used.truncate(used);
        }
        Ok(false)
    }

    /// Every derivation of a statement with these inputs, or just one if nothing is asked for.
    pub fn derive(
        &mut self,
        relation: usize,
        mode: Mode,
        inputs: &[Tree],
    ) -> Result<Vec<Derivation>, Fault> {
        let language = self.language;
        let mut found = Vec::new();
        for &rule in language.candidates(relation, mode, inputs) {
            if self.derive_by(rule, mode, inputs, &mut found)? {
                break;
            }
        }
        if found.is_empty()
            && mode == language.signature.relations[relation].checking()
            && self.dead_end.as_ref().is_none_or(|known| known.depth < self.depth)
        {
            self.dead_end = Some(DeadEnd { depth: self.depth, relation, terms: inputs.to_vec() });
        }
        Ok(found)
    }

    /// Adds one rule's derivations to `found`. Says whether more could not tell anything new.
    pub fn derive_by(
        &mut self,
        rule: usize,
        mode: Mode,
        inputs: &[Tree],
        found: &mut Vec<Derivation>,
    ) -> Result<bool, Fault> {
        let Some(plan) = self.language.rules[rule].plan(mode) else { return Ok(false) };
        let before = self.used.len();
        let settled = self.run(plan, plan.goals.len(), inputs, &mut |solver| {
            let outputs = match &plan.outputs {
                Ok(terms) => match solver.build_all(terms)? {
                    None => return Ok(false),
                    built => built,
                },
                Err(_) => None,
            };
            let mut used = [&solver.used[before..], &[rule]].concat();
            used.sort_unstable();
            used.dedup();
            let settled = outputs.as_ref().is_some_and(Vec::is_empty);
            solver.spend(found.len())?;
            found.push(Derivation { rule, outputs, used });
            Ok(settled)
        })?;
        self.used.truncate(before);
        Ok(settled)
    }

    /// The result of a function, or `None` where it is undefined.
    pub fn call(&mut self, callee: Callee, arguments: &[Tree]) -> Result<Option<Tree>, Fault> {
        let language = self.language;
        let function = match callee {
            Callee::Declared(function) => function,
            Callee::Builtin(builtin) => {
                self.spend(arguments.iter().map(|tree| children(tree).len()).sum())?;
                return Ok(builtin.call(arguments));
            }
        };
        let declared = &language.signature.functions[function];
        if declared.is_helper {
            return Ok(self.helpers.call(&declared.name, arguments));
        }
        let mut result = None;
        for plan in language.definitions[function].candidates(arguments) {
            let applies = self.run(plan, plan.goals.len(), arguments, &mut |solver| {
                if let Ok([right]) = plan.outputs.as_deref() {
                    result = solver.build(right)?;
                }
                Ok(true)
            })?;
            if applies {
                break;
            }
        }
        Ok(result)
    }
}
