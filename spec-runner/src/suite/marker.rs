//! The comments by which code names the rule that it implements.

use super::case::is_id;
use crate::rules::Origin;

/// An id in square brackets at the start of a comment.
#[derive(Debug)]
pub(crate) struct Marker {
    pub rule: String,
    pub origin: Origin,
}

/// The markers of a source file.
pub(super) fn markers<'a>(file: &'a str, text: &'a str) -> impl Iterator<Item = Marker> + 'a {
    text.lines().zip(1..).flat_map(move |(text, line)| {
        named(text).map(move |rule| Marker {
            rule: rule.to_owned(),
            origin: Origin { file: file.to_owned(), line },
        })
    })
}

/// The ids with which the comment on this line opens.
pub(crate) fn named(line: &str) -> impl Iterator<Item = &str> {
    let comment = line.find("// [").map_or("", |at| &line[at + "// ".len()..]);
    comment.split_whitespace().map_while(|word| {
        let (id, _) = word.strip_prefix('[')?.split_once(']')?;
        (is_id(id) && id.starts_with(char::is_alphabetic)).then_some(id)
    })
}
