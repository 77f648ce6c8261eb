//! Keeps text from being taken for markup or for a terminal's commands, and from swamping a
//! message.

use std::fmt::{self, Display, Write};

use itertools::Itertools;

/// A text as the content or a quoted attribute of an HTML or XML element.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A text whose control characters, other than line feeds and tabs, are spelt out.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        // XML has no way at all to write the last two.
        if (c.is_control() && c != '\n' && c != '\t') || c == '\u{fffe}' || c == '\u{ffff}' {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// A text, if it has at most this many characters. Otherwise it fails with that many, and the rest
/// is never made, since a small value with shared parts can have a huge text.
pub fn bounded(text: impl Display, most: usize) -> Result<String, String> {
    struct Start {
        text: String,
        room: usize,
    }
    impl Write for Start {
        fn write_str(&mut self, more: &str) -> fmt::Result {
            for c in more.chars() {
                self.room = self.room.checked_sub(1).ok_or(fmt::Error)?;
                self.text.push(c);
            }
            Ok(())
        }
    }
    let mut start = Start { text: String::new(), room: most };
    if write!(start, "{text}").is_ok() { Ok(start.text) } else { Err(start.text) }
}

/// At most this many characters of a text, and `…` if it has more.
pub fn clipped(text: impl Display, most: usize) -> String {
    bounded(text, most).unwrap_or_else(|start| start + "…")
}

/// A message without the ends of any huge words that it quotes.
pub fn without_huge_words(message: &str) -> String {
    let line = |line: &str| line.split(' ').map(|word| clipped(word, 300)).join(" ");
    message.split('\n').map(line).join("\n")
}
