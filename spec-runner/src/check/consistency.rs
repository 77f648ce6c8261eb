//! The checks of a suite as a whole.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::rules::BookError;
use crate::suite::chapter::{Chapter, Link, Target};
use crate::suite::files;
use crate::suite::place::Place;
use crate::{Suite, workers};

/// A check, with the name of its test.
#[derive(Clone, Copy, Debug, strum::EnumIter, strum::IntoStaticStr)]
pub(super) enum Consistency {
    /// An example fires each rule.
    #[strum(serialize = "book.examples")]
    Examples,
    /// The book and the code have the same rules.
    #[strum(serialize = "book.code")]
    Code,
    /// The examples of each function hold.
    #[strum(serialize = "book.functions")]
    Functions,
    /// Each link leads somewhere.
    #[strum(serialize = "book.links")]
    Links,
}

impl Consistency {
    /// What is wrong. `fired` gives the rules that examples fire.
    pub fn run(self, suite: &Suite, fired: impl FnOnce() -> BTreeSet<String>) -> Vec<BookError> {
        match self {
            Self::Examples => {
                let fired = fired();
                lacking(suite, |id| fired.contains(id), |id| format!("no example fires `{id}`"))
            }
            Self::Code => code(suite),
            Self::Functions => workers::run(|| functions(suite)),
            Self::Links => links(suite),
        }
    }
}

/// An error at each rule that does not have something.
fn lacking(
    suite: &Suite,
    has: impl Fn(&str) -> bool,
    message: impl Fn(&str) -> String,
) -> Vec<BookError> {
    let rules = suite.rules.rules().filter(|(id, _)| !has(id));
    rules
        .map(|(id, block)| BookError { origin: block.origin.clone(), message: message(id) })
        .collect()
}

fn code(suite: &Suite) -> Vec<BookError> {
    let marked: BTreeSet<&str> = suite.markers.iter().map(|marker| marker.rule.as_str()).collect();
    let mut errors = lacking(
        suite,
        |id| marked.contains(id),
        |id| format!("no code implements `{id}`: src has no comment `// [{id}]`"),
    );

    let written: BTreeSet<&str> = suite.rules.rules().map(|(id, _)| id).collect();
    let unwritten = |id: &str| format!("the code has a rule `{id}`, and the book does not");
    for marker in suite.markers.iter().filter(|marker| !written.contains(marker.rule.as_str())) {
        errors.push(BookError { origin: marker.origin.clone(), message: unwritten(&marker.rule) });
    }
    let named = suite.languages.0.iter().flat_map(|language| language.step_rules());
    let unmarked = named.filter(|id| !written.contains(id) && !marked.contains(id));
    errors.extend(unmarked.map(|id| files::error("book/SUMMARY.md", unwritten(id))));
    errors
}

fn functions(suite: &Suite) -> Vec<BookError> {
    let failures =
        suite.rules.functions().flat_map(|(space, name, block)| match suite.languages.get(space) {
            Ok(language) => suite.rules.run_examples(space, name, &*language.helpers()),
            Err(message) => vec![BookError { origin: block.origin.clone(), message }],
        });
    failures.collect()
}

fn links(suite: &Suite) -> Vec<BookError> {
    let places = suite.places();
    let cases: Vec<Place> = suite.cases.iter().map(Place::of_case).collect();
    let leads_somewhere = |from: &str, url: &str| {
        let (path, anchor) = url.split_once('#').map_or((url, None), |(p, a)| (p, Some(a)));
        let page = if path.is_empty() { Some(from.to_owned()) } else { files::resolve(from, path) };
        let Some(page) = page.filter(|page| page.starts_with("book/")) else { return false };
        let mut generated = places.values().chain(&cases).filter(|place| place.page == page);
        let chapter = suite.chapters.iter().find(|chapter| chapter.file == page);
        match anchor {
            None => suite.root.join(&page).is_file() || generated.next().is_some(),
            Some(anchor) => {
                chapter.is_some_and(|chapter| chapter.anchors.contains(anchor))
                    || generated.any(|place| place.anchor == anchor)
            }
        }
    };

    let in_chapters = suite.chapters.iter().flat_map(|chapter| chapter.links.iter().cloned());
    let in_cases = suite.cases.iter().flat_map(|case| {
        let reasons = case.differs.iter().map(|difference| &difference.because);
        let sentences = reasons.chain([&case.about]).join("\n\n");
        let links = Chapter::parse("", &sentences, suite.languages, &mut Vec::new()).links;
        links.into_iter().map(|link| Link { origin: case.origin.clone(), ..link })
    });
    let dead = in_chapters.chain(in_cases).filter_map(|link| {
        let message = match &link.target {
            Target::Label(label) if !places.contains_key(label.trim_matches('`')) => {
                format!("dead link: no rule, function or case is called {label}")
            }
            Target::Url(url) if !url.contains(':') && !leads_somewhere(&link.origin.file, url) => {
                format!("dead link: the book has no `{url}`")
            }
            Target::Label(_) | Target::Url(_) => return None,
        };
        Some(BookError { origin: link.origin.clone(), message })
    });
    dead.collect()
}
