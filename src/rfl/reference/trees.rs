//! Programs and values as the book's rules see them.

use rustc_hash::FxHashSet;
use spec_runner::Tree;

use crate::rfl::syntax::{Let, Name, Pattern, Repetition, Rule, Shape};
use crate::rfl::{Program, Value};
use crate::ril::Direction;

pub fn program(program: &Program) -> Tree {
    Tree::node("Program", program.rules().map(rule))
}

/// `⟨P, Takes(f, v)⟩` where a run in this direction starts forward, and else `⟨P, Gives(f, v)⟩`.
pub fn start(program: &Tree, function: &str, direction: Direction, v: &Value) -> Tree {
    let side = if direction == Direction::Forward { "Takes" } else { "Gives" };
    Tree::tuple([program.clone(), Tree::node(side, [Tree::text(function), value(v)])])
}

pub fn rule(rule: &Rule) -> Tree {
    let lets = Tree::list(rule.lets.iter().map(definition));
    Tree::node(
        "Rule",
        [Tree::text(&rule.function.item), pattern(&rule.input), lets, pattern(&rule.output)],
    )
}

fn definition(definition: &Let) -> Tree {
    let (p, q) = (pattern(&definition.used), pattern(&definition.defined));
    let call = if definition.direction == Direction::Forward { "Call" } else { "Uncall" };
    let call = Tree::node(call, [Tree::text(&definition.callee.item)]);
    let action = match definition.repetition {
        Repetition::Once => call,
        Repetition::Loop => Tree::node("Loop", [call, p.clone(), q.clone()]),
    };
    Tree::node("Let", [q, action, p])
}

fn pattern(pattern: &Pattern) -> Tree {
    part(pattern, &mut FxHashSet::default())
}

fn part<'p>(it: &'p Pattern, seen: &mut FxHashSet<&'p Name>) -> Tree {
    let name = it
        .item
        .name()
        .map(|x| Tree::node(if seen.insert(x) { "Var" } else { "Again" }, [Tree::text(x)]));
    let pair =
        it.item.fields().map(|fields| Tree::node("Cons", fields.iter().map(|it| part(it, seen))));
    match &it.item {
        Shape::Constant(constant) => Tree::node("Const", [value(constant)]),
        Shape::Guard(_, excluded) => {
            Tree::node("Guard", name.into_iter().chain([pattern(excluded)]))
        }
        Shape::As(..) => Tree::node("As", name.into_iter().chain(pair)),
        Shape::Variable(_) | Shape::Pair(_) => name.or(pair).expect("it has a name or fields"),
    }
}

fn value(value: &Value) -> Tree {
    let mut trees = Vec::new();
    for part in value.postorder() {
        let tree = match part {
            Value::Integer(n) => Tree::node("Int", [Tree::Number((*n).into())]),
            Value::Nil => Tree::node("Nil", []),
            Value::Symbol(name) => Tree::node("Sym", [Tree::text(&**name)]),
            Value::Pair(_) => Tree::node("Pair", trees.drain(trees.len() - 2..).rev()),
        };
        trees.push(tree);
    }
    trees.swap_remove(0)
}
