//! Books that do not load.

use super::*;

fn errors(chapter: &str) -> String {
    RuleBook::new(blocks(chapter)).err().expect(chapter).iter().join("\n")
}

#[test]
fn mistakes_are_located() {
    let report = [
        ("rule toy.a", "⟨K, e⟩ → ⟨K, e"),
        ("rule toy.a", ""),
        ("rule toy.a", "⟨K, e⟩ → ⟨K, z⟩"),
        ("rule toy.a", "⟨K, e⟩ → ⟨K, Nun(1)⟩"),
        ("rule toy.a", "⟨K, Div(e)⟩ → ⟨K, e⟩"),
        ("rule toy.a", "⟨K, e⟩ → ⟨K, subst(e)⟩"),
        ("rule toy.a", "⟨K, e⟩ → ⟨K, e'⟩"),
        ("rule toy.a", "⟨K, e⟩ → ⟨K, _⟩"),
        ("rule toy.a", "⟨K, e⟩ → ⟨K, e⟩\nif member(x, K)"),
        ("rule toy.a", "⟨K, Make(e...)⟩ → ⟨K, e⟩"),
        ("rule toy.a", "⟨K, e⟩ → ⟨K, Make(e...)⟩"),
        ("rule toy.a", "⟨K, [⟨e, [e...]⟩...]⟩ → ⟨K, K⟩"),
        ("rule toy.a", "⟨K, e⟩ -> ⟨K, e⟩"),
        ("rule toy.a", "Γ ⊢ Num(99999999999999999999)"),
        ("rule toy.return", "Γ ⊢ e"),
        ("rule toy", "Γ ⊢ e"),
        ("syntax toy", "sort Other v"),
        ("syntax toy", "sort Value\n  | Num(n) `#$n`"),
        ("syntax toy", "sort Value\n  | Nil"),
        ("syntax toy", "sort Value\n  | Neg(n) `-$m`"),
        ("syntax toy", "sort Value\n  | Neg(n) `-$n"),
        ("syntax toy", "srot Value"),
        ("syntax toy", "helper double(n)"),
        ("syntax toy", "relation again: e ⊢ e"),
        ("syntax toy", "inverse subst unsubst"),
        ("function toy twice", "twice(n) = plus(n, n)"),
        ("function toy twice", "double(n) = plus(n, n)"),
        ("function toy twice", "example plus(1, 1) = 2"),
        ("function toy quotient", "quotient(n, 1) = n"),
    ]
    .map(|(info, text)| {
        let block = format!("```{info}\n{text}\n```\n");
        format!("{block}{}", errors(&format!("{}{block}", frames::CHAPTER)))
    });
    insta::assert_snapshot!(report.join("\n\n"));
}

#[test]
fn a_reversible_rule_must_not_forget() {
    let chapter = "```syntax t\nsort Any a b\nrelation r: a ⇌ b reversible\n```\n```rule t.first\n⟨a, b⟩ ⇌ a\n```";
    let expected =
        "toy.md:6: `b` is used here, but nothing has bound it when the rule is read backward";
    assert_eq!(errors(chapter).lines().next(), Some(expected));
}

#[test]
fn nesting_is_limited() {
    let term = format!("{}e{}", "[".repeat(5_000), "]".repeat(5_000));
    let message = errors(&format!("{}```rule toy.deep\nΓ ⊢ {term}\n```", frames::CHAPTER));
    assert!(message.contains("terms nest at most 64 deep"));
}

#[test]
fn no_truncation_of_a_block_panics() {
    let whole = blocks(frames::CHAPTER);
    let refused = whole.iter().enumerate().flat_map(|(place, block)| {
        let whole = &whole;
        block.text.char_indices().step_by(7).filter(move |&(end, _)| {
            let mut cut = whole.clone();
            cut[place].text.truncate(end);
            RuleBook::new(cut).is_err()
        })
    });
    assert!(refused.count() > 100);
}

#[test]
fn line_endings_make_no_difference() {
    let crlf = |block: Block| Block { text: block.text.replace('\n', "\r\n"), ..block };
    let book = RuleBook::new(blocks(frames::CHAPTER).into_iter().map(crlf)).unwrap();
    assert_eq!(failing_examples(&book), "");
}
