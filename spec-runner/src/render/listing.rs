//! What stands in place of a fence `generated NAME`.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::page::{Page, link, table};
use super::{Subpage, case, one_line};
use crate::rules::BlockKind;
use crate::suite::chapter::{Chapter, FenceKind};
use crate::suite::files;
use crate::suite::place::page_of;
use crate::text::escape;
use crate::workers;

impl Page<'_> {
    /// Markdown for a name that the runner knows, or else one of the languages.
    pub(super) fn generated(
        &self,
        name: &str,
        body: &str,
        subpages: &mut Vec<Subpage>,
    ) -> Result<String, String> {
        match name {
            "rules" => Ok(self.rules()),
            "vectors" => self.vectors(subpages),
            "sources" => self.sources(subpages),
            "features" => Ok(self.features()),
            "releases" => Ok(self.releases()),
            _ => {
                let text = workers::guarded(|| {
                    let mut languages = self.suite.languages.0.iter();
                    let generated = languages.find_map(|language| language.generate(name, body));
                    generated.unwrap_or_else(|| Err(format!("nothing generates `{name}`")))
                })?;
                // It may show code, which is highlighted like any other.
                let parsed =
                    Chapter::parse(self.file, &text, self.suite.languages, &mut Vec::new());
                self.chapter(&parsed, &text).map(|(text, _)| text).map_err(|error| error.message)
            }
        }
    }

    fn rules(&self) -> String {
        let fences = self.suite.chapters.iter().flat_map(|chapter| &chapter.fences);
        let rows = fences.filter_map(|fence| match &fence.kind {
            FenceKind::Formal { block, rocq } if block.kind == BlockKind::Rule => {
                let id = block.info.as_str();
                let rocq =
                    rocq.iter().map(|name| format!("<samp>{}</samp>", escape(name))).collect();
                let row = [self.rule_link(id), self.cases_of(id), self.code_of(id), rocq];
                Some((id.split('.').next().unwrap_or(id), row))
            }
            _ => None,
        });
        let namespaces = rows.chunk_by(|(namespace, _)| *namespace);
        let tables = namespaces.into_iter().map(|(namespace, rows)| {
            let table = table(["Rule", "Cases", "Code", "Rocq"], rows.map(|(_, row)| row));
            format!("## `{namespace}`\n\n{table}\n")
        });
        tables.format("\n").to_string()
    }

    fn vectors(&self, subpages: &mut Vec<Subpage>) -> Result<String, String> {
        let vectors = self.suite.cases.iter().filter(|case| !case.is_example());
        let mut rows = Vec::new();
        for (file, cases) in &vectors.chunk_by(|case| &case.origin.file) {
            let page = page_of(file);
            let cases: Vec<String> = cases.map(|case| self.page(&page).case(case)).try_collect()?;
            rows.push(self.subpage(file, &cases.concat(), cases.len(), subpages));
        }
        Ok(table(["File", "Cases"], rows))
    }

    fn sources(&self, subpages: &mut Vec<Subpage>) -> Result<String, String> {
        let mut rows = Vec::new();
        for (file, markers) in &self.suite.markers.iter().chunk_by(|marker| &marker.origin.file) {
            let text = files::read(&self.suite.root, file).map_err(|error| error.to_string())?;
            let html = self.page(&page_of(file)).source(file, &text);
            let rules = markers.unique_by(|marker| &marker.rule).count();
            rows.push(self.subpage(file, &html, rules, subpages));
        }
        Ok(table(["File", "Rules"], rows))
    }

    /// Adds the page of a file, and gives the row of a table that leads to it.
    fn subpage(&self, file: &str, html: &str, count: usize, to: &mut Vec<Subpage>) -> [String; 2] {
        let html = one_line(html);
        let content = format!("# `{file}`\n\n<div class=\"subpage\">{html}</div>\n");
        to.push(Subpage { file: file.to_owned(), content });
        [link("code-link", &self.href(&page_of(file)), file), count.to_string()]
    }

    fn features(&self) -> String {
        let cases = self.suite.cases.iter();
        let needs = cases.flat_map(|case| case.features.iter().map(|name| (&case.language, name)));
        let rows = BTreeMap::from_iter(needs.counts()).into_iter().map(|((language, name), n)| {
            [format!("<code>{language}</code>"), format!("<code>{name}</code>"), n.to_string()]
        });
        table(["Language", "Feature", "Cases"], rows)
    }

    /// The differences that hold for some releases of a peer, beside what the others answer.
    fn releases(&self) -> String {
        let cases = self.suite.cases.iter();
        let records = cases.flat_map(|case| case.differs.iter().map(move |record| (case, record)));
        let rows =
            records.filter(|(_, record)| !record.releases.is_empty()).map(|(case, record)| {
                let usual = case.difference(&record.peer, "");
                [
                    format!("{}<br>{}", self.case_link(case), self.sentence(&record.because)),
                    format!("<b>{}</b>{}", escape(&case::peer(record)), case::answer(record)),
                    usual.map_or_else(|| case::outcomes(&case.expected), case::answer),
                ]
            });
        table(["Case", "These releases", "The others"], rows)
    }
}
