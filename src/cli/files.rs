//! Writing files.

use std::fs;
use std::path::Path;

use super::{Failure, Status};

/// Writes a file, and makes the folders that lead to it.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, contents)).map_err(|error| {
        Failure::Message(Status::BadInput, format!("cannot write {}: {error}", path.display()))
    })
}
