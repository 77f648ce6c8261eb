//! The compiler from RFL to RIL.
//!
//! Every name that comes from the RFL program has an underscore in it, and no name of the
//! compiler's or of the memory manager's has one, so they cannot clash.

mod code;
mod functions;
mod patterns;

use std::fmt::Write;

use rustc_hash::FxHashMap;

pub(super) use self::code::Blame;
use self::code::{Code, Line, Source};
use self::functions::push;
use self::patterns::cons;
use super::syntax::Name;
use super::{Function, Program, Value};
use crate::heap::{Design, word};
use crate::ril::syntax::Operand;
use crate::ril::{Direction, Word};

const ARGUMENT: &str = "A";
const RESULT: &str = "R";
/// Set when a test has found a match, and cleared as soon as that has been acted on.
const FLAG: &str = "flag";
/// The address of the first free word of the stack, which lies above the heap.
const STACK: &str = "stack";

/// What the `main` of a compiled program does, once it has set up the heap and the constants.
#[derive(Clone, Copy, Debug, Default)]
pub struct Main<'a> {
    /// The function that it calls, if any.
    pub function: Option<&'a Function>,
    /// The value that it builds in `A` first, if any.
    pub argument: Option<&'a Value>,
}

/// A complete RIL program, memory manager included.
#[derive(Clone, Debug)]
pub struct Listing {
    /// Its text.
    pub text: String,
    /// Where the code of each function starts in the text, and then where the last one ends.
    pub(super) functions: Vec<usize>,
    /// The lines at which a fault means something in RFL, by where they start in the text.
    pub(super) blames: Vec<(usize, Blame)>,
    pub(super) symbols: Symbols,
}

/// Compiles a program for a heap.
pub fn compile(program: &Program, design: Design, main: Main<'_>) -> Listing {
    let mut compiler = Compiler::default();
    let functions: Vec<Code> = program.functions().iter().map(|it| compiler.function(it)).collect();
    let mut init = Code::default().add(STACK, "heapEnd");
    for (value, holder) in compiler.constants.clone().iter().zip((1..).map(holder)) {
        init = init.line(Line::Comment(value.abridged())).then(compiler.build(value, &holder));
    }
    let mut body = Code::default().call(Direction::Forward, "init");
    if let Some(value) = main.argument {
        body = body.then(compiler.build(value, ARGUMENT));
    }
    if let Some(function) = main.function {
        body = body.call(Direction::Forward, &subroutine(&function.name));
    }

    let mut text = String::new();
    for (symbol, number) in compiler.symbols.values.iter().zip(0..) {
        let _ = writeln!(text, "// {symbol} is the word {}", word::symbol(number));
    }
    let _ = write!(text, "\nbegin main\n{}", design.setup());
    let symbols = compiler.symbols;
    let mut listing = Listing { text, functions: Vec::new(), blames: Vec::new(), symbols };
    listing.print(body);
    listing.text += "end main\n\n";
    listing.print(init.subroutine("init"));
    for code in functions {
        listing.text += "\n";
        listing.functions.push(listing.text.len());
        listing.print(code);
    }
    listing.functions.push(listing.text.len());
    listing.text += "\n";
    listing.text += &design.manager();
    listing
}

impl Listing {
    fn print(&mut self, code: Code) {
        for line in code.0 {
            let text = match line {
                Line::Entry(port) => port.as_entry(),
                Line::Exit(port) => port.as_exit(),
                Line::Comment(comment) => format!("  // {comment}"),
                Line::Statement(statement, blame) => {
                    let remark = match blame {
                        Some(Blame::NoRule) => "  // or else no rule matches",
                        Some(Blame::HeapFull) => "  // or else the heap is full",
                        Some(Blame::StackFull) => "  // or else it has wrapped round",
                        _ => "",
                    };
                    self.blames.extend(blame.map(|blame| (self.text.len(), blame)));
                    format!("  {statement}{remark}")
                }
            };
            self.text.extend([&text, "\n"]);
        }
    }
}

/// The symbols of a run, in the order of their numbers.
#[derive(Clone, Debug)]
pub(super) struct Symbols {
    pub values: Vec<Value>,
    numbers: FxHashMap<Value, u32>,
}

impl Default for Symbols {
    fn default() -> Self {
        Self { values: vec![Value::Nil], numbers: FxHashMap::from_iter([(Value::Nil, 0)]) }
    }
}

impl Symbols {
    /// The word for a value, unless it is a pair. A new symbol gets the next number.
    pub fn word(&mut self, value: &Value) -> Option<Word> {
        match value {
            Value::Integer(n) => Some(word::integer(*n)),
            Value::Nil | Value::Symbol(_) => {
                Some(word::symbol(*self.numbers.entry(value.clone()).or_insert_with(|| {
                    self.values.push(value.clone());
                    self.values.len() as u32 - 1
                })))
            }
            Value::Pair(_) => None,
        }
    }
}

#[derive(Default)]
struct Compiler {
    labels: u32,
    symbols: Symbols,
    /// The constants that are pairs, in the order of their numbers, which start at 1.
    constants: Vec<Value>,
    numbers: FxHashMap<Value, usize>,
}

impl Compiler {
    fn label(&mut self) -> Name {
        self.labels += 1;
        format!("l{}", self.labels).into()
    }

    /// The word for a constant, or the variable that holds it if it is a pair.
    fn constant(&mut self, value: &Value) -> Operand {
        if let Some(word) = self.symbols.word(value) {
            return word.operand();
        }
        let number = *self.numbers.entry(value.clone()).or_insert_with(|| {
            self.constants.push(value.clone());
            self.constants.len()
        });
        holder(number).operand()
    }

    /// Builds a value in `to`. It may be of any depth, so parts wait on the stack.
    fn build(&mut self, value: &Value, to: &str) -> Code {
        if let Some(word) = self.symbols.word(value) {
            return Code::default().add(to, word);
        }
        let mut code = Code::default();
        // The pair built last waits in `to`, and goes to the stack only if another is built first.
        let mut waiting = false;
        for fields in value.postorder().filter_map(Value::fields) {
            for (field, holder) in fields.into_iter().zip(["consA", "consD"]) {
                code = match self.symbols.word(field) {
                    Some(word) => code.add(holder, word),
                    None if std::mem::take(&mut waiting) => code.exchange(holder, to),
                    None => code.then(push(holder).inverse()),
                };
            }
            if std::mem::replace(&mut waiting, true) {
                code = code.then(push(to));
            }
            code = code.then(cons(to));
        }
        code
    }
}

/// Where a function takes its value from, and where it leaves it.
pub(super) fn registers(direction: Direction) -> (&'static str, &'static str) {
    match direction {
        Direction::Forward => (ARGUMENT, RESULT),
        Direction::Backward => (RESULT, ARGUMENT),
    }
}

/// The RIL subroutine for an RFL function.
pub(super) fn subroutine(function: &str) -> String {
    format!("f_{function}")
}

/// The RIL variable for an RFL variable: `v_x` for `x`, and `v1_x` for its copy `x'1`.
fn register(variable: &str) -> String {
    let (name, copy) = variable.split_once('\'').unwrap_or((variable, ""));
    format!("v{copy}_{name}")
}

/// The RIL variable that holds a constant.
fn holder(number: usize) -> String {
    format!("k{number}")
}
