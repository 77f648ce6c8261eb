//! Peak memory beside OTP's, on programs that keep much alive.

use std::io;
use std::process::{Command, Stdio};

use wait4::Wait4;

use crate::measure::{Bench, fixture, output, tenet};

pub fn rows(bench: &mut Bench) {
    let source = fixture("memory/hoard.erl");
    for function in ["list", "tree", "map", "binaries", "closures", "stack", "processes"] {
        let name = format!("memory/{function}");
        let peaks = bench.attempt(&name, || {
            let folder = tempfile::tempdir()?;
            output(Command::new("erlc").arg("-o").arg(folder.path()).arg(&source))?;
            let mut erl = Command::new("erl");
            erl.args(["-noshell", "-s", "hoard", function, "-s", "erlang", "halt"]);
            let mut run = tenet();
            run.args(["core", "run", "--call", &format!("{function}()")]).arg(&source);
            Ok([megabytes(&mut run)?, megabytes(erl.current_dir(folder.path()))?])
        });
        if let Some([ours, theirs]) = peaks {
            let ratio = ours / theirs;
            println!(
                "{name:<28} {ours:>7.0} MB  {:<24} {theirs:>7.0} MB  {ratio:.1}x the size",
                "OTP"
            );
        }
    }
}

/// The most memory that a command has resident.
fn megabytes(command: &mut Command) -> io::Result<f64> {
    let used = command.stdout(Stdio::null()).spawn()?.wait4()?;
    if !used.status.success() {
        return Err(io::Error::other(format!("{command:?}: {}", used.status)));
    }
    Ok(used.rusage.maxrss as f64 / 1e6)
}
