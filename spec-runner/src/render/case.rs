//! A case as HTML.

use itertools::Itertools;

use super::code;
use super::page::{Page, link};
use crate::suite::place::Place;
use crate::text::escape;
use crate::{Case, Difference, Expected, workers};

impl Page<'_> {
    /// The program and its outcomes, and for an example its figure and its trace.
    pub(super) fn case(&self, case: &Case) -> Result<String, String> {
        let language = self.suite.languages.get(&case.language)?;
        let anchor = Place::of_case(case).anchor;
        let input = case.program.input.iter().map(|(key, value)| row("input", key, &samp(value)));
        let several = case.expected.outcomes().nth(1).is_some();
        let label = if several { "one of" } else { "outcome" };
        let differences = case.differs.iter().map(|difference| {
            let because = self.sentence(&difference.because);
            let answer = format!(r#"{}<span class="because">{because}</span>"#, answer(difference));
            row("differs", &peer(difference), &answer)
        });
        let rows =
            input.chain([row("outcome", label, &outcomes(&case.expected))]).chain(differences);

        let (mut figure, mut trace) = (None, None);
        if case.is_example() {
            (figure, trace) = workers::guarded(|| {
                // A line break may stand inside a tag, where no character reference can.
                let drawn = language.figure(&case.program).map(|html| html.lines().join(" "));
                let printed = language.transcript(&case.program);
                let printed = printed.map(|text| format!("<pre>{}</pre>", escape(text.trim_end())));
                Ok((drawn.or(printed), self.trace(case, language)?))
            })?;
        }
        let figure = figure.map(|html| format!(r#"<div class="figure">{html}</div>"#));
        Ok(format!(
            r#"<figure class="case" id="{anchor}"><figcaption>{}</figcaption>{}<dl>{}</dl>{}<footer>{}<span>{}</span></footer></figure>"#,
            self.sentence(&case.about),
            code::block(language, &case.program.text),
            rows.format(""),
            figure.unwrap_or_default(),
            trace.unwrap_or_else(|| self.cited(case)),
            link("case-id", &format!("#{anchor}"), &case.id),
        ))
    }

    fn cited(&self, case: &Case) -> String {
        let links = case.rules.iter().map(|id| self.rule_link(id));
        format!(r#"<div class="cited">{}</div>"#, links.format(" "))
    }
}

fn row(class: &str, label: &str, html: &str) -> String {
    format!(r#"<div class="{class}"><dt>{}</dt><dd>{html}</dd></div>"#, escape(label))
}

fn samp(text: &str) -> String {
    format!("<samp>{}</samp>", escape(text.trim_end()))
}

pub(super) fn outcomes(expected: &Expected) -> String {
    match expected {
        Expected::Outcomes(outcomes) => outcomes.iter().map(|outcome| samp(outcome)).collect(),
        Expected::Between(..) => expected.to_string(),
    }
}

/// `OTP`, or `OTP 25, 27`
pub(super) fn peer(difference: &Difference) -> String {
    let name = format!("{} {}", difference.peer.to_uppercase(), difference.releases.join(", "));
    name.trim_end().to_owned()
}

pub(super) fn answer(difference: &Difference) -> String {
    difference.expected.as_ref().map_or("<em>no stable answer</em>".to_owned(), outcomes)
}
