use insta::assert_snapshot;

use super::*;

const CHAPTER: &str = include_str!("undo.md");
const ADD: &str = r#"Add("a", "b")"#;
const FIBONACCI: &str = r#"[Add("a", "b"), Add("b", "a")]"#;

fn state(behind: &str, ahead: &str, (a, b): (i64, i64)) -> String {
    format!(r#"⟨[{behind}], [{ahead}], [Cell("a", {a}), Cell("b", {b})]⟩"#)
}

fn backward(before: &str, after: &str) -> Claim {
    let (before, after) = (tree(before), tree(after));
    Claim::Step { rule: "undo.step", direction: Direction::Backward, before, label: None, after }
}

fn both_ways(instruction: &str, from: (i64, i64), to: (i64, i64)) -> [Claim; 4] {
    let (start, end) = (state("", instruction, from), state(instruction, "", to));
    [
        step("undo.step", &start, &end),
        halt("undo.step", Direction::Forward, &end),
        backward(&end, &start),
        halt("undo.step", Direction::Backward, &start),
    ]
}

#[test]
fn every_rule_runs_both_ways() {
    let conditional = format!(r#"If("b", {ADD}, "a")"#);
    let runs = [
        both_ways(ADD, (1, 2), (3, 2)),
        both_ways(&format!("Call({FIBONACCI})"), (1, 2), (3, 5)),
        both_ways(&format!("Uncall({FIBONACCI})"), (3, 5), (1, 2)),
        both_ways(&conditional, (1, 2), (3, 2)),
        both_ways(&conditional, (0, 0), (0, 0)),
    ];
    // The condition at the far end disagrees with the branch taken.
    let faults = [
        halt("undo.step", Direction::Forward, &state("", &conditional, (-2, 2))),
        halt("undo.step", Direction::Forward, &state("", &conditional, (1, 0))),
        halt("undo.step", Direction::Backward, &state(&conditional, "", (0, 2))),
    ];
    let second =
        step("undo.step", &state(ADD, ADD, (3, 2)), &state(&[ADD, ADD].join(", "), "", (5, 2)));
    let claims = runs.into_iter().flatten().chain(faults).chain([second]).collect_vec();
    assert_pins_down(&load(CHAPTER), &claims);
}

#[test]
fn refusals() {
    let book = load(CHAPTER);
    let claims = [
        backward(&state(ADD, "", (3, 2)), &state("", ADD, (5, 2))),
        halt("undo.step", Direction::Backward, &state(ADD, "", (3, 2))),
    ];
    assert_snapshot!(claims.into_iter().map(|claim| refusal(&book, claim)).join("\n\n"));
}

#[test]
fn two_ways_back_are_refused() {
    let book =
        load(&CHAPTER.replace("if value(σ, y) = 0\n", "").replace("if value(σ', y) ≠ 0\n", ""));
    let conditional = format!(r#"If("a", {ADD}, "b")"#);
    let claim = backward(&state(&conditional, "", (0, 2)), &state("", &conditional, (0, 2)));
    assert!(refusal(&book, claim).contains("not deterministic"));
}

#[test]
fn a_false_inverse_is_not_believed() {
    let false_inverse =
        "```function undo wrong\nwrong(⟨σ, n⟩, _) = ⟨σ, 1⟩\nexample wrong(⟨[], 0⟩, 0)\n```";
    let book = load(
        &(CHAPTER.replace("inverse exchange exchange", "inverse exchange wrong") + false_inverse),
    );
    let claim = backward(&state(ADD, "", (3, 2)), &state("", ADD, (1, 2)));
    assert!(refusal(&book, claim).contains("does not hold"));
}
