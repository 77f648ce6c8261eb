//! Source text as HTML.

use std::ops::Range;

use itertools::Itertools;

use super::page::Page;
use crate::suite::marker;
use crate::text::escape;
use crate::{Language, Token};

/// A text with its tokens.
struct Highlighted<'a> {
    text: &'a str,
    tokens: Vec<(Range<usize>, Token)>,
}

impl<'a> Highlighted<'a> {
    fn new(language: &dyn Language, text: &'a str) -> Self {
        Self { text, tokens: language.highlight(text) }
    }

    /// The HTML of a part, which may start or end inside a token.
    fn part(&self, Range { start: mut done, end }: Range<usize>) -> String {
        let mut html = String::new();
        let first = self.tokens.partition_point(|(span, _)| span.end <= done);
        for (span, token) in self.tokens[first..].iter().take_while(|(span, _)| span.start < end) {
            let (from, to) = (span.start.max(done), span.end.min(end));
            if let (Some(gap), Some(word)) = (self.text.get(done..from), self.text.get(from..to)) {
                html +=
                    &format!(r#"{}<span class="t-{token}">{}</span>"#, escape(gap), escape(word));
                done = to;
            }
        }
        html + &escape(&self.text[done..end])
    }
}

/// A block of code in a language of the book.
pub(super) fn block(language: &dyn Language, text: &str) -> String {
    let text = text.trim_end();
    let html = Highlighted::new(language, text).part(0..text.len());
    format!(r#"<div class="code"><pre><code class="nohighlight">{html}</code></pre></div>"#)
}

impl Page<'_> {
    /// A whole source file, with an anchor on each line and a link on each marker.
    pub(super) fn source(&self, file: &str, text: &str) -> String {
        // What is not a language of the book is Rust, which mdBook's own script highlights.
        let extension = file.rsplit('.').next().unwrap_or_default();
        let (class, highlighted) = match self.suite.languages.get(extension) {
            Ok(language) => ("nohighlight", Highlighted::new(language, text)),
            Err(_) => ("lang-rust", Highlighted { text, tokens: Vec::new() }),
        };
        let mut start = 0;
        let lines = text.split_terminator('\n').zip(1..).map(|(line, number)| {
            let mut html = highlighted.part(start..start + line.len());
            start += line.len() + 1;
            for id in marker::named(line) {
                html = html.replacen(&format!("[{id}]"), &format!("[{}]", self.rule_link(id)), 1);
            }
            format!(r#"<span class="line" id="L{number}"></span>{html}"#)
        });
        let lines = lines.format("\n");
        format!(r#"<div class="source"><pre><code class="{class}">{lines}</code></pre></div>"#)
    }
}
