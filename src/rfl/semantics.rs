//! The direct semantics. One piece of code reads a rule in either direction, on a stack of its own.

use super::patterns::{Bindings, candidate, matches};
use super::syntax::{Let, Name, Pattern, Repetition, Rule, Shape};
use super::{Body, Cause, Failure, Function, Program, Value};
use crate::ril::{Direction, Limit, Limits};

/// Applies a function forward or backward. [`Limits::steps`] counts calls.
pub fn apply(
    program: &Program,
    function: &Function,
    direction: Direction,
    value: Value,
    limits: Limits,
) -> Result<Value, Box<Failure>> {
    watch(program, function, direction, value, limits, |_, _| {})
}

/// Does as [`apply`] does, and shows each state to a watcher.
pub(super) fn watch<'p>(
    program: &'p Program,
    function: &'p Function,
    direction: Direction,
    value: Value,
    limits: Limits,
    mut watcher: impl FnMut(&State<'p>, &Machine<'p>),
) -> Result<Value, Box<Failure>> {
    let (frames, bindings) = (Vec::new(), Vec::new());
    let mut machine = Machine { program, frames, bindings, limits, calls: 0 };
    let mut state = State::Call(function, direction, value);
    loop {
        watcher(&state, &machine);
        state = match state {
            State::Call(function, direction, value) => machine.call(function, direction, value)?,
            State::Return(value) => match machine.frames.last() {
                Some(&frame) => machine.resume(frame, value, false)?,
                None => return Ok(value),
            },
            State::Proceed(frame) => machine.proceed(frame)?,
        };
    }
}

pub(super) enum State<'p> {
    Call(&'p Function, Direction, Value),
    /// The innermost frame goes on with its next `let`, or with its result.
    Proceed(Frame<'p>),
    Return(Value),
}

/// A rule that is being read.
#[derive(Clone, Copy)]
pub(super) struct Frame<'p> {
    pub function: &'p Function,
    pub rule: &'p Rule,
    pub direction: Direction,
    /// How many of its `let`s are done.
    done: usize,
    /// Where its bindings start.
    base: usize,
}

impl<'p> Frame<'p> {
    // [rfl.lets.none] [rfl.lets.some]
    pub fn current(self) -> Option<&'p Let> {
        match self.direction {
            Direction::Forward => self.rule.lets.get(self.done),
            Direction::Backward => self.rule.lets.iter().nth_back(self.done),
        }
    }
}

pub(super) struct Machine<'p> {
    program: &'p Program,
    frames: Vec<Frame<'p>>,
    bindings: Bindings<'p>,
    limits: Limits,
    calls: u64,
}

type Next<'p> = Result<State<'p>, Box<Failure>>;

impl<'p> Machine<'p> {
    /// The calls in progress, outermost first, each with its bindings.
    pub fn activations(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Frame<'p>, &[(&'p Name, Value)])> + ExactSizeIterator
    {
        self.frames.iter().enumerate().map(|(depth, frame)| {
            let end = self.frames.get(depth + 1).map_or(self.bindings.len(), |next| next.base);
            (*frame, &self.bindings[frame.base..end])
        })
    }

    fn call(&mut self, function: &'p Function, direction: Direction, value: Value) -> Next<'p> {
        let call = self.frames.last().and_then(|frame| frame.current()).map(|it| it.callee.span);
        let fail = |cause| Failure::new(cause, function, direction, None, call);
        if let Some(limit) = self.count_call() {
            return Err(fail(Cause::Limit(limit, self.limits)));
        }
        match &function.body {
            // [rfl.apply.rule]
            Body::Rules(rules) => {
                let matching =
                    |rule: &'p Rule| Some((rule, matches(rule.ends(direction).0, &value)?));
                let Some((rule, bindings)) = rules.iter().find_map(matching) else {
                    return Err(fail(Cause::NoRule(value)));
                };
                let frame = Frame { function, rule, direction, done: 0, base: self.bindings.len() };
                self.bindings.extend(bindings);
                self.frames.push(frame);
                Ok(State::Proceed(frame))
            }
            // [rfl.apply.add]
            Body::Add => {
                let Some([&Value::Integer(a), &Value::Integer(b)]) = value.fields() else {
                    return Err(fail(Cause::NoRule(value)));
                };
                let sum = if direction == Direction::Forward { b + a } else { b - a };
                Ok(State::Return(Value::pair(Value::Integer(a), Value::integer(sum))))
            }
        }
    }

    fn proceed(&mut self, frame: Frame<'p>) -> Next<'p> {
        let Some(definition) = frame.current() else {
            let result = self.build(frame, frame.rule.ends(frame.direction).1)?;
            self.frames.pop();
            return Ok(State::Return(result));
        };
        let argument = self.build(frame, definition.read(frame.direction).0)?;
        self.resume(frame, argument, true)
    }

    /// Goes on with a `let`, given the value that it has just built or that its callee returned.
    // [rfl.let.call] [rfl.let.uncall]
    fn resume(&mut self, frame: Frame<'p>, value: Value, first: bool) -> Next<'p> {
        let definition = frame.current().expect("only a `let` calls");
        let (start, direction, goal) = definition.read(frame.direction);
        let found = match definition.repetition {
            Repetition::Once if first => None,
            Repetition::Once => match matches(goal, &value) {
                None => return Err(self.fail(frame, Cause::Mismatch(value), goal)),
                found => found,
            },
            // [rfl.let.loop]
            Repetition::Loop if !first && matches(start, &value).is_some() => {
                return Err(self.fail(frame, Cause::Returned(value), start));
            }
            Repetition::Loop => matches(goal, &value),
        };
        let Some(bindings) = found else {
            let callee = self.program.function(&definition.callee.item);
            return Ok(State::Call(callee.expect("every callee is defined"), direction, value));
        };
        self.bindings.extend(bindings);
        let frame = Frame { done: frame.done + 1, ..frame };
        self.frames.pop();
        self.frames.push(frame);
        Ok(State::Proceed(frame))
    }

    /// Trades the bindings of a pattern's variables for the value in which it would bind them so.
    fn build(&mut self, frame: Frame<'p>, pattern: &'p Pattern) -> Result<Value, Box<Failure>> {
        let live = &self.bindings[frame.base..];
        let value = candidate(pattern, live);
        for part in pattern.parts() {
            if let Shape::As(_, fields) = &part.item {
                let [head, tail] = fields.each_ref().map(|field| candidate(field, live));
                if candidate(part, live).fields() != Some([&head, &tail]) {
                    return Err(self.fail(frame, Cause::NotItsFields, part));
                }
            }
        }
        let Some(spent) = matches(pattern, &value) else {
            return Err(self.fail(frame, Cause::Mismatch(value), pattern));
        };
        let is_spent = |(name, _): &mut (_, _)| spent.iter().any(|(other, _)| other == name);
        self.bindings.extract_if(frame.base.., is_spent).for_each(drop);
        Ok(value)
    }

    fn fail(&self, frame: Frame<'p>, cause: Cause, pattern: &Pattern) -> Box<Failure> {
        let caller = self.frames.iter().nth_back(1).and_then(|caller| caller.current());
        let call = caller.map(|definition| definition.callee.span);
        Failure::new(cause, frame.function, frame.direction, Some(pattern.span), call)
    }

    /// Counts a call, and gives the limit that it would pass.
    fn count_call(&mut self) -> Option<Limit> {
        self.calls += 1;
        let too_deep = (self.frames.len() >= self.limits.depth).then_some(Limit::Depth);
        too_deep.or((self.calls > self.limits.steps).then_some(Limit::Steps))
    }
}
