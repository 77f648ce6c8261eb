//! The result of a run, as text, as JSON and as JUnit XML.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;
use serde_json::json;

use super::{Verdict, describe};
use crate::rules::{BookError, Origin};
use crate::text::{escape, printable};
use crate::{Case, FORMAT};

/// The verdicts of a run. Its `Display` lists the failures by rule, and ends with the totals.
#[derive(Debug)]
pub struct Report {
    implementation: String,
    pub(super) entries: Vec<Entry>,
}

/// A case, or something that is wrong with the book.
#[derive(Debug)]
pub(super) struct Entry {
    pub id: String,
    pub is_case: bool,
    pub verdict: Verdict,
    rules: Vec<String>,
    origin: Origin,
}

impl Entry {
    pub fn of_case(case: &Case, verdict: Verdict) -> Self {
        let verdict = match verdict {
            Verdict::Failed(failure) => Verdict::Failed(describe(case, &failure)),
            other => other,
        };
        let Case { id, rules, origin, .. } = case;
        Self {
            id: id.clone(),
            is_case: true,
            verdict,
            rules: rules.clone(),
            origin: origin.clone(),
        }
    }

    pub fn of_problem(check: &str, BookError { origin, message }: BookError) -> Self {
        let verdict = Verdict::Failed(message);
        Self { id: check.to_owned(), is_case: false, verdict, rules: Vec::new(), origin }
    }

    /// What it is filed under.
    fn group(&self) -> &str {
        self.rules.first().map_or(if self.is_case { "no rule" } else { "the book" }, String::as_str)
    }
}

impl Report {
    pub(super) fn new(implementation: String, entries: Vec<Entry>) -> Self {
        Self { implementation, entries }
    }

    /// Whether nothing failed and something passed.
    pub fn is_success(&self) -> bool {
        let [passed, failed, _] = self.totals();
        passed > 0 && failed == 0
    }

    /// The line `N passed, N failed, N skipped`.
    pub fn summary(&self) -> String {
        let [passed, failed, skipped] = self.totals();
        format!("{passed} passed, {failed} failed, {skipped} skipped")
    }

    /// Every verdict, as one JSON object.
    pub fn json(&self) -> String {
        let cases = self.entries.iter().map(|Entry { id, rules, origin, verdict, .. }| {
            let (verdict, detail) = match verdict {
                Verdict::Passed => ("passed", None),
                Verdict::Failed(detail) => ("failed", Some(detail)),
                Verdict::Skipped(detail) => ("skipped", Some(detail)),
            };
            let origin = json!({"file": origin.file, "line": origin.line});
            json!({"id": id, "rules": rules, "origin": origin, "verdict": verdict, "detail": detail})
        });
        let [passed, failed, skipped] = self.totals();
        let report = json!({
            "format": FORMAT,
            "implementation": self.implementation,
            "passed": passed,
            "failed": failed,
            "skipped": skipped,
            "cases": cases.collect_vec(),
        });
        format!("{report:#}\n")
    }

    /// Every verdict, as JUnit XML.
    pub fn junit(&self) -> String {
        let text = |text: &str| escape(&printable(text));
        let cases = self.entries.iter().map(|entry| {
            let body = match &entry.verdict {
                Verdict::Passed => String::new(),
                Verdict::Failed(detail) => format!("<failure>{}</failure>", text(detail)),
                Verdict::Skipped(reason) => format!("<skipped message=\"{}\"/>", text(reason)),
            };
            let [name, class, file] = [&entry.id, entry.group(), &entry.origin.file].map(text);
            let place = format!("file=\"{file}\" line=\"{}\"", entry.origin.line);
            format!("<testcase name=\"{name}\" classname=\"{class}\" {place}>{body}</testcase>\n")
        });
        let [_, failed, skipped] = self.totals();
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n\
             <testsuite name=\"{}\" tests=\"{}\" failures=\"{failed}\" skipped=\"{skipped}\">\n\
             {}</testsuite>\n</testsuites>\n",
            text(&self.implementation),
            self.entries.len(),
            cases.format(""),
        )
    }

    pub(super) fn failures(&self) -> impl Iterator<Item = (&Entry, &str)> {
        self.entries.iter().filter_map(|entry| match &entry.verdict {
            Verdict::Failed(detail) => Some((entry, detail.as_str())),
            _ => None,
        })
    }

    fn skips(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter_map(|entry| match &entry.verdict {
            Verdict::Skipped(reason) => Some(reason.as_str()),
            _ => None,
        })
    }

    /// How many passed, failed and were skipped.
    fn totals(&self) -> [usize; 3] {
        let (failed, skipped) = (self.failures().count(), self.skips().count());
        [self.entries.len() - failed - skipped, failed, skipped]
    }
}

/// Whatever an implementation wrote is indented, so that it cannot pass for a line of the report.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let indented = |text: &str| printable(text).replace('\n', "\n    ");
        let groups = self.failures().into_group_map_by(|(entry, _)| entry.group());
        for (group, failures) in BTreeMap::from_iter(groups) {
            writeln!(f, "{group}: {} failed\n", failures.len())?;
            for (Entry { id, origin, .. }, detail) in failures {
                writeln!(f, "  FAIL {id} at {origin}\n    {}\n", indented(detail))?;
            }
        }
        for (reason, count) in BTreeMap::from_iter(self.skips().counts()) {
            writeln!(f, "skipped {count}: {}", indented(reason))?;
        }
        writeln!(f, "{}", self.summary())
    }
}
