//! Starting a small program that calls OTP's library, with a warm cache.

use std::process::Command;

use crate::measure::{Bench, Times, fixture, output, tenet, wall_time};

pub fn rows(bench: &mut Bench) {
    bench.row("start-up/io_lib", || {
        let (folder, source) = (tempfile::tempdir()?, fixture("start_up.erl"));
        output(Command::new("erlc").arg("-o").arg(folder.path()).arg(&source))?;
        let mut otp = Command::new("erl");
        otp.args(["-noshell", "-s", "start_up", "main", "-s", "erlang", "halt"]);
        let mut ours = tenet();
        output(ours.args(["core", "run"]).arg(&source))?;
        let peer = wall_time(otp.current_dir(folder.path()))?;
        Ok(Times { tenet: wall_time(&mut ours)?, peers: vec![("erl, already compiled", peer)] })
    });
}
