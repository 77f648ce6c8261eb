//! The page being rendered, and the links that lead from it.

use std::collections::BTreeMap;
use std::ops::Deref;

use itertools::Itertools;
use pulldown_cmark::{BrokenLink, Event, Options, Parser, Tag, TagEnd};

use crate::rules::Origin;
use crate::suite::place::{Place, page_of};
use crate::text::escape;
use crate::{Case, Suite};

/// What every page looks up.
pub(super) struct Index<'a> {
    pub suite: &'a Suite,
    pub cases: BTreeMap<&'a str, &'a Case>,
    places: BTreeMap<String, Place>,
}

pub(super) struct Page<'a> {
    index: &'a Index<'a>,
    /// Its Markdown file, from the root of the suite.
    pub file: &'a str,
}

impl<'a> Index<'a> {
    pub fn new(suite: &'a Suite) -> Self {
        let cases = suite.cases.iter().map(|case| (case.id.as_str(), case)).collect();
        Self { suite, cases, places: suite.places() }
    }

    pub fn page(&'a self, file: &'a str) -> Page<'a> {
        Page { index: self, file }
    }
}

impl<'a> Deref for Page<'a> {
    type Target = Index<'a>;

    fn deref(&self) -> &Self::Target {
        self.index
    }
}

impl Page<'_> {
    /// The relative address of another page.
    pub fn href(&self, page: &str) -> String {
        let up = "../".repeat(self.file.matches('/').count() - 1);
        let page = page.strip_prefix("book/").unwrap_or(page).trim_end_matches(".md");
        match page.strip_suffix("README") {
            Some(folder) => format!("{up}{folder}index.html"),
            None => format!("{up}{page}.html"),
        }
    }

    /// The address of the rule, function or case that a link's label names.
    pub fn href_of(&self, label: &str) -> Option<String> {
        self.places.get(label.trim_matches('`')).map(|place| self.href_to(place))
    }

    /// mdBook takes the last `.md` in an address for an extension, even that of `builtins.md5`.
    fn href_to(&self, Place { page, anchor }: &Place) -> String {
        format!("{}#{}", self.href(page), anchor.replace(".md", "%2Emd"))
    }

    /// A rule's id, as a link.
    pub fn rule_link(&self, id: &str) -> String {
        link("rule-link", &self.href_of(id).unwrap_or_default(), id)
    }

    /// A case's id, as a link.
    pub fn case_link(&self, case: &Case) -> String {
        link("case-link", &self.href_to(&Place::of_case(case)), &case.id)
    }

    /// A line of source, as a link.
    pub fn code_link(&self, Origin { file, line }: &Origin) -> String {
        let name = file.rmatch_indices('/').nth(1).map_or(&**file, |(at, _)| &file[at + 1..]);
        let href = format!("{}#L{line}", self.href(&page_of(file)));
        link("code-link", &href, &format!("{name}:{line}"))
    }

    /// A sentence of Markdown from a case, in which HTML is only text.
    pub fn sentence(&self, markdown: &str) -> String {
        let by_id = |link: BrokenLink<'_>| Some((self.href_of(&link.reference)?.into(), "".into()));
        let options = Options::ENABLE_SMART_PUNCTUATION;
        let events = Parser::new_with_broken_link_callback(markdown, options, Some(by_id));
        let inline = events.filter_map(|event| match event {
            Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => None,
            Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
            other => Some(other),
        });
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, inline);
        html
    }
}

pub(super) fn link(class: &str, href: &str, text: &str) -> String {
    format!(r#"<a class="{class}" href="{}">{}</a>"#, escape(href), escape(text))
}

/// A table whose cells are HTML.
pub(super) fn table<const N: usize>(
    heads: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let rows = rows.into_iter().map(|row| format!("<tr><td>{}</td></tr>", row.join("</td><td>")));
    super::one_line(&format!(
        "<div class=\"table-wrapper\"><table class=\"listing\"><thead><tr><th>{}</th></tr></thead>\
         <tbody>{}</tbody></table></div>",
        heads.join("</th><th>"),
        rows.format(""),
    ))
}

/// `1 case`, `2 cases`
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
