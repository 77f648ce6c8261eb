//! Where modules come from: `--path`, and an OTP whose translations are cached.

use std::fs;
use std::path::Path;
use std::process::Command;

use insta::assert_snapshot;
use tempfile::TempDir;

use crate::support::{Finished, finish, folder, root, run};

/// A module whose `f/0` gives an atom.
fn module(name: &str, answer: &str) -> String {
    format!("module '{name}' ['f'/0] attributes [] 'f'/0 = fun () -> '{answer}' end\n")
}

/// Runs `tenet core` in a folder, which holds its cache and the only folder on its `PATH`, `bin`.
fn core(folder: &Path, arguments: &[&str]) -> Finished {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tenet"));
    command.arg("core").args(arguments).current_dir(folder).env_remove("ERL_LIBS");
    finish(command.env("PATH", folder.join("bin")).env("XDG_CACHE_HOME", folder.join("cache")))
}

const CALL: &str = "call 'm':'f'()";

#[test]
fn the_first_folder_on_the_path_that_has_a_module_gives_it() {
    let (a, b) = (module("m", "a"), module("m", "b"));
    let folder = folder(&[("none/.keep", ""), ("a/m.core", &a), ("b/m.core", &b)]);
    let found =
        core(folder.path(), &["eval", CALL, "--path", "none", "--path", "b", "--path", "a"]);
    assert_eq!(found.stdout, "b\n");
    let given = core(folder.path(), &["run", "a/m.core", "--call", "m:f()", "--path", "b"]);
    assert_eq!(given.stdout, "a\n");
}

#[test]
fn a_name_does_not_lead_out_of_the_path() {
    let folder = folder(&[("lib/.keep", ""), ("m.core", &module("../m", "outside"))]);
    let called = core(folder.path(), &["eval", "call '../m':'f'()", "--path", "lib"]);
    assert_eq!(called.stdout, "exception error: undef\n");
}

#[test]
fn what_cannot_be_loaded_says_why() {
    let other = module("other", "x");
    let folder = folder(&[("m.erl", ""), ("wrong/m.core", &other), ("broken/m.core", "module m")]);
    let runs = [
        &["eval", CALL][..],
        &["run", "m.erl"],
        &["run", "m.ex"],
        &["eval", CALL, "--path", "wrong"],
        &["eval", CALL, "--path", "broken"],
    ];
    let said = runs.map(|arguments| core(folder.path(), arguments).to_string()).join("\n");
    assert_snapshot!(said.replace('\\', "/"));
}

/// A stand-in for OTP. Its `.beam` and `.erl` files hold Core Erlang on their first line, and its
/// `escript` copies that and adds a line to the file `translations`.
#[cfg(unix)]
mod with_a_stand_in {
    use std::os::unix::fs::symlink;

    use super::*;

    const BEAM: &str = "lib/app-1.10/ebin/m.beam";

    fn installation() -> TempDir {
        let folder = folder(&[
            ("bin/erl", ""),
            ("releases/.keep", ""),
            ("lib/compiler-9.0/ebin/compile.beam", ""),
            ("lib/app-1.9/ebin/m.beam", &module("m", "old")),
            (BEAM, &module("m", "new")),
            ("translations", ""),
        ]);
        let executable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        fs::set_permissions(folder.path().join("bin/erl"), executable).unwrap();
        symlink(root().join("tests/tenet/escript.sh"), folder.path().join("bin/escript")).unwrap();
        folder
    }

    fn translations(folder: &Path) -> usize {
        fs::read_to_string(folder.join("translations")).unwrap().lines().count()
    }

    #[test]
    fn a_module_is_translated_again_only_when_it_or_the_compiler_changes() {
        let otp = installation();
        let call = || (core(otp.path(), &["eval", CALL]).stdout, translations(otp.path()));
        assert_eq!(call(), ("new\n".into(), 1));
        assert_eq!(call(), ("new\n".into(), 1));
        fs::write(otp.path().join(BEAM), module("m", "patched")).unwrap();
        assert_eq!(call(), ("patched\n".into(), 2));
        let lib = otp.path().join("lib");
        fs::rename(lib.join("compiler-9.0"), lib.join("compiler-9.1")).unwrap();
        assert_eq!(call(), ("patched\n".into(), 3));
    }

    #[test]
    fn a_source_with_a_header_is_not_cached() {
        let otp = installation();
        for (rest, expected) in [("", 1), ("-include(\"m.hrl\").", 3)] {
            fs::write(otp.path().join("m.erl"), module("m", "source") + rest).unwrap();
            for _ in 0..2 {
                assert_eq!(core(otp.path(), &["run", "m.erl", "--call", "f()"]).stdout, "source\n");
            }
            assert_eq!(translations(otp.path()), expected);
        }
    }

    #[test]
    fn a_damaged_entry_is_made_again() {
        let otp = installation();
        core(otp.path(), &["eval", CALL]);
        let entry =
            fs::read_dir(otp.path().join("cache/tenet")).unwrap().next().unwrap().unwrap().path();
        let sound = fs::read_to_string(&entry).unwrap();
        for damaged in [&sound.replace("new", "bad"), &sound[..80], ""] {
            fs::write(&entry, damaged).unwrap();
            assert_eq!(core(otp.path(), &["eval", CALL]).stdout, "new\n");
            assert_eq!(fs::read_to_string(&entry).unwrap(), sound);
        }
    }

    #[test]
    fn runs_at_once_share_a_cache() {
        let otp = installation();
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| assert_eq!(core(otp.path(), &["eval", CALL]).stdout, "new\n"));
            }
        });
        assert_eq!(fs::read_dir(otp.path().join("cache/tenet")).unwrap().count(), 1);
    }

    #[test]
    fn a_cache_that_cannot_be_written_only_warns() {
        let otp = installation();
        fs::write(otp.path().join("cache"), "a file, not a folder").unwrap();
        let called = core(otp.path(), &["eval", CALL]);
        assert_eq!((called.stdout.as_str(), called.status), ("new\n", Some(0)));
        assert!(called.stderr.starts_with("warning: cannot cache in"));
    }

    #[test]
    fn a_module_that_otp_lacks_is_undefined() {
        let called = core(installation().path(), &["eval", "call 'absent':'f'()"]);
        assert_eq!(called.stdout, "exception error: undef\n");
    }
}

#[test]
#[ignore = "needs OTP"]
fn what_otp_cannot_translate_says_why() {
    let folder = folder(&[
        ("bad.erl", "-module(bad).\n-export([f/0]).\nf() -> X.\n"),
        ("bare.erl", "-module(bare).\n"),
        ("text.beam", "not a beam"),
    ]);
    assert_eq!(run(folder.path(), "erlc", &["bare.erl"]).status, Some(0));
    for (file, why) in [
        ("bad.erl", "bad.erl:3:8: variable 'X' is unbound"),
        ("bare.beam", "compile it with +debug_info"),
        ("text.beam", "not a sound .beam file"),
    ] {
        let refused = crate::support::tenet(folder.path(), &["core", "lint", file]);
        assert!(refused.status == Some(2) && refused.stderr.contains(why), "{refused}");
    }
}
