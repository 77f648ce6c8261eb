//! Works out how to run a rule when some of its terms are given.

use super::ast::{Form, Premise, Statement, Term, Test};
use super::block::Mistake;
use super::plan::{Goal, Plan, Query, Sequence};
use super::scope::Scope;
use super::signature::{Mode, Signature};

/// Plans to match `given`, satisfy `premises` and build `wanted`.
pub fn plan(
    signature: &Signature,
    given: &[Term],
    premises: &[Premise],
    wanted: &[Term],
) -> Result<Plan, Mistake> {
    let (mut given, mut premises) = (given.to_vec(), premises.to_vec());
    for term in &mut given {
        hoist_calls(term, 0, &mut premises);
    }
    let positive = premises.iter().filter(|premise| !is_negative(premise));
    let terms = given.iter().chain(wanted).chain(positive.flat_map(|p| &p.statement.terms));
    let shared: Vec<&str> = terms.flat_map(Term::variables).collect();

    let mut scope = Scope::new(signature);
    let inputs = scope.sequence(&given)?;
    let mut goals = scope.splits()?;
    let mut stages = Vec::new();
    let mut waiting: Vec<&Premise> = premises.iter().collect();
    // Each time, the first premise whose inputs are known goes next.
    while let Some((place, more)) = waiting.iter().enumerate().find_map(|(place, premise)| {
        Some((place, scope.attempt(|scope| premise_goals(scope, premise, &shared)).ok()?))
    }) {
        goals.extend(more);
        stages.push((goals.len(), waiting.remove(place).statement.at()));
    }
    let stalled = waiting.first().and_then(|p| premise_goals(&mut scope, p, &shared).err());
    let outputs = stalled.map_or_else(|| scope.build_all(wanted), Err);
    Ok(Plan { slots: scope.slots(), inputs, goals, stages, outputs })
}

/// A call cannot be matched until its arguments are known, so it becomes a premise of its own.
fn hoist_calls(term: &mut Term, repeats: usize, premises: &mut Vec<Premise>) {
    if let Form::Call(_) = term.form {
        let result = Term::leaf(Form::Variable(format!("#{}", premises.len())), term.at);
        let terms = vec![std::mem::replace(term, result.clone()), result];
        let statement = Statement { shape: Test::Equal.to_string(), terms };
        premises.push(Premise { statement, negated: false, repeats });
    }
    let repeats = repeats + usize::from(term.is_repeat());
    for part in &mut term.parts {
        hoist_calls(part, repeats, premises);
    }
}

fn is_negative(premise: &Premise) -> bool {
    premise.negated != (premise.statement.shape.parse() == Ok(Test::Unequal))
}

/// `shared` are the metavariables that occur outside negative premises.
fn premise_goals<'a>(
    scope: &mut Scope<'a>,
    premise: &'a Premise,
    shared: &[&str],
) -> Result<Vec<Goal>, Mistake> {
    let statement = &premise.statement;
    let known = scope.known();
    for _ in 0..premise.repeats {
        scope.open_ellipsis();
    }
    let mut goals = vec![statement_goal(scope, statement)?];
    goals.extend(scope.splits()?);
    if is_negative(premise) {
        // A negation binds nothing. It may use a name of its own, but must wait for any other.
        if let Some(name) = scope.forget_since(known).find(|name| shared.contains(name)) {
            return Err(Scope::unknown(name, statement.at()));
        }
        goals = vec![Goal::Not(goals)];
    }
    for _ in 0..premise.repeats {
        goals = vec![Goal::Each(scope.close_driven_ellipsis(statement.at())?, goals)];
    }
    Ok(goals)
}

fn statement_goal<'a>(scope: &mut Scope<'a>, statement: &'a Statement) -> Result<Goal, Mistake> {
    let Ok(test) = statement.shape.parse::<Test>() else {
        return query(scope, statement).map(Goal::Derive);
    };
    let terms = &statement.terms;
    match test {
        Test::Holds => Ok(Goal::Holds(scope.build(&terms[0])?)),
        Test::Less => Ok(Goal::Less(scope.build(&terms[0])?, scope.build(&terms[1])?)),
        Test::AtMost => Ok(Goal::AtMost(scope.build(&terms[0])?, scope.build(&terms[1])?)),
        Test::Equal | Test::Unequal => {
            // Try a call as the known side first: its error is the one that helps.
            let mut sides = [&terms[0], &terms[1]];
            sides.sort_by_key(|side| side.function().is_none());
            let [a, b] = sides;
            let mut orient = |known, matched| {
                scope.attempt(|scope| Ok(Goal::Match(scope.build(known)?, scope.pattern(matched)?)))
            };
            orient(a, b).or_else(|mistake| orient(b, a).map_err(|_| mistake))
        }
    }
}

fn query<'a>(scope: &mut Scope<'a>, statement: &'a Statement) -> Result<Query, Mistake> {
    let signature = scope.signature;
    let relation = signature.relation_of(statement)?;
    let (mut places, mut inputs, mut unknown) = (Vec::new(), Vec::new(), Vec::new());
    for (place, term) in statement.terms.iter().enumerate() {
        match scope.attempt(|scope| scope.build(term)) {
            Ok(input) => {
                places.push(place);
                inputs.push(input);
            }
            Err(mistake) => unknown.push((term, mistake)),
        }
    }
    let mode = Mode::giving(places);
    if !signature.relations[relation].allows(mode) {
        return Err(unknown.swap_remove(0).1);
    }
    let lead = unknown.iter().map(|(term, _)| scope.pattern(term)).collect::<Result<_, _>>()?;
    let outputs = Sequence { lead, runs: Vec::new() };
    let constructors = statement.terms.iter().map(|t| t.constructor().map(Into::into)).collect();
    Ok(Query { relation, mode, inputs, outputs, constructors })
}
