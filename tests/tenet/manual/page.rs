//! Reads what a page of Markdown tells its reader to do.

use std::fs;
use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

#[derive(Default)]
pub struct Page {
    pub name: String,
    pub steps: Vec<Step>,
    /// The code in its prose.
    pub mentions: Vec<String>,
}

pub enum Step {
    /// A fence after the words "Save this as `NAME`".
    Save { name: String, text: String },
    /// A line of an `sh` fence, or one after `$` in a `console` fence with what it prints.
    Run { line: String, shown: String },
}

pub fn read(path: &Path) -> Page {
    let markdown = fs::read_to_string(path).unwrap();
    let mut page = Page { name: path.display().to_string(), ..Page::default() };
    let (mut text, mut language, mut name) = (String::new(), String::new(), None);
    for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Text(more) => text += &more,
            Event::Code(code) => {
                if text.ends_with("Save this as ") {
                    name = Some(code.to_string());
                }
                text += &code;
                page.mentions.push(code.into_string());
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                (text, language) = (String::new(), info.into_string());
            }
            Event::End(TagEnd::CodeBlock) => match (name.take(), &*language) {
                (Some(name), _) => {
                    page.steps.push(Step::Save { name, text: included(&text, path) });
                }
                (None, "console") => page.steps.extend(console(&text)),
                (None, "sh" | "bash" | "shell") => {
                    let script = text.replace("\\\n", "");
                    page.steps.extend(script.lines().map(|line| run(line, "")));
                }
                (None, _) => assert!(!text.starts_with("$ "), "call this `console`:\n{text}"),
            },
            _ => {}
        }
    }
    page
}

fn console(session: &str) -> impl Iterator<Item = Step> {
    let session = session.strip_prefix("$ ").expect("a session starts with a command");
    session.split("\n$ ").map(|step| {
        let (line, shown) = step.split_once('\n').unwrap_or((step, ""));
        run(line, shown)
    })
}

fn run(line: &str, shown: &str) -> Step {
    Step::Run { line: line.to_owned(), shown: shown.to_owned() }
}

/// The text of a fence as mdBook shows it.
fn included(text: &str, page: &Path) -> String {
    match text.trim().strip_prefix("{{#include ").and_then(|rest| rest.strip_suffix("}}")) {
        Some(file) => fs::read_to_string(page.with_file_name(file)).unwrap(),
        None => text.to_owned(),
    }
}
