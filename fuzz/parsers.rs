//! No text makes a parser or the checks behind it panic, and what is printed reads back.

#![no_main]

use std::ops::Range;
use std::sync::LazyLock;

use spec_runner::rules::{Block, Origin, RuleBook};
use tenet::diagnostic::Diagnostic;
use tenet::erlang::lint;
use tenet::erlang::syntax::{self, Nesting};
use tenet::heap::Design;
use tenet::{rfl, ril};

#[derive(strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Parser {
    Core,
    Ril,
    Rfl,
    Rules,
}

static PARSER: LazyLock<Parser> = LazyLock::new(|| {
    let name = std::env::var("PARSER").unwrap_or_default();
    name.parse().expect("PARSER is core, ril, rfl or rules")
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &*String::from_utf8_lossy(bytes);
    let errors = match *PARSER {
        Parser::Core => core(text),
        Parser::Ril => ril(text),
        Parser::Rfl => rfl(text),
        Parser::Rules => return rules(text),
    };
    for error in errors.unwrap_or_else(|error| vec![error]) {
        assert!(text.get(Range::from(error.span)).is_some(), "an error lies outside the text");
    }
});

fn core(text: &str) -> Result<Vec<Diagnostic>, Diagnostic> {
    syntax::highlight(text).for_each(drop);
    let unit = syntax::parse(text, Nesting::DEFAULT)?;
    let formatted = syntax::reformat(text, Nesting::DEFAULT).expect("what parses is formatted");
    assert_eq!(syntax::parse(&formatted, Nesting::DEFAULT).ok().as_ref(), Some(&unit));
    assert_eq!(syntax::reformat(&formatted, Nesting::DEFAULT).ok(), Some(formatted));
    Ok(lint::check(&unit))
}

fn ril(text: &str) -> Result<Vec<Diagnostic>, Diagnostic> {
    let program = ril::parse(text)?.program;
    let printed = program.to_string();
    assert_eq!(ril::parse(&printed).expect("what is printed parses").program.to_string(), printed);
    if let Err(errors) = ril::Code::link(&program) {
        return Ok(errors.into_iter().map(Diagnostic::from).collect());
    }
    assert!(ril::Code::link(&program.inverse()).is_ok(), "the inverse is ill-formed");
    Ok(Vec::new())
}

fn rfl(text: &str) -> Result<Vec<Diagnostic>, Diagnostic> {
    if let Ok(value) = text.parse::<rfl::Value>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
    let rules = rfl::parse(text, rfl::Bounds::DEFAULT)?;
    let printed: String = rules.iter().map(|rule| format!("{rule}\n")).collect();
    rfl::parse(&printed, rfl::Bounds::DEFAULT).expect("what is printed parses");
    let program = match rfl::Program::new(rules, rfl::Bounds::DEFAULT) {
        Ok(program) => program,
        Err(refusals) => return Ok(refusals.into_iter().map(Diagnostic::from).collect()),
    };
    let design = Design::chained(1 << 10).expect("that is a size of heap");
    rfl::Runtime::new(&program, design, ril::Limits::DEFAULT).map(drop).unwrap_or_default();
    Ok(Vec::new())
}

fn rules(chapter: &str) {
    let blocks = chapter.split("```").filter_map(|fence| {
        let (kind, rest) = fence.split_once(' ')?;
        let (info, text) = rest.split_once('\n')?;
        let origin = Origin { file: String::new(), line: 1 };
        Some(Block { kind: kind.parse().ok()?, info: info.into(), text: text.into(), origin })
    });
    let blocks: Vec<_> = blocks.collect();
    let Ok(book) = RuleBook::new(blocks.clone()) else { return };
    for block in &blocks {
        book.typeset(block).expect("what is read is typeset");
    }
}
