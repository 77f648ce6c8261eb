//! The list of cases that an implementation is known to fail.

use std::collections::BTreeSet;

use super::{Report, Verdict};
use crate::Case;

/// The ids of cases that are expected to fail.
#[derive(Debug)]
pub struct KnownFailures(BTreeSet<String>);

impl KnownFailures {
    /// Reads one id to a line, where `#` starts a comment.
    ///
    /// Fails with the number of the line and a message if an id is none of these cases'.
    pub fn parse(text: &str, cases: &[Case]) -> Result<Self, (usize, String)> {
        let known: BTreeSet<&str> = cases.iter().map(|case| case.id.as_str()).collect();
        let lines = text.lines().flat_map(|line| line.split('\r'));
        let entries = lines.map(|line| line.split('#').next().unwrap_or_default().trim());
        let ids = entries.zip(1..).filter(|(id, _)| !id.is_empty()).map(|(id, line)| {
            let unknown = || (line, format!("no case is called `{id}`"));
            known.contains(id).then(|| id.to_owned()).ok_or_else(unknown)
        });
        ids.collect::<Result<_, _>>().map(Self)
    }
}

impl Report {
    /// Counts the known failures as skipped, and fails those that now pass.
    pub fn excuse(&mut self, known: &KnownFailures) {
        for entry in self.entries.iter_mut().filter(|entry| known.0.contains(&entry.id)) {
            entry.verdict = match entry.verdict {
                Verdict::Failed(_) => Verdict::Skipped("known failure".to_owned()),
                Verdict::Passed => {
                    Verdict::Failed("this passes now; remove it from the known failures".to_owned())
                }
                Verdict::Skipped(_) => continue,
            };
        }
    }

    /// The text of a known-failures file that excuses every case that failed.
    pub fn known_failures(&self) -> String {
        let ids = self.failures().filter(|(entry, _)| entry.is_case).map(|(entry, _)| &entry.id);
        let lines: String = ids.map(|id| format!("{id}\n")).collect();
        format!("# Cases that are known to fail, one to a line.\n{lines}")
    }
}
