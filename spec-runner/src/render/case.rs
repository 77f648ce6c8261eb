//! A case as HTML.

use itertools::Itertools;

use super::code;
use super::page::{Page, link};
use crate::suite::place::Place;
use crate::text::escape;
use crate::trace::Trace;
use crate::{Case, Difference, Expected, language, workers};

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
                let trace = Trace::of(&self.suite.rules, language, &case.program)?;
                Ok((language::figure(language, &case.program), trace))
            })?;
        }
        let figure = figure.map(|html| format!(r#"<div class="figure">{html}</div>"#));
        Ok(format!(
            r#"<figure class="case" id="{anchor}" data-language="{}" data-inputs="{}"><figcaption>{}</figcaption>{}<dl>{}</dl>{}{}<footer>{}<span>{}</span></footer></figure>"#,
            language.name(),
            language.inputs().join(" "),
            self.sentence(&case.about),
            code::block(language, &case.program.text),
            rows.format(""),
            figure.unwrap_or_default(),
            trace.as_ref().map(script).transpose()?.unwrap_or_default(),
            self.cited(case),
            link("case-id", &format!("#{anchor}"), &case.id),
        ))
    }

    fn cited(&self, case: &Case) -> String {
        let links = case.rules.iter().map(|id| self.rule_link(id));
        format!(r#"<div class="cited">{}</div>"#, links.format(" "))
    }
}

/// As a script, a trace stays out of the search index, and costs nothing until it is opened.
fn script(trace: &Trace) -> Result<String, String> {
    let json = serde_json::to_string(trace).map_err(|error| error.to_string())?;
    // Only these two can end a script early, or keep it from ending.
    let json = json.replace("</", r"<\/").replace("<!", r"<\u0021");
    Ok(format!(r#"<script class="trace" type="application/json">{json}</script>"#))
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
