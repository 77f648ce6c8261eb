//! The corners of the notation, as examples that must hold.

use super::*;

const SYNTAX: &str = "```syntax t
sort Any a b
sort Integer n
  | number
sort Thing t
  | Box(a...)   `box $a`
```
";

fn failures(function: &str) -> String {
    failing_examples(&load(&format!("{SYNTAX}```function t f\n{function}\n```")))
}

#[test]
fn examples_hold() {
    for function in [
        // A repeated metavariable demands equality, and sorts are checked.
        "f(n, n) = n\nexample f(1, 1) = 1\nexample not f(1, 2)\nexample not f([], [])",
        "f([a...], [a...]) = True\nexample f([1, 2], [1, 2])\nexample not f([1, 2], [1])",
        "f([a..., a...]) = [a...]\nexample f([1, 2, 1, 2]) = [1, 2]\nexample not f([1, 2])",
        // Ellipses nest, and the innermost go through a sequence.
        "f([Box(a, b...)...]) = [[b..., a]...]\nexample f([Box(1, 2, 3), Box(4)]) = [[2, 3, 1], [4]]",
        "f(a...) = [⟨a, [a...]⟩...]\nexample f(1, 2) = [⟨1, [1, 2]⟩, ⟨2, [1, 2]⟩]\nexample f() = []",
        "f([a...], [b...]) = [⟨a, b⟩...]\nexample not f([1], [])",
        "f([[a...]...]) = append([a...]...)\nexample f([[1], [], [2, 3]]) = [1, 2, 3]",
        // A later premise or pattern makes an earlier match try again.
        "f([_..., n, _...]) = n\n  if 2 < n\nexample f([1, 2, 3, 4]) = 3",
        "f([_..., a, _...], [_..., a, _...]) = a\nexample f([1, 2], [3, 2]) = 2",
        // A repeated premise binds sequences.
        "f([n...]) = [n'...]\n  if (plus(n, 1) = n')...\nexample f([1, 2]) = [2, 3]\nexample f([]) = []",
        "f([n...]) = True\n  if not n < 0...\nexample f([0, 1])\nexample not f([0, -1])",
        // A negation has names of its own, but waits for those of other premises.
        "f(a) = True\n  if a ≠ Box(b, b)\nexample f(Box(1, 2))\nexample not f(Box(1, 1))",
        "f(a) = True\n  if a ≠ b\n  if b = 1\nexample f(2)\nexample not f(1)",
        // The first equation that applies decides, even if its result is undefined.
        "f(a) = plus(a, 1)\nf(_) = 0\nexample not f([])",
        "f(plus(n, 1)) = n\nexample f(3) = 2\nexample not plus(9223372036854775807, 1)",
        "f(a) = fill(Box(1, [□]), a)\nexample f(2) = Box(1, [2])\nexample not fill(Box(), 1)",
        "f(a :: b) = (a :: b) :: b\nexample f([1, 2]) = [[1, 2], 2]\nexample not f([])",
    ] {
        assert_eq!(failures(function), "", "{function}");
    }
}

#[test]
fn examples_fail() {
    let functions = [
        "f(n) = Box(n)\nexample f(1) = Box(2)\nexample f([])\nexample not f(1)",
        "f(a) = f(Box(a))\nexample f(1)",
        "f(a) = f(append(a, a))\nexample not f([1])",
        "f(0) = 0\nf(n) = plus(f(minus(n, 1)), f(minus(n, 1)))\nexample f(60)",
    ];
    let report = functions.map(|function| format!("{function}\n---\n{}", failures(function)));
    insta::assert_snapshot!(report.join("\n\n"));
}

#[test]
fn a_rule_that_rests_on_itself_is_a_fault_not_a_rejection() {
    let rules = "```syntax t\nrelation good: ⊢ a\n```\n```rule t.loop\n⊢ a\nif ⊢ a\n```";
    let claim = Claim::Judgement { relation: "t.good", terms: vec![Tree::Hole], holds: false };
    assert!(refusal(&load(&format!("{SYNTAX}{rules}")), claim).contains("may never end"));
}
