//! A recording as JSON. Most of a scene outlasts a step, so each part is written once, and is
//! known by its place in a table from then on. `theme/scene.js` has the same types.

use indexmap::IndexSet;
use itertools::Itertools;
use serde::Serialize;

use super::{Flow, Panel, Run};
use crate::rules::RuleBook;
use crate::{Direction, Language, Token};

type Word = (String, Option<Token>);
/// A label, a flow and some items.
type Row = (&'static str, Flow, Vec<usize>);
/// Some panels.
type Scene = Vec<usize>;

#[derive(Serialize)]
pub(crate) struct Trace {
    words: Vec<Word>,
    /// The words of each.
    items: Vec<Vec<usize>>,
    rows: Vec<Row>,
    /// The title and rows of each.
    panels: Vec<(String, Vec<usize>)>,
    rules: Vec<Rule>,
    runs: Vec<PackedRun>,
}

#[derive(Serialize)]
struct Rule {
    id: &'static str,
    /// The file of its chapter.
    chapter: String,
    html: String,
}

#[derive(Serialize)]
struct PackedRun {
    title: String,
    start: Scene,
    /// The scene that each leads to, its rule, whether that is read backward, and its label.
    steps: Vec<(Scene, Option<usize>, bool, Option<String>)>,
    cut: bool,
}

#[derive(Default)]
struct Tables<'a> {
    items: IndexSet<&'a str>,
    rows: IndexSet<Row>,
    panels: IndexSet<(String, Vec<usize>)>,
    rules: IndexSet<&'static str>,
}

pub(super) fn pack(
    runs: &[Run],
    book: &RuleBook,
    language: &dyn Language,
) -> Result<Trace, String> {
    let mut tables = Tables::default();
    let runs = runs.iter().map(|run| tables.run(run)).collect();
    let mut words = IndexSet::new();
    let items = tables.items.iter().map(|text| {
        split(language, text).into_iter().map(|word| words.insert_full(word).0).collect()
    });
    Ok(Trace {
        items: items.collect(),
        words: words.into_iter().collect(),
        rows: tables.rows.into_iter().collect(),
        panels: tables.panels.into_iter().collect(),
        rules: tables.rules.into_iter().map(|id| typeset(book, id)).try_collect()?,
        runs,
    })
}

impl<'a> Tables<'a> {
    fn run(&mut self, Run { title, start, steps, is_cut }: &'a Run) -> PackedRun {
        let start = self.scene(start);
        let steps = steps.iter().map(|(step, scene)| {
            let rule = step.rule.map(|id| self.rules.insert_full(id).0);
            (self.scene(scene), rule, step.direction == Direction::Backward, step.label.clone())
        });
        PackedRun { title: title.clone(), start, steps: steps.collect(), cut: *is_cut }
    }

    fn scene(&mut self, panels: &'a [Panel]) -> Scene {
        let panels = panels.iter().map(|Panel { title, rows }| {
            let rows = rows.iter().map(|(label, flow, items)| {
                let items = items.iter().map(|item| self.items.insert_full(item).0).collect();
                self.rows.insert_full((label, *flow, items)).0
            });
            self.panels.insert_full((title.clone(), rows.collect())).0
        });
        panels.collect()
    }
}

fn typeset(book: &RuleBook, id: &'static str) -> Result<Rule, String> {
    let found = book.rules().find(|(known, _)| *known == id);
    let (_, block) = found.ok_or_else(|| format!("the book has no rule {id}"))?;
    let html = book.typeset(block).map_err(|error| error.message)?;
    Ok(Rule { id, chapter: block.origin.file.clone(), html })
}

/// A text in the units by which a change is marked: tokens, plain words and single characters.
fn split(language: &dyn Language, text: &str) -> Vec<Word> {
    let mut tokens = language.highlight(text).into_iter().peekable();
    let (mut words, mut at) = (Vec::new(), 0);
    while let Some(first) = text[at..].chars().next() {
        let (end, token) = match tokens.next_if(|(span, _)| span.start <= at) {
            Some((span, token)) => (span.end.max(at), Some(token)),
            None => {
                let gap = &text[at..tokens.peek().map_or(text.len(), |(span, _)| span.start)];
                let word = gap.find(|c: char| !c.is_alphanumeric()).unwrap_or(gap.len());
                (at + word.max(first.len_utf8()), None)
            }
        };
        words.push((text[at..end].to_owned(), token));
        at = end;
    }
    words
}
