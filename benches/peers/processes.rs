//! Exploring interleavings beside Concuerror, and running many processes beside OTP.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;

use crate::measure::{Bench, Times, fixture, output, reported_time, tenet, wall_time};

pub fn rows(bench: &mut Bench) {
    let source = fixture("processes/races.erl");
    let ours = |command, function: &str| {
        wall_time(
            tenet().args(["core", command]).arg(&source).args(["--call", &format!("{function}()")]),
        )
    };
    for function in ["senders", "workers"] {
        let name = format!("explore/{function}");
        bench.row(&name, || {
            let tenet = ours("explore", function)?;
            match concuerror(&source, function) {
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    println!("{name:<28} {tenet:>10.1?}  with no concuerror to compare");
                    Ok(Times { tenet, peers: Vec::new() })
                }
                time => Ok(Times { tenet, peers: vec![("Concuerror", time?)] }),
            }
        });
    }
    bench.row("processes/crowd", || {
        let folder = tempfile::tempdir()?;
        output(Command::new("erlc").arg("-o").arg(folder.path()).arg(&source))?;
        let timed = r#"io:format("~w~n", [element(1, timer:tc(races, crowd, []))]), halt()."#;
        let mut erl = Command::new("erl");
        erl.args(["+S", "1", "-noshell", "-eval", timed, "-pa"]).arg(folder.path());
        Ok(Times { tenet: ours("run", "crowd")?, peers: vec![("OTP", reported_time(&mut erl)?)] })
    });
}

fn concuerror(source: &Path, function: &str) -> io::Result<std::time::Duration> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new("concuerror");
    command.arg("--file").arg(source).args(["--module", "races", "--test", function]);
    wall_time(command.current_dir(folder.path()))
}
