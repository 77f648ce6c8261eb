//! RIL beside C, and the heap and RFL beside the rates that they are meant to reach.

use std::error::Error;
use std::io;
use std::process::Command;
use std::time::{Duration, Instant};

use tenet::heap::{Design, Heap, word};
use tenet::rfl::{Bounds, NODES, Program, Runtime, Value, parse};
use tenet::ril::{Direction, Limits};

use crate::measure::{Bench, Times, best, fixture, output, tenet, wall_time};

type Timed = Result<Duration, Box<dyn Error>>;

pub fn rows(bench: &mut Bench) {
    for name in ["mix", "table"] {
        bench.row(&format!("ril/{name}"), || beside_c(name));
    }
    for exponent in [14, 20] {
        bench.row(&format!("heap/cons-2^{exponent}"), || {
            beside_rate("6 million a second", f64::from(CONSES) / 6e6, || conses(exponent))
        });
    }
    let reverse = include_str!("../../book/rfl/examples/reverse.rfl");
    let zip = include_str!("../../book/rfl/examples/zip.rfl");
    let flip = "flip [] = []; flip ((a :: b) :: rest) = let more = flip rest in (b :: a) :: more;";
    for (name, text) in [("reverse", reverse), ("unzip", zip), ("flip", flip)] {
        for exponent in [5, 6] {
            let length = 10_i32.pow(exponent);
            bench.row(&format!("rfl/{name}-10^{exponent}"), || {
                beside_rate("a million calls a second", f64::from(length) / 1e6, || {
                    calls(text, name, length)
                })
            });
        }
    }
}

fn beside_c(name: &str) -> io::Result<Times> {
    let folder = tempfile::tempdir()?;
    let binary = folder.path().join(name);
    output(
        Command::new("gcc")
            .arg("-O2")
            .arg(fixture(&format!("ril/{name}.c")))
            .arg("-o")
            .arg(&binary),
    )?;
    let (mut c, mut ril) = (Command::new(binary), tenet());
    ril.args(["ril", "run"]).arg(fixture(&format!("ril/{name}.ril")));
    if output(&mut c)?.lines().next() != output(&mut ril)?.lines().next() {
        return Err(io::Error::other("the two loops give different answers"));
    }
    Ok(Times { tenet: wall_time(&mut ril)?, peers: vec![("gcc -O2", wall_time(&mut c)?)] })
}

fn beside_rate(rate: &'static str, seconds: f64, work: impl Fn() -> Timed) -> io::Result<Times> {
    let tenet = best(|| work().map_err(|error| io::Error::other(error.to_string())))?;
    Ok(Times { tenet, peers: vec![(rate, Duration::from_secs_f64(seconds))] })
}

const CONSES: u32 = 1 << 22;

/// Half fills a chained heap with one list and empties it, again and again.
fn conses(exponent: u32) -> Timed {
    let mut heap = Heap::new(Design::chained(1 << exponent)?);
    let (start, length) = (Instant::now(), 1 << (exponent - 1));
    for _ in 0..CONSES >> exponent {
        let list = (0..length).try_fold(word::NIL, |list, n| heap.cons(word::integer(n), list))?;
        (0..length).try_fold(list, |list, _| heap.uncons(list).map(|(_, tail)| tail))?;
    }
    Ok(start.elapsed())
}

/// Applies a function that makes one call for each item to a list of pairs, in the default heap.
fn calls(text: &str, function: &str, length: i32) -> Timed {
    let rules = parse(text, Bounds::DEFAULT).map_err(|error| error.message)?;
    let program = Program::new(rules, Bounds::DEFAULT).map_err(|_| "the program is refused")?;
    let mut runtime = Runtime::new(&program, Design::chained(NODES)?, Limits::DEFAULT)?;
    let pairs = (0..length).map(|n| Value::pair(Value::Integer(n), Value::Integer(-n)));
    let list = runtime.load(&Value::list(pairs))?;
    let start = Instant::now();
    runtime.call(function, Direction::Forward, list)?;
    Ok(start.elapsed())
}
