use insta::assert_snapshot;

use super::*;
use crate::rules::trees::{children, head};

pub const CHAPTER: &str = include_str!("frames.md");

fn is_value(e: &Tree) -> bool {
    matches!(head(e), "Num" | "Row")
}

fn substitute(e: &Tree, x: &Tree, v: &Tree) -> Tree {
    match e.as_node() {
        Some(("Var", [y])) if y == x => v.clone(),
        Some(("Let", [xs, bound, body])) if children(xs).contains(x) => {
            Tree::node("Let", [xs.clone(), substitute(bound, x, v), body.clone()])
        }
        Some((name, parts)) => Tree::node(name, parts.iter().map(|e| substitute(e, x, v))),
        None => e.clone(),
    }
}

/// A machine for the language, written without the rules. The top of `stack` is its last item.
fn advance(stack: &mut Vec<Tree>, e: &Tree) -> Option<(&'static str, Tree)> {
    let with = |node: &Tree, place: usize, part: &Tree| {
        let mut parts = children(node).to_vec();
        parts[place] = part.clone();
        Tree::node(head(node), parts)
    };
    match (e.as_node()?, stack.last().and_then(Tree::as_node)) {
        (("Let", [_, bound, _]), _) => {
            stack.push(with(e, 1, &Tree::Hole));
            Some(("toy.let.enter", bound.clone()))
        }
        (("Make", parts), _) => Some(match parts.iter().position(|part| !is_value(part)) {
            Some(place) => {
                stack.push(with(e, place, &Tree::Hole));
                ("toy.make.operand", parts[place].clone())
            }
            None => ("toy.make.done", Tree::node("Row", parts.to_vec())),
        }),
        (("Div", [a, b]), _) => match (children(a), children(b)) {
            ([Tree::Number(a @ 0..)], [Tree::Number(b)]) => {
                Some(("toy.divide", Tree::node("Num", [Tree::Number(a.checked_div(*b)?)])))
            }
            _ => None,
        },
        (("Row", vs), Some(("Let", [xs, _, body]))) if children(xs).len() == vs.len() => {
            let body =
                children(xs).iter().zip(vs).fold(body.clone(), |e, (x, v)| substitute(&e, x, v));
            stack.pop();
            Some(("toy.let.bind", body))
        }
        (_, Some(("Make", parts))) if is_value(e) => {
            let place = parts.iter().position(|part| *part == Tree::Hole)?;
            Some(("toy.return", with(&stack.pop()?, place, e)))
        }
        _ => None,
    }
}

fn run(program: &str) -> Vec<Claim> {
    let state = |stack: &[Tree], e: &Tree| {
        Tree::tuple([Tree::list(stack.iter().rev().cloned()), e.clone()])
    };
    let (mut stack, mut e, mut claims) = (Vec::new(), tree(program), Vec::new());
    let direction = Direction::Forward;
    loop {
        let before = state(&stack, &e);
        let Some((rule, next)) = advance(&mut stack, &e) else {
            claims.push(Claim::Halt { relation: "toy.step", direction, configuration: before });
            return claims;
        };
        e = next;
        claims.push(Claim::Step { rule, direction, before, label: None, after: state(&stack, &e) });
    }
}

fn scoped(program: &str, holds: bool) -> Claim {
    Claim::Judgement { relation: "toy.scope", terms: vec![tree("[]"), tree(program)], holds }
}

const TOO_MANY_VALUES: &str = r#"Let(["X", "Y"], Make(Num(1), Div(Num(6), Num(3)), Make()),
    Var("X"))"#;
const NESTED: &str = r#"Let(["X", "Y"], Make(Num(8), Div(Num(6), Num(3))),
    Let(["X"], Make(Div(Var("X"), Var("Y"))), Make(Var("X"), Var("Y"))))"#;

#[test]
fn a_faithful_machine_pins_the_rules_down() {
    let programs = [NESTED, TOO_MANY_VALUES, "Div(Num(1), Num(0))", "Div(Num(-4), Num(2))"];
    let mut claims = programs.into_iter().flat_map(run).collect_vec();
    claims.extend([
        scoped(r#"Let(["X"], Num(1), Make(Var("X"), Num(2)))"#, true),
        scoped(r#"Let(["X"], Var("X"), Num(1))"#, false),
        scoped(r#"Let(["X", "X"], Num(1), Num(1))"#, false),
        scoped(r#"Let(["X"], Num(1), Make(Var("X"), Var("Y")))"#, false),
    ]);
    assert_pins_down(&load(CHAPTER), &claims);
}

#[test]
fn only_the_rules_of_a_successful_derivation_fire() {
    let book = load(CHAPTER);
    let claims = [
        scoped("Make(Num(1))", true),
        scoped(r#"Let(["X"], Num(1), Make(Var("X"), Var("Y")))"#, false),
    ];
    assert_eq!(audit(&book, &claims).unwrap(), ["toy.scope.make", "toy.scope.value"].into());
}

#[test]
fn an_edited_rule_is_refuted_at_its_step() {
    let book = load(&CHAPTER.replace("⟨K, subst(e, [Bind(x, v)...])⟩", "⟨K, e⟩"));
    assert_snapshot!(audit(&book, &run(NESTED)).unwrap_err());
}

#[test]
fn refusals() {
    let book = load(CHAPTER);
    let claims = [
        step("toy.make.done", "⟨[], Make(Num(1), Num(2))⟩", "⟨[], Row(Num(1), Num(3))⟩"),
        step("toy.make.done", "⟨[], Make(Make())⟩", "⟨[], Row(Make())⟩"),
        step("toy.divide", "⟨[], Div(Num(-4), Num(2))⟩", "⟨[], Num(-2)⟩"),
        step("toy.divide", "⟨[], Div(Num(4), Num(0))⟩", "⟨[], Num(0)⟩"),
        step("toy.multiply", "Num(1)", "Num(1)"),
        step("toy.scope.value", "[]", "Num(1)"),
        halt("toy.step", Direction::Forward, "⟨[], Make()⟩"),
        halt("toy.step", Direction::Backward, "⟨[], Make()⟩"),
        halt("step", Direction::Forward, "⟨[], Make()⟩"),
        scoped(r#"Let(["X"], Num(1), Make(Var("X"), Var("Y")))"#, true),
        scoped("Make(Num(1))", false),
    ];
    assert_snapshot!(claims.into_iter().map(|claim| refusal(&book, claim)).join("\n\n"));
}

#[test]
fn a_second_match_of_the_same_rule_breaks_determinism() {
    let book = load(
        &CHAPTER
            .replace("Make(v..., c, e...)", "Make(e1..., c, e...)")
            .replace("Make(v..., □", "Make(e1..., □"),
    );
    assert_snapshot!(audit(&book, &run("Make(Make(), Make(Num(1)))")).unwrap_err());
}

#[test]
fn another_rule_breaks_determinism() {
    let book = load(&format!("{CHAPTER}```rule toy.abort\n⟨K, Make()⟩ → ⟨[], Num(0)⟩\n```"));
    let message = audit(&book, &run("Make()")).unwrap_err().to_string();
    assert!(message.contains("not deterministic: toy.abort gives another"), "{message}");
}

#[test]
fn mutants() {
    let book = load(CHAPTER);
    let describe =
        |(id, _)| book.mutants(id).into_iter().map(move |m| format!("{id}: {}", m.description));
    assert_snapshot!(book.rules().flat_map(describe).join("\n"));
}

#[test]
fn typeset() {
    let book = load(CHAPTER);
    let chosen = [1, 3, 10, 13].map(|place| blocks(CHAPTER).swap_remove(place));
    let set = |block: &Block| format!("{}\n{}", block.text, book.typeset(block).unwrap());
    assert_snapshot!(chosen.iter().map(set).join("\n\n"));
}

#[test]
fn trees_are_shown_through_their_templates() {
    let book = load(CHAPTER);
    let show = |text| book.show("toy", &tree(text));
    assert_eq!(
        show(r#"⟨[Make(Num(1), □)], Let(["X", "Y"], Row(), Var("X"))⟩"#),
        "⟨[row(1; □)], let <X, Y> = nothing in X⟩"
    );
    assert_eq!(show(r#"Other("a", Div(Num(1)))"#), r#"Other("a", Div(1))"#);
    assert_eq!(book.show("toy", &Tree::node("Var", [Tree::text("a\nb")])), r"a\nb");
}

#[test]
fn deep_trees_are_shown_and_compared() {
    let nest = |n| (0..100_000).fold(Tree::Number(n), |inner, _| Tree::node("Row", [inner]));
    let state = |name, n| Tree::tuple([tree("[]"), Tree::node(name, [nest(n)])]);
    let (book, before, after) = (load(CHAPTER), state("Make", 1), state("Row", 2));
    assert_eq!(book.show("toy", &after).len(), "⟨[], 2⟩".len() + 2 * 100_001);
    let direction = Direction::Forward;
    let claim = Claim::Step { rule: "toy.make.done", direction, before, label: None, after };
    let message = audit(&book, std::slice::from_ref(&claim)).unwrap_err().to_string();
    assert!(message.contains("the rule has   1\n  the machine    2"), "{message}");
    // Only the engine is on trial here, not the derived `Drop`.
    std::mem::forget(claim);
}

#[test]
fn typeset_text_stays_text() {
    let chapter = format!("{CHAPTER}```rule toy.markup\nΓ ⊢ Var(\"<b>&\")\n```");
    let html = load(&chapter).typeset(&blocks(&chapter).pop().unwrap()).unwrap();
    assert!(html.contains("&lt;b&gt;&amp;") && !html.contains("<b>"), "{html}");
}
