//! Runs compiled programs on the RIL machine, and puts what happens there back into RFL's terms.

use std::mem;

use super::compiler::{Blame, registers, subroutine};
use super::restrictions::COPY;
use super::value::Unfolded;
use super::{Cause, Failure, Function, Listing, Main, Program, Value, compile};
use crate::diagnostic::Span;
use crate::heap::word::Tagged;
use crate::heap::{Design, Heap, HeapError, Node};
use crate::ril::{self, Code, Direction, Fault, Limits, Machine, Streams, Word};

/// A compiled program on a machine, with its heap set up and its constants built.
#[derive(Clone, Debug)]
pub struct Runtime<'p> {
    program: &'p Program,
    listing: Listing,
    /// The heap, and through it the machine.
    pub heap: Heap,
}

impl<'p> Runtime<'p> {
    /// Compiles a program and runs its `main`. That fails only if there is too little room.
    pub fn new(program: &'p Program, design: Design, limits: Limits) -> Result<Self, Box<Failure>> {
        let listing = compile(program, design, Main::default());
        let parsed = ril::parse(&listing.text).expect("the compiler prints RIL");
        let code = Code::link(&parsed.program).expect("the compiler prints well-formed RIL");
        let machine = Machine::with_limits(code.into(), limits);
        let mut runtime = Self { program, listing, heap: Heap::within(machine, design) };
        runtime.run(ril::MAIN, Direction::Forward)?;
        Ok(runtime)
    }

    /// Applies a function. Its result stays in the heap. Panics as [`Self::call`] does.
    pub fn apply(
        &mut self,
        function: &str,
        direction: Direction,
        value: &Value,
    ) -> Result<Value, Box<Failure>> {
        let argument = self.load(value)?;
        let result = self.call(function, direction, argument)?;
        Ok(self.read(result))
    }

    /// Trades a reference to an argument for a reference to the result.
    /// After a failure the machine is stopped half-way, and is of no further use.
    ///
    /// # Panics
    /// If the program has no such function.
    pub fn call(
        &mut self,
        function: &str,
        direction: Direction,
        word: Word,
    ) -> Result<Word, Box<Failure>> {
        let (from, to) = registers(direction);
        self.heap.machine.set(from, word);
        self.run(&subroutine(function), direction)?;
        Ok(self.heap.machine.variable(to).map_or(0, |to| mem::take(&mut self.heap.machine[to])))
    }

    /// Builds a value in the heap, by calling `cons`, and gives a reference to it.
    pub fn load(&mut self, value: &Value) -> Result<Word, Box<Failure>> {
        let mut words = Vec::new();
        for part in value.postorder() {
            let word = self.listing.symbols.word(part).map_or_else(
                || self.heap.cons(words.pop().unwrap_or(0), words.pop().unwrap_or(0)),
                Ok,
            );
            words.push(word.map_err(|error| match error {
                HeapError::Full => self.outside(Cause::HeapFull(self.heap.design().nodes())),
                HeapError::Fault(fault) => self.explain(&fault),
            })?);
        }
        Ok(words[0])
    }

    /// The value that a word stands for. It shares its parts as the heap does.
    pub fn read(&self, word: Word) -> Value {
        let value = Value::unfold(word, |word| match word.into() {
            Tagged::Integer(n) => Unfolded::Whole(Value::Integer(n)),
            Tagged::Symbol(n) => Unfolded::Whole(self.listing.symbols.values[n as usize].clone()),
            Tagged::Pointer(address) => match self.heap.node(address) {
                Node { count: 1, head, tail, .. } => Unfolded::Unshared(head, tail),
                Node { head, tail, .. } => Unfolded::Pair(head, tail),
            },
            Tagged::Nothing => unreachable!("no value has a zero in it"),
        });
        value.expect("a node points only to older ones")
    }

    fn run(&mut self, subroutine: &str, direction: Direction) -> Result<(), Box<Failure>> {
        let outcome = self.heap.machine.run(subroutine, direction, &mut Streams::default());
        outcome.map_err(|fault| self.explain(&fault))
    }

    fn explain(&self, fault: &Fault) -> Box<Failure> {
        // Skip the memory manager's frames, to reach the line that the compiler wrote.
        let calls = fault.calls.iter().map(|call| (call.instruction.span, call.direction));
        let manager = self.listing.functions.last().copied().unwrap_or(0);
        let frames = [(fault.span, fault.direction)].into_iter().chain(calls);
        let mut frames = frames.skip_while(|(span, _)| span.start as usize >= manager);
        let (span, direction) = frames.next().unwrap_or((Span::default(), Direction::Forward));
        let mut call = match frames.next().and_then(|(span, _)| self.blame(span)) {
            Some(Blame::Call(span)) => Some(*span),
            _ => None,
        };
        let (mut function, mut direction) = (self.function(span), direction);
        let value = |variable: &str| self.read(self.heap.machine.get(variable));
        let (cause, pattern) = match (&fault.cause, self.blame(span)) {
            (ril::Cause::Limit(limit, limits), _) => (Cause::Limit(*limit, *limits), None),
            (_, Some(Blame::NoRule)) if self.heap.machine.get(registers(direction).0) == 0 => {
                // `add` has taken its argument apart.
                (Cause::NoRule(Value::pair(value("consA"), value("consD"))), None)
            }
            (_, Some(Blame::NoRule)) => (Cause::NoRule(value(registers(direction).0)), None),
            (_, Some(Blame::Mismatch(v, span))) => (Cause::Mismatch(value(v)), Some(*span)),
            (_, Some(Blame::Unequal([a, b], span))) => {
                (function, direction, call) =
                    (self.program.function(COPY), Direction::Backward, Some(*span));
                (Cause::NoRule(Value::pair(value(a), value(b))), None)
            }
            (_, Some(Blame::NotItsFields(span))) => (Cause::NotItsFields, Some(*span)),
            (_, Some(Blame::Loop(v, spans))) => {
                (Cause::Returned(value(v)), Some(spans[direction as usize]))
            }
            (_, Some(Blame::StackFull)) => (Cause::StackFull, None),
            (_, Some(Blame::HeapFull)) => (Cause::HeapFull(self.heap.design().nodes()), None),
            (_, Some(Blame::Call(_)) | None) => (Cause::OutOfOrder, None),
        };
        match function {
            Some(function) => Failure::new(cause, function, direction, pattern, call),
            None => self.outside(cause),
        }
    }

    /// A failure before any function has started.
    fn outside(&self, cause: Cause) -> Box<Failure> {
        let (function, direction) = (ril::MAIN.into(), Direction::Forward);
        Box::new(Failure { cause, function, direction, span: None, call: None })
    }

    /// The function whose code includes this RIL.
    fn function(&self, span: Span) -> Option<&'p Function> {
        let after = self.listing.functions.partition_point(|&start| start <= span.start as usize);
        self.program.functions().get(after.checked_sub(1)?)
    }

    /// What a fault on the line of this RIL means.
    fn blame(&self, span: Span) -> Option<&Blame> {
        let line = self.listing.text[..span.start as usize].rfind('\n')? + 1;
        let index = self.listing.blames.binary_search_by_key(&line, |&(start, _)| start).ok()?;
        Some(&self.listing.blames[index].1)
    }
}
