//! From values and syntax trees to text that parses back to them.

use std::fmt::{self, Debug, Display, Formatter};
use std::iter::successors;

use itertools::Itertools;

use super::Value;
use super::syntax::{Let, Pattern, Repetition, Rule, Shape};
use crate::ril::Direction;

/// What is left to print of a value.
enum Pending<'a> {
    Value(&'a Value),
    /// What follows an item of a list.
    Items(&'a Value),
    /// A value that does not end in `[]`.
    Improper(&'a Value),
    Text(&'static str),
}

impl Value {
    fn is_list(&self) -> bool {
        let tails = successors(Some(self), |value| value.fields().map(|[_, tail]| tail));
        matches!(tails.last(), Some(Self::Nil))
    }

    fn needs_brackets(&self) -> bool {
        self.fields().is_some() && !self.is_list()
    }

    /// Its text, cut short if it is too long for a message.
    pub fn abridged(&self) -> String {
        spec_runner::clipped(self, 200)
    }
}

impl Display for Value {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        use Pending::{Improper, Items, Text};
        let mut pending = vec![Pending::Value(self)];
        while let Some(next) = pending.pop() {
            match next {
                Pending::Value(value @ Self::Pair(pair)) if value.is_list() => {
                    pending.extend([Items(&pair.tail), Pending::Value(&pair.head), Text("[")]);
                }
                Pending::Value(value) | Improper(value) => match value {
                    Self::Integer(n) => write!(out, "{n}")?,
                    Self::Nil => out.write_str("[]")?,
                    Self::Symbol(name) => out.write_str(name)?,
                    Self::Pair(pair) if pair.head.needs_brackets() => {
                        let (head, tail) = (Improper(&pair.head), Improper(&pair.tail));
                        pending.extend([tail, Text(") :: "), head, Text("(")]);
                    }
                    Self::Pair(pair) => {
                        pending.extend([
                            Improper(&pair.tail),
                            Text(" :: "),
                            Pending::Value(&pair.head),
                        ]);
                    }
                },
                Items(Self::Pair(pair)) => {
                    pending.extend([Items(&pair.tail), Pending::Value(&pair.head), Text(", ")]);
                }
                Items(_) => out.write_str("]")?,
                Text(text) => out.write_str(text)?,
            }
        }
        Ok(())
    }
}

impl Debug for Value {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(&self.abridged())
    }
}

impl Pattern {
    /// Itself, its tail, the tail of that, and so on.
    fn spine(&self) -> impl Iterator<Item = &Self> {
        successors(Some(self), |pattern| match &pattern.item {
            Shape::Pair(fields) => Some(&fields[1]),
            _ => None,
        })
    }

    /// Its text where only a variable, a constant or something bracketed may stand.
    fn closed(&self) -> String {
        let text = self.to_string();
        match &self.item {
            Shape::Variable(_) => text,
            Shape::Constant(value) if !value.needs_brackets() => text,
            Shape::Pair(_) if self.ends_in_nil() => text,
            _ => format!("({text})"),
        }
    }

    fn ends_in_nil(&self) -> bool {
        matches!(self.spine().last(), Some(Self { item: Shape::Constant(end), .. }) if end.is_list())
    }
}

impl Display for Pattern {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let pair = |out: &mut Formatter<'_>, [head, tail]: &[Self; 2]| match tail.item {
            Shape::Guard(..) => write!(out, "{} :: ({tail})", head.closed()),
            _ => write!(out, "{} :: {tail}", head.closed()),
        };
        match &self.item {
            Shape::Variable(name) => out.write_str(name),
            Shape::Constant(value) => write!(out, "{value}"),
            Shape::Pair(_) if self.ends_in_nil() => {
                let heads = self.spine().flat_map(|it| match &it.item {
                    Shape::Constant(end) => end.items().map(Value::to_string).collect(),
                    shape => Vec::from_iter(shape.fields().map(|[head, _]| head.to_string())),
                });
                write!(out, "[{}]", heads.format(", "))
            }
            Shape::Pair(fields) => pair(out, fields),
            Shape::Guard(name, excluded) => write!(out, "{name} != {excluded}"),
            Shape::As(name, fields) => {
                write!(out, "{name} as (")?;
                pair(out, fields)?;
                out.write_str(")")
            }
        }
    }
}

impl Display for Let {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Self { defined, used, .. } = self;
        let callee = match self.repetition {
            Repetition::Once => self.callee.item.to_string(),
            Repetition::Loop => format!("loop {}", self.callee.item),
        };
        match self.direction {
            Direction::Forward => write!(out, "let {defined} = {callee} {} in", used.closed()),
            Direction::Backward => write!(out, "let {callee} {} = {used} in", defined.closed()),
        }
    }
}

impl Display for Rule {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let gap = if self.lets.len() > 1 { "\n  " } else { " " };
        write!(out, "{} {} ={gap}", self.function.item, self.input.closed())?;
        self.lets.iter().try_for_each(|definition| write!(out, "{definition}{gap}"))?;
        write!(out, "{};", self.output)
    }
}
