//! One namespace of the book, checked and planned.

use std::sync::Arc;

use itertools::{Either, Itertools};

use super::ast::{Discipline, Inference, Item};
use super::block::{Block, BlockKind, BookError, Mistake};
use super::index::Index;
use super::parse;
use super::plan::{Plan, Query};
use super::planner::plan;
use super::signature::{Mode, Signature};
use crate::Tree;

/// Cloning is cheap, so that a mutant can share all but one rule.
#[derive(Clone)]
pub struct Language {
    pub name: String,
    pub signature: Arc<Signature>,
    /// One for each function of the signature.
    pub definitions: Arc<[Definition]>,
    pub rules: Vec<Arc<Rule>>,
    /// The rules of each relation, for each mode that it allows.
    indexes: Vec<Arc<[(Mode, Index)]>>,
}

#[derive(Default)]
pub struct Definition {
    pub blocks: Vec<Arc<Block>>,
    equations: Vec<Plan>,
    index: Index,
    pub examples: Vec<Example>,
}

impl Definition {
    pub fn candidates(&self, arguments: &[Tree]) -> impl Iterator<Item = &Plan> {
        self.index.candidates(arguments).iter().map(|&equation| &self.equations[equation])
    }
}

pub struct Example {
    pub block: Arc<Block>,
    pub at: usize,
    pub plan: Plan,
}

pub struct Rule {
    pub block: Arc<Block>,
    pub inference: Inference,
    pub relation: usize,
    plans: Vec<(Mode, Plan)>,
}

impl Rule {
    pub fn new(
        signature: &Signature,
        block: Arc<Block>,
        inference: Inference,
    ) -> Result<Self, Mistake> {
        let id = signature.relation_of(&inference.conclusion)?;
        let relation = &signature.relations[id];
        let mut plans = Vec::new();
        for mode in (0..=relation.checking().0).map(Mode).filter(|&mode| relation.allows(mode)) {
            let terms = inference.conclusion.terms.iter().cloned().enumerate();
            let (given, wanted): (Vec<_>, Vec<_>) = terms.partition_map(|(place, term)| {
                if mode.gives(place) { Either::Left(term) } else { Either::Right(term) }
            });
            let plan = plan(signature, &given, &inference.premises, &wanted)?;
            // A free relation may leave its label or its result open, for the claim to settle.
            let must_compute = mode == relation.checking()
                || relation.discipline != Discipline::Free && relation.directions().contains(&mode);
            if must_compute && let Err(mut mistake) = plan.outputs {
                if relation.left.is_some_and(|left| !mode.gives(left)) {
                    mistake.message += " when the rule is read backward";
                }
                return Err(mistake);
            }
            plans.push((mode, plan));
        }
        Ok(Self { block, inference, relation: id, plans })
    }

    pub fn id(&self) -> &str {
        self.block.info.trim()
    }

    pub fn plan(&self, mode: Mode) -> Option<&Plan> {
        self.plans.iter().find(|(planned, _)| *planned == mode).map(|(_, plan)| plan)
    }

    /// Why the rule's outputs are open, unless they could not be what the query wants anyway.
    pub fn cannot_answer(&self, query: &Query) -> Option<BookError> {
        let mut terms = self.inference.conclusion.terms.iter().zip(&query.constructors);
        let clashes = terms.any(|(term, wanted)| {
            term.constructor().zip(wanted.as_deref()).is_some_and(|(own, wanted)| own != wanted)
        });
        let mistake = self.plan(query.mode)?.outputs.as_ref().err().filter(|_| !clashes)?;
        Some(self.block.locate(mistake.clone()))
    }
}

/// Each item of a namespace, with its block.
type Items = Vec<(Arc<Block>, Item)>;

/// Does something to every item, and reports all the mistakes that turn up.
fn pass(
    items: &mut Items,
    mut visit: impl FnMut(&Arc<Block>, &mut Item) -> Result<(), Mistake>,
) -> Result<(), Vec<BookError>> {
    let visits =
        items.iter_mut().map(|(block, item)| visit(block, item).map_err(|m| block.locate(m)));
    none_of(visits.filter_map(Result::err))
}

/// Each takes time to locate, and nobody reads further.
const MOST_ERRORS: usize = 1000;

pub fn none_of(errors: impl IntoIterator<Item = BookError>) -> Result<(), Vec<BookError>> {
    let errors = errors.into_iter().take(MOST_ERRORS).collect_vec();
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

/// Stops after the first pass that finds mistakes, since those of the next would follow from them.
fn signature(items: &mut Items) -> Result<Signature, Vec<BookError>> {
    let mut signature = Signature::default();
    pass(items, |_, item| signature.declare(item))?;
    signature.declare_truth();
    pass(items, |block, item| match item {
        Item::Equation(equation) => signature.declare_equation(block, &equation.conclusion),
        _ => Ok(()),
    })?;
    let mut inclusions = Vec::new();
    pass(items, |_, item| {
        signature.resolve_item(item)?;
        signature.define(item, &mut inclusions)
    })?;
    signature.close_sorts(&inclusions);
    Ok(signature)
}

/// A plan that leaves nothing open.
fn complete(plan: Plan) -> Result<Plan, Mistake> {
    plan.outputs.as_ref().map_err(Clone::clone)?;
    Ok(plan)
}

impl Language {
    pub fn new(name: &str, blocks: &[Arc<Block>]) -> Result<Self, Vec<BookError>> {
        let parsed = blocks.iter().flat_map(|block| {
            let keep = move |item| (block.clone(), item);
            parse::items(block).map(move |item| item.map(keep).map_err(|mistake| (block, mistake)))
        });
        let (mut items, mistakes): (Items, Vec<_>) = parsed.partition_result();
        none_of(mistakes.into_iter().map(|(block, mistake)| block.locate(mistake)))?;
        let signature = signature(&mut items)?;

        let mut definitions =
            signature.functions.iter().map(|_| Definition::default()).collect_vec();
        none_of(blocks.iter().filter(|block| block.kind == BlockKind::Function).filter_map(
            |block| {
                let (_, name) = block.names();
                let Some(function) = signature.function(name) else {
                    return Some(
                        block.error(format!("`{name}` has no equation, and is not a helper")),
                    );
                };
                definitions[function].blocks.push(block.clone());
                None
            },
        ))?;

        let mut rules = Vec::new();
        pass(&mut items, |block, item| {
            let definition = signature.function(block.names().1).map(|id| &mut definitions[id]);
            match (item, definition) {
                (Item::Rule(inference), _) => {
                    rules.push(Arc::new(Rule::new(&signature, block.clone(), inference.clone())?));
                }
                (Item::Equation(Inference { conclusion, premises }), Some(definition)) => {
                    let (call, right) = conclusion.terms.split_at(1);
                    let plan = plan(&signature, &call[0].parts, premises, right)?;
                    definition.equations.push(complete(plan)?);
                }
                (Item::Example(premise), Some(definition)) => {
                    let plan =
                        complete(plan(&signature, &[], std::slice::from_ref(premise), &[])?)?;
                    let (block, at) = (block.clone(), premise.statement.at());
                    definition.examples.push(Example { block, at, plan });
                }
                _ => {}
            }
            Ok(())
        })?;
        none_of(missing_examples(&signature, &definitions, &items))?;

        for definition in &mut definitions {
            definition.index = Index::new(&definition.equations.iter().enumerate().collect_vec());
        }
        let (signature, definitions) = (Arc::new(signature), definitions.into());
        let mut language =
            Self { name: name.into(), signature, definitions, rules, indexes: Vec::new() };
        language.indexes =
            (0..language.signature.relations.len()).map(|r| language.index(r)).collect();
        Ok(language)
    }

    fn index(&self, relation: usize) -> Arc<[(Mode, Index)]> {
        let rules = self.rules.iter().enumerate().filter(|(_, rule)| rule.relation == relation);
        let plans = rules.flat_map(|(number, rule)| {
            rule.plans.iter().map(move |(mode, plan)| (mode.0, (number, plan)))
        });
        let by_mode = plans.into_group_map().into_iter();
        by_mode.map(|(mode, plans)| (Mode(mode), Index::new(&plans))).collect()
    }

    /// The rules that might derive a statement with these inputs, in book order.
    pub fn candidates(&self, relation: usize, mode: Mode, inputs: &[Tree]) -> &[usize] {
        let index = self.indexes[relation].iter().find(|(indexed, _)| *indexed == mode);
        index.map_or(&[], |(_, index)| index.candidates(inputs))
    }

    /// The same language, with one rule replaced by another of its relation.
    pub fn with_rule(&self, number: usize, rule: Rule) -> Self {
        let (mut language, relation) = (self.clone(), rule.relation);
        language.rules[number] = Arc::new(rule);
        language.indexes[relation] = language.index(relation);
        language
    }
}

fn missing_examples(
    signature: &Signature,
    definitions: &[Definition],
    items: &Items,
) -> Vec<BookError> {
    let declarations = items.iter().filter_map(|(block, item)| match item {
        Item::Helper(call) => Some((block, call)),
        Item::Equation(equation) => Some((block, &equation.conclusion.terms[0])),
        _ => None,
    });
    let named = declarations.filter_map(|(block, call)| Some((call.function()?, block, call.at)));
    let lacks =
        |name| signature.function(name).is_some_and(|id| definitions[id].examples.is_empty());
    named
        .unique_by(|&(name, ..)| name)
        .filter(|&(name, ..)| lacks(name))
        .map(|(name, block, at)| block.locate(Mistake::new(at, format!("`{name}` has no example"))))
        .collect()
}
