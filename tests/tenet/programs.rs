//! Erlang programs, as `erlc` compiles them, give on Tenet what they give on OTP.

use std::fs;

use rayon::prelude::*;

use crate::support::{folder, root, run, tenet};

#[test]
#[ignore = "needs OTP"]
fn programs_give_what_they_give_on_otp() {
    let files =
        fs::read_dir(root().join("tests/programs")).unwrap().map(|file| file.unwrap().path());
    let files: Vec<_> =
        files.filter(|file| file.extension().is_some_and(|it| it == "erl")).collect();
    assert!(files.len() >= 20);

    let built = folder(&[("plain/.keep", ""), ("optimised/.keep", "")]);
    let sources = files.iter().map(|file| file.to_str().unwrap());
    for options in
        [&[][..], &["+to_core", "-o", "optimised"], &["+to_core", "+no_copt", "-o", "plain"]]
    {
        let arguments: Vec<_> = options.iter().copied().chain(sources.clone()).collect();
        let compiled = run(built.path(), "erlc", &arguments);
        assert_eq!(compiled.status, Some(0), "{compiled}");
    }

    let differences: Vec<String> = (files.par_iter())
        .flat_map_iter(|file| {
            let name = file.file_stem().unwrap().display();
            let print = format!(
                "io:setopts([{{encoding, unicode}}]), io:format(\"~ktw~n\", [{name}:main()]), halt()."
            );
            let otp = run(built.path(), "erl", &["-noshell", "-eval", &print]);
            assert_eq!(otp.status, Some(0), "{otp}");
            let runs = ["optimised", "plain"]
                .map(|kind| tenet(built.path(), &["core", "run", &format!("{kind}/{name}.core")]));
            let different = runs.into_iter().map(move |ours| (ours.stdout != otp.stdout).then(|| format!("{otp}{ours}")));
            different.flatten()
        })
        .collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
#[ignore = "needs Elixir"]
fn elixirs_library_gives_what_it_gives_on_otp() {
    let built = folder(&[]);
    let source = root().join("tests/programs/uses_elixir.ex");
    let compiled = run(built.path(), "elixirc", &[source.to_str().unwrap()]);
    assert_eq!(compiled.status, Some(0), "{compiled}");
    let otp = run(built.path(), "elixir", &["-e", r#":io.format("~ktw~n", [UsesElixir.main()])"#]);
    let ours = tenet(built.path(), &["core", "run", "Elixir.UsesElixir.beam", "--path", "."]);
    assert!(ours.status == Some(0) && ours.stdout == otp.stdout, "{otp}{ours}");
}
