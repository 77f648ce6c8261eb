//! Where rules, functions and cases stand in the rendered book.

use std::collections::BTreeMap;

use super::{Case, Suite};

/// A page, named by its Markdown file, and an anchor on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub page: String,
    pub anchor: String,
}

impl Place {
    /// A rule and a case may have the same id, so the anchor of a case has a prefix.
    pub fn of_case(case: &Case) -> Self {
        let file = &case.origin.file;
        let page = if case.is_example() { file.clone() } else { page_of(file) };
        Self { page, anchor: format!("case-{}", case.id) }
    }
}

/// The page that is generated for a vector file or a source file.
pub(crate) fn page_of(file: &str) -> String {
    match file.strip_prefix("src/") {
        Some(file) => format!("book/source/{file}.md"),
        None => format!("book/{file}.md"),
    }
}

impl Suite {
    /// What each id in a link leads to: a rule, or else a function, or else a case.
    pub(crate) fn places(&self) -> BTreeMap<String, Place> {
        let cases = self.cases.iter().map(|case| (case.id.clone(), Place::of_case(case)));
        let functions = self.rules.functions();
        let functions = functions.map(|(space, name, block)| (format!("{space}.{name}"), block));
        let rules = self.rules.rules().map(|(id, block)| (id.to_owned(), block));
        let formal = functions
            .chain(rules)
            .map(|(id, block)| (id.clone(), Place { page: block.origin.file.clone(), anchor: id }));
        cases.chain(formal).collect()
    }
}
