//! The steps of an example, taken from an observed run.

use std::ops::{ControlFlow, Range};

use super::code::Highlighted;
use super::page::{Page, counted};
use crate::text::escape;
use crate::{Auditor, Case, Claim, Direction, Helpers, Language, Tree};

/// How many steps are shown.
const MOST_STEPS: usize = 120;
/// How many bytes of a configuration are shown.
const WIDEST: usize = 1200;

struct Step {
    rule: &'static str,
    direction: Direction,
    before: Tree,
    label: Option<Tree>,
    after: Tree,
}

/// Keeps one step more than is shown, to know whether there are more.
struct Recorder(Vec<Step>);

impl Auditor for Recorder {
    fn audit(&mut self, claim: Claim, _: &dyn Helpers) -> ControlFlow<()> {
        if let Claim::Step { rule, direction, before, label, after } = claim {
            self.0.push(Step { rule, direction, before, label, after });
        }
        if self.0.len() > MOST_STEPS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Page<'_> {
    /// The folded trace of a case, if it takes any steps.
    pub(super) fn trace(
        &self,
        case: &Case,
        language: &dyn Language,
    ) -> Result<Option<String>, String> {
        let mut recorder = Recorder(Vec::new());
        if !case.rules.is_empty() {
            language.observe(&case.program, &mut recorder)?;
        }
        let summary = match recorder.0.len() {
            0 => return Ok(None),
            steps @ ..=MOST_STEPS => counted(steps, "step"),
            _ => format!("the first {MOST_STEPS} steps"),
        };

        let mut rows = String::new();
        let mut reached = None;
        for step in recorder.0.iter().take(MOST_STEPS) {
            let namespace = step.rule.split('.').next().unwrap_or_default();
            let show = |tree| shortened(self.suite.rules.show(namespace, tree));
            let (before, after) = (show(&step.before), show(&step.after));
            if reached.replace(&step.after) != Some(&step.before) {
                let start = Highlighted::new(language, &before).html();
                rows += &format!(r#"<li class="start"><span></span><samp>{start}</samp></li>"#);
            }
            let class = if case.rules.iter().any(|id| id == step.rule) { "cites" } else { "step" };
            let reading = if step.direction == Direction::Backward { " backward" } else { "" };
            let label = step.label.as_ref().map(|label| format!("<i>{}</i>", escape(&show(label))));
            let (changed, text) = (changed(&before, &after), Highlighted::new(language, &after));
            rows += &format!(
                r#"<li class="{class}{reading}"><span>{}{}</span><samp>{}<mark>{}</mark>{}</samp></li>"#,
                self.rule_link(step.rule),
                label.unwrap_or_default(),
                text.part(0..changed.start),
                text.part(changed.clone()),
                text.part(changed.end..after.len()),
            );
        }
        // As a script, the rows stay out of the search index until the reader unfolds them.
        let rows = rows.replace('\n', " ");
        Ok(Some(format!(
            r#"<details class="trace"><summary>Trace, {summary}</summary><script type="text/html"><ol>{rows}</ol></script></details>"#
        )))
    }
}

fn shortened(mut text: String) -> String {
    if text.len() > WIDEST {
        text.replace_range(text.floor_char_boundary(WIDEST).., " …");
    }
    text
}

/// The part of `after` between what it shares with `before` at the start and at the end.
fn changed(before: &str, after: &str) -> Range<usize> {
    fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
        pairs.take_while(|(left, right)| left == right).map(|(c, _)| c.len_utf8()).sum()
    }
    let start = shared(before.chars().zip(after.chars()));
    let end = shared(before[start..].chars().rev().zip(after[start..].chars().rev()));
    let in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '\'';
    let (head, tail) = (&after[..start], &after[after.len() - end..]);
    head.trim_end_matches(in_word).len()..after.len() - tail.trim_start_matches(in_word).len()
}
