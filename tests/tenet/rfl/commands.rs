//! `tenet rfl`, as a user sees it.

use itertools::Itertools;

use crate::support::{folder, root, session, tenet};

const REVERSE: (&str, &str) =
    ("reverse.rfl", include_str!("../../../book/rfl/examples/reverse.rfl"));
const ZIP: (&str, &str) = ("zip.rfl", include_str!("../../../book/rfl/examples/zip.rfl"));
const TREE: (&str, &str) = ("tree.rfl", include_str!("../../../book/rfl/examples/tree.rfl"));

#[test]
fn running() {
    insta::assert_snapshot!(session(
        &[REVERSE, TREE, ("value.txt", "[1,\n -2]\n")],
        &[
            &["rfl", "run", "reverse.rfl", "reverse", "@value.txt", "--stats"],
            &["rfl", "run", "reverse.rfl", "move", "[] :: [A]", "--backward", "--direct"],
            &["rfl", "run", "reverse.rfl", "copy", "-1", "--allocator", "overlapping"],
            &["rfl", "run", "tree.rfl", "tree", "40", "--quiet", "--stats"],
            &["rfl", "run", "reverse.rfl", "revers", "[]"],
            &["rfl", "run", "reverse.rfl", "reverse", "[1, x]"],
        ]
    ));
}

#[test]
fn a_failure_is_told_in_the_terms_of_rfl() {
    let text = "half (x :: x) = x;\nfirst p = let [x] = half p in x;\n";
    insta::assert_snapshot!(session(
        &[("half.rfl", text)],
        &[
            &["rfl", "run", "half.rfl", "first", "1 :: 2"],
            &["rfl", "run", "half.rfl", "first", "1 :: 1"],
            &["rfl", "run", "half.rfl", "add", "[]", "--backward"],
        ]
    ));
}

#[test]
fn refusals() {
    let text = "f (x :: 1) = [x];\nf (2 :: y) = y :: 0;\ng (x :: y) = let z = h w in x :: z;\n";
    let files = [
        ("bad.rfl", text),
        ("syntax.rfl", "f x = x\ng y = y;"),
        ("guard.rfl", "f (x :: (y != x)) = x :: y;"),
    ];
    let runs = files.map(|(name, _)| ["rfl", "run", name, "f", "1 :: 2"]);
    insta::assert_snapshot!(session(&files, &runs.each_ref().map(|run| &run[..])));
}

#[test]
fn each_limit_names_its_option() {
    let grow = ("grow.rfl", "wrap x = [x];\nf 0 = let Never = loop wrap 0 in 0;\n");
    let nested = ("nested.rfl", "f (a :: b) = a :: b;\nf (x != (y != 0) :: (z != 0)) = [[[x]]];\n");
    let deep = ("deep.rfl", "f x = let y = f x in y;\n");
    insta::assert_snapshot!(session(
        &[ZIP, TREE, deep, grow, nested],
        &[
            &["rfl", "run", "deep.rfl", "f", "0", "--max-depth", "100"],
            &["rfl", "run", "deep.rfl", "f", "0", "--max-steps", "100", "--direct"],
            &["rfl", "run", "grow.rfl", "f", "0", "--nodes", "64"],
            &["rfl", "run", "tree.rfl", "tree", "40"],
            &["rfl", "compile", "nested.rfl", "--max-nesting", "2"],
            &["rfl", "compile", "nested.rfl", "--max-alternatives", "1"],
            &[
                "rfl",
                "run",
                "zip.rfl",
                "zip",
                "[1, 2] :: [3, 4]",
                "--allocator",
                "disjoint",
                "--nodes",
                "32"
            ],
        ]
    ));
}

#[test]
fn a_pattern_may_be_thousands_deep() {
    let [pattern, value] = ["x", "7"].map(|inside| "[".repeat(3000) + inside + &"]".repeat(3000));
    let folder = folder(&[("deep.rfl", &format!("f {pattern} = x;"))]);
    let run = tenet(folder.path(), &["rfl", "run", "deep.rfl", "f", "7", "--backward"]);
    assert_eq!(run.stdout.trim_end(), value, "{}", run.stderr);
}

#[test]
fn compiled_and_handwritten_subsequences_run_under_tenet_ril() {
    let examples = root().join("book/rfl/examples");
    let arguments = ["rfl", "compile", "subsequences.rfl", "subsequences", "[1, 2, 3, 4, 5]"];
    let compiled = folder(&[("compiled.ril", &tenet(&examples, &arguments).stdout)]);
    let by_hand =
        ["ril", "run", "subsequences.ril", "--heap", "chained", "--set", "n=5", "--memory"];
    let runs = [
        tenet(compiled.path(), &["ril", "run", "compiled.ril", "--memory"]),
        tenet(&examples, &by_hand),
    ];
    let [compiled, by_hand] = runs.map(|run| {
        assert_eq!(run.status, Some(0), "{run}");
        let words = run.stdout.lines().map(|line| line.split_once(" = ").unwrap());
        let words: std::collections::HashMap<_, u32> =
            words.map(|(it, word)| (it, word.parse().unwrap())).collect();
        let field = |node: u32, offset: u32| words[&*format!("M[{}]", node + offset)];
        let items = |list: u32| {
            let cells =
                std::iter::successors(Some(list), |&cell| (cell != 2).then(|| field(cell, 8)));
            cells.filter(|&cell| cell != 2).map(|cell| field(cell, 4)).collect_vec()
        };
        items(words["R"]).into_iter().map(items).collect_vec()
    });
    assert_eq!(compiled, by_hand);
    assert_eq!(compiled.iter().unique().count(), 32);
}
