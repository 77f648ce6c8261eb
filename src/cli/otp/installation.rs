//! Where OTP and its libraries are. Starting `erl` takes longer than most runs, so it is avoided.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

pub struct Installation {
    root: PathBuf,
    /// Folders of applications, other than OTP's own: those of `ERL_LIBS`, then Elixir's.
    libraries: Vec<PathBuf>,
    /// The folder of each application, in the order of the search.
    applications: Vec<PathBuf>,
    /// The compiler's folder, whose name holds its version.
    compiler: PathBuf,
}

impl Installation {
    /// The OTP whose `erl` is on `PATH`, or why there is none.
    pub fn find() -> Result<Self, String> {
        let erl = which::which("erl").map_err(|_| "`erl` is not on PATH")?;
        let root = match home_of(&erl).filter(|root| root.join("releases").is_dir()) {
            Some(root) => root,
            None => ask_for_root(&erl)?,
        };
        let own = applications(&root.join("lib"));
        let compiler = own.iter().find(|each| each.join("ebin/compile.beam").is_file()).cloned();
        let compiler = compiler.ok_or_else(|| format!("{} has no compiler", root.display()))?;

        let mut libraries: Vec<_> =
            env::var_os("ERL_LIBS").iter().flat_map(env::split_paths).collect();
        libraries.retain(|library| library.is_dir());
        let elixir = which::which("elixir").ok().and_then(|elixir| home_of(&elixir));
        libraries
            .extend(elixir.map(|home| home.join("lib")).filter(|lib| lib.join("elixir").is_dir()));
        let applications =
            libraries.iter().flat_map(|each| applications(each)).chain(own).collect();
        Ok(Self { root, libraries, applications, compiler })
    }

    /// Something that changes when the compiler does.
    pub fn identity(&self) -> &[u8] {
        self.compiler.as_os_str().as_encoded_bytes()
    }

    pub fn beam(&self, module: &str) -> Option<PathBuf> {
        let name = format!("ebin/{module}.beam");
        self.applications.iter().map(|each| each.join(&name)).find(|file| file.is_file())
    }

    /// OTP's `escript`, with the same libraries in view and none of the user's flags.
    pub fn escript(&self) -> Command {
        let mut escript = Command::new(self.root.join("bin/escript"));
        escript.envs(env::join_paths(&self.libraries).map(|joined| ("ERL_LIBS", joined)));
        escript.env("ERL_CRASH_DUMP_SECONDS", "0");
        for flags in ["ERL_FLAGS", "ERL_AFLAGS", "ERL_ZFLAGS", "ERL_COMPILER_OPTIONS"] {
            escript.env_remove(flags);
        }
        escript
    }
}

/// `HOME`, for a program that is really `HOME/bin/program`.
fn home_of(program: &Path) -> Option<PathBuf> {
    Some(fs::canonicalize(program).ok()?.parent()?.parent()?.to_owned())
}

/// For an `erl` that is a version manager's script, and chooses an OTP each time it runs.
fn ask_for_root(erl: &Path) -> Result<PathBuf, String> {
    let question = "io:setopts([{encoding, unicode}]), io:put_chars(code:root_dir()), halt().";
    let mut command = Command::new(erl);
    command.args(["-noshell", "-boot", "no_dot_erlang", "-eval", question]).stdin(Stdio::null());
    let output = command.output().map_err(|error| format!("{}: {error}", erl.display()))?;
    let root = PathBuf::from(String::from_utf8_lossy(&output.stdout).as_ref());
    if output.status.success() && root.is_dir() {
        return Ok(root);
    }
    Err(format!(
        "{} does not start\n{}",
        erl.display(),
        String::from_utf8_lossy(&output.stderr).trim()
    ))
}

/// The applications in a library, newest first, since a patch leaves the old version in place.
fn applications(library: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(library).into_iter().flatten().flatten();
    let mut folders: Vec<_> = entries.map(|entry| entry.path()).collect();
    folders.sort_by_cached_key(|folder| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let version: Vec<u32> =
            name.split(['-', '.']).filter_map(|part| part.parse().ok()).collect();
        (Reverse(version), folder.clone())
    });
    folders
}
