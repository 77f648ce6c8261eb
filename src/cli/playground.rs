//! Builds the playground: the reference implementation as WebAssembly, in a script for the book.

use std::path::Path;
use std::process::{Command, Stdio};

use spec_runner::Suite;

use super::Failure;

const TARGET: &str = "wasm32-unknown-unknown";

/// What each page loads, from the root of the suite.
pub const SCRIPTS: &[&str] = &["theme/engine.js", "theme/editor.js"];

/// The file, from the root of the rendered book, that `theme/engine.js` loads at the first run.
pub const ENGINE: &str = "playground.js";

/// The sources of the playground, and a toolchain that can build them.
pub struct Playground<'a> {
    root: &'a Path,
}

impl<'a> Playground<'a> {
    /// Says what is missing, before any time is spent.
    pub fn find(root: &'a Path) -> Result<Self, Failure> {
        if !root.join("playground/Cargo.toml").is_file() {
            return Err(Failure::bad_input(
                "--playground compiles Tenet's sources; run it in a checkout, or name one with --suite",
            ));
        }
        let found = Self { root };
        let library = found.run("rustc", &["--print", "target-libdir", "--target", TARGET])?;
        if !Path::new(library.trim_end()).is_dir() {
            return Err(Failure::bad_input(format!(
                "--playground needs Rust's WebAssembly target; add it with `rustup target add {TARGET}`"
            )));
        }
        Ok(found)
    }

    /// The text of [`ENGINE`].
    pub fn build(&self, suite: &Suite) -> Result<String, Failure> {
        let cargo = |verb, more: &[&str]| {
            let common = [verb, "--locked", "--package=tenet-playground", "--target-dir=target"];
            self.run("cargo", &[&common, more].concat())
        };
        cargo("build", &["--profile=playground", "--target", TARGET])?;
        let module = format!("target/{TARGET}/playground/tenet_playground.wasm");
        let bundle = cargo("run", &["--profile=bundler", "--example=bundle", &module])?;
        let blocks = serde_json::json!(Vec::from_iter(suite.blocks()));
        Ok(format!("const PLAYGROUND = {{ ...{bundle}, blocks: {blocks} }};\n"))
    }

    /// What a tool prints. Its progress and its complaints go straight to the user.
    fn run(&self, tool: &str, arguments: &[&str]) -> Result<String, Failure> {
        let mut command = Command::new(tool);
        let output =
            command.args(arguments).current_dir(self.root).stderr(Stdio::inherit()).output();
        let output = output.map_err(|error| {
            Failure::bad_input(format!("--playground needs Rust, and cannot run {tool}: {error}"))
        })?;
        if !output.status.success() {
            return Err(Failure::bad_input(format!("{tool} could not build the playground")));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}
