//! Terms with unknown parts, and what matching finds out about those.

use std::rc::Rc;

use itertools::Itertools;

use super::effort::Effort;
use crate::erlang::syntax::Var;
use crate::erlang::term::Term;

#[derive(Clone)]
pub(super) enum Symbolic {
    Unknown(usize),
    Known(Constructor, Rc<[Symbolic]>),
}

#[derive(Clone, PartialEq)]
pub(super) enum Constructor {
    /// An atom, a small integer or `[]`.
    Scalar(Term),
    Cons,
    Tuple,
}

impl Symbolic {
    pub fn list(heads: Vec<Self>, tail: Self) -> Self {
        heads
            .into_iter()
            .rfold(tail, |tail, head| Self::Known(Constructor::Cons, [head, tail].into()))
    }
}

/// What is known of each unknown.
#[derive(Clone)]
pub(super) struct Knowledge {
    unknowns: Vec<Unknown>,
    /// How many pieces of syntax it comes from. No term is deeper than that.
    pub pieces: usize,
    effort: Effort,
}

#[derive(Clone)]
struct Unknown {
    name: Option<Var>,
    value: Option<Symbolic>,
}

impl Knowledge {
    pub fn new(effort: Effort) -> Self {
        Self { unknowns: Vec::new(), pieces: 0, effort }
    }

    /// Counts a piece of syntax, and the effort of the copy that is made for each.
    pub fn count_piece(&mut self) -> Option<()> {
        self.pieces += 1;
        self.effort.spend(1 + self.unknowns.len() / 32)
    }

    /// A new unknown. The compiler's own variables start with `_` and a digit or `@`, and name nothing.
    pub fn fresh(&mut self, var: Option<Var>) -> Symbolic {
        let made_up = |text: &str| text.starts_with('_') && !text.starts_with("_X");
        self.unknowns.push(Unknown { name: var.filter(|var| !made_up(var.0.text())), value: None });
        Symbolic::Unknown(self.unknowns.len() - 1)
    }

    /// The name that the programmer gave to an unknown.
    pub fn name(&self, unknown: usize) -> Option<&'static str> {
        let text = self.unknowns[unknown].name?.0.text();
        Some(text.strip_prefix("_X").unwrap_or(text))
    }

    /// A term, with its outermost constructor if that is known. Once the effort is spent there is
    /// none, which ends every walk, and what is made of that is thrown away.
    pub fn resolve<'a>(&'a self, mut term: &'a Symbolic) -> Option<&'a Symbolic> {
        loop {
            self.effort.spend(1)?;
            match term {
                Symbolic::Unknown(at) if let Some(value) = &self.unknowns[*at].value => {
                    term = value
                }
                _ => return Some(term),
            }
        }
    }

    /// Learns that two terms are equal, or else says that they cannot be.
    pub fn unify(&mut self, left: &Symbolic, right: &Symbolic) -> bool {
        let Some(both) = self.resolve(left).cloned().zip(self.resolve(right).cloned()) else {
            return false;
        };
        match both {
            (Symbolic::Unknown(a), Symbolic::Unknown(b)) if a == b => true,
            (Symbolic::Known(f, xs), Symbolic::Known(g, ys)) => f == g && self.unify_all(&xs, &ys),
            (Symbolic::Unknown(unknown), value) | (value, Symbolic::Unknown(unknown)) => {
                if let Symbolic::Unknown(other) = value {
                    self.unknowns[other].name =
                        self.unknowns[unknown].name.or(self.unknowns[other].name);
                }
                let finite = !self.occurs(unknown, &value);
                self.unknowns[unknown].value = finite.then_some(value);
                finite
            }
        }
    }

    pub fn unify_all(&mut self, left: &[Symbolic], right: &[Symbolic]) -> bool {
        left.len() == right.len() && left.iter().zip(right).all(|(a, b)| self.unify(a, b))
    }

    fn occurs(&self, unknown: usize, term: &Symbolic) -> bool {
        self.resolve(term).is_none_or(|term| match term {
            Symbolic::Unknown(other) => *other == unknown,
            Symbolic::Known(_, parts) => parts.iter().any(|part| self.occurs(unknown, part)),
        })
    }

    /// Some terms as Erlang patterns.
    pub fn show(&self, terms: &[Symbolic]) -> String {
        let one = |term: &Symbolic| match term {
            Symbolic::Unknown(unknown) => self.name(*unknown).unwrap_or("_").to_owned(),
            Symbolic::Known(Constructor::Scalar(scalar), _) => scalar.to_string(),
            Symbolic::Known(Constructor::Tuple, parts) => format!("{{{}}}", self.show(parts)),
            Symbolic::Known(Constructor::Cons, parts) => {
                let (head, tail) = (self.show(&parts[..1]), self.show(&parts[1..]));
                match tail.strip_prefix('[') {
                    Some("]") => format!("[{head}]"),
                    Some(rest) => format!("[{head},{rest}"),
                    None => format!("[{head}|{tail}]"),
                }
            }
        };
        terms.iter().filter_map(|term| self.resolve(term)).map(one).join(",")
    }
}
