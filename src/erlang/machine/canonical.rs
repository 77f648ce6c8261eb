//! A form of a machine that can be compared with another.
//!
//! Substitution leaves nothing behind of a variable that is not used again, but the stack does.
//! Without those values, machines that stand for one configuration at one place are the same.

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use super::{Focus, Frame, Machine, Stack, Waiting};
use crate::erlang::code::{Clause, Expr, Place, Variable};
use crate::erlang::term::Term;

/// A frame or a redex with no values: what kind it is, where its code is, and two counts.
type Control = [usize; 4];

/// The slots that each kind of frame will read, worked out when first needed.
#[derive(Default)]
pub(in crate::erlang) struct Liveness(FxHashMap<Control, Reads>);

#[derive(Default)]
struct Reads(FixedBitSet);

impl<'p> Machine<'p> {
    /// Forgets the values that will not be read again, if the redex has only values in it.
    pub(in crate::erlang) fn forget_dead(&mut self, liveness: &mut Liveness) {
        let (Focus::Ready(_, count) | Focus::Values(count)) = self.focus else { return };
        let floor = self.frames.last().map_or(0, |frame| frame.top);
        self.stack.slide(count, floor);
        self.stack.set_base(floor);

        let mut live = FixedBitSet::with_capacity(floor as usize);
        for &Frame { waiting, base, top } in &self.frames {
            let reads = liveness.0.entry(waiting.control()).or_insert_with(|| Reads::of(waiting));
            let (base, top) = (base as usize, top as usize);
            live.extend(reads.0.ones().map(|slot| base + slot).take_while(|at| *at < top));
            if let Waiting::Operand(_, done) = waiting {
                live.insert_range(top - done as usize..top);
            }
        }
        let terms = self.terms_mut();
        live.zeroes().for_each(|dead| terms[dead] = Term::Nil);
    }

    /// A copy with only the frames of the innermost function that has any. No rule looks below
    /// the top frame, so it takes the same steps until it has none.
    pub(in crate::erlang) fn innermost(&self) -> Self {
        let floor = self.frames.last().map_or(0, |frame| frame.base);
        let first = self.frames.partition_point(|frame| frame.base < floor);
        let lower = |frame: &Frame<'p>| Frame { base: 0, top: frame.top - floor, ..*frame };
        let frames = self.frames[first..].iter().map(lower).collect();
        let mut stack = Stack::default();
        self.stack.terms()[floor as usize..].iter().for_each(|term| stack.push(term.clone()));
        stack.set_base(self.stack.base() - floor);
        Self { program: self.program, frames, focus: self.focus, stack }
    }

    /// Every value that the machine holds.
    pub(in crate::erlang) fn terms_mut(&mut self) -> &mut [Term] {
        self.stack.top_mut(self.stack.height())
    }

    /// All that there is to the machine beside those values.
    pub(in crate::erlang) fn control(&self) -> impl Iterator<Item = usize> {
        let sizes = [self.frames.len(), self.stack.base() as usize, self.stack.height() as usize];
        let frames = self.frames.iter().flat_map(|frame| {
            let [kind, code, count, _] = frame.waiting.control();
            [kind, code, count, frame.base as usize, frame.top as usize]
        });
        self.focus.control().into_iter().chain(sizes).chain(frames)
    }

    /// Whether the two machines are at the same place with the same values.
    pub(in crate::erlang) fn is_same(&self, other: &Self) -> bool {
        self.control().eq(other.control()) && self.stack.terms() == other.stack.terms()
    }
}

fn address<T>(code: &T) -> usize {
    std::ptr::from_ref(code).addr()
}

impl Focus<'_> {
    fn control(self) -> Control {
        match self {
            Self::Expr(expr) => [0, address(expr), 0, 0],
            Self::Operands(operation, done) => [1, address(operation), done as usize, 0],
            Self::Ready(operator, count) => [2, address(operator), count as usize, 0],
            Self::Values(count) => [3, 0, count as usize, 0],
            Self::Subject(case, first, count) => [4, address(case), count as usize, first as usize],
            Self::Exception => [5, 0, 0, 0],
        }
    }
}

impl Waiting<'_> {
    fn control(self) -> Control {
        match self {
            Self::Operand(operation, done) => [0, address(operation), done as usize, 0],
            Self::Let(let_) => [1, address(let_), 0, 0],
            Self::Do(do_) => [2, address(do_), 0, 0],
            Self::Case(case) => [3, address(case), 0, 0],
            Self::Guard(case, clause) => [4, address(case), clause as usize, 0],
            Self::Try(try_) => [5, address(try_), 0, 0],
            Self::Catch => [6, 0, 0, 0],
        }
    }
}

impl Reads {
    /// The slots that are read in what a frame has left to do.
    fn of(waiting: Waiting) -> Self {
        let mut reads = Self::default();
        match waiting {
            Waiting::Operand(operation, done) => {
                reads.all(&operation.operands[done as usize + 1..])
            }
            Waiting::Let(let_) => reads.expr(&let_.body),
            Waiting::Do(do_) => reads.expr(&do_.second),
            Waiting::Case(case) => reads.clauses(&case.clauses),
            Waiting::Guard(case, index) => {
                let (clause, later) = (&case.clauses[index as usize], index as usize + 1);
                let first = case.first_slot.0 as usize;
                reads.0.extend(first..first + clause.patterns.len());
                reads.expr(&clause.body);
                reads.clauses(&case.clauses[later..]);
            }
            Waiting::Try(try_) => reads.all([&try_.body, &try_.handler]),
            Waiting::Catch => {}
        }
        reads
    }

    fn all<'a>(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) {
        exprs.into_iter().for_each(|expr| self.expr(expr));
    }

    fn expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Literal(_) | Expr::Constant(_) => {}
            Expr::Var(variable) => self.variable(variable),
            Expr::Operation(operation) => self.all(&operation.operands),
            Expr::Fun(closures) => closures.captures.iter().for_each(|it| self.variable(it)),
            Expr::Let(let_) => self.all([&let_.bound, &let_.body]),
            Expr::Letrec(letrec) => {
                letrec.closures.captures.iter().for_each(|it| self.variable(it));
                self.expr(&letrec.body);
            }
            Expr::Do(do_) => self.all([&do_.first, &do_.second]),
            Expr::Case(case) => {
                self.expr(&case.subject);
                self.clauses(&case.clauses);
            }
            Expr::Try(try_) => self.all([&try_.protected, &try_.body, &try_.handler]),
            Expr::Catch(protected) => self.expr(protected),
        }
    }

    fn clauses(&mut self, clauses: &[Clause]) {
        for clause in clauses {
            for pattern in &clause.patterns {
                pattern.for_each_operand(&mut |operand| self.expr(operand));
            }
            self.all([&clause.guard, &clause.body]);
        }
    }

    fn variable(&mut self, variable: &Variable) {
        match variable.place {
            Place::Slot(slot) | Place::LastUse(slot) => self.0.grow_and_insert(slot.0 as usize),
            Place::Captured(_) | Place::Recursive(_) => self.0.grow_and_insert(0),
            Place::Module(_) | Place::Unbound => {}
        }
    }
}
