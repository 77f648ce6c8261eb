//! The solver's work on single terms: matching patterns against trees, and building trees.

use super::plan::{Build, Ellipsis, Pattern, Run, Sequence};
use super::solver::{Fault, Solver, Then};
use super::trees::{children, head, same};
use crate::Tree;

impl<'a> Solver<'a> {
    pub fn matches(&mut self, pattern: &Pattern, tree: &Tree) -> Result<bool, Fault> {
        Ok(match pattern {
            Pattern::Anything => true,
            Pattern::Bind(slot, sort) => {
                let fits = sort.is_none_or(|sort| self.language.signature.sorts[sort].admits(tree));
                if fits {
                    self.set(*slot, tree.clone());
                }
                fits
            }
            Pattern::Equal(Build::Read(slot)) => same(self.get(*slot), tree),
            Pattern::Equal(term) => self.build(term)?.is_some_and(|built| same(&built, tree)),
            Pattern::Branch(name, sequence) => {
                head(tree) == &**name && self.match_first(sequence, children(tree))?
            }
            Pattern::Later(name, slot) => {
                let fits = head(tree) == &**name;
                if fits {
                    self.set(*slot, tree.clone());
                }
                fits
            }
            Pattern::Cons(patterns) => {
                let Tree::List(items) = tree else { return Ok(false) };
                let Some((first, rest)) = items.split_first() else { return Ok(false) };
                self.matches(&patterns[0], first)? && {
                    self.spend(rest.len())?;
                    self.matches(&patterns[1], &Tree::List(rest.into()))?
                }
            }
            Pattern::Undo { function, inverse, first, rest } => {
                let Some(mut arguments) = self.build_all(rest)? else { return Ok(false) };
                arguments.insert(0, tree.clone());
                let Some(found) = self.call(*inverse, &arguments)? else { return Ok(false) };
                // An inverse only proposes the argument: the function itself has the last word.
                arguments[0] = found;
                self.call(*function, &arguments)?.is_some_and(|result| same(&result, tree))
                    && self.matches(first, &arguments[0])?
            }
        })
    }

    fn match_pairs(&mut self, patterns: &[Pattern], trees: &[Tree]) -> Result<bool, Fault> {
        for (pattern, tree) in patterns.iter().zip(trees) {
            if !self.matches(pattern, tree)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Keeps the first way in which a row matches.
    pub fn match_first(&mut self, sequence: &Sequence, trees: &[Tree]) -> Result<bool, Fault> {
        if sequence.runs.is_empty() {
            return Ok(
                sequence.lead.len() == trees.len() && self.match_pairs(&sequence.lead, trees)?
            );
        }
        self.match_sequence(sequence, trees, &mut |_| Ok(true))
    }

    /// Offers `then` each way in which a row matches, with the earlier ellipses shortest first.
    pub fn match_sequence(
        &mut self,
        sequence: &Sequence,
        trees: &[Tree],
        then: Then<'_, 'a>,
    ) -> Result<bool, Fault> {
        let Some((lead, rest)) = trees.split_at_checked(sequence.lead.len()) else {
            return Ok(false);
        };
        Ok(self.match_pairs(&sequence.lead, lead)?
            && self.match_runs(&sequence.runs, rest, then)?)
    }

    fn match_runs(
        &mut self,
        runs: &[Run],
        trees: &[Tree],
        then: Then<'_, 'a>,
    ) -> Result<bool, Fault> {
        let Some((run, later)) = runs.split_first() else {
            return Ok(trees.is_empty() && then(self)?);
        };
        let Some(longest) = trees.len().checked_sub(run.after.len()) else { return Ok(false) };
        let shortest = if later.is_empty() { longest } else { 0 };
        for length in shortest..=longest {
            self.spend(1)?;
            let (repeated, rest) = trees.split_at(length);
            let (after, rest) = rest.split_at(run.after.len());
            // What follows the ellipsis is tried first, as it rules out most lengths at once.
            if self.match_pairs(&run.after, after)?
                && self.match_repeated(run, repeated)?
                && self.match_runs(later, rest, then)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn match_repeated(&mut self, run: &Run, trees: &[Tree]) -> Result<bool, Fault> {
        if let Pattern::Anything = run.repeated {
            return Ok(true);
        }
        self.for_each(&run.ellipsis, Some(trees.len()), |solver, place| {
            solver.matches(&run.repeated, &trees[place])
        })
    }

    /// Whether `body` holds at each place of an ellipsis, whose sequences must be of one length.
    pub fn for_each(
        &mut self,
        Ellipsis { reads, writes }: &Ellipsis,
        length: Option<usize>,
        mut body: impl FnMut(&mut Self, usize) -> Result<bool, Fault>,
    ) -> Result<bool, Fault> {
        let mut lengths = reads.iter().map(|link| children(self.get(link.list)).len());
        let length = length.or_else(|| lengths.next()).unwrap_or(0);
        if lengths.any(|other| other != length) {
            return Ok(false);
        }
        let mut collected = Vec::new();
        for place in 0..length {
            self.spend(1)?;
            for link in reads {
                self.set(link.element, children(self.get(link.list))[place].clone());
            }
            if !body(self, place)? {
                return Ok(false);
            }
            collected.extend(writes.iter().map(|link| self.get(link.element).clone()));
        }
        for (column, link) in writes.iter().enumerate() {
            let list = (0..length).map(|row| collected[row * writes.len() + column].clone());
            self.set(link.list, Tree::list(list));
        }
        Ok(true)
    }

    /// The tree that a term stands for, or `None` if some part of it is undefined.
    pub fn build(&mut self, term: &Build) -> Result<Option<Tree>, Fault> {
        Ok(match term {
            Build::Read(slot) => Some(self.get(*slot).clone()),
            Build::Number(number) => Some(Tree::Number(*number)),
            Build::Text(text) => Some(Tree::text(text)),
            Build::Hole => Some(Tree::Hole),
            Build::Node(constructor, parts) => self
                .build_all(parts)?
                .map(|parts| Tree::Node(self.name(*constructor), parts.into())),
            Build::List(parts) => self.build_all(parts)?.map(|parts| Tree::List(parts.into())),
            Build::Tuple(parts) => self.build_all(parts)?.map(|parts| Tree::Tuple(parts.into())),
            Build::Cons(parts) => match (self.build(&parts[0])?, self.build(&parts[1])?) {
                (Some(first), Some(Tree::List(ref rest))) => {
                    self.spend(rest.len())?;
                    Some(Tree::list(std::iter::once(first).chain(rest.iter().cloned())))
                }
                _ => None,
            },
            Build::Call(callee, arguments) => match self.build_all(arguments)? {
                Some(arguments) => self.call(*callee, &arguments)?,
                None => None,
            },
            Build::Repeat(..) => None,
        })
    }

    pub fn build_all(&mut self, terms: &[Build]) -> Result<Option<Vec<Tree>>, Fault> {
        let mut trees = Vec::with_capacity(terms.len());
        let mut add =
            |solver: &mut Self, term| Ok(solver.build(term)?.map(|t| trees.push(t)).is_some());
        for term in terms {
            let is_defined = match term {
                Build::Repeat(ellipsis, repeated) => {
                    self.for_each(ellipsis, None, |solver, _| add(solver, repeated))?
                }
                _ => add(self, term)?,
            };
            if !is_defined {
                return Ok(None);
            }
        }
        Ok(Some(trees))
    }
}
