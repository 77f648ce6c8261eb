//! `tenet check --with` and `--otp`. The misbehaving adapters are shell scripts.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::support::{Finished, folder, run, tenet};

const HANDSHAKE: &str =
    r#"read hello; echo '{"protocol": 1, "name": "sh", "languages": {"core": []}}'"#;

/// A suite of three cases whose outcome is `1`, and an adapter that does this on `'first'`.
fn suite(on_first: &str) -> TempDir {
    let case = |id, program| {
        format!("- {{id: {id}, rules: [], about: x, program: \"{program}\", outcome: '1'}}\n")
    };
    let cases =
        [case("a.first", "do 'first' 1"), case("a.second", "1"), case("a.map", "do ~{}~ 1")];
    let adapter = format!(
        r#"{HANDSHAKE}
        while read -r line; do
            echo "$line" >> requests
            case $line in *first*) {on_first};; esac
            id=${{line#*\"id\":}}
            echo "{{\"id\": ${{id%%,*}}, \"outcome\": \" 1\"}}"
        done"#
    );
    let vectors = format!("format: 1\nlanguage: core\ncases:\n{}", cases.concat());
    folder(&[("book/SUMMARY.md", ""), ("vectors/a.yaml", &vectors), ("adapter.sh", &adapter)])
}

fn check(suite: &TempDir, adapter: &str, options: &[&str]) -> Finished {
    tenet(suite.path(), &[&["check", "--suite", ".", "--with", adapter], options].concat())
}

/// Waits until the condition holds, which it must soon.
#[track_caller]
fn soon(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(20));
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Whether the process whose number is in the file `pid` has ended.
fn has_ended(suite: &TempDir) -> bool {
    let state = run(suite.path(), "sh", &["-c", "ps -o stat= -p $(cat pid)"]);
    assert_eq!(state.stderr, "");
    state.stdout.is_empty() || state.stdout.trim().starts_with('Z')
}

#[test]
fn an_adapter_gets_only_programs_and_only_those_it_has_the_features_for() {
    let suite = suite("true");
    let finished = check(&suite, "sh adapter.sh", &["a."]);
    assert_eq!(finished.stdout, "skipped 1: needs maps\n2 passed, 0 failed, 1 skipped\n");
    assert_eq!(finished.status, Some(0));
    fs::remove_file(suite.path().join("requests")).unwrap();
    check(&suite, "sh adapter.sh", &["second"]);
    let request = fs::read_to_string(suite.path().join("requests")).unwrap();
    let expected = serde_json::json!({"id": 1, "language": "core", "program": "1", "input": {}});
    assert_eq!(request.parse::<serde_json::Value>().unwrap(), expected);
}

#[test]
fn an_adapter_that_misbehaves_fails_that_case_and_is_restarted() {
    for (fault, told) in [
        ("exit 7", "ended without an answer (exit status: 7)"),
        ("sleep 60", "gave no answer in 2s"),
        ("echo rubbish", "rubbish"),
        (r"printf '\377\n'", "the protocol does not allow"),
        (r#"echo '{"id": 99, "outcome": "1"}'"#, "answered request 99"),
        ("yes", "the protocol does not allow"),
        ("cat /dev/zero", "a line of over 16 MiB"),
        ("exec >&-; sleep 60", "closed its standard output"),
    ] {
        let suite = suite(&format!("echo 'last words' >&2; {fault}"));
        let finished = check(&suite, "exec sh adapter.sh", &["--timeout", "2"]);
        assert!(finished.stdout.ends_with("1 passed, 1 failed, 1 skipped\n"), "{finished}");
        assert!(finished.stdout.contains(told), "{finished}");
        assert!(finished.stdout.contains("last words"), "{finished}");
        assert_eq!(finished.status, Some(1));
    }
}

#[test]
fn a_failed_handshake_stops_the_run() {
    let next_version = HANDSHAKE.replace("\"protocol\": 1", "\"protocol\": 2");
    for adapter in ["true", "cat", "no-such-program", "sleep 60", &next_version] {
        let finished = check(&suite("true"), adapter, &["--timeout", "1"]);
        assert!(finished.stderr.contains("handshake"), "{finished}");
        assert_eq!((finished.status, finished.stdout.as_str()), (Some(2), ""));
    }
}

#[test]
fn no_child_outlives_the_run() {
    let suite = suite("sleep 60 & echo $! > pid");
    assert_eq!(check(&suite, "sh adapter.sh", &[]).status, Some(0));
    soon(|| has_ended(&suite));
}

#[test]
fn no_child_outlives_an_interrupted_run() {
    let suite = suite("sleep 60 & echo $! > new; mv new pid; wait");
    let mut command = Command::new(env!("CARGO_BIN_EXE_tenet"));
    command.args(["check", "--suite", ".", "--timeout", "60", "--with", "sh adapter.sh"]);
    let mut running =
        command.current_dir(&suite).stderr(std::process::Stdio::null()).spawn().unwrap();
    soon(|| suite.path().join("pid").exists());
    assert!(!has_ended(&suite));
    run(suite.path(), "sh", &["-c", &format!("kill -INT {}", running.id())]);
    assert_eq!(running.wait().unwrap().code(), Some(3));
    soon(|| has_ended(&suite));
}

#[test]
fn known_failures_are_written_and_then_excused() {
    let suite = suite("exit");
    let writing = check(&suite, "sh adapter.sh", &["--write-known-failures", "known"]);
    // However its lines end, its first comment must not swallow the rest.
    let known = suite.path().join("known");
    fs::write(&known, fs::read_to_string(&known).unwrap().replace('\n', "\r")).unwrap();
    let reading = check(&suite, "sh adapter.sh", &["--known-failures", "known"]);
    assert_eq!((writing.status, reading.status), (Some(1), Some(0)));
}

#[test]
fn without_erl_the_user_is_told_how_to_get_it() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tenet"));
    let output = command.args(["check", "--otp"]).env("PATH", "").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("apt install erlang"));
    assert_eq!(output.status.code(), Some(2));
}
