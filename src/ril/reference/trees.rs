//! Programs and states as the book's rules see them.

use spec_runner::{Helpers, Tree};
use strum::VariantArray;

use crate::ril::machine::Point;
use crate::ril::syntax::{Block, Condition, Instruction, Operand, Operator, Place, Port, Word};
use crate::ril::{Direction, Machine, Streams};

pub fn program(blocks: &[Block<Instruction>]) -> Tree {
    Tree::node("Program", blocks.iter().map(|block| Tree::list(lines(block))))
}

/// `⟨P, s, t, p⟩`, for a run that was started in this direction.
pub fn state(program: &Tree, machine: &Machine, streams: &Streams, direction: Direction) -> Tree {
    let variables = machine.variables().map(|(x, w)| Tree::node("Holds", [Tree::text(x), word(w)]));
    let cells = machine.memory.words().map(|(n, w)| Tree::node("Cell", [word(n), word(w)]));
    let store = Tree::node("Store", variables.chain(cells));
    let unread = Tree::list(streams.input.iter().copied().map(word));
    let written = Tree::list(streams.output.iter().rev().copied().map(word));
    let streams =
        if direction == Direction::Forward { [unread, written] } else { [written, unread] };
    Tree::tuple([program.clone(), store, Tree::node("Streams", streams), point(machine)])
}

pub fn innermost(point: Point) -> Tree {
    match point {
        Point::Start(name) => Tree::node("Start", [Tree::text(name)]),
        Point::Finish(name) => Tree::node("Finish", [Tree::text(name)]),
        Point::At(label) => Tree::node("At", [Tree::text(label)]),
        Point::In(block, done) => {
            let mut before = lines(block);
            let after = before.split_off(1 + done);
            Tree::node("In", [Tree::list(before), Tree::list(after)])
        }
    }
}

fn point(machine: &Machine) -> Tree {
    machine.callers().rev().fold(innermost(machine.point()), |inner, (block, index)| {
        let mut before = lines(block);
        let after = before.split_off(2 + index);
        let call = before.remove(1 + index);
        Tree::node("Inside", [Tree::list(before), call, inner, Tree::list(after)])
    })
}

pub fn lines(block: &Block<Instruction>) -> Vec<Tree> {
    let body = block.body.iter().map(|line| instruction(&line.item));
    let entry = port(&block.entry.item, ["Begin", "From", "Join"]);
    [entry]
        .into_iter()
        .chain(body)
        .chain([port(&block.exit.item, ["End", "Goto", "Split"])])
        .collect()
}

fn port(port: &Port, [subroutine, label, conditional]: [&str; 3]) -> Tree {
    match port {
        Port::Subroutine(f) => Tree::node(subroutine, [Tree::text(f)]),
        Port::Label(l) => Tree::node(label, [Tree::text(l)]),
        Port::Conditional(c, l1, l2) => {
            Tree::node(conditional, [condition(c), Tree::text(l1), Tree::text(l2)])
        }
    }
}

pub fn instruction(instruction: &Instruction) -> Tree {
    match instruction {
        Instruction::Update(l, assignment, r1, o, r2) => {
            let right = Tree::node("Operation", [operand(r1), constructor(o), operand(r2)]);
            Tree::node("Update", [place(l), constructor(&assignment.operator()), right])
        }
        Instruction::Exchange(l1, l2) => Tree::node("Exchange", [place(l1), place(l2)]),
        Instruction::Call(Direction::Forward, f) => Tree::node("Call", [Tree::text(f)]),
        Instruction::Call(Direction::Backward, f) => Tree::node("Uncall", [Tree::text(f)]),
        Instruction::Read(l) => Tree::node("Read", [place(l)]),
        Instruction::Write(l) => Tree::node("Write", [place(l)]),
        Instruction::Assert(c) => Tree::node("Assert", [condition(c)]),
    }
}

fn condition(Condition(left, comparison, right): &Condition) -> Tree {
    Tree::node("Compare", [place(left), constructor(comparison), operand(right)])
}

fn operand(operand: &Operand) -> Tree {
    match operand {
        Operand::Place(it) => place(it),
        Operand::Constant(it) => word(*it),
    }
}

fn place(place: &Place) -> Tree {
    match place {
        Place::Variable(x) => Tree::node("Var", [Tree::text(x)]),
        Place::Memory(x) => Tree::node("Mem", [Tree::text(x)]),
    }
}

/// The book names operators and comparisons as their enums do.
fn constructor(variant: &impl std::fmt::Debug) -> Tree {
    Tree::node(&format!("{variant:?}"), [])
}

fn word(word: Word) -> Tree {
    Tree::Number(word.into())
}

/// The one helper of RIL's rules.
pub struct Arithmetic;

impl Helpers for Arithmetic {
    fn call(&self, name: &str, arguments: &[Tree]) -> Option<Tree> {
        let ("compute", &[Tree::Number(left), ref operator, Tree::Number(right)]) =
            (name, arguments)
        else {
            return None;
        };
        let operator = Operator::VARIANTS.iter().find(|it| constructor(it) == *operator)?;
        Some(word(operator.apply(left.try_into().ok()?, right.try_into().ok()?)))
    }
}
