//! What a chapter holds besides prose: fenced blocks, links and anchors.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use pulldown_cmark::{BrokenLink, CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};

use super::Languages;
use crate::rules::{Block, BlockKind, BookError, Origin};

/// What a fence may be called when it only shows text. Any other name is taken for a misspelling.
const PLAIN: [&str; 15] = [
    "c", "console", "dot", "ebnf", "elixir", "erlang", "gleam", "json", "markdown", "python",
    "rust", "sh", "text", "toml", "yaml",
];

/// The extensions that mdBook reads Markdown with.
const DIALECT: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_DEFINITION_LIST)
    .union(Options::ENABLE_GFM);

/// A Markdown file of the book.
#[derive(Debug, Default)]
pub(crate) struct Chapter {
    /// Its path from the root of the suite.
    pub file: String,
    pub fences: Vec<Fence>,
    pub links: Vec<Link>,
    /// Those of its headings and its own HTML.
    pub anchors: BTreeSet<String>,
}

#[derive(Debug)]
pub(crate) struct Fence {
    pub kind: FenceKind,
    pub text: String,
    pub origin: Origin,
    /// The bytes of the chapter that it takes up.
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub span: Range<usize>,
}

#[derive(Debug)]
#[cfg_attr(not(feature = "render"), expect(dead_code))]
pub(crate) enum FenceKind {
    /// `example LANGUAGE ID`
    Example { language: String, id: String },
    /// A block for the rule engine, and the name of a rule's counterpart in Rocq.
    Formal { block: Block, rocq: Option<String> },
    /// `generated NAME`
    Generated(String),
    /// Code in a language of the book.
    Code(String),
    /// Anything else that is only shown.
    Plain,
}

#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub target: Target,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub(crate) enum Target {
    /// `[text](url)`
    Url(String),
    /// The label of `[label]` or `[text][label]`: an id, maybe in backticks.
    Label(String),
}

impl Chapter {
    /// Reads a chapter, and adds its mistakes to `errors`.
    pub fn parse(
        file: &str,
        text: &str,
        languages: Languages,
        errors: &mut Vec<BookError>,
    ) -> Self {
        let breaks: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        let origin = |at: usize| Origin {
            file: file.to_owned(),
            line: breaks.partition_point(|&end| end < at) + 1,
        };
        // Prose has brackets of its own, as in "M[8]", so a lone label counts only in backticks.
        let by_label = |link: BrokenLink<'_>| {
            let meant = match link.link_type {
                LinkType::Reference => true,
                _ => link.reference.starts_with('`') && link.reference.ends_with('`'),
            };
            meant.then(|| (link.reference.to_string().into(), "".into()))
        };
        let parser = Parser::new_with_broken_link_callback(text, DIALECT, Some(by_label));

        let mut chapter = Self { file: file.to_owned(), ..Self::default() };
        // The text since the start of the last heading or code block, neither of which nests.
        let mut content = String::new();
        let mut info = None;
        let mut own_id = None;
        let mut repeats = BTreeMap::new();
        for (event, span) in parser.into_offset_iter() {
            match event {
                Event::Text(text) | Event::Code(text) => content += &text,
                Event::Start(Tag::Heading { id, .. }) => (content, own_id) = (String::new(), id),
                Event::Start(Tag::DefinitionListTitle) => content.clear(),
                Event::End(TagEnd::Heading(_) | TagEnd::DefinitionListTitle) => {
                    let id = own_id
                        .take()
                        .map_or_else(|| chapter.slug(&content, &mut repeats), String::from);
                    chapter.anchors.insert(id);
                }
                Event::Html(html) | Event::InlineHtml(html) => {
                    let ids = html.split(" id=\"").skip(1).filter_map(|rest| rest.split_once('"'));
                    chapter.anchors.extend(ids.map(|(id, _)| id.to_owned()));
                    if html.trim_start().starts_with("```") {
                        let message =
                            "this fence is inside HTML; put a blank line before it".into();
                        errors.push(BookError { origin: origin(span.start), message });
                    }
                }
                Event::Start(Tag::CodeBlock(kind)) => {
                    content.clear();
                    info = match kind {
                        CodeBlockKind::Fenced(info) => Some(info),
                        CodeBlockKind::Indented => None,
                    };
                }
                Event::End(TagEnd::CodeBlock) => {
                    let (text, origin) = (std::mem::take(&mut content), origin(span.start));
                    match classify(info.as_deref(), &text, &origin, languages) {
                        Ok(kind) => chapter.fences.push(Fence { kind, text, origin, span }),
                        Err(message) => errors.push(BookError { origin, message }),
                    }
                }
                Event::Start(
                    Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. },
                ) => {
                    let target = match link_type {
                        LinkType::Email => continue,
                        LinkType::ReferenceUnknown
                        | LinkType::CollapsedUnknown
                        | LinkType::ShortcutUnknown => Target::Label(dest_url.into_string()),
                        _ => Target::Url(dest_url.into_string()),
                    };
                    chapter.links.push(Link { target, origin: origin(span.start) });
                }
                _ => {}
            }
        }
        chapter
    }

    /// The anchor that mdBook gives to the next heading with this text.
    fn slug(&self, heading: &str, repeats: &mut BTreeMap<String, usize>) -> String {
        let slug = heading.trim().to_lowercase().replace(char::is_whitespace, "-");
        let slug = slug.replace(|c: char| !c.is_alphanumeric() && c != '_' && c != '-', "");
        let (number, mut id) = (repeats.entry(slug.clone()).or_default(), slug.clone());
        while self.anchors.contains(&id) {
            *number += 1;
            id = format!("{slug}-{number}");
        }
        id
    }
}

fn classify(
    info: Option<&str>,
    text: &str,
    origin: &Origin,
    languages: Languages,
) -> Result<FenceKind, String> {
    let info = info.ok_or("this indented block is read as code; fence it, or unindent it")?;
    let words: Vec<&str> = info.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
    if words.first() != Some(&"markdown") && text.lines().any(|line| line.starts_with("```")) {
        return Err("this block swallows another; close it, or call it `markdown`".to_owned());
    }
    Ok(match words[..] {
        [] => return Err("this fence has no name; call it `text` if it only shows text".to_owned()),
        ["example", language, id] => {
            FenceKind::Example { language: language.to_owned(), id: id.to_owned() }
        }
        ["example", ..] => return Err("an example opens with `example LANGUAGE ID`".to_owned()),
        ["generated", name] => FenceKind::Generated(name.to_owned()),
        [name, ref rest @ ..] if let Ok(kind) = name.parse::<BlockKind>() => {
            let rocq = rest.last().and_then(|word| word.strip_prefix("rocq="));
            let info = rest[..rest.len() - usize::from(rocq.is_some())].join(" ");
            let block = Block { kind, info, text: text.to_owned(), origin: origin.clone() };
            FenceKind::Formal { block, rocq: rocq.map(str::to_owned) }
        }
        [name] if languages.get(name).is_ok() => FenceKind::Code(name.to_owned()),
        [name] | [name @ "rust", _] if PLAIN.contains(&name) => FenceKind::Plain,
        _ => {
            return Err(format!(
                "`{info}` is no kind of block; expected `example LANGUAGE ID`, `rule ID`, `syntax`, \
                 `function`, `generated NAME`, a language of the book, or one of {}",
                PLAIN.join(", ")
            ));
        }
    })
}
