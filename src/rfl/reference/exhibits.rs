//! What the book shows of the compiler: its real output, and real counts.

use itertools::Itertools;

use crate::heap::{Design, Heap, word};
use crate::rfl::{Bounds, Main, Program, Runtime, Value, compile, parse};
use crate::ril::reference::support::fenced;
use crate::ril::{self, Code, Direction, Limits, Machine, Streams};

type Exhibit = Result<String, String>;

fn program(text: &str) -> Result<Program, String> {
    let rules = parse(text, Bounds::DEFAULT).map_err(|error| error.message)?;
    Program::new(rules, Bounds::DEFAULT).map_err(|mut all| all.swap_remove(0).diagnostic.message)
}

fn design() -> Design {
    Design::chained(crate::rfl::NODES).expect("this is a power of two")
}

/// A program, and the RIL for its first function.
pub fn function(text: &str) -> Exhibit {
    let listing = compile(&program(text)?, design(), Main::default());
    Ok(beside(text, &listing.text[listing.functions[0]..listing.functions[1]]))
}

/// A program, and the RIL for the first rule of its first function.
pub fn rule(text: &str) -> Exhibit {
    let listing = compile(&program(text)?, design(), Main::default());
    let lines = listing.text.lines().skip_while(|line| !line.starts_with("in1_"));
    Ok(beside(text, &lines.take_while_inclusive(|line| !line.starts_with("--> out1_")).join("\n")))
}

/// A program, and the RIL that comes before its functions.
pub fn main(text: &str) -> Exhibit {
    let listing = compile(&program(text)?, design(), Main::default());
    Ok(beside(text, &listing.text[..listing.functions[0]]))
}

/// A program, and the same with its `copy` calls.
pub fn copies(text: &str) -> Exhibit {
    let program = program(text)?;
    let written = program.rules().take(parse(text, Bounds::DEFAULT).map_or(0, |rules| rules.len()));
    Ok(fenced("rfl", text) + "\nbecomes\n\n" + &fenced("rfl", &written.format("\n").to_string()))
}

fn beside(rfl: &str, ril: &str) -> String {
    fenced("rfl", rfl) + "\n" + &fenced("ril", ril)
}

/// The instructions that the two versions of `subsequences` take.
pub fn subsequences() -> Exhibit {
    let compiled = program(include_str!("../../../book/rfl/examples/subsequences.rfl"))?;
    let text = format!(
        "{}\n{}",
        include_str!("../../../book/rfl/examples/subsequences.ril"),
        design().manager()
    );
    let direct = ril::parse(&text).map_err(|error| error.message)?.program;
    let direct = std::sync::Arc::new(Code::link(&direct).map_err(|_| "the RIL is ill-formed")?);
    let row = |items: i32| -> Result<String, Box<dyn std::error::Error>> {
        let mut runtime = Runtime::new(&compiled, design(), Limits::DEFAULT)?;
        let list = runtime.load(&Value::list((1..=items).map(Value::Integer)))?;
        let before = runtime.heap.machine.instructions();
        let result = runtime.call("subsequences", Direction::Forward, list)?;
        let by_compiler = runtime.heap.machine.instructions() - before;

        let mut heap = Heap::within(Machine::new(direct.clone()), design());
        heap.machine.run("init", Direction::Forward, &mut Streams::default())?;
        let list = (1..=items).try_rfold(word::NIL, |tail, n| heap.cons(word::integer(n), tail))?;
        heap.machine.set("A", list);
        let before = heap.machine.instructions();
        heap.machine.run("subsequences", Direction::Forward, &mut Streams::default())?;
        let by_hand = heap.machine.instructions() - before;

        let (nodes, ratio) = (runtime.read(result).nodes(), by_compiler as f64 / by_hand as f64);
        Ok(format!("| {items} | {nodes} | {by_compiler} | {by_hand} | {ratio:.2} |\n"))
    };
    let rows: String =
        [4, 8, 12].into_iter().map(row).try_collect().map_err(|it| it.to_string())?;
    Ok(format!(
        "| Items | Nodes in the result | Compiled | Written in RIL | Ratio |\n|--:|--:|--:|--:|--:|\n{rows}"
    ))
}

/// The size of the results of `tree`.
pub fn sharing() -> Exhibit {
    let program = program(include_str!("../../../book/rfl/examples/tree.rfl"))?;
    let row = |height: i32| -> Result<String, Box<crate::rfl::Failure>> {
        let mut runtime = Runtime::new(&program, design(), Limits::DEFAULT)?;
        let before = runtime.heap.machine.instructions();
        let tree = runtime.apply("tree", Direction::Forward, &Value::Integer(height))?;
        let instructions = runtime.heap.machine.instructions() - before;
        let nodes = runtime.heap.nodes().values().filter(|node| node.count > 0).count();
        Ok(format!("| {height} | {} | {nodes} | {instructions} |\n", tree.leaves()))
    };
    let rows: String =
        [10, 20, 40].into_iter().map(row).try_collect().map_err(|it| it.to_string())?;
    Ok(format!("| Height | Leaves | Nodes in the heap | Instructions |\n|--:|--:|--:|--:|\n{rows}"))
}
