//! The installed OTP, which turns `.erl` and `.beam` files into Core Erlang.

mod cache;
mod installation;

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::OnceLock;

use self::cache::Entry;
use self::installation::Installation;
use super::source::{Source, SourceLimit};
use super::{Failure, Status};

const SCRIPT: &str = include_str!("translate.escript");

/// How much of what OTP prints is wanted.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    /// All of it.
    Full,
    /// Only what running needs: no attributes, line comments or indentation.
    Compact,
}

/// Reads Core Erlang from any kind of file. OTP is looked for only when a file needs it.
pub struct Otp {
    size: SourceLimit,
    /// Folders of the user's, for headers and parse transforms.
    path: Vec<PathBuf>,
    installation: OnceLock<Result<Installation, String>>,
}

impl Otp {
    pub fn new(size: SourceLimit, path: Vec<PathBuf>) -> Self {
        Self { size, path, installation: OnceLock::new() }
    }

    /// The Core Erlang of a `.erl` or `.beam` file, and the text of any other.
    pub fn read(&self, file: &Path, form: Form) -> Result<Source, Failure> {
        let erlang = match file.extension().and_then(|extension| extension.to_str()) {
            Some("erl") => true,
            Some("beam") => false,
            Some("ex" | "exs" | "gleam") => {
                let file = file.display();
                return Err(Failure::bad_input(format!("compile {file}, and give its .beam file")));
            }
            _ => return Source::read(file, self.size),
        };
        let contents = self.size.read(file)?;
        let otp = self.installation(|| format!("{} must be translated by OTP", file.display()))?;
        // The name is in the key because `?FILE` puts it in the code.
        let name = file.as_os_str().as_encoded_bytes();
        let form: &str = form.into();
        let key = [SCRIPT.as_bytes(), otp.identity(), form.as_bytes(), name, &contents];
        let entry = (!erlang || stands_alone(&contents)).then(|| Entry::new(&key)).flatten();
        let text = match entry.as_ref().and_then(Entry::read) {
            Some(text) => text,
            None => {
                let text = self.translate(otp, file, form)?;
                // A file that was saved meanwhile must not leave its code under the old key.
                if let Some(entry) =
                    entry.filter(|_| fs::read(file).is_ok_and(|now| now == contents))
                {
                    entry.write(&text);
                }
                text
            }
        };
        Ok(Source { name: format!("<Core Erlang of {}>", file.display()), text })
    }

    /// The `.beam` file of an installed module, or none if OTP has no such module.
    pub fn find(&self, module: &str) -> Result<Option<PathBuf>, Failure> {
        let need = || format!("the module '{module}' is not in the files given or on --path");
        Ok(self.installation(need)?.beam(module))
    }

    fn installation(&self, need: impl Fn() -> String) -> Result<&Installation, Failure> {
        self.installation.get_or_init(Installation::find).as_ref().map_err(|why| {
            Failure::Message(
                Status::NoVerdict,
                format!("{}, and there is no OTP to ask: {why}", need()),
            )
        })
    }

    fn translate(&self, otp: &Installation, file: &Path, form: &str) -> Result<String, Failure> {
        let cannot = |status, why: &dyn std::fmt::Display| {
            Failure::Message(status, format!("OTP cannot translate {}: {why}", file.display()))
        };
        let failed = |error: io::Error| cannot(Status::NoVerdict, &error);
        let folder = tempfile::tempdir().map_err(failed)?;
        let (script, core) =
            (folder.path().join("translate.escript"), folder.path().join("out.core"));
        fs::write(&script, SCRIPT).map_err(failed)?;
        if io::stderr().is_terminal() {
            let _ = writeln!(io::stderr(), "translating {}", file.display());
        }
        let mut escript = otp.escript();
        escript.arg(script).arg(form).args([file, &core]).args(&self.path).stdin(Stdio::null());
        let output = escript.output().map_err(failed)?;
        if !output.status.success() {
            let said = [output.stdout, output.stderr].concat();
            return Err(cannot(Status::BadInput, &String::from_utf8_lossy(&said).trim_end()));
        }
        Ok(Source::read(&core, self.size)?.text)
    }
}

/// Whether the code of an Erlang source depends on no other file. In doubt, it does.
fn stands_alone(source: &[u8]) -> bool {
    let text = String::from_utf8_lossy(source);
    !text.contains("include") && !text.contains("_transform")
}
