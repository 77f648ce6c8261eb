//! Finds the suite: in a given folder, in the checkout around us, or inside the binary.

use std::path::{Path, PathBuf};
use std::{env, fs};

use rust_embed::Embed;
use spec_runner::Suite;
use spec_runner::rules::RuleBook;
use tempfile::TempDir;

use super::{Failure, LANGUAGES, files};

/// The option that says where the suite is.
#[derive(Debug, clap::Args)]
pub struct SuiteOption {
    /// Use the suite in this copy of the checkout [default: the checkout around the current
    /// folder, or else the suite built into this program]
    #[arg(long, value_name = "DIR")]
    suite: Option<PathBuf>,
}

/// The folder that holds a suite.
pub enum Home {
    /// One of the user's.
    Checkout(PathBuf),
    /// The built-in suite, unpacked for as long as this lives.
    Unpacked(TempDir),
}

impl SuiteOption {
    /// Reads the suite, and keeps its folder until the work is done, which may look there again.
    pub fn open<T>(
        &self,
        work: impl FnOnce(Suite, &Home) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let home = self.find()?;
        work(Suite::load(home.path(), LANGUAGES).map_err(Failure::bad_input)?, &home)
    }

    fn find(&self) -> Result<Home, Failure> {
        if let Some(folder) = &self.suite {
            if !folder.join("book/SUMMARY.md").is_file() {
                let name = folder.display();
                return Err(Failure::bad_input(format!(
                    "{name} is not a suite: it has no book/SUMMARY.md"
                )));
            }
            return Ok(Home::Checkout(folder.clone()));
        }
        let here = env::current_dir().unwrap_or_default();
        match here.ancestors().find(|folder| is_checkout(folder)) {
            Some(checkout) => Ok(Home::Checkout(checkout.to_owned())),
            None => unpack().map(Home::Unpacked),
        }
    }
}

impl Home {
    /// The root of the suite.
    pub fn path(&self) -> &Path {
        match self {
            Self::Checkout(path) => path,
            Self::Unpacked(folder) => folder.path(),
        }
    }
}

/// The rules of the built-in book, for their way of showing trees.
pub fn notation() -> Result<RuleBook, Failure> {
    let chapters = Book::iter().filter(|name| name.ends_with(".md"));
    let texts = chapters.filter_map(|name| String::from_utf8(Book::get(&name)?.data.into()).ok());
    Suite::notation(texts, LANGUAGES).map_err(Failure::bad_input)
}

/// Other projects have a `book.toml` too.
fn is_checkout(folder: &Path) -> bool {
    fs::read_to_string(folder.join("book.toml")).is_ok_and(|it| it.contains("[preprocessor.tenet]"))
}

fn unpack() -> Result<TempDir, Failure> {
    let folder = TempDir::with_prefix("tenet-")?;
    let root = folder.path();
    files::write(&root.join("book.toml"), include_bytes!("../../book.toml"))?;
    unpack_into::<Adapters>(&root.join("adapters"))?;
    unpack_into::<Book>(&root.join("book"))?;
    unpack_into::<Sources>(&root.join("src"))?;
    unpack_into::<Theme>(&root.join("theme"))?;
    unpack_into::<Vectors>(&root.join("vectors"))?;
    Ok(folder)
}

/// Writes out the files of a built-in folder.
pub fn unpack_into<Folder: Embed>(target: &Path) -> Result<(), Failure> {
    let mut files = Folder::iter().filter_map(|name| Some((Folder::get(&name)?, name)));
    files.try_for_each(|(file, name)| files::write(&target.join(&*name), file.data))
}

/// The OTP adapter and the samples.
#[derive(Embed)]
#[folder = "adapters"]
#[exclude = "*.beam"]
pub struct Adapters;

#[derive(Embed)]
#[folder = "book"]
struct Book;

#[derive(Embed)]
#[folder = "src"]
#[include = "*.rs"]
#[include = "*.ril"]
struct Sources;

#[derive(Embed)]
#[folder = "theme"]
struct Theme;

#[derive(Embed)]
#[folder = "vectors"]
struct Vectors;
