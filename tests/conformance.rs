//! Every example and vector as a test, named by its id.

use std::path::Path;
use std::process::ExitCode;

use spec_runner::Suite;
use spec_runner::libtest_mimic::{self, Arguments};

fn main() -> ExitCode {
    match Suite::load(Path::new(env!("CARGO_MANIFEST_DIR")), tenet::LANGUAGES) {
        Ok(suite) => libtest_mimic::run(&Arguments::from_args(), suite.into_trials()).exit_code(),
        // A failing test could be filtered out, and the cases that were not read would go unseen.
        Err(errors) => {
            eprintln!("{errors}");
            ExitCode::FAILURE
        }
    }
}
