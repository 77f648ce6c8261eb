//! Says why a claim was refused. Nothing here bears on whether it is.

use itertools::Itertools;

use super::block::Mistake;
use super::checker::divide;
use super::language::Example;
use super::plan::Goal;
use super::show::bare;
use super::signature::Mode;
use super::solver::{Derivation, Fault, Solver};
use super::trees::path_to_difference;
use crate::Tree;

/// Trees are cut off after this many characters.
const WIDTH: usize = 400;

/// Rules and relations are given by number, and `terms` is the whole statement claimed.
pub enum Objection {
    Fault(Fault),
    Irreversible(usize),
    WrongForm(usize),
    NotAStep {
        rule: usize,
        mode: Mode,
        terms: Vec<Tree>,
    },
    Ambiguous {
        rule: usize,
        mode: Mode,
        terms: Vec<Tree>,
        rival: Derivation,
    },
    NotHalted {
        configuration: Tree,
        step: Derivation,
    },
    /// `alike` is the machine's step with the same label.
    NotOffered {
        configuration: Tree,
        step: Derivation,
        alike: Option<Box<[Tree; 2]>>,
    },
    Derivable {
        terms: Vec<Tree>,
        derivation: Derivation,
    },
    Underivable {
        relation: usize,
        terms: Vec<Tree>,
    },
}

impl From<Fault> for Objection {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl Objection {
    pub fn explain(self, solver: &mut Solver<'_>) -> String {
        let mut report = Report { solver, lines: Vec::new() };
        if let Err(fault) = report.objection(self) {
            report.say(fault.to_string());
        }
        report.lines.join("\n")
    }
}

/// Why an example does not hold, if it does not.
pub fn example(solver: &mut Solver<'_>, Example { plan, at, .. }: &Example) -> Option<Mistake> {
    let mut message = match solver.run(plan, plan.goals.len(), &[], &mut |_| Ok(true)) {
        Ok(true) => return None,
        Ok(false) => "this example does not hold".to_owned(),
        Err(fault) => return Some(Mistake::new(*at, fault.to_string())),
    };
    if let Some(Goal::Match(known, _) | Goal::Holds(known)) = plan.goals.first() {
        let mut result = None;
        let _ = solver.run(plan, 0, &[], &mut |solver| {
            result = solver.build(known)?;
            Ok(true)
        });
        let shown = result.map(|tree| clip(solver.language.signature.show(&tree)));
        message += &format!(": the result is {}", shown.as_deref().unwrap_or("undefined"));
    }
    Some(Mistake::new(*at, message))
}

fn clip(mut text: String) -> String {
    if let Some((end, _)) = text.char_indices().nth(WIDTH) {
        text.replace_range(end.., " …");
    }
    text
}

struct Report<'s, 'a> {
    solver: &'s mut Solver<'a>,
    lines: Vec<String>,
}

impl Report<'_, '_> {
    fn say(&mut self, line: impl Into<String>) {
        self.lines.push(line.into());
    }

    fn field(&mut self, name: &str, text: String) {
        self.say(format!("  {name:<14} {}", clip(text)));
    }

    fn trees(&mut self, name: &str, trees: &[Tree]) {
        let signature = &self.solver.language.signature;
        self.field(name, trees.iter().map(|tree| signature.show(tree)).join("  and  "));
    }

    fn statement(&mut self, name: &str, relation: usize, terms: &[Tree]) {
        self.field(name, self.solver.language.signature.show_statement(relation, terms));
    }

    fn quote(&mut self, rule: usize) {
        let rule = &self.solver.language.rules[rule];
        self.say(format!("rule {} ({})", rule.id(), rule.block.origin));
        self.lines.extend(rule.block.text.lines().map(|line| format!("  {line}")));
    }

    fn objection(&mut self, objection: Objection) -> Result<(), Fault> {
        let language = self.solver.language;
        let relations = &language.signature.relations;
        match objection {
            Objection::Fault(fault) => return Err(fault),
            Objection::Irreversible(relation) => {
                self.say(format!("the relation {} is not reversible", relations[relation].name));
            }
            Objection::WrongForm(relation) => {
                let (name, shape) = (&relations[relation].name, &relations[relation].shape);
                self.say(format!("the claim does not fit the relation {name}, which is `{shape}`"));
            }
            Objection::NotAStep { rule, mode, terms } => self.not_a_step(rule, mode, &terms)?,
            Objection::Ambiguous { rule, mode, terms, rival } => {
                let other = language.rules[rival.rule].id();
                self.say(format!("the step is not deterministic: {other} gives another"));
                self.compare(mode, &terms, &rival.outputs.unwrap_or_default());
                [rule, rival.rule].into_iter().dedup().for_each(|rule| self.quote(rule));
            }
            Objection::NotHalted { configuration, step } => {
                let rule = language.rules[step.rule].id();
                self.say(format!("the machine stops, but {rule} applies"));
                self.trees("at", &[configuration]);
                step.outputs.iter().for_each(|outputs| self.trees("the rule gives", outputs));
                self.quote(step.rule);
            }
            Objection::NotOffered { configuration, step, alike } => {
                let used = step.used.iter().map(|&rule| language.rules[rule].id()).join(", ");
                self.say(format!("the machine lacks a step that follows from {used}"));
                let outputs = step.outputs.unwrap_or_default();
                if let Some([label, after]) = alike.map(|alike| *alike) {
                    self.compare(Mode::giving([0]), &[configuration, label, after], &outputs);
                } else {
                    self.trees("at", &[configuration]);
                    self.trees("the rules give", &outputs);
                }
                step.used.into_iter().for_each(|rule| self.quote(rule));
            }
            Objection::Derivable { terms, derivation } => {
                self.say("the implementation rejects a judgement that the rules derive");
                self.statement("judgement", language.rules[derivation.rule].relation, &terms);
                let used = derivation.used.iter().map(|&rule| language.rules[rule].id()).join(", ");
                self.field("derived by", used);
                self.quote(derivation.rule);
            }
            Objection::Underivable { relation, terms } => {
                self.say("the implementation accepts a judgement that the rules do not derive");
                self.statement("judgement", relation, &terms);
                self.dead_end()?;
            }
        }
        Ok(())
    }

    fn not_a_step(&mut self, rule: usize, mode: Mode, terms: &[Tree]) -> Result<(), Fault> {
        let language = self.solver.language;
        let relation = language.rules[rule].relation;
        let (given, _) = divide(terms, mode);
        let mut found = Vec::new();
        let outcome = match self.solver.derive_by(rule, mode, &given, &mut found) {
            Err(Fault::Undetermined(_)) => Some(None),
            other => {
                other.map(|_| found.into_iter().next().map(|derivation| derivation.outputs))?
            }
        };
        match outcome {
            Some(Some(outputs)) => {
                self.say("the rule gives another result");
                self.compare(mode, terms, &outputs);
            }
            Some(None) => {
                let checking = language.signature.relations[relation].checking();
                let reason = self.obstacle(rule, checking, terms)?;
                self.say(format!(
                    "the rule does not allow this step: {}",
                    reason.as_deref().unwrap_or(NO_MATCH)
                ));
                self.statement("claimed", relation, terms);
            }
            None => {
                let reason = self.obstacle(rule, mode, &given)?;
                self.say(format!(
                    "the rule does not apply: {}",
                    reason.as_deref().unwrap_or(NO_MATCH)
                ));
                self.trees("at", &given);
                let others = self.solver.derive(relation, mode, &given).unwrap_or_default();
                for other in others.iter().map(|other| other.rule).dedup() {
                    self.field("what applies", language.rules[other].id().to_owned());
                }
            }
        }
        self.quote(rule);
        Ok(())
    }

    /// Sets what a rule gives beside what was claimed, and points at the first difference.
    fn compare(&mut self, mode: Mode, terms: &[Tree], outputs: &[Tree]) {
        let (given, claimed) = divide(terms, mode);
        self.trees("from", &given);
        self.trees("the rule gives", outputs);
        self.trees("the machine", &claimed);
        let paths = outputs.iter().zip(&claimed).map(|(a, b)| path_to_difference(a, b));
        let signature = &self.solver.language.signature;
        // A text means little without the constructor around it.
        let shown = paths.flat_map(|path| path.into_iter().rev());
        let mut shown = shown
            .filter(|(a, _)| !matches!(a, Tree::Text(_)))
            .map(|(a, b)| (signature.show(a), signature.show(b), a, b));
        if let Some((left, right, a, b)) = shown.next() {
            let (left, right) = if left == right { (bare(a), bare(b)) } else { (left, right) };
            self.say("they first differ where");
            self.field("the rule has", left);
            self.field("the machine", right);
        }
    }

    /// What stops a rule whose conclusion matches.
    fn obstacle(
        &mut self,
        rule: usize,
        mode: Mode,
        given: &[Tree],
    ) -> Result<Option<String>, Fault> {
        let rule = &self.solver.language.rules[rule];
        let Some(plan) = rule.plan(mode) else { return Ok(None) };
        let mut reaches = |goals| self.solver.run(plan, goals, given, &mut |_| Ok(true));
        if !reaches(plan.goals.iter().take_while(|goal| matches!(goal, Goal::Split(..))).count())? {
            return Ok(None);
        }
        for &(goals, at) in &plan.stages {
            if !reaches(goals)? {
                return Ok(Some(format!("`{}` does not hold", rule.block.line_at(at).0.trim())));
            }
        }
        Ok(Some("its result is undefined".to_owned()))
    }

    fn dead_end(&mut self) -> Result<(), Fault> {
        let Some(end) = self.solver.dead_end.take() else { return Ok(()) };
        self.statement("nothing gives", end.relation, &end.terms);
        let language = self.solver.language;
        let mode = language.signature.relations[end.relation].checking();
        for &rule in language.candidates(end.relation, mode, &end.terms) {
            if let Some(reason) = self.obstacle(rule, mode, &end.terms)? {
                self.quote(rule);
                self.say(format!("matches, but {reason}"));
            }
        }
        Ok(())
    }
}

const NO_MATCH: &str = "its conclusion does not match";
