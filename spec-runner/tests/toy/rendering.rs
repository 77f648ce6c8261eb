use std::fs;

use crate::{CHAPTER, Toy};

/// The content of a rendered page.
fn page(toy: &Toy, page: &str) -> Result<String, String> {
    let out = toy.0.path().join("out");
    toy.load().unwrap().render("toy", &[], &out).map_err(|error| format!("{error:#}"))?;
    let html = fs::read_to_string(out.join(page)).unwrap();
    Ok(html.split_once("<main>").unwrap().1.split_once("</main>").unwrap().0.trim().to_owned())
}

#[test]
fn a_chapter_shows_rules_examples_traces_and_links() {
    let html = page(&Toy::new(), "toy/tallies.html").unwrap();
    let html = html.replace("><", ">\n<");
    insta::assert_snapshot!(format!("{CHAPTER}\n{html}"));
}

#[test]
fn a_program_stays_text() {
    assert!(page(&Toy::new(), "vectors/edges.yaml.html").unwrap().contains("&lt;b&gt;"));
}

#[test]
fn a_marker_has_an_anchor_and_leads_back_to_its_rule() {
    let html = page(&Toy::new(), "source/toy.rs.html").unwrap();
    let line = html.lines().find(|line| line.contains("id=\"L2\"")).unwrap();
    assert!(line.contains("href=\"../toy/tallies.html#toy.pair\""), "{line}");
}

#[test]
fn an_include_must_find_something() {
    let including = |what: &str| {
        let toy =
            Toy::edited("## Pairs", &format!("## Pairs\n```toy\n{{{{#include {what}}}}}\n```"));
        page(&toy, "toy/tallies.html")
    };
    assert!(including("../../src/toy.rs").unwrap().contains("fn step()"));
    assert!(including("../../src/none.rs").unwrap_err().contains("finds nothing"));
    assert!(including("../../src/toy.rs:none").unwrap_err().contains("finds nothing"));
}
