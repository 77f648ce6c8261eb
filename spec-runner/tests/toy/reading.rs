use spec_runner::{Case, Export};

use crate::{CHAPTER, Toy, VECTORS, edits};

/// The cases, wherever their lines are.
fn cases(toy: &Toy) -> Vec<Case> {
    let mut cases = toy.load().unwrap().cases().to_vec();
    cases.iter_mut().for_each(|case| case.origin.line = 0);
    cases
}

#[test]
fn cases_know_their_lines() {
    let suite = Toy::new().load().unwrap();
    let origins: Vec<_> = suite.cases().iter().map(|case| case.origin.to_string()).collect();
    assert_eq!(origins, ["book/toy/tallies.md:18", "vectors/edges.yaml:4", "vectors/edges.yaml:9"]);
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let clean = cases(&Toy::new());
    for (file, text) in [("vectors/edges.yaml", VECTORS), ("book/toy/tallies.md", CHAPTER)] {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(cases(&Toy::new().with(file, windows)), clean);
        assert_eq!(cases(&Toy::new().with(file, utf16)), clean);
        assert_eq!(cases(&Toy::new().with(file, text.replace('\n', "\r"))), clean);
    }
    let restyled = "---\n# id: edges.one\nlanguage: toy\nformat: 1\ncases:\n\
        - &first {id: edges.one, rules: [], about: One mark stays., program: I, outcome: ' o dd'}\n\
        - <<: *first  # the same rules\n  id: edges.letter\n  about: >\n    Only marks\n    count.\n  \
          program: <b>\n  outcome: rejected   syntax\n";
    assert_eq!(cases(&Toy::new().with("vectors/edges.yaml", restyled)), clean);
}

#[test]
fn a_plain_scalar_is_read_as_it_is_spelt() {
    for spelling in ["1.0", "1.50", "1e3", "0x10", "010", "1_000", "no", "true", "null"] {
        let toy = Toy::edited("outcome: odd", &format!("outcome: {spelling}"));
        assert!(cases(&toy)[0].expected.allows(spelling), "{spelling}");
    }
}

#[test]
fn no_mistake_loses_a_case() {
    insta::assert_snapshot!(edits(&[
        ("```example toy", "```exmaple toy"),
        ("```example toy pairs.five", "```"),
        ("```example toy pairs.five", "```example pairs.five"),
        ("```example toy", "```example tally"),
        ("```example toy", "``example toy"),
        ("```example toy", "    ```example toy"),
        ("```example toy", "<div>\n```example toy"),
        ("See [", "```text\nSee ["),
        ("pairs.five", "Pairs.Five"),
        ("id: edges.one", "id: pairs.five"),
        ("- [Tallies](toy/tallies.md)\n", ""),
        ("appendix.md", "appendices.md"),
        ("format: 1", "format: 2"),
        ("cases:", "case:"),
        ("outcome: odd", "outcom: odd"),
        ("outcome: odd", "outcome: odd\noutcome: even"),
        ("outcome: odd", "outcome: odd\noutcomes: [odd]"),
        ("outcome: odd", "outcome: odd\ninput: {x: 1, x: 2}"),
        ("outcome: odd", "between: [2, 1]"),
        ("    about: One mark stays.\n", ""),
    ]));
}

#[test]
fn a_term_that_yaml_takes_for_something_else_is_refused_with_the_cure() {
    insta::assert_snapshot!(edits(&[
        ("outcome: \"odd\"", "outcome: {ok,1}"),
        ("outcome: \"odd\"", "outcome: [1,2]"),
        ("outcome: \"odd\"", "outcome: #{a => 1}"),
        ("outcome: \"odd\"", "outcome: exception error: badarg"),
    ]));
}

#[test]
fn a_stray_file_among_the_vectors_is_an_error() {
    let report = Toy::new().with("vectors/more.yaml.txt", VECTORS).report();
    assert_eq!(report, "vectors/more.yaml.txt:1: the name of a vector file ends in `.yaml`\n");
}

#[test]
fn exported_cases_read_back() {
    let differs = "differs: [{peer: a, because: b}, {peer: c, outcome: d, because: e}]";
    let cases = cases(&Toy::edited("outcome: odd", &format!("between: [0.5, 1]\n{differs}")));
    assert_eq!(Export::from_json(&Export::new(&cases).json()).unwrap().cases, cases);
}
