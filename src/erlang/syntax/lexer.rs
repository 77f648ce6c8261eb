//! Cuts text into tokens. It never fails: what is not a token comes out as one of the broken kinds.

use crate::diagnostic::Span;

/// What a token is. The text of each is what a message calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Kind {
    #[strum(to_string = "a variable")]
    Variable,
    #[strum(to_string = "an atom")]
    Atom,
    #[strum(to_string = "an integer")]
    Integer,
    #[strum(to_string = "a float")]
    Float,
    #[strum(to_string = "a character")]
    Char,
    #[strum(to_string = "a string")]
    String,
    #[strum(to_string = ",")]
    Comma,
    #[strum(to_string = "|")]
    Bar,
    #[strum(to_string = "(")]
    OpenParen,
    #[strum(to_string = ")")]
    CloseParen,
    #[strum(to_string = "[")]
    OpenBracket,
    #[strum(to_string = "]")]
    CloseBracket,
    #[strum(to_string = "{")]
    OpenBrace,
    #[strum(to_string = "}")]
    CloseBrace,
    #[strum(to_string = "<")]
    OpenAngle,
    #[strum(to_string = ">")]
    CloseAngle,
    #[strum(to_string = "~")]
    Tilde,
    #[strum(to_string = "#")]
    Hash,
    #[strum(to_string = "/")]
    Slash,
    #[strum(to_string = ":")]
    Colon,
    #[strum(to_string = "=")]
    Equals,
    #[strum(to_string = "=>")]
    Assoc,
    #[strum(to_string = ":=")]
    Exact,
    #[strum(to_string = "->")]
    Arrow,
    #[strum(to_string = "-|")]
    Annotate,
    After,
    Apply,
    Attributes,
    Call,
    Case,
    Catch,
    Do,
    End,
    Fun,
    In,
    Let,
    Letrec,
    Module,
    Of,
    Primop,
    Receive,
    Try,
    When,
    Comment,
    /// A name that is neither a keyword nor a variable.
    Word,
    /// A quote with no partner, and the rest of its line.
    Unclosed,
    /// A character that starts no token.
    Stray,
    #[strum(to_string = "the end of the text")]
    Nothing,
}

/// What a stretch of text is, for colouring it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum TokenClass {
    /// `let`
    Keyword,
    /// `X`
    Variable,
    /// `'ok'`
    Atom,
    /// `42`, `1.5`
    Number,
    /// `"text"`, `$a`
    String,
    /// `% remark`
    Comment,
    /// `->`
    Punctuation,
    /// Not Core Erlang.
    Invalid,
}

/// The tokens and comments of any text, well-formed or not, in order. Only blanks lie between them.
pub fn highlight(text: &str) -> impl Iterator<Item = (TokenClass, Span)> {
    Lexer::new(text).map(|(kind, span)| (kind.class(), span))
}

impl Kind {
    /// As a message names it.
    pub(super) fn in_words(self) -> String {
        let name: &str = self.into();
        match self.class() {
            TokenClass::Keyword | TokenClass::Punctuation => format!("`{name}`"),
            _ => name.to_owned(),
        }
    }

    pub(super) fn class(self) -> TokenClass {
        use Kind::*;
        match self {
            Variable => TokenClass::Variable,
            Atom => TokenClass::Atom,
            Integer | Float => TokenClass::Number,
            Char | String => TokenClass::String,
            Comment => TokenClass::Comment,
            Word | Unclosed | Stray | Nothing => TokenClass::Invalid,
            After | Apply | Attributes | Call | Case | Catch | Do | End | Fun | In | Let
            | Letrec | Module | Of | Primop | Receive | Try | When => TokenClass::Keyword,
            _ => TokenClass::Punctuation,
        }
    }

    fn of_name(name: &str) -> Self {
        match name {
            "after" => Self::After,
            "apply" => Self::Apply,
            "attributes" => Self::Attributes,
            "call" => Self::Call,
            "case" => Self::Case,
            "catch" => Self::Catch,
            "do" => Self::Do,
            "end" => Self::End,
            "fun" => Self::Fun,
            "in" => Self::In,
            "let" => Self::Let,
            "letrec" => Self::Letrec,
            "module" => Self::Module,
            "of" => Self::Of,
            "primop" => Self::Primop,
            "receive" => Self::Receive,
            "try" => Self::Try,
            "when" => Self::When,
            _ if name.starts_with(|first: char| first == '_' || first.is_uppercase()) => {
                Self::Variable
            }
            _ => Self::Word,
        }
    }
}

/// The tokens of a text, comments among them.
pub(super) struct Lexer<'t> {
    text: &'t str,
    at: usize,
}

impl<'t> Lexer<'t> {
    pub(super) fn new(text: &'t str) -> Self {
        let unmarked = text.strip_prefix('\u{feff}').unwrap_or(text);
        Self { text, at: text.len() - unmarked.len() }
    }

    fn rest(&self) -> &'t [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn skip_while(&mut self, wanted: impl Fn(u8) -> bool) {
        self.at += self.rest().iter().take_while(|&&byte| wanted(byte)).count();
    }

    fn skip_char(&mut self) {
        self.at = self.text.ceil_char_boundary(self.at + 1);
    }

    fn skip_blanks(&mut self) {
        // Most of what OTP prints is indentation with tabs.
        while self.rest().starts_with(b"\t\t\t\t\t\t\t\t") {
            self.at += 8;
        }
        self.skip_while(|byte| byte != b'\n' && byte <= b' ');
    }

    fn take(&mut self, length: usize, kind: Kind) -> Kind {
        self.at += length;
        kind
    }

    fn rest_of_line(&mut self, kind: Kind) -> Kind {
        self.skip_while(|byte| byte != b'\n');
        self.at = self.text[..self.at].trim_end_matches('\r').len();
        kind
    }

    fn token(&mut self) -> Option<Kind> {
        Some(match self.rest() {
            [] => return None,
            [b'\'', ..] => self.quoted(b'\'', Kind::Atom),
            [b'"', ..] => self.quoted(b'"', Kind::String),
            [b'$', b'\\'] | [b'$', b'\\', b'^'] => self.take(1, Kind::Stray),
            [b'$', _, ..] => {
                self.at += 1;
                self.skip_quoted_char();
                Kind::Char
            }
            [b'%', ..] => self.rest_of_line(Kind::Comment),
            [b'0'..=b'9', ..] | [b'+' | b'-', b'0'..=b'9', ..] => self.number(),
            [b'-', b'>', ..] => self.take(2, Kind::Arrow),
            [b'-', b'|', ..] => self.take(2, Kind::Annotate),
            [b'=', b'>', ..] => self.take(2, Kind::Assoc),
            [b':', b'=', ..] => self.take(2, Kind::Exact),
            [b',', ..] => self.take(1, Kind::Comma),
            [b'|', ..] => self.take(1, Kind::Bar),
            [b'(', ..] => self.take(1, Kind::OpenParen),
            [b')', ..] => self.take(1, Kind::CloseParen),
            [b'[', ..] => self.take(1, Kind::OpenBracket),
            [b']', ..] => self.take(1, Kind::CloseBracket),
            [b'{', ..] => self.take(1, Kind::OpenBrace),
            [b'}', ..] => self.take(1, Kind::CloseBrace),
            [b'<', ..] => self.take(1, Kind::OpenAngle),
            [b'>', ..] => self.take(1, Kind::CloseAngle),
            [b'~', ..] => self.take(1, Kind::Tilde),
            [b'#', ..] => self.take(1, Kind::Hash),
            [b'/', ..] => self.take(1, Kind::Slash),
            [b':', ..] => self.take(1, Kind::Colon),
            [b'=', ..] => self.take(1, Kind::Equals),
            _ => self.name(),
        })
    }

    fn name(&mut self) -> Kind {
        let rest = &self.text[self.at..];
        if !rest.starts_with(|first: char| first == '_' || first.is_alphabetic()) {
            self.skip_char();
            return Kind::Stray;
        }
        // Elixir's variables bring `?`, `!` and the letters and marks of every script.
        let continues = |c: char| match c {
            '_' | '@' | '?' | '!' => true,
            _ if c.is_ascii() => c.is_ascii_alphanumeric(),
            _ => !c.is_whitespace(),
        };
        let length = rest.find(|c| !continues(c)).unwrap_or(rest.len());
        self.take(length, Kind::of_name(&rest[..length]))
    }

    fn number(&mut self) -> Kind {
        let start = self.at;
        self.digits_after(1);
        match self.rest() {
            [b'.', b'0'..=b'9', ..] => {
                self.digits_after(1);
                match self.rest() {
                    [b'e' | b'E', b'+' | b'-', ..] => self.digits_after(2),
                    [b'e' | b'E', ..] => self.digits_after(1),
                    _ => {}
                }
                Kind::Float
            }
            [b'#', ..] => {
                let base = self.text[start..self.at].parse::<u32>().map_or(16, |b| b.clamp(2, 16));
                self.at += 1;
                self.skip_while(|byte| char::from(byte).is_digit(base));
                Kind::Integer
            }
            _ => Kind::Integer,
        }
    }

    fn digits_after(&mut self, prefix: usize) {
        self.at += prefix;
        self.skip_while(|byte| byte.is_ascii_digit());
    }

    fn quoted(&mut self, quote: u8, kind: Kind) -> Kind {
        let start = self.at;
        self.at += 1;
        loop {
            self.skip_while(|byte| byte != quote && byte != b'\\');
            match self.rest() {
                [b'\\', ..] => self.skip_quoted_char(),
                [_, ..] => return self.take(1, kind),
                [] => {
                    self.at = start;
                    return self.rest_of_line(Kind::Unclosed);
                }
            }
        }
    }

    /// Passes one character, or the escape that stands for one.
    fn skip_quoted_char(&mut self) {
        self.at += match self.rest() {
            [b'\\', b'0'..=b'7', b'0'..=b'7', b'0'..=b'7', ..] => 3,
            [b'\\', b'0'..=b'7', b'0'..=b'7', ..] | [b'\\', b'^', ..] => 2,
            [b'\\', ..] => 1,
            _ => 0,
        };
        self.at += usize::from(self.rest().starts_with(b"\r\n"));
        self.skip_char();
    }
}

impl Iterator for Lexer<'_> {
    type Item = (Kind, Span);

    fn next(&mut self) -> Option<Self::Item> {
        self.skip_blanks();
        while self.rest().starts_with(b"\n") {
            self.at += 1;
            self.skip_blanks();
        }
        let start = self.at;
        Some((self.token()?, (start..self.at).into()))
    }
}
