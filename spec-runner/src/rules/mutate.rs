//! Small changes to a rule, each meant to make it say something else.

use itertools::Itertools;

use super::ast::{Form, Inference, Premise, Term, Test};
use super::language::Rule;
use super::show::{bare, quote};
use super::signature::{Arity, Signature};

/// Changed rules that still load, each with a description.
pub fn mutations(signature: &Signature, rule: &Rule) -> Vec<(String, Rule)> {
    let mut mutator = Mutator { signature, rule, found: Vec::new() };
    mutator.change_premises();
    let last = rule.inference.conclusion.terms.len() - 1;
    match signature.relations[rule.relation].left {
        Some(left) => {
            mutator.replace_side(last, rule.inference.conclusion.terms[left].clone());
            mutator.swap_variables(last);
            (left + 1..=last).for_each(|side| mutator.change_subterms(side));
        }
        // Swapping is left out here, as the premises of a judgement are so often symmetric.
        None => mutator.change_subterms(last),
    }
    if mutator.found.is_empty() {
        let term = rule.inference.conclusion.terms[last].clone();
        mutator.replace_side(last, Term { form: Form::List, at: term.at, parts: vec![term] });
    }
    mutator.found
}

struct Mutator<'a> {
    signature: &'a Signature,
    rule: &'a Rule,
    found: Vec<(String, Rule)>,
}

impl Mutator<'_> {
    fn offer(&mut self, description: String, change: impl FnOnce(&mut Inference)) {
        let mut inference = self.rule.inference.clone();
        change(&mut inference);
        if inference != self.rule.inference
            && self.found.iter().all(|(_, rule)| rule.inference != inference)
            && self.signature.resolve_inference(&mut inference).is_ok()
            && let Ok(rule) = Rule::new(self.signature, self.rule.block.clone(), inference)
        {
            self.found.push((description, rule));
        }
    }

    fn change_premises(&mut self) {
        let rule = self.rule;
        for (place, premise) in rule.inference.premises.iter().enumerate() {
            let (line, _) = rule.block.line_at(premise.statement.at());
            let line = line.trim();
            if !is_implied(premise, &rule.inference) {
                self.offer(format!("drop `{line}`"), |rule| drop(rule.premises.remove(place)));
            }
            self.offer(format!("negate `{line}`"), |rule| rule.premises[place].negated ^= true);
        }
    }

    fn replace_side(&mut self, side: usize, new: Term) {
        let description = format!("end the conclusion with `{}`", written(&new));
        self.offer(description, |rule| rule.conclusion.terms[side] = new);
    }

    /// Swaps neighbours among the metavariables of each sort.
    fn swap_variables(&mut self, side: usize) {
        let (signature, rule) = (self.signature, self.rule);
        let variables = rule.inference.conclusion.terms[side].variables().unique();
        for (a, b) in variables.sorted_by_key(|name| signature.sort_of(name)).tuple_windows() {
            if signature.sort_of(a) == signature.sort_of(b) {
                self.offer(format!("swap `{a}` and `{b}` in the result"), |rule| {
                    swap(&mut rule.conclusion.terms[side], a, b);
                });
            }
        }
    }

    fn change_subterms(&mut self, side: usize) {
        let whole = &self.rule.inference.conclusion.terms[side];
        for old in whole.subterms() {
            if let Some(new) = self.variant(old) {
                let description = format!("write `{}` for `{}`", written(&new), written(old));
                self.offer(description, |rule| {
                    rule.conclusion.terms[side] = replace(whole, old, &new);
                });
            }
        }
    }

    /// Another literal or constructor, a list without its first item, or a call left unmade.
    fn variant(&self, term: &Term) -> Option<Term> {
        let form = match &term.form {
            Form::Number(number) => Form::Number(number.wrapping_add(1)),
            Form::Text(text) => Form::Text(format!("{text}x")),
            Form::Node(name) => Form::Node(self.sibling(name)?.to_owned()),
            Form::Cons => return Some(term.parts[1].clone()),
            Form::Call(_) => return term.parts.first().filter(|part| !part.is_repeat()).cloned(),
            _ => return None,
        };
        Some(Term { form, ..term.clone() })
    }

    /// Another constructor of the same arity, from the smallest sort that has one.
    fn sibling(&self, name: &str) -> Option<&str> {
        let signature = self.signature;
        let arity = Arity::of(&signature.constructor(name)?.parameters);
        let sorts = signature.sorts.iter().filter_map(|sort| sort.heads.as_ref());
        sorts.filter(|heads| heads.contains(name)).sorted_by_key(|heads| heads.len()).find_map(
            |heads| {
                let mut others = signature.constructors.iter().filter(|other| other.name != name);
                let sibling =
                    others.find(|c| heads.contains(&c.name) && Arity::of(&c.parameters) == arity);
                sibling.map(|sibling| sibling.name.as_str())
            },
        )
    }
}

/// Whether a premise only says that two sequences are equally long, as an ellipsis demands anyway.
fn is_implied(premise: &Premise, rule: &Inference) -> bool {
    let statement = &premise.statement;
    let compares_lengths = statement.shape.parse() == Ok(Test::Equal)
        && !premise.negated
        && statement.terms.iter().all(|term| term.function() == Some("length"));
    let others = rule.premises.iter().filter(|other| *other != premise).map(|p| &p.statement);
    let terms = others.chain([&rule.conclusion]).flat_map(|statement| &statement.terms);
    let mut ellipses = terms.flat_map(Term::subterms).filter(|term| term.is_repeat());
    compares_lengths
        && ellipses.any(|ellipsis| statement.variables().all(|v| ellipsis.variables().contains(&v)))
}

fn written(term: &Term) -> String {
    bare(&quote(term))
}

fn swap(term: &mut Term, a: &str, b: &str) {
    match &mut term.form {
        Form::Variable(name) if name == a => b.clone_into(name),
        Form::Variable(name) if name == b => a.clone_into(name),
        _ => term.parts.iter_mut().for_each(|part| swap(part, a, b)),
    }
}

/// Copies a term, with `new` for the one subterm that is `old`.
fn replace(term: &Term, old: &Term, new: &Term) -> Term {
    if std::ptr::eq(term, old) {
        return new.clone();
    }
    let parts = term.parts.iter().map(|part| replace(part, old, new)).collect();
    Term { form: term.form.clone(), parts, at: term.at }
}
