//! The cases as JSON, for runners that read neither Markdown nor YAML.

use serde::de::Error;
use serde::{Deserialize, Serialize};

use crate::{Case, FORMAT};

/// Every case of a suite, with its features computed and its outcomes in canonical text.
#[derive(Debug, Serialize, Deserialize)]
pub struct Export {
    format: u32,
    /// The examples in book order, then the vectors.
    pub cases: Vec<Case>,
}

impl Export {
    /// The JSON Schema of [`Export::json`].
    pub const SCHEMA: &str = include_str!("export.schema.json");

    /// These cases, in the present format.
    pub fn new(cases: &[Case]) -> Self {
        Self { format: FORMAT, cases: cases.to_vec() }
    }

    /// Reads what [`Export::json`] has written.
    pub fn from_json(json: &str) -> serde_json::Result<Self> {
        let export: Self = serde_json::from_str(json)?;
        match export.format {
            FORMAT => Ok(export),
            other => Err(Error::custom(format!("this is format {other}, not {FORMAT}"))),
        }
    }

    /// One JSON object.
    pub fn json(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key is a string") + "\n"
    }
}
