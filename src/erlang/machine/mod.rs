//! The frame-stack machine.
//!
//! A configuration of the book is ⟨K, r⟩: a stack of frames and a redex. Here K is `frames` and r
//! is `focus`. Where the book substitutes a value for a variable, the machine leaves the value on
//! `stack`, where scope resolution has said that it will be. The values and the exception in a
//! redex are the top of that stack too. `readback` does the substitutions that were put off, and
//! so gives the book's configuration.
//!
//! Each rule is implemented once. [`Machine::step`] takes one and names it. [`Machine::run`] goes
//! through the same code, and also through `shortcut`, which skips frames that would be popped at once.

mod binding;
pub(super) mod build;
mod call;
mod canonical;
mod case;
mod effects;
mod exceptions;
mod functions;
mod operands;
mod pattern;
mod primops;
mod readback;
mod rule;
mod shortcut;
mod stack;

pub(super) use canonical::Liveness;
pub use rule::Rule;
pub(super) use rule::rules;
pub(super) use shortcut::Shortcut;

use self::stack::Stack;
use super::atom::Atom;
use super::builtins::Builtin;
use super::code::{Case, Do, Expr, Let, Operation, Operator, Try};
use super::exception::Exception;
use super::primop::Primop;
use super::program::{Entry, LoadError, Program};
use super::syntax::Mfa;
use super::term::Term;

/// A sequential computation under way.
#[derive(Clone)]
pub struct Machine<'p> {
    program: &'p Program,
    frames: Vec<Frame<'p>>,
    focus: Focus<'p>,
    stack: Stack,
}

/// A construct that waits for the result of one of its parts.
#[derive(Clone, Copy)]
struct Frame<'p> {
    waiting: Waiting<'p>,
    /// Where the slots of its function start on the stack.
    base: u32,
    /// Where what it needs of the stack ends.
    top: u32,
}

#[derive(Clone, Copy)]
enum Waiting<'p> {
    /// With this many operands done.
    Operand(&'p Operation, u32),
    Let(&'p Let),
    Do(&'p Do),
    Case(&'p Case),
    /// For the guard of the clause with this index.
    Guard(&'p Case, u32),
    Try(&'p Try),
    Catch,
}

/// The redex.
#[derive(Clone, Copy)]
enum Focus<'p> {
    Expr(&'p Expr),
    /// An operation with this many operands done.
    Operands(&'p Operation, u32),
    /// An operator with all its operands done, this many.
    Ready(&'p Operator, u32),
    /// A sequence of this many values.
    Values(u32),
    /// The same, where the top frame is this `case` with the clauses from this index on.
    Subject(&'p Case, u32, u32),
    /// An exception: class, reason and stack trace.
    Exception,
}

/// What comes of trying to take a step.
enum Step {
    /// The configuration changed by this rule.
    By(Rule),
    /// The machine now holds the same configuration in another form.
    Same,
    /// No rule applies.
    Stop(Box<Stop>),
}

/// Why a machine takes no step.
#[derive(Clone)]
pub enum Stop {
    /// No frame is left, and the redex is these values.
    Values(Vec<Term>),
    /// No frame is left, and the redex is this exception.
    Exception(Exception),
    /// No rule applies, though the computation is not over.
    Stuck,
    /// The redex needs more than a sequential machine has.
    Effect(Effect),
    /// The redex calls a built-in that is not modelled.
    Unsupported(Mfa),
    /// The redex would build a bitstring that is too large.
    TooLarge,
    /// The redex calls a module that could not be loaded.
    Unloadable(LoadError),
}

/// What a machine asks of the process that it runs in.
#[derive(Clone, Copy)]
pub enum Effect {
    /// A built-in that does more than compute.
    Builtin(&'static Builtin),
    /// One of the primops of `receive`.
    Receive(Primop),
}

/// Whether a machine may take several steps at once.
trait Pace {
    const SHORTCUTS: bool;
}

enum Observed {}
enum Unobserved {}

impl Pace for Observed {
    const SHORTCUTS: bool = false;
}

impl Pace for Unobserved {
    const SHORTCUTS: bool = true;
}

impl<'p> Machine<'p> {
    /// ⟨[], e⟩
    pub fn new(program: &'p Program, entry: Entry) -> Self {
        let focus = Focus::Expr(&program.lambda(entry.0).body);
        Self { program, frames: Vec::new(), focus, stack: Stack::default() }
    }

    /// ⟨[], call module:name(arguments)⟩
    pub fn calling(program: &'p Program, module: Atom, name: Atom, arguments: Vec<Term>) -> Self {
        let mut stack = Stack::default();
        [module.into(), name.into()].into_iter().chain(arguments).for_each(|it| stack.push(it));
        let focus = Focus::Ready(&Operator::Call, stack.height());
        Self { program, frames: Vec::new(), focus, stack }
    }

    /// Takes one step, and names its rule.
    pub fn step(&mut self) -> Result<Rule, Stop> {
        loop {
            match self.advance::<Observed>() {
                Step::Same => {}
                Step::By(rule) => return Ok(rule),
                Step::Stop(stop) => return Err(*stop),
            }
        }
    }

    /// Runs until the machine stops, or else until the fuel is gone: a unit for each step, or
    /// for several that are taken at once.
    pub fn run(&mut self, fuel: &mut u64) -> Option<Stop> {
        for left in (0..*fuel).rev() {
            if let Step::Stop(stop) = self.advance::<Unobserved>() {
                *fuel = left;
                return Some(*stop);
            }
        }
        *fuel = 0;
        None
    }

    /// The number of frames.
    pub fn depth(&self) -> usize {
        self.frames.len() + usize::from(matches!(self.focus, Focus::Subject(..)))
    }

    /// Whether the redex is an exception or a value list, so that the top frame may be next.
    pub(super) fn may_return(&self) -> bool {
        let operator = match self.focus {
            Focus::Values(_) | Focus::Subject(..) | Focus::Exception => return true,
            Focus::Expr(Expr::Operation(it)) | Focus::Operands(it, _) => &it.operator,
            Focus::Ready(operator, _) => operator,
            Focus::Expr(_) => return false,
        };
        matches!(operator, Operator::Values)
    }

    #[inline(always)]
    fn advance<P: Pace>(&mut self) -> Step {
        match self.focus {
            Focus::Expr(expr) => self.evaluate::<P>(expr),
            Focus::Operands(operation, done) => self.next_operand::<P>(operation, done),
            Focus::Ready(operator, count) => self.operate(operator, count),
            // With the commonest count a constant, the loops over it fall away.
            Focus::Values(1) => self.deliver(1),
            Focus::Values(count) => self.deliver(count),
            Focus::Subject(case, clause, count) => self.try_clauses::<P>(case, clause, count),
            Focus::Exception => self.propagate(),
        }
    }

    /// The rules for an expression in focus.
    #[inline(always)]
    fn evaluate<P: Pace>(&mut self, expr: &'p Expr) -> Step {
        match expr {
            // [core.value]
            Expr::Literal(value) => self.give(Rule::Value, value.clone()),
            Expr::Var(variable) => {
                let value = self.fetch(variable);
                self.give(Rule::Value, value)
            }
            Expr::Constant(constant) if P::SHORTCUTS => {
                self.give(Rule::Value, constant.value.clone())
            }
            Expr::Constant(constant) => self.same(Focus::Operands(&constant.written, 0)),
            Expr::Operation(_) if P::SHORTCUTS && self.push_at_once(expr) => {
                self.same(Focus::Values(1))
            }
            Expr::Operation(operation) => self.next_operand::<P>(operation, 0),
            Expr::Fun(closures) => self.close(closures),
            Expr::Let(let_) => self.start_let::<P>(let_),
            Expr::Letrec(letrec) => self.letrec(letrec),
            Expr::Do(do_) => self.start_do(do_),
            Expr::Case(case) => self.start_case::<P>(case),
            Expr::Try(try_) => self.start_try(try_),
            Expr::Catch(protected) => self.start_catch(protected),
        }
    }

    /// The rules for a value sequence in focus, which go by the top frame.
    #[inline(always)]
    fn deliver(&mut self, count: u32) -> Step {
        let Some(&frame) = self.frames.last() else {
            return self.stop(Focus::Values(count), Stop::Values(self.stack.top(count).to_vec()));
        };
        let expected = match frame.waiting {
            Waiting::Let(let_) => let_.variables.len(),
            Waiting::Try(try_) => try_.variables.len(),
            Waiting::Case(_) => count as usize,
            Waiting::Operand(..) | Waiting::Do(_) | Waiting::Guard(..) | Waiting::Catch => 1,
        };
        if count as usize != expected {
            return self.stuck(Focus::Values(count));
        }
        if let Waiting::Guard(case, clause) = frame.waiting {
            return self.end_guard(frame, case, clause);
        }
        self.pop_frame(frame, count);
        match frame.waiting {
            // [core.operand.return]
            Waiting::Operand(operation, done) => {
                self.by(Rule::Return, Focus::Operands(operation, done + 1))
            }
            // [core.let.bind]
            Waiting::Let(let_) => self.by(Rule::LetBind, Focus::Expr(&let_.body)),
            Waiting::Do(do_) => self.end_do(do_),
            Waiting::Case(case) | Waiting::Guard(case, _) => {
                self.same(Focus::Subject(case, 0, count))
            }
            // [core.try.values]
            Waiting::Try(try_) => self.by(Rule::TryValues, Focus::Expr(&try_.body)),
            // [core.catch.value]
            Waiting::Catch => self.by(Rule::CatchValue, Focus::Values(1)),
        }
    }

    /// Ends a step by this rule, with this redex.
    #[inline(always)]
    fn by(&mut self, rule: Rule, focus: Focus<'p>) -> Step {
        self.focus = focus;
        Step::By(rule)
    }

    #[inline(always)]
    fn same(&mut self, focus: Focus<'p>) -> Step {
        self.focus = focus;
        Step::Same
    }

    #[cold]
    fn stop(&mut self, focus: Focus<'p>, stop: Stop) -> Step {
        self.focus = focus;
        Step::Stop(Box::new(stop))
    }

    #[cold]
    fn stuck(&mut self, focus: Focus<'p>) -> Step {
        self.stop(focus, Stop::Stuck)
    }

    /// Puts a part of a construct in focus, under a frame for the rest.
    #[inline(always)]
    fn descend(&mut self, rule: Rule, waiting: Waiting<'p>, part: &'p Expr) -> Step {
        self.frames.push(Frame { waiting, base: self.stack.base(), top: self.stack.height() });
        self.by(rule, Focus::Expr(part))
    }

    /// Returns to the top frame, and brings the top `count` terms along.
    #[inline(always)]
    fn pop_frame(&mut self, frame: Frame<'p>, count: u32) {
        self.frames.pop();
        self.stack.slide(count, frame.top);
        self.stack.set_base(frame.base);
    }

    /// Puts a single value in focus.
    #[inline(always)]
    fn give(&mut self, rule: Rule, value: Term) -> Step {
        self.stack.push(value);
        self.by(rule, Focus::Values(1))
    }
}
