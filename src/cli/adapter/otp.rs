//! The adapter for Erlang/OTP, which is built in as source.

use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::cli::Failure;
use crate::cli::suite::{Adapters, unpack_into};

/// Compiles the adapter into a folder of its own, with the `erl` on the PATH.
pub fn compile() -> Result<TempDir, Failure> {
    let folder = TempDir::with_prefix("tenet-")?;
    unpack_into::<Adapters>(folder.path())?;
    let make =
        "halt(length([F || F <- filelib:wildcard(\"otp/*.erl\"), error =:= compile:file(F)]))";
    let problem = match erl(folder.path()).args(["-eval", make]).output() {
        Ok(output) if output.status.success() => return Ok(folder),
        Ok(output) => format!(
            "`erl` cannot compile the adapter, which needs OTP 25 or later with its compiler:\n{}",
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).trim_end()
        ),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            "--otp needs Erlang/OTP, and there is no `erl` on the PATH\n\
             help: install it from erlang.org, or with `apt install erlang`, \
             `brew install erlang` or `conda install -c conda-forge erlang=28`"
                .to_owned()
        }
        Err(error) => format!("cannot run `erl`: {error}"),
    };
    Err(Failure::bad_input(problem))
}

/// The command that starts the adapter in that folder.
pub fn command(folder: &Path) -> Command {
    let mut command = erl(folder);
    command.args(["-s", "tenet_otp", "main"]);
    command
}

fn erl(folder: &Path) -> Command {
    let mut command = Command::new("erl");
    // Several run at once, so idle schedulers must not spin. A user's `.erlang` is not read.
    command.args(["+sbwt", "none", "+sbwtdcpu", "none", "+sbwtdio", "none"]);
    command.args(["-noshell", "-boot", "no_dot_erlang"]);
    command.current_dir(folder).env("ERL_CRASH_DUMP_SECONDS", "0");
    command
}
