//! The heap as a language of the book: how its cases are run and drawn.

#[cfg(feature = "cli")]
mod charts;
mod diagram;
mod script;
mod svg;

use std::ops::Range;

use itertools::Itertools;
use spec_runner::{Auditor, Language, Program as Case, Recording, Token};

use super::utilisation::{fill, measure};
use super::{Allocator, Design, Hash, Heap};
use crate::ril::reference::support::{fenced, highlight, input, known_inputs};

/// The memory manager, run on the reference implementation of RIL.
pub struct Manager;

impl Language for Manager {
    fn name(&self) -> &'static str {
        "heap"
    }

    fn run(&self, case: &Case) -> Result<Vec<String>, String> {
        let design = design(case)?;
        let unknown = |_| "the keys are `random`, `consecutive` or `list`".to_owned();
        let number = |text: &str| text.parse::<u32>().map_err(|error| format!("`{text}`: {error}"));
        let outcome = match case.text.split_whitespace().collect_vec()[..] {
            ["fill", keys, "seed", seed] => {
                let trial =
                    fill(Heap::new(design), keys.parse().map_err(unknown)?, number(seed)?.into());
                format!("stored {}", trial.stored)
            }
            ["measure", keys, "trials", trials] => {
                format!(
                    "{:.4}",
                    measure(design, keys.parse().map_err(unknown)?, 0, number(trials)?).mean
                )
            }
            _ => script::run(design, &case.text)?.0,
        };
        Ok(vec![outcome])
    }

    /// The manager is a RIL program, and has no rules of its own.
    fn observe(&self, _: &Case, _: &mut dyn Auditor) -> Result<Vec<String>, String> {
        Ok(Vec::new())
    }

    fn record(&self, case: &Case, recording: &mut Recording) -> Result<(), String> {
        script::record(design(case)?, &case.text, recording);
        Ok(())
    }

    fn inputs(&self) -> &'static [&'static str] {
        &["allocator", "hash", "nodes", "segment"]
    }

    fn canonical(&self, outcome: &str) -> Result<String, String> {
        // The line of a node has seven words, and any other outcome has fewer.
        let words = outcome.split_whitespace().collect_vec();
        Ok(words.chunks(7).map(|line| line.join(" ")).join("\n"))
    }

    fn features(&self, case: &Case) -> Vec<&'static str> {
        let allocator = input::<Allocator>(case, "allocator").ok().flatten().map(Into::into);
        let hash = input::<Hash>(case, "hash").ok().flatten().map(Into::into);
        allocator.into_iter().chain(hash).collect()
    }

    fn highlight(&self, text: &str) -> Vec<(Range<usize>, Token)> {
        highlight(text, |_, word| match word.trim_start_matches("un") {
            "cons" | "copy" | "fields" | "fill" | "measure" => Token::Keyword,
            _ => Token::Variable,
        })
    }

    fn figure(&self, case: &Case) -> Option<String> {
        diagram::diagram(&script::run(design(case).ok()?, &case.text).ok()?.1)
    }

    fn generate(&self, name: &str, body: &str) -> Option<Result<String, String>> {
        Some(match name {
            "heap-code" => code(body),
            #[cfg(feature = "cli")]
            "heap-plot" => {
                let large = body.lines().filter(|line| !line.is_empty()).map(serde_json::from_str);
                large.try_collect().map(charts::plot).map_err(|error| error.to_string())
            }
            #[cfg(feature = "cli")]
            "heap-costs" => Ok(charts::costs()),
            #[cfg(feature = "cli")]
            "heap-segment-sizes" => Ok(charts::segment_sizes()),
            _ => return None,
        })
    }
}

/// A case that names no hash holds for any good one, and the reference takes Jenkins'.
fn design(case: &Case) -> Result<Design, String> {
    known_inputs(case, Manager.inputs())?;
    let missing = |key| format!("the case needs the input `{key}`");
    let allocator: Allocator = input(case, "allocator")?.ok_or_else(|| missing("allocator"))?;
    let nodes = input(case, "nodes")?.ok_or_else(|| missing("nodes"))?;
    let segment = input(case, "segment")?.or((!allocator.is_segmented()).then_some(1));
    let hash = input(case, "hash")?.unwrap_or(Hash::Jenkins);
    Design::new(allocator, hash, nodes, segment.ok_or_else(|| missing("segment"))?)
        .map_err(|error| error.to_string())
}

/// Subroutines of the manager that runs, from a request such as `chained: find seek`.
fn code(request: &str) -> Result<String, String> {
    let (allocator, names) = request.split_once(':').ok_or("write `ALLOCATOR: SUBROUTINE...`")?;
    let allocator: Allocator =
        allocator.trim().parse().map_err(|_| "there is no such allocator")?;
    let manager = allocator.manager(Hash::Short);
    let paragraph = |name: &str| {
        let found = manager.split("\n\n").find(|text| text.contains(&format!("begin {name}\n")));
        found.ok_or_else(|| format!("the manager has no subroutine `{name}`"))
    };
    let paragraphs: Vec<_> = names.split_whitespace().map(paragraph).try_collect()?;
    Ok(fenced("ril", &paragraphs.join("\n\n")))
}
