//! Writing files, and folders of them.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

use super::Failure;

/// The contents of files, by their paths from the folder that holds them.
pub type Folder = BTreeMap<PathBuf, Vec<u8>>;

/// Writes a file, and makes the folders that lead to it.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| fs::write(path, contents));
    written.map_err(|error| Failure::bad_input(format!("cannot write {}: {error}", path.display())))
}

/// Reads every file under a folder.
pub fn read_all(folder: &Path) -> io::Result<Folder> {
    let mut files = Folder::new();
    for entry in walkdir::WalkDir::new(folder) {
        let entry = entry?;
        if let (true, Ok(name)) = (entry.file_type().is_file(), entry.path().strip_prefix(folder)) {
            files.insert(name.to_owned(), fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// Writes a command's output into a folder that may hold other things.
///
/// A list in the folder remembers what the command wrote. No other file is replaced or removed.
pub fn publish(out: &Path, command: &str, files: &Folder) -> Result<(), Failure> {
    let list = out.join(format!(".tenet-{command}"));
    let listed = fs::read_to_string(&list).unwrap_or_default();
    let inside = |path: &&Path| path.components().all(|part| matches!(part, Component::Normal(_)));
    let ours = listed.lines().map(Path::new).filter(inside).sorted().collect_vec();

    let foreign = files.keys().filter(|name| ours.binary_search(&name.as_path()).is_err());
    if let Some(path) =
        foreign.map(|name| out.join(name)).find(|path| path.is_symlink() || path.exists())
    {
        return Err(Failure::bad_input(format!(
            "{} was not written by `tenet {command}`; move it, or choose another --out",
            path.display()
        )));
    }
    for stale in ours.into_iter().filter(|name| !files.contains_key(*name)) {
        // It may be gone already, and if it cannot go it does no harm.
        let _ = fs::remove_file(out.join(stale));
    }
    write(&list, files.keys().map(|name| format!("{}\n", name.display())).join(""))?;
    files.iter().try_for_each(|(name, contents)| write(&out.join(name), contents))
}
