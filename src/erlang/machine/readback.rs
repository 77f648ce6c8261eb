//! The book's configuration ⟨K, r⟩ for the state of a machine.

use spec_runner::Tree;

use super::{Focus, Frame, Machine, Waiting};
use crate::erlang::code::{Case, Operation};
use crate::erlang::readback::{Reader, Substitution};

impl Machine<'_> {
    /// The frames, from the top one down, and the redex.
    pub fn read_back<'a>(&'a self, reader: &'a Reader) -> (impl Iterator<Item = Tree>, Tree) {
        let (base, top) = (self.stack.base(), self.stack.height());
        let mut unpushed = None;
        let redex = match self.focus {
            Focus::Expr(expr) => self.substitution(reader, base, top).expr(expr),
            Focus::Operands(operation, done) => {
                self.operation(reader, operation, done, base, top, None)
            }
            Focus::Ready(operator, count) => {
                reader.closed().operation(operator, reader.values(self.stack.top(count)))
            }
            Focus::Values(count) => Tree::node("Values", reader.values(self.stack.top(count))),
            Focus::Subject(case, first, count) => {
                let around = self.substitution(reader, base, top - count);
                unpushed = Some(around.case(Tree::Hole, &case.clauses[first as usize..]));
                Tree::node("Values", reader.values(self.stack.top(count)))
            }
            Focus::Exception => reader.exception(&self.exception()),
        };
        let pushed = self.frames.iter().rev().map(|frame| self.frame(reader, *frame));
        (unpushed.into_iter().chain(pushed), redex)
    }

    /// ⟨K, r⟩
    pub fn configuration(&self, reader: &Reader) -> Tree {
        let (frames, redex) = self.read_back(reader);
        Tree::tuple([Tree::list(frames), redex])
    }

    fn frame(&self, reader: &Reader, Frame { waiting, base, top }: Frame) -> Tree {
        let substitution = self.substitution(reader, base, top);
        match waiting {
            Waiting::Operand(operation, done) => {
                self.operation(reader, operation, done, base, top, Some(Tree::Hole))
            }
            Waiting::Let(let_) => substitution.let_(let_, Tree::Hole),
            Waiting::Do(do_) => Tree::node("Do", [Tree::Hole, substitution.expr(&do_.second)]),
            Waiting::Case(case) => substitution.case(Tree::Hole, &case.clauses),
            Waiting::Guard(case, index) => self.guard(reader, case, index as usize, base, top),
            Waiting::Try(try_) => substitution.try_(try_, Tree::Hole),
            Waiting::Catch => Tree::node("Catch", [Tree::Hole]),
        }
    }

    /// An operation whose first `done` operands end at `top`, with a hole for the next if given.
    fn operation(
        &self,
        reader: &Reader,
        operation: &Operation,
        done: u32,
        base: u32,
        top: u32,
        hole: Option<Tree>,
    ) -> Tree {
        let substitution = self.substitution(reader, base, top - done);
        let mut operands = reader.values(&self.stack.terms()[(top - done) as usize..top as usize]);
        operands.extend(hole);
        let rest = &operation.operands[operands.len()..];
        operands.extend(rest.iter().map(|operand| substitution.expr(operand)));
        substitution.operation(&operation.operator, operands)
    }

    fn guard(&self, reader: &Reader, case: &Case, index: usize, base: u32, top: u32) -> Tree {
        let clause = &case.clauses[index];
        let start = base + case.first_slot.0;
        let subject = &self.stack.terms()[start as usize..][..clause.patterns.len()];
        let body = self.substitution(reader, base, top).expr(&clause.body);
        let around = self.substitution(reader, base, start);
        let later = case.clauses[index + 1..].iter().map(|clause| around.clause(clause));
        let first = [Tree::Hole, body, Tree::list(reader.values(subject))];
        Tree::node("Guard", first.into_iter().chain(later))
    }

    /// The substitution that this stretch of the stack stands for.
    fn substitution<'a>(&'a self, reader: &'a Reader, base: u32, top: u32) -> Substitution<'a> {
        reader.running(&self.stack.terms()[base as usize..top as usize])
    }
}
