//! Matching: the book's function `match`, which here pushes what it binds.

use std::borrow::Cow;
use std::mem::{forget, replace, take};

use super::Machine;
use crate::erlang::code::{Expr, Pattern, SegmentPattern, Slot};
use crate::erlang::segment;
use crate::erlang::term::{Bits, Map, Term};

impl Machine<'_> {
    /// Matches patterns against the slots from `first` on. A failure may leave some bindings pushed.
    #[inline(always)]
    pub(super) fn matches(&mut self, patterns: &[Pattern], first: Slot) -> bool {
        for (index, pattern) in patterns.iter().enumerate() {
            let slot = first + index;
            let matched = match pattern {
                Pattern::Keep(_) | Pattern::Ignore(_) => true,
                Pattern::Literal(literal) => literal == self.stack.slot(slot),
                _ => {
                    // The value leaves the stack for as long as its parts are pushed there.
                    let value = take(self.stack.slot_mut(slot));
                    let matched = self.match_parts(pattern, &value);
                    forget(replace(self.stack.slot_mut(slot), value));
                    matched
                }
            };
            if !matched {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn match_one(&mut self, pattern: &Pattern, value: &Term) -> bool {
        match pattern {
            Pattern::Keep(_) | Pattern::Ignore(_) => true,
            Pattern::Bind(_) => {
                self.stack.push(value.clone());
                true
            }
            Pattern::Literal(literal) => literal == value,
            _ => self.match_parts(pattern, value),
        }
    }

    fn match_parts(&mut self, pattern: &Pattern, value: &Term) -> bool {
        match (pattern, value) {
            (Pattern::Alias(both), _) => both.iter().all(|each| self.match_one(each, value)),
            (Pattern::List(heads, tail), _) => {
                let mut elements = value.elements();
                heads.iter().all(|head| elements.next().is_some_and(|it| self.match_one(head, it)))
                    && self.match_one(tail, elements.rest)
            }
            (Pattern::Tuple(parts), Term::Tuple(tuple)) => {
                parts.len() == tuple.len()
                    && parts.iter().zip(tuple.iter()).all(|(part, it)| self.match_one(part, it))
            }
            (Pattern::Map(entries), Term::Map(map)) => self.match_entries(entries, map),
            (Pattern::Binary(segments), Term::Bits(bits)) => self.match_segments(segments, bits),
            _ => false,
        }
    }

    #[inline(never)]
    fn match_entries(&mut self, entries: &[(Expr, Pattern)], map: &Map) -> bool {
        entries.iter().all(|(key, pattern)| {
            map.get(&self.operand(key)).is_some_and(|value| self.match_one(pattern, value))
        })
    }

    #[inline(never)]
    fn match_segments(&mut self, segments: &[SegmentPattern], bits: &Bits) -> bool {
        let mut offset = 0;
        for SegmentPattern { value: pattern, size, format } in segments {
            let Some((value, used)) = segment::read(bits, offset, &self.operand(size), *format)
            else {
                return false;
            };
            if let Pattern::Bind(_) = pattern {
                self.stack.push(value);
            } else if !self.match_one(pattern, &value) {
                return false;
            }
            offset += used;
        }
        offset == bits.len()
    }

    /// The value of a key or a size.
    #[inline(always)]
    fn operand<'e>(&self, operand: &'e Expr) -> Cow<'e, Term> {
        match operand {
            Expr::Literal(value) => Cow::Borrowed(value),
            Expr::Var(variable) => Cow::Owned(self.copy(variable)),
            _ => unreachable!("ill-scoped code is never run"),
        }
    }
}
