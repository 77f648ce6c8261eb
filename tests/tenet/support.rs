//! What tests of every topic need.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{fmt, fs};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestCaseResult, TestRunner};
use spec_runner::Suite;
use tempfile::TempDir;

/// The checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The checkout's suite.
pub fn suite() -> &'static Suite {
    static SUITE: LazyLock<Suite> = LazyLock::new(|| {
        Suite::load(root(), tenet::LANGUAGES).unwrap_or_else(|errors| panic!("{errors}"))
    });
    &SUITE
}

/// Tries a property on some inputs, the same ones each time, and shrinks the first that fails.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, inputs: S, property: impl Fn(S::Value) -> TestCaseResult) {
    let rng_seed = RngSeed::Fixed(1);
    let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
    if let Err(error) = TestRunner::new(config).run(&inputs, property) {
        panic!("{error}");
    }
}

/// A temporary folder with these files.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// A finished command. It is shown as a terminal would show it, for snapshots.
pub struct Finished {
    line: String,
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl fmt::Display for Finished {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, status, stdout, stderr } = self;
        let status = status.map_or("a signal".to_owned(), |status| status.to_string());
        writeln!(f, "$ {line}\n{stderr}{stdout}[ends with {status}]")
    }
}

/// Runs `tenet` in a folder.
pub fn tenet(folder: &Path, arguments: &[&str]) -> Finished {
    run(folder, env!("CARGO_BIN_EXE_tenet"), arguments)
}

/// Runs a program in a folder.
pub fn run(folder: &Path, program: &str, arguments: &[&str]) -> Finished {
    finish(Command::new(program).args(arguments).current_dir(folder))
}

/// Runs a command to its end.
pub fn finish(command: &mut Command) -> Finished {
    let output = command.stdin(Stdio::null()).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let name = Path::new(command.get_program()).file_stem().unwrap().display();
    let arguments: Vec<_> = command.get_args().map(|each| each.to_string_lossy()).collect();
    Finished {
        line: format!("{name} {}", arguments.join(" ")),
        status: output.status.code(),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

/// Shows some files, and then runs of `tenet` in a folder that has them.
pub fn session(files: &[(&str, &str)], runs: &[&[&str]]) -> String {
    let folder = folder(files);
    let files = files.iter().map(|(name, text)| format!("--- {name}\n{}\n\n", text.trim_end()));
    files
        .chain(runs.iter().map(|arguments| format!("{}\n", tenet(folder.path(), arguments))))
        .collect()
}

/// Has OTP take some programs of Core Erlang, each with the outcome that it should give.
pub fn agrees_with_otp(cases: &[(spec_runner::Program, String)]) {
    let count = cases.len();
    let cases = cases.iter().enumerate().map(|(number, (program, outcome))| {
        serde_json::json!({
            "id": format!("random.p{number}"), "rules": [], "about": "Random.",
            "program": program.text, "input": program.input, "outcome": outcome,
        })
    });
    // JSON is YAML too.
    let vectors =
        serde_json::json!({ "format": 1, "language": "core", "cases": Vec::from_iter(cases) });
    let files =
        [("book/SUMMARY.md", "# Summary\n"), ("vectors/random/all.yaml", &format!("{vectors:#}"))];
    let report = tenet(folder(&files).path(), &["check", "--otp", "--suite", "."]);
    assert!(report.stdout.ends_with(" 0 skipped\n"), "{report}");

    // OTP's compiler breaks down on a few valid programs, and then it has no answer to compare.
    let failures: Vec<&str> = report.stdout.split("  FAIL ").skip(1).collect();
    let disagrees = |failure: &&str| {
        let answers = failure.split_once("expected:").map_or("", |(_, answers)| answers);
        let answers = answers.lines().map(|line| line.replace("actual:", "").trim().to_owned());
        let mut answers = answers.take_while(|line| !line.is_empty() && !line.ends_with("skipped"));
        let expected = answers.next();
        answers.any(|answer| Some(&answer) != expected.as_ref() && answer != "rejected by-compiler")
    };
    let disagreements: Vec<&str> = failures.iter().copied().filter(disagrees).collect();
    println!("{} of {count} programs have no answer or another", failures.len());
    assert!(disagreements.is_empty(), "{}", disagreements.concat());
    assert!(failures.len() <= count / 25, "{report}");
}
