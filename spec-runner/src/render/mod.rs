//! Renders the book: an mdBook preprocessor that turns fences into HTML and adds generated pages.

mod case;
mod code;
mod listing;
mod page;
mod rule;

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::path::Path;

use itertools::Itertools;
use mdbook_driver::MDBook;
use mdbook_preprocessor::book::{self, Book, BookItem};
use mdbook_preprocessor::errors::Result;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use rayon::prelude::*;

use crate::rules::BookError;
use crate::suite::chapter::{Chapter, Fence, FenceKind, Target};
use crate::suite::files;
use crate::suite::place::page_of;
use crate::{Errors, Language, Suite, workers};
use page::{Index, Page};

impl Suite {
    /// Renders the book into a folder, which mdBook empties first.
    ///
    /// `name` is that of the preprocessor in `book.toml`, whose work is done here. Each page
    /// loads the `scripts` after those that `book.toml` lists.
    pub fn render(self, name: &'static str, scripts: &[&str], folder: &Path) -> Result<()> {
        const SCRIPTS: &str = "output.html.additional-js";
        let mut book = MDBook::load(&self.root)?;
        let mut listed: Vec<String> = book.config.get(SCRIPTS)?.unwrap_or_default();
        listed.extend(scripts.iter().map(|&script| script.to_owned()));
        book.config.set(SCRIPTS, listed)?;
        book.config.build.build_dir = std::path::absolute(folder)?;
        book.with_preprocessor(InProcess { name, suite: self }).build()
    }
}

/// Serves as the preprocessor command of a plain `mdbook build`.
pub fn preprocess(
    languages: &'static [&'static dyn Language],
    input: impl Read,
    output: impl Write,
) -> Result<()> {
    let (context, book) = mdbook_preprocessor::parse_input(input)?;
    let suite = Suite::load(&context.root, languages)?;
    Ok(serde_json::to_writer(output, &expand(&suite, book)?)?)
}

struct InProcess {
    name: &'static str,
    suite: Suite,
}

impl Preprocessor for InProcess {
    fn name(&self) -> &str {
        self.name
    }

    fn run(&self, _: &PreprocessorContext, book: Book) -> Result<Book> {
        Ok(expand(&self.suite, book)?)
    }
}

fn expand(suite: &Suite, mut book: Book) -> Result<Book, Errors> {
    let index = Index::new(suite);
    let included: BTreeMap<String, &str> =
        book.chapters().map(|chapter| (file_of(chapter), chapter.content.as_str())).collect();
    let rendered = suite.chapters.par_iter().filter_map(|chapter| {
        let page = index.page(&chapter.file);
        Some(page.chapter(chapter, included.get(&chapter.file)?).map(|done| (&chapter.file, done)))
    });
    let rendered: Vec<_> = workers::run(|| rendered.collect());
    let (mut rendered, errors): (BTreeMap<_, _>, Vec<_>) = rendered.into_iter().partition_result();
    Errors::unless_empty(errors)?;

    book.for_each_chapter_mut(|chapter| {
        let Some((content, subpages)) = rendered.remove(&file_of(chapter)) else { return };
        chapter.content = content;
        let parents = [&chapter.parent_names[..], std::slice::from_ref(&chapter.name)].concat();
        for Subpage { file, content } in subpages {
            let name = file.split_once('/').map_or(&*file, |(_, name)| name);
            let path = page_of(&file).split_off("book/".len());
            // The table of contents nests chapters by their numbers.
            let mut number = chapter.number.clone();
            number.iter_mut().for_each(|number| number.push(chapter.sub_items.len() as u32 + 1));
            let subpage = book::Chapter::new(name, content, path, parents.clone());
            chapter.sub_items.push(BookItem::Chapter(book::Chapter { number, ..subpage }));
        }
    });
    Ok(book)
}

fn file_of(chapter: &book::Chapter) -> String {
    let parts = chapter.source_path.iter().flatten().map(|part| part.to_string_lossy());
    files::resolve("book/", &parts.format("/").to_string()).unwrap_or_default()
}

/// The page of a vector file or a source file.
struct Subpage {
    file: String,
    content: String,
}

impl Page<'_> {
    /// Replaces the fences in a chapter's text, in which mdBook has filled in each `{{#include}}`.
    fn chapter(&self, written: &Chapter, text: &str) -> Result<(String, Vec<Subpage>), BookError> {
        let included = Chapter::parse(self.file, text, self.suite.languages, &mut Vec::new());
        if included.fences.len() != written.fences.len() {
            return Err(files::error(self.file, "an included file holds a fence"));
        }
        let (mut content, mut subpages, mut done) = (String::new(), Vec::new(), 0);
        for (fence, now) in written.fences.iter().zip(&included.fences) {
            let replacement = self
                .fence(fence, &now.text, &mut subpages)
                .map_err(|message| BookError { origin: fence.origin.clone(), message })?;
            if let Some(replacement) = replacement {
                content += &format!("{}{replacement}\n", &text[done..now.span.start]);
                done = now.span.end;
            }
        }
        content += &format!("{}\n\n", &text[done..]);
        for link in &included.links {
            if let Target::Label(label) = &link.target
                && let Some(href) = self.href_of(label)
            {
                content += &format!("[{label}]: <{href}>\n");
            }
        }
        Ok((content, subpages))
    }

    /// What stands in place of a fence, unless mdBook can show it as it is.
    fn fence(
        &self,
        fence: &Fence,
        included: &str,
        subpages: &mut Vec<Subpage>,
    ) -> Result<Option<String>, String> {
        // mdBook only logs a missing file, and takes a missing anchor for an empty stretch.
        let includes = |text: &str| text.trim_start().starts_with("{{#include");
        if includes(&fence.text) && (includes(included) || included.trim().is_empty()) {
            return Err(format!("{} finds nothing", fence.text.trim()));
        }
        let html = match &fence.kind {
            FenceKind::Plain => return Ok(None),
            FenceKind::Generated(name) => {
                return self.generated(name, included, subpages).map(Some);
            }
            FenceKind::Code(name) => code::block(self.suite.languages.get(name)?, included),
            FenceKind::Example { id, .. } => self.case(self.cases[id.as_str()])?,
            FenceKind::Formal { block, rocq } => self.formal(block, rocq.as_deref())?,
        };
        Ok(Some(one_line(&html)))
    }
}

/// Markdown would end a block of HTML at a blank line.
fn one_line(html: &str) -> String {
    html.replace('\n', "&#10;")
}
