//! The programs of heap cases: calls of the memory manager, one a line.

use std::collections::BTreeMap;

use itertools::Itertools;
use spec_runner::{Direction, Panel, Recording, Step};

use crate::heap::word::{self, Tagged};
use crate::heap::{Design, Heap, HeapError, audit};
use crate::ril::Word;

/// A heap, and the names that hold references into it.
#[derive(Clone)]
pub struct State {
    pub heap: Heap,
    pub names: BTreeMap<String, Word>,
}

/// Why a line was not carried out.
enum Stop {
    Heap(HeapError),
    /// The case is wrong.
    Mistake(String),
}

impl From<HeapError> for Stop {
    fn from(error: HeapError) -> Self {
        Self::Heap(error)
    }
}

/// Runs a script. Gives its outcome, and the state after the last line that was carried out.
pub fn run(design: Design, script: &str) -> Result<(String, State), String> {
    let lines = lines(script).collect_vec();
    let after = |lines: &[&str]| {
        let mut state = State::new(design);
        let stop =
            lines.iter().enumerate().find_map(|(at, line)| Some((at, state.line(line).err()?)));
        (state, stop)
    };
    match after(&lines) {
        (state, None) => {
            audit(&state.heap, state.names.values().copied()).map_err(|it| it.to_string())?;
            Ok((state.listing(), state))
        }
        (_, Some((at, Stop::Mistake(message)))) => Err(format!("line {}: {message}", at + 1)),
        (_, Some((at, Stop::Heap(error)))) => {
            let what = if matches!(error, HeapError::Full) { "full" } else { "fault" };
            Ok((format!("{what} at line {}", at + 1), after(&lines[..at]).0))
        }
    }
}

/// Records each line that is carried out as a step.
pub fn record(design: Design, script: &str, recording: &mut Recording) {
    let mut state = State::new(design);
    recording.start("", state.scene());
    for line in lines(script).filter(|line| !line.is_empty()) {
        let step = Step { rule: None, direction: Direction::Forward, label: Some(line.to_owned()) };
        if state.line(line).is_err() || recording.step(step, state.scene()).is_break() {
            break;
        }
    }
}

fn lines(script: &str) -> impl Iterator<Item = &str> {
    script.lines().map(|line| line.split("//").next().unwrap_or(line).trim())
}

impl State {
    fn new(design: Design) -> Self {
        Self { heap: Heap::new(design), names: BTreeMap::new() }
    }

    fn scene(&self) -> Vec<Panel> {
        let names =
            self.names.iter().map(|(name, &word)| format!("{name} = {}", Tagged::from(word)));
        vec![Panel::new("").cells("names", names).lines("heap", self.nodes())]
    }

    fn line(&mut self, line: &str) -> Result<(), Stop> {
        let (results, call) = line.split_once('=').unwrap_or(("", line));
        let results = results.split_whitespace().collect_vec();
        let words = match (&results[..], &call.split_whitespace().collect_vec()[..]) {
            ([], []) => vec![],
            ([_], ["cons", a, d]) => {
                let (a, d) = (self.take(a)?, self.take(d)?);
                vec![self.heap.cons(a, d)?]
            }
            ([_, _], ["uncons", p]) => {
                let p = self.take(p)?;
                <[Word; 2]>::from(self.heap.uncons(p)?).into()
            }
            ([_], ["copy", p]) => vec![self.heap.copy(self.look(p)?)?],
            ([], ["uncopy", p, q]) => {
                let (p, q) = (self.look(p)?, self.take(q)?);
                self.heap.uncopy(p, q).map(|()| vec![])?
            }
            ([_, _], ["fields", p]) => <[Word; 2]>::from(self.heap.fields(self.look(p)?)?).into(),
            ([], ["unfields", p, a, d]) => {
                let (p, a, d) = (self.look(p)?, self.take(a)?, self.take(d)?);
                self.heap.unfields(p, a, d).map(|()| vec![])?
            }
            _ => return Err(Stop::Mistake(format!("`{line}` is no operation"))),
        };
        for (name, word) in results.into_iter().zip(words) {
            if self.names.insert(name.to_owned(), word).is_some() {
                return Err(Stop::Mistake(format!("`{name}` holds a value already")));
            }
        }
        Ok(())
    }

    fn look(&self, text: &str) -> Result<Word, Stop> {
        let constant =
            if text == "[]" { Some(word::NIL) } else { text.parse().ok().map(word::integer) };
        let word = constant.or_else(|| self.names.get(text).copied());
        word.ok_or_else(|| Stop::Mistake(format!("`{text}` holds no value")))
    }

    fn take(&mut self, text: &str) -> Result<Word, Stop> {
        self.names.remove(text).map_or_else(|| self.look(text), Ok)
    }

    /// The nodes in use.
    fn nodes(&self) -> impl Iterator<Item = String> {
        let used = self.heap.nodes().into_iter().filter(|(_, node)| node.count > 0);
        used.map(|(address, node)| {
            let (head, tail) = (Tagged::from(node.head), Tagged::from(node.tail));
            format!("@{address} count {} head {head} tail {tail}", node.count)
        })
    }

    fn listing(&self) -> String {
        let lines = self.nodes().join("\n");
        if lines.is_empty() { "empty".to_owned() } else { lines }
    }
}
