//! Prints a WebAssembly module and its JavaScript bindings as one JSON object.
//!
//! A page that is opened from a file may load scripts and nothing else, so the module travels as text.

use std::io;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let module = std::env::args_os().nth(1).context("usage: bundle MODULE.wasm")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).no_modules(true)?.remove_name_section(true);
    let mut output = bindgen.generate_output()?;
    let wasm = BASE64_STANDARD.encode(output.wasm_mut().emit_wasm());
    let bundle = serde_json::json!({ "bindings": output.js(), "wasm": wasm });
    Ok(serde_json::to_writer(io::stdout().lock(), &bundle)?)
}
