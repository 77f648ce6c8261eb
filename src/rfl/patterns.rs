//! Matching a pattern, and building one, which is matching backward.

use super::Value;
use super::syntax::{Name, Pattern, Shape};

/// Variables with their values.
pub type Bindings<'p> = Vec<(&'p Name, Value)>;

/// What a pattern binds in a value, if it matches.
pub fn matches<'p>(pattern: &'p Pattern, value: &Value) -> Option<Bindings<'p>> {
    let mut bindings = Vec::new();
    extend(pattern, value, &mut bindings).then_some(bindings)
}

fn extend<'p>(pattern: &'p Pattern, value: &Value, bindings: &mut Bindings<'p>) -> bool {
    match &pattern.item {
        // [rfl.pattern.variable]
        Shape::Variable(name) => bind(name, value, bindings),
        // [rfl.pattern.constant]
        Shape::Constant(constant) => constant == value,
        // [rfl.pattern.pair]
        Shape::Pair(fields) => extend_fields(fields, value, bindings),
        // [rfl.pattern.guard]
        Shape::Guard(name, excluded) => {
            matches(excluded, value).is_none() && bind(name, value, bindings)
        }
        // [rfl.pattern.as]
        Shape::As(name, fields) => {
            bind(name, value, bindings) && extend_fields(fields, value, bindings)
        }
    }
}

fn extend_fields<'p>([p, q]: &'p [Pattern; 2], value: &Value, bindings: &mut Bindings<'p>) -> bool {
    value
        .fields()
        .is_some_and(|[head, tail]| extend(p, head, bindings) && extend(q, tail, bindings))
}

/// A variable that is bound already is a test for equality.
fn bind<'p>(name: &'p Name, value: &Value, bindings: &mut Bindings<'p>) -> bool {
    match lookup(name, bindings) {
        // [rfl.pattern.again]
        Some(earlier) => earlier == value,
        None => {
            bindings.push((name, value.clone()));
            true
        }
    }
}

/// The only value in which a pattern could bind its variables as they are. It may yet not match.
pub fn candidate(pattern: &Pattern, bindings: &[(&Name, Value)]) -> Value {
    match &pattern.item {
        Shape::Variable(name) | Shape::Guard(name, _) | Shape::As(name, _) => {
            lookup(name, bindings).expect("the restrictions leave no variable unbound").clone()
        }
        Shape::Constant(constant) => constant.clone(),
        Shape::Pair(fields) => {
            Value::pair(candidate(&fields[0], bindings), candidate(&fields[1], bindings))
        }
    }
}

fn lookup<'b>(name: &Name, bindings: &'b [(&Name, Value)]) -> Option<&'b Value> {
    bindings.iter().find(|(bound, _)| *bound == name).map(|(_, value)| value)
}
