//! The reference implementation as WebAssembly. `theme/engine.js` calls it.

#![cfg(target_family = "wasm")]

use wasm_bindgen::prelude::wasm_bindgen;

/// A [`spec_runner::Playground`] with Tenet's languages.
#[wasm_bindgen]
pub struct Playground(spec_runner::Playground);

#[wasm_bindgen]
impl Playground {
    /// Reads the rules of the book.
    #[wasm_bindgen(constructor)]
    pub fn new(blocks: &str) -> Result<Self, String> {
        spec_runner::Playground::new(tenet::LANGUAGES, blocks).map(Self)
    }

    /// The outcomes of a program.
    pub fn run(&self, question: &str) -> Result<String, String> {
        self.0.run(question)
    }

    /// The figure and the trace of a program.
    pub fn exhibit(&self, question: &str) -> Result<String, String> {
        self.0.exhibit(question)
    }
}
