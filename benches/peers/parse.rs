//! Reading Core Erlang: all of the installed OTP's stdlib, as its compiler prints it.

use std::process::Command;

use crate::measure::{Bench, Times, fixture, output, reported_time, tenet, wall_time};

pub fn rows(bench: &mut Bench) {
    // The peer uses one thread. Zero lets Tenet use every core, as it does by default.
    for (name, threads) in [("parse/stdlib", "0"), ("parse/stdlib-one-thread", "1")] {
        bench.row(name, || {
            let folder = tempfile::tempdir()?;
            let script = |task| {
                let mut command = Command::new("escript");
                command.arg(fixture("parse.escript")).arg(task).arg(folder.path());
                command
            };
            let files = output(&mut script("print"))?;
            // Tenet also lints, and the peer does not.
            let mut lint = tenet();
            lint.args(["core", "lint"]).args(files.lines()).env("RAYON_NUM_THREADS", threads);
            let peer = reported_time(&mut script("parse"))?;
            Ok(Times {
                tenet: wall_time(&mut lint)?,
                peers: vec![("core_scan + core_parse", peer)],
            })
        });
    }
}
