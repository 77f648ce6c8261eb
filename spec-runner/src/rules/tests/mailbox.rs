use insta::assert_snapshot;

use super::*;

const CHAPTER: &str = include_str!("mailbox.md");

fn labelled(rule: &'static str, before: &str, label: &str, after: &str) -> Claim {
    let (before, label, after) = (tree(before), Some(tree(label)), tree(after));
    Claim::Step { rule, direction: Direction::Forward, before, label, after }
}

const RACE: &str = "[Proc(1, [Tell(3, 10)]), Proc(2, [Tell(3, 20)]), Proc(3, [Wait])]";

#[test]
fn either_sender_may_win_a_race() {
    let book = load(CHAPTER);
    for (label, after) in [
        ("Send(3, 10)", "[Proc(1, []), Proc(2, [Tell(3, 20)]), Proc(3, [])]"),
        ("Send(3, 20)", "[Proc(1, [Tell(3, 10)]), Proc(2, []), Proc(3, [])]"),
    ] {
        let fired = audit(&book, &[labelled("net.meet", RACE, label, after)]).unwrap();
        assert_eq!(fired, ["net.meet", "net.tell", "net.wait"].into());
    }
}

#[test]
fn a_fresh_name_comes_from_the_claim() {
    let claim =
        labelled("net.spawn", "[Proc(1, [Fork])]", "Spawn(7)", "[Proc(1, []), Proc(7, [])]");
    assert_eq!(audit(&load(CHAPTER), &[claim]).unwrap(), ["net.fork", "net.spawn"].into());
}

#[test]
fn a_rule_with_an_open_label_still_forbids_halting() {
    let book = load(CHAPTER);
    assert!(audit(&book, &[halt("net.local", Direction::Forward, "[]")]).is_ok());
    let message = refusal(&book, halt("net.local", Direction::Forward, "[Wait]"));
    assert!(message.starts_with("the machine stops, but net.wait applies"), "{message}");
}

#[test]
fn a_deadlock_is_a_halt() {
    let deadlock =
        halt("net.system", Direction::Forward, "[Proc(1, [Wait]), Proc(2, [Tell(9, 0)])]");
    assert_eq!(audit(&load(CHAPTER), &[deadlock]), Ok([].into()));
}

#[test]
fn refusals() {
    let book = load(CHAPTER);
    let claims = [
        labelled("net.spawn", "[Proc(1, [Fork])]", "Spawn(1)", "[Proc(1, []), Proc(1, [])]"),
        labelled("net.tell", "[Tell(3, 10)]", "Send(3, 11)", "[]"),
        step("net.tell", "[Tell(3, 10)]", "[]"),
        halt("net.system", Direction::Forward, RACE),
    ];
    assert_snapshot!(claims.into_iter().map(|claim| refusal(&book, claim)).join("\n\n"));
}

#[test]
fn the_choices_must_be_just_those_of_the_rules() {
    let steps = [
        ["Send(3, 10)", "[Proc(1, []), Proc(2, [Tell(3, 20)]), Proc(3, [])]"],
        ["Send(3, 20)", "[Proc(1, [Tell(3, 10)]), Proc(2, []), Proc(3, [])]"],
        ["Send(3, 30)", "[]"],
    ];
    let book = load(CHAPTER);
    let claim = |count: usize| {
        let steps = steps[..count].iter().map(|step| step.map(tree)).collect();
        audit(&book, &[Claim::Choices { relation: "net.system", configuration: tree(RACE), steps }])
    };
    assert!(claim(1).unwrap_err().to_string().starts_with("the machine lacks a step"));
    assert_eq!(claim(2).unwrap(), ["net.meet", "net.tell", "net.wait"].into());
    assert!(claim(3).is_err());
}
