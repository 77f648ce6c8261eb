//! Running Core Erlang, beside OTP's JIT and its two interpreters.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use crate::measure::{Bench, Times, fixture, output, ratio, reported_time, tenet, wall_time};

/// Two programs for each kind of work.
const PROGRAMS: [[&str; 2]; 9] = [
    ["calls", "takeuchi"],
    ["closures", "combinators"],
    ["sorting", "sieve"],
    ["trees", "red_black"],
    ["tallies", "maze"],
    ["binaries", "codec"],
    ["bignums", "pi_digits"],
    ["exceptions", "backtracking"],
    ["messages", "bank"],
];

/// Tenet and the JIT do the work this many times, and the interpreters once.
const REPEATS: u32 = 30;

pub fn rows(bench: &mut Bench) {
    let mut ratios = Vec::new();
    let programs = PROGRAMS.as_flattened();
    for name in programs {
        let times = bench.row(&format!("programs/{name}"), || time(name));
        ratios.extend(times.map(|times| times.tenet.div_duration_f64(times.peers[0].1)));
    }
    if ratios.len() == programs.len() {
        let mean = ratios.iter().product::<f64>().powf((ratios.len() as f64).recip());
        println!("programs: in the geometric mean, Tenet is {} than the JIT", ratio(mean));
    }
}

/// The time of doing the work once. Tenet's includes its share of start-up, and OTP's does not.
fn time(name: &str) -> io::Result<Times> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    compile(name, folder)?;
    compile("repeat", folder)?;
    let otp = |engine: &str, repeats: u32| {
        let mut command = Command::new("escript");
        command.arg(fixture("programs.escript")).arg(engine).arg(folder);
        command.args([name, &repeats.to_string()]);
        command
    };
    let mut run = tenet();
    run.current_dir(folder).args(["core", "run", &format!("{name}.core"), "repeat.core"]);
    run.args(["--call", &format!("times({REPEATS},{name})")]);
    if output(&mut run)?.lines().next() != output(&mut otp("jit", 1))?.lines().next() {
        return Err(io::Error::other("Tenet and OTP give different results"));
    }
    let peers = vec![
        ("JIT", reported_time(&mut otp("jit", REPEATS))? / REPEATS),
        ("int", reported_time(&mut otp("int", 1))?),
        ("erl_eval", reported_time(&mut otp("erl_eval", 1))?),
    ];
    Ok(Times { tenet: wall_time(&mut run)? / REPEATS, peers })
}

fn compile(name: &str, folder: &Path) -> io::Result<()> {
    let file = format!("{name}.erl");
    fs::copy(fixture("programs").join(&file), folder.join(&file))?;
    for target in ["+debug_info", "+to_core"] {
        output(Command::new("erlc").current_dir(folder).args([target, &file]))?;
    }
    Ok(())
}
