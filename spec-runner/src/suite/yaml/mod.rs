//! Cases as people write them. No other module knows that this is YAML.

mod bounds;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::de::{self, DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::case::{self, Case, Depth, Difference, Expected, FORMAT};
use super::{Languages, canonical};
use crate::rules::{BookError, Origin};
use crate::{Language, Program};

const CURE: &str = "help: YAML gives a meaning to a text that starts with one of [ { ' \" # & * ! \
                    - or holds `: ` or ` #`; put it in double quotes, or on its own lines after `|`";

/// Reads the body of a fence `example LANGUAGE ID` that opens at `origin`.
pub(super) fn example(
    text: &str,
    id: &str,
    language: &dyn Language,
    origin: &Origin,
) -> Result<Case, BookError> {
    let fields: Fields = parse(text, &origin.file, origin.line)?;
    let case = match fields.id {
        Some(_) => Err("the id of an example stands after its language, on the fence".to_owned()),
        None => Fields { id: Some(id.to_owned()), ..fields }.into_case(language, origin),
    };
    case.map_err(|message| BookError { origin: origin.clone(), message })
}

/// Reads a vector file.
pub(super) fn vectors(
    text: &str,
    file: &str,
    languages: Languages,
) -> Vec<Result<Case, BookError>> {
    let at = |line| Origin { file: file.to_owned(), line };
    let fail = |message| vec![Err(BookError { origin: at(1), message })];
    let VectorFile { format, language, cases } = match parse(text, file, 0) {
        Ok(parsed) => parsed,
        Err(error) => return vec![Err(error)],
    };
    if format != FORMAT {
        return fail(format!("this is format {format}, and only format {FORMAT} can be read"));
    }
    let language = match languages.get(&language) {
        Ok(language) => language,
        Err(message) => return fail(message),
    };

    // The parser keeps no places, so each case is found again by its id.
    let mut lines = text.lines().zip(1..);
    let mut line = 1;
    let located = cases.into_iter().map(|fields| {
        let mut rest = lines.clone();
        let id = fields.id.as_deref();
        if let Some((_, found)) = id.and_then(|id| rest.find(|(line, _)| declares(line, id))) {
            (lines, line) = (rest, found);
        }
        let origin = at(line);
        fields.into_case(language, &origin).map_err(|message| BookError { origin, message })
    });
    located.collect()
}

fn declares(line: &str, id: &str) -> bool {
    let words = line.split(|c: char| c.is_whitespace() || "{}[],:'\"".contains(c));
    !line.trim_start().starts_with('#')
        && words.filter(|word| !word.is_empty()).skip_while(|word| *word != "id").nth(1) == Some(id)
}

/// Parses a text that stands after `lines_before` lines of a file.
fn parse<T: DeserializeOwned>(text: &str, file: &str, lines_before: usize) -> Result<T, BookError> {
    let at = |line| Origin { file: file.to_owned(), line };
    bounds::check(text)
        .map_err(|(line, message)| BookError { origin: at(lines_before + line), message })?;
    // With the padding, the line numbers in the parser's own messages are those of the file.
    let padded = |_| serde_yaml::from_str(&("\n".repeat(lines_before) + text));
    serde_yaml::from_str(text).or_else(padded).map_err(|error| {
        let line = error.location().map_or(lines_before.max(1), |location| location.line());
        let mut message = error.to_string();
        let signs = ["expected a string", "mapping values", "while parsing", "while scanning"];
        if signs.iter().any(|sign| message.contains(sign)) {
            message = format!("{message}\n{CURE}");
        }
        BookError { origin: at(line), message }
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "`format`, `language` and `cases`")]
struct VectorFile {
    format: u32,
    language: String,
    cases: Vec<Fields>,
}

/// A `String` takes a plain scalar as it is spelt, so `1.0`, `no` and `1_000` are read as meant.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "the fields of a case")]
struct Fields {
    id: Option<String>,
    rules: Option<Vec<String>>,
    about: Option<String>,
    program: Option<String>,
    input: Option<Input>,
    #[serde(default, deserialize_with = "spelt")]
    outcome: Option<String>,
    outcomes: Option<Vec<String>>,
    between: Option<(f64, f64)>,
    differs: Option<Vec<DifferenceFields>>,
    check: Option<Depth>,
    /// YAML's merge key: a case that supplies the fields left out here.
    #[serde(rename = "<<")]
    base: Option<Box<Fields>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "`peer`, `because` and the peer's outcome")]
struct DifferenceFields {
    peer: String,
    #[serde(default)]
    releases: Vec<String>,
    #[serde(default, deserialize_with = "spelt")]
    outcome: Option<String>,
    outcomes: Option<Vec<String>>,
    because: String,
}

/// Reads a value that is present, so that `null` is the text that it is.
fn spelt<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    String::deserialize(deserializer).map(Some)
}

impl Fields {
    fn merged(mut self) -> Self {
        let Some(base) = self.base.take().map(|base| base.merged()) else { return self };
        Self {
            id: self.id.or(base.id),
            rules: self.rules.or(base.rules),
            about: self.about.or(base.about),
            program: self.program.or(base.program),
            input: self.input.or(base.input),
            outcome: self.outcome.or(base.outcome),
            outcomes: self.outcomes.or(base.outcomes),
            between: self.between.or(base.between),
            differs: self.differs.or(base.differs),
            check: self.check.or(base.check),
            base: None,
        }
    }

    fn into_case(self, language: &dyn Language, origin: &Origin) -> Result<Case, String> {
        let fields = self.merged();
        let id = fields.id.ok_or("the next case has no `id`")?;
        if !case::is_id(&id) {
            return Err(format!("`{id}` is no id: write lower-case words, joined by dots"));
        }
        let missing = |field| format!("`{id}` has no `{field}`");
        let about = fields.about.ok_or_else(|| missing("about"))?.trim().to_owned();
        let rules = fields.rules.ok_or_else(|| missing("rules"))?;
        let program = Program {
            text: fields.program.ok_or_else(|| format!("{}\n{CURE}", missing("program")))?,
            input: fields.input.unwrap_or_default().0,
        };
        let expected = match (listed(fields.outcome, fields.outcomes, language)?, fields.between) {
            (Some(listed), None) => listed,
            (None, Some((low, high))) if low <= high => Expected::Between(low, high),
            (None, Some(_)) => return Err("`between` takes the lower bound first".to_owned()),
            (Some(_), Some(_)) => return Err("`between` takes the place of outcomes".to_owned()),
            (None, None) => return Err(missing("outcome")),
        };
        let differs = fields.differs.unwrap_or_default().into_iter().map(|record| {
            let DifferenceFields { peer, releases, outcome, outcomes, because } = record;
            let expected = listed(outcome, outcomes, language)?;
            Ok(Difference { peer, releases, expected, because: because.trim().to_owned() })
        });
        let first_words = expected.outcomes().filter_map(|text| text.split(' ').next());
        let optional = first_words.filter(|word| language.optional_outcomes().contains(word));
        let features = optional.chain(language.features(&program)).map(str::to_owned).collect();
        Ok(Case {
            language: language.name().to_owned(),
            differs: differs.collect::<Result<_, String>>()?,
            check: fields.check.unwrap_or_default(),
            origin: origin.clone(),
            id,
            rules,
            about,
            program,
            expected,
            features,
        })
    }
}

fn listed(
    outcome: Option<String>,
    outcomes: Option<Vec<String>>,
    language: &dyn Language,
) -> Result<Option<Expected>, String> {
    let texts = match (outcome, outcomes) {
        (None, None) => return Ok(None),
        (Some(outcome), None) => vec![outcome],
        (None, Some(outcomes)) if !outcomes.is_empty() => outcomes,
        (None, Some(_)) => return Err("`outcomes` is empty".to_owned()),
        (Some(_), Some(_)) => return Err("give `outcome` or `outcomes`, not both".to_owned()),
    };
    let mut set = BTreeSet::new();
    for text in texts {
        let outcome = canonical(language, &text)
            .map_err(|why| format!("cannot read the outcome {text:?}: {why}\n{CURE}"))?;
        if !set.insert(outcome) {
            return Err(format!("the outcome `{text}` is listed twice"));
        }
    }
    Ok(Some(Expected::Outcomes(set)))
}

/// A map that refuses a repeated key, where the parser would keep the last.
#[derive(Default)]
struct Input(BTreeMap<String, String>);

impl<'de> Deserialize<'de> for Input {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Input {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map from names to strings")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<String, String>()? {
            if self.0.insert(key.clone(), value).is_some() {
                return Err(de::Error::custom(format!("duplicate key `{key}`")));
            }
        }
        Ok(self)
    }
}
