//! Refuses the YAML that `serde_yaml` would choke on.
//!
//! It takes quadratic time in the depth of brackets, and copies what an alias stands for however
//! large that is. It shows no events either, so they come from a parser that does.

use rustc_hash::FxHashMap;
use saphyr_parser::{Event, Parser};

/// How many times longer than its text aliases may make a document.
const MOST_GROWTH: usize = 100;

/// Fails with a line and a message. Any other mistake is left for `serde_yaml` to word.
pub(super) fn check(text: &str) -> Result<(), (usize, String)> {
    // The size so far, that of each anchor, and the anchor and start of each open collection.
    let (mut size, mut anchored, mut open) = (0, FxHashMap::default(), Vec::new());
    for event in Parser::new_from_str(text) {
        let (event, span) = match event {
            Ok(event) => event,
            Err(error) if error.info().contains("recursion limit") => {
                return Err((error.marker().line(), "this is nested too deep for a case".into()));
            }
            Err(_) => break,
        };
        match event {
            Event::Scalar(scalar, _, anchor, _) => {
                size += 1 + scalar.len();
                anchored.insert(anchor, 1 + scalar.len());
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push((anchor, size));
                size += 1;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                anchored.extend(open.pop().map(|(anchor, start)| (anchor, size - start)));
            }
            Event::Alias(anchor) => size += anchored.get(&anchor).unwrap_or(&0),
            _ => {}
        }
        if size / MOST_GROWTH > text.len() {
            let message = format!("aliases make this text over {MOST_GROWTH} times as long");
            return Err((span.start.line(), message));
        }
    }
    Ok(())
}
