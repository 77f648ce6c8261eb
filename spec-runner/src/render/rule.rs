//! The frames around what the rule engine typesets.

use itertools::Itertools;

use super::page::{Page, counted, link};
use crate::rules::{Block, BlockKind};
use crate::text::escape;

impl Page<'_> {
    pub(super) fn formal(&self, block: &Block, rocq: Option<&str>) -> Result<String, String> {
        let body = self.suite.rules.typeset(block).map_err(|error| error.message)?;
        let body = format!(r#"<div class="formal-body">{body}</div>"#);
        if block.kind != BlockKind::Rule {
            let defined = self.suite.rules.functions().filter(|(_, _, first)| *first == block);
            let anchors = defined.map(|(space, name, _)| {
                format!(
                    r#"<span class="anchor" id="{}"></span>"#,
                    escape(&format!("{space}.{name}"))
                )
            });
            return Ok(format!(r#"<div class="formal">{}{body}</div>"#, anchors.format("")));
        }
        let id = &block.info;
        let rocq = rocq.map(|name| format!(r#"<span class="rocq">Rocq: {}</span>"#, escape(name)));
        // A heading is a result of its own in a search. The span keeps it out of the sidebar.
        Ok(format!(
            r#"<figure class="formal rule-frame"><figcaption><h6 id="{}"><span>{}</span></h6>{}</figcaption>{body}<footer>{}<span>{}</span></footer></figure>"#,
            escape(id),
            link("rule-id", &format!("#{id}"), id),
            rocq.unwrap_or_default(),
            self.cases_of(id),
            self.code_of(id),
        ))
    }

    /// A folded list of the cases that cite a rule.
    pub(super) fn cases_of(&self, rule: &str) -> String {
        let citing = self.suite.cases.iter().filter(|case| case.rules.iter().any(|id| id == rule));
        let links = citing.map(|case| format!("<li>{}</li>", self.case_link(case))).collect_vec();
        format!(
            r#"<details class="cases"><summary>{}</summary><ul>{}</ul></details>"#,
            counted(links.len(), "case"),
            links.concat(),
        )
    }

    /// Links to the lines that implement a rule.
    pub(super) fn code_of(&self, rule: &str) -> String {
        let markers = self.suite.markers.iter().filter(|marker| marker.rule == rule);
        markers.map(|marker| self.code_link(&marker.origin)).join(" ")
    }
}
