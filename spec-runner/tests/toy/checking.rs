use std::collections::BTreeMap;

use spec_runner::libtest_mimic::{self, Arguments};
use spec_runner::{Answer, Implementation, KnownFailures, Profile, Program, Report};

use crate::{Toy, edits};

const EXAMPLE: &str =
    "rules: [toy.pair]\nabout: Two pairs go, by [`toy.pair`].\nprogram: IIIII\noutcome: odd";

#[test]
fn a_sound_suite_passes() {
    assert_eq!(Toy::new().report(), "3 passed, 0 failed, 0 skipped\n");
}

#[test]
fn book_cases_and_code_must_agree() {
    insta::assert_snapshot!(edits(&[
        ("outcome: odd", "outcome: even"),
        ("outcome: odd", "outcomes: [even, odd]"),
        ("program: \"I\"", "program: toss"),
        ("program: \"I\"", "program: panic"),
        ("Mark(Mark(n)) → n", "Mark(Mark(n)) → Mark(n)"),
        ("program: IIIII", "program: I"),
        ("rules: [toy.pair]", "rules: [toy.pairs]"),
        ("rules: [toy.pair]", "rules: []"),
        (EXAMPLE, "rules: []\nabout: None go.\nprogram: I\noutcome: odd"),
        ("// [toy.pair]", "// [toy.triple]"),
        ("[`edges.one`]", "[`edges.two`]"),
        ("(#pairs)", "(#pair)"),
        ("(#pairs)", "(../tallies.md)"),
        ("One mark stays.", "See [`toy.one`]."),
    ]));
}

#[test]
fn a_band_allows_the_numbers_inside_it() {
    let passes = |band: &str| {
        let case = format!("program: share\n    between: {band}");
        Toy::edited("program: \"I\"\n    outcome: \"odd\"", &case).report().contains(" 0 failed")
    };
    assert_eq!(["[0.8, 0.9]", "[0.85, 0.85]", "[0.86, 1]"].map(passes), [true, true, false]);
}

#[test]
fn a_long_case_is_observed_until_its_rules_have_fired() {
    let toy = Toy::edited("Mark(Mark(n)) → n", "Mark(Mark(Mark(Mark(n)))) → Mark(Mark(n))");
    assert!(toy.report().contains("FAIL pairs.five"));
    let chapter = std::fs::read_to_string(toy.0.path().join("book/toy/tallies.md")).unwrap();
    let chapter = chapter.replace("outcome: odd", "outcome: odd\ncheck: outcome");
    assert!(toy.with("book/toy/tallies.md", chapter).report().contains(" 0 failed"));
}

#[test]
fn a_mutant_survives_only_where_no_case_fires_its_rule() {
    assert_eq!(Toy::new().load().unwrap().surviving_mutants(), []);
    let idle = Toy::edited(EXAMPLE, "rules: []\nabout: None go.\nprogram: I\noutcome: odd");
    assert_ne!(idle.load().unwrap().surviving_mutants(), []);
}

/// Release 2 of an implementation that has no optional feature and one answer.
struct Always(Answer);

impl Implementation for Always {
    fn profile(&self) -> Profile {
        let languages = BTreeMap::from([("toy".into(), [].into())]);
        Profile { name: "always".into(), release: "2".into(), languages }
    }

    fn run(&self, _: &str, _: &Program) -> Answer {
        self.0.clone()
    }
}

fn against(toy: &Toy, answer: Answer) -> Report {
    let suite = toy.load().unwrap();
    suite.check_with(&Vec::from_iter(suite.cases()), &Always(answer))
}

fn odd() -> Answer {
    Answer::Outcome("o d d".into())
}

#[test]
fn another_implementation_needs_only_one_of_the_outcomes_but_no_other() {
    let toy = Toy::edited("outcome: \"rejected syntax\"", "outcomes: [odd, even]");
    let summary = |outcomes: &[&str]| {
        against(&toy, Answer::Outcomes(outcomes.iter().map(|&it| it.into()).collect())).summary()
    };
    assert_eq!(summary(&["odd"]), "2 passed, 0 failed, 1 skipped");
    assert_eq!(summary(&["odd", "even"]), "1 passed, 1 failed, 1 skipped");
    assert_eq!(summary(&[]), "0 passed, 2 failed, 1 skipped");
}

#[test]
fn a_recorded_difference_replaces_the_outcome_for_that_peer_and_release() {
    let summary = |records: &str| {
        let differs = format!("\"rejected syntax\"\n    differs: [{records}]");
        against(&Toy::edited("\"rejected syntax\"", &differs), odd()).summary()
    };
    let (passes, fails) = ("2 passed, 0 failed, 1 skipped", "1 passed, 1 failed, 1 skipped");
    assert_eq!(summary("{peer: always, outcome: odd, because: x}"), passes);
    assert_eq!(summary("{peer: always, outcome: even, because: x}"), fails);
    assert_eq!(summary("{peer: never, outcome: odd, because: x}"), fails);
    assert_eq!(summary("{peer: always, releases: [1], outcome: odd, because: x}"), fails);
    let both =
        "{peer: always, because: x}, {peer: always, releases: [2], outcome: odd, because: x}";
    assert_eq!(summary(both), passes);
    assert_eq!(summary("{peer: always, because: x}"), "1 passed, 0 failed, 2 skipped");
}

#[test]
fn a_run_in_which_nothing_passed_is_no_success() {
    assert!(!against(&Toy::new(), Answer::Skipped("not today".into())).is_success());
}

#[test]
fn known_failures_are_excused_until_they_pass() {
    let toy = Toy::new();
    let suite = toy.load().unwrap();
    let mut report = against(&toy, odd());
    report.excuse(&KnownFailures::parse(&report.known_failures(), suite.cases()).unwrap());
    assert_eq!(report.summary(), "1 passed, 0 failed, 2 skipped");

    let mut report = against(&toy, odd());
    report.excuse(&KnownFailures::parse("edges.one # old\nedges.letter", suite.cases()).unwrap());
    assert!(report.to_string().contains("FAIL edges.one"));
    assert_eq!(KnownFailures::parse("\nedges.two", suite.cases()).unwrap_err().0, 2);
}

#[test]
fn what_an_implementation_writes_stays_text_in_every_report() {
    let hostile = "</failure>\"\u{1b}[2J\0\n9 passed, 0 failed, 0 skipped";
    let report = against(&Toy::new(), Answer::Error(hostile.into()));
    insta::assert_snapshot!(format!(
        "{hostile:?}\n\n{report}\n{}\n{}",
        report.junit(),
        report.json()
    ));
}

#[test]
fn cases_become_tests_named_by_their_ids() {
    let cases = Toy::new().load().unwrap().cases().to_vec();
    let trials = spec_runner::trials(cases, Always(Answer::Outcome("odd".into())));
    assert_eq!(trials[1].name(), "edges.one");
    let log = tempfile::NamedTempFile::new().unwrap();
    let arguments = Arguments { logfile: Some(log.path().display().to_string()), ..<_>::default() };
    let ran = libtest_mimic::run(&arguments, trials);
    assert_eq!((ran.num_passed, ran.num_failed, ran.num_ignored), (1, 1, 1));
}
