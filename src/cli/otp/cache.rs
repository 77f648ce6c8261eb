//! Texts kept in the user's cache folder, under a hash of all that they were made from.
//!
//! An entry appears whole or not at all, so concurrent and interrupted runs need no lock. It also
//! starts with a hash of itself, so one that was damaged later is made again.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Once;

use etcetera::BaseStrategy;
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

pub struct Entry {
    folder: PathBuf,
    name: String,
}

impl Entry {
    /// The entry for these inputs, unless the user has no cache folder.
    pub fn new(key: &[&[u8]]) -> Option<Self> {
        let folder = etcetera::choose_base_strategy().ok()?.cache_dir().join("tenet");
        Some(Self { folder, name: format!("{}.core", hash(key)) })
    }

    pub fn read(&self) -> Option<String> {
        let stored = fs::read_to_string(self.folder.join(&self.name)).ok()?;
        let (seal, text) = stored.strip_prefix("% ")?.split_once('\n')?;
        (seal == hash(&[text.as_bytes()])).then(|| text.to_owned())
    }

    /// Stores a text. If that fails, runs are only slower.
    pub fn write(&self, text: &str) {
        static WARNED: Once = Once::new();
        if let Err(error) = self.store(text) {
            let folder = self.folder.display();
            WARNED.call_once(|| {
                _ = writeln!(io::stderr(), "warning: cannot cache in {folder}: {error}")
            });
        }
    }

    fn store(&self, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut file = NamedTempFile::new_in(&self.folder)?;
        write!(file, "% {}\n{text}", hash(&[text.as_bytes()]))?;
        file.persist(self.folder.join(&self.name))?;
        Ok(())
    }
}

fn hash(parts: &[&[u8]]) -> String {
    // With its length before each part, no two lists of parts give the same bytes.
    let hasher = parts.iter().fold(Sha256::new(), |hasher, part| {
        hasher.chain_update((part.len() as u64).to_le_bytes()).chain_update(part)
    });
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
