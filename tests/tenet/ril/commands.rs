//! `tenet ril`, as a user sees it.

use crate::support::session;

const SUM: &str = "\
begin main
  again <-- i != 0
  i += 1
  call step
  i < n --> again
end main
begin step
  M[p] += i
end step
";

#[test]
fn running_and_inverting() {
    insta::assert_snapshot!(session(
        &[("sum.ril", SUM)],
        &[
            &["ril", "run", "sum.ril", "--set", "n=3", "--set", "p=0x10", "--memory", "--stats"],
            &[
                "ril",
                "run",
                "sum.ril",
                "--set",
                "n=3",
                "--set",
                "i=3",
                "--set",
                "M[0]=6",
                "--backward",
                "--memory"
            ],
            &["ril", "run", "sum.ril", "--set", "n=1", "--set", "i=1", "--backward", "--trace"],
            &["ril", "invert", "sum.ril"],
            &["ril", "run", "sum.ril", "--set", "m=3"],
        ]
    ));
}

#[test]
fn a_fault_names_its_line_direction_values_and_calls() {
    let text = "begin main\n  uncall outer\nend main\nbegin outer\n  call inner\nend outer\n\
                begin inner\n  M[p] < y --> skipped\n  x += 1\n  skipped <-- x == 0\nend inner\n";
    insta::assert_snapshot!(session(
        &[("fault.ril", text), ("read.ril", "begin main read x end main")],
        &[&["ril", "run", "fault.ril", "--set", "p=8"], &["ril", "run", "read.ril"],]
    ));
}

#[test]
fn bad_programs_are_refused_at_their_places() {
    let files = [
        ("flaws.ril", "begin main\n  x += M[x]\n  call nothing\n  x == 0 --> away\nend main\n"),
        ("syntax.ril", "begin main\n  x += y +\nend main\n"),
        ("library.ril", "begin f\n  timer; timer\nend f\n"),
    ];
    let runs = files.map(|(name, _)| ["ril", "run", name]);
    insta::assert_snapshot!(session(&files, &runs.each_ref().map(|run| &run[..])));
}

#[test]
fn each_limit_names_its_option() {
    let files = [
        ("deep.ril", "begin main call main end main"),
        (
            "wide.ril",
            "begin main\n  l <-- p != 0\n  p += 4096\n  M[p] += 1\n  p != 0 --> l\nend main",
        ),
    ];
    insta::assert_snapshot!(session(
        &files,
        &[
            &["ril", "run", "deep.ril", "--max-depth", "1000"],
            &["ril", "run", "wide.ril", "--max-steps", "100"],
        ]
    ));
}
