//! The files of a suite, named by their paths from its root, with `/` between the parts.

use std::path::Path;

use itertools::Itertools;
use walkdir::WalkDir;

use crate::rules::{BookError, Origin};

/// An error about a file as a whole.
pub(crate) fn error(file: &str, message: impl ToString) -> BookError {
    BookError { origin: Origin { file: file.to_owned(), line: 1 }, message: message.to_string() }
}

/// The text of a file, with a line feed at the end of each line.
pub(crate) fn read(root: &Path, file: &str) -> Result<String, BookError> {
    let bytes = std::fs::read(root.join(file)).map_err(|cause| error(file, cause))?;
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        let line = text.lines().take_while(|l| !l.contains(char::REPLACEMENT_CHARACTER)).count();
        return Err(BookError {
            origin: Origin { file: file.to_owned(), line: line + 1 },
            message: format!("this is not {} text; save the file as UTF-8", encoding.name()),
        });
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The files under a folder, if it exists, in order. Hidden files and backups are left out.
pub(crate) fn under(root: &Path, folder: &str) -> Result<Vec<String>, BookError> {
    let start = root.join(folder);
    if !start.exists() {
        return Ok(Vec::new());
    }
    let walk = WalkDir::new(start).follow_links(true).sort_by_file_name().into_iter();
    let shown = walk.filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        !name.starts_with('.') && !name.ends_with('~')
    });
    let files = shown.filter_ok(|entry| entry.file_type().is_file()).map_ok(|entry| {
        let path = entry.path().strip_prefix(root).unwrap_or(entry.path());
        path.iter().map(|part| part.to_string_lossy()).join("/")
    });
    files.collect::<Result<_, _>>().map_err(|cause| error(folder, cause))
}

/// The file that a relative link in the file `from` names, unless it leaves the suite.
pub(crate) fn resolve(from: &str, link: &str) -> Option<String> {
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in link.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop()?,
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}
