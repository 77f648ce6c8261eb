//! Reading a specification: its chapters, its vectors, and the markers in its code.

pub(crate) mod case;
pub(crate) mod chapter;
pub(crate) mod files;
pub(crate) mod marker;
pub(crate) mod place;
mod yaml;

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::language::Languages;
use crate::rules::{Block, BookError, RuleBook};
use crate::{Language, workers};
use case::Case;
use chapter::{Chapter, FenceKind, Target};
use marker::Marker;

const SUMMARY: &str = "book/SUMMARY.md";

/// A book with its rules, its cases and the reference implementations of its languages.
pub struct Suite {
    pub(crate) root: PathBuf,
    pub(crate) languages: Languages,
    /// In the order of the table of contents.
    pub(crate) chapters: Vec<Chapter>,
    pub(crate) rules: RuleBook,
    pub(crate) cases: Vec<Case>,
    pub(crate) markers: Vec<Marker>,
}

/// Everything that keeps a suite from being read or rendered.
#[derive(Debug, thiserror::Error)]
pub struct Errors(pub Vec<BookError>);

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_SHOWN: usize = 50;
        let (shown, hidden) = self.0.split_at(self.0.len().min(MOST_SHOWN));
        write!(f, "{}", shown.iter().format("\n"))?;
        if hidden.is_empty() { Ok(()) } else { write!(f, "\nand {} more", hidden.len()) }
    }
}

impl From<BookError> for Errors {
    fn from(error: BookError) -> Self {
        Self(vec![error])
    }
}

impl Errors {
    /// Fails if there is an error.
    pub(crate) fn unless_empty(errors: Vec<BookError>) -> Result<(), Self> {
        if errors.is_empty() { Ok(()) } else { Err(Self(errors)) }
    }
}

/// The one way to write an outcome.
pub(crate) fn canonical(language: &dyn Language, outcome: &str) -> Result<String, String> {
    match case::rejection(outcome.trim()) {
        Some(kind) => Ok(format!("rejected {kind}")),
        None => language.canonical(outcome.trim()),
    }
}

impl Suite {
    /// Reads the folders `book`, `vectors` and `src` under `root`.
    pub fn load(root: &Path, languages: &'static [&'static dyn Language]) -> Result<Self, Errors> {
        workers::run(|| {
            let languages = Languages(languages);
            let mut errors = Vec::new();
            let chapters = chapters(root, languages, &mut errors)?;
            let cases = cases(root, &chapters, languages, &mut errors)?;
            let markers = markers(root)?;
            match rule_book(&chapters) {
                Ok(rules) => Errors::unless_empty(errors).map(|()| Self {
                    root: root.to_owned(),
                    languages,
                    chapters,
                    rules,
                    cases,
                    markers,
                }),
                Err(more) => Err(Errors([errors, more].concat())),
            }
        })
    }

    /// Reads the rules of some chapters and nothing else, which is enough to show trees.
    pub fn notation(
        chapters: impl Iterator<Item = String>,
        languages: &'static [&'static dyn Language],
    ) -> Result<RuleBook, Errors> {
        let parse = |text: String| Chapter::parse("", &text, Languages(languages), &mut Vec::new());
        rule_book(&chapters.map(parse).collect::<Vec<_>>()).map_err(Errors)
    }

    /// The examples in book order, then the vectors.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The blocks of [`rules`](Self::rules), for a [`Playground`](crate::Playground).
    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        blocks(&self.chapters)
    }

    /// The rules, functions and syntax that the book declares.
    pub fn rules(&self) -> &RuleBook {
        &self.rules
    }
}

fn rule_book(chapters: &[Chapter]) -> Result<RuleBook, Vec<BookError>> {
    RuleBook::new(blocks(chapters).cloned())
}

fn blocks(chapters: &[Chapter]) -> impl Iterator<Item = &Block> {
    chapters.iter().flat_map(|chapter| &chapter.fences).filter_map(|fence| {
        let FenceKind::Formal { block, .. } = &fence.kind else { return None };
        Some(block)
    })
}

fn chapters(
    root: &Path,
    languages: Languages,
    errors: &mut Vec<BookError>,
) -> Result<Vec<Chapter>, BookError> {
    let mut unlisted = files::under(root, "book")?;
    unlisted.retain(|file| file.ends_with(".md") && file != SUMMARY);
    let summary = Chapter::parse(SUMMARY, &files::read(root, SUMMARY)?, languages, errors);

    let mut chapters = Vec::new();
    for link in summary.links {
        let Target::Url(url) = link.target else { continue };
        let file = files::resolve(SUMMARY, &url);
        if let Some(at) = unlisted.iter().position(|found| Some(found) == file.as_ref()) {
            let file = unlisted.remove(at);
            chapters.push(Chapter::parse(&file, &files::read(root, &file)?, languages, errors));
        } else if !url.is_empty() {
            let message = format!("`{url}` does not exist, or is listed twice");
            errors.push(BookError { origin: link.origin, message });
        }
    }
    let message = format!("this chapter is not listed in {SUMMARY}");
    errors.extend(unlisted.iter().map(|file| files::error(file, &message)));
    Ok(chapters)
}

fn cases(
    root: &Path,
    chapters: &[Chapter],
    languages: Languages,
    errors: &mut Vec<BookError>,
) -> Result<Vec<Case>, BookError> {
    let mut read = Vec::new();
    for fence in chapters.iter().flat_map(|chapter| &chapter.fences) {
        if let FenceKind::Example { language, id } = &fence.kind {
            read.push(match languages.get(language) {
                Ok(language) => yaml::example(&fence.text, id, language, &fence.origin),
                Err(message) => Err(BookError { origin: fence.origin.clone(), message }),
            });
        }
    }
    for file in files::under(root, "vectors")? {
        match file.rsplit('.').next() {
            Some("yaml" | "yml") => {
                read.extend(yaml::vectors(&files::read(root, &file)?, &file, languages));
            }
            _ if file == "vectors/schema.json" || file.ends_with("/README.md") => {}
            _ => errors.push(files::error(&file, "the name of a vector file ends in `.yaml`")),
        }
    }

    let (cases, unread): (Vec<Case>, Vec<BookError>) = read.into_iter().partition_result();
    errors.extend(unread);
    let mut seen = BTreeMap::new();
    for Case { id, origin, .. } in &cases {
        if let Some(first) = seen.insert(id, origin) {
            let message = format!("the id `{id}` is taken by the case at {first}");
            errors.push(BookError { origin: origin.clone(), message });
        }
    }
    Ok(cases)
}

fn markers(root: &Path) -> Result<Vec<Marker>, BookError> {
    let mut markers = Vec::new();
    for file in files::under(root, "src")? {
        if file.ends_with(".rs") || file.ends_with(".ril") {
            markers.extend(marker::markers(&file, &files::read(root, &file)?));
        }
    }
    Ok(markers)
}
