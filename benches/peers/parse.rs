//! Reading Core Erlang: all of the installed OTP's stdlib, as its compiler prints it.

use std::process::Command;

use crate::measure::{Bench, Times, fixture, output, reported_time, tenet, wall_time};

pub fn rows(bench: &mut Bench) {
    bench.row("parse/stdlib", || {
        let folder = tempfile::tempdir()?;
        let script = |task| {
            let mut command = Command::new("escript");
            command.arg(fixture("parse.escript")).arg(task).arg(folder.path());
            command
        };
        let files = output(&mut script("print"))?;
        // The peer uses one thread, so Tenet gets one too. Tenet also lints, and the peer does not.
        let mut lint = tenet();
        lint.args(["core", "lint"]).args(files.lines()).env("RAYON_NUM_THREADS", "1");
        let peer = reported_time(&mut script("parse"))?;
        Ok(Times { tenet: wall_time(&mut lint)?, peers: vec![("core_scan + core_parse", peer)] })
    });
}
