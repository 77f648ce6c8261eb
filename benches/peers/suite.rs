//! Checking and rendering the book, beside the times that they are meant to stay under.

use std::time::Duration;

use crate::measure::{Bench, Times, tenet, wall_time};

pub fn rows(bench: &mut Bench) {
    let beside =
        |seconds, tenet| Times { tenet, peers: vec![("its budget", Duration::from_secs(seconds))] };
    bench.row("suite/check", || Ok(beside(5, wall_time(tenet().arg("check"))?)));
    bench.row("suite/check-otp", || Ok(beside(30, wall_time(tenet().args(["check", "--otp"]))?)));
    bench.row("suite/book", || {
        let folder = tempfile::tempdir()?;
        Ok(beside(10, wall_time(tenet().args(["book", "--out"]).arg(folder.path()))?))
    });
}
