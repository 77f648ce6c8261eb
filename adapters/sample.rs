use std::error::Error;
use std::process::ExitCode;

use spec_runner::libtest_mimic::{self, Arguments};
use spec_runner::{Answer, Export, Implementation, Profile, Program};

struct Mine;

impl Implementation for Mine {
    fn profile(&self) -> Profile {
        let languages = [("core".into(), ["maps".into()].into())].into();
        Profile { name: "mine".into(), release: "1".into(), languages }
    }

    fn run(&self, _language: &str, program: &Program) -> Answer {
        // Your implementation goes here. This one knows only integers.
        match program.text.trim().parse::<i64>() {
            Ok(integer) => Answer::Outcome(integer.to_string()),
            Err(_) => Answer::Skipped("not an integer".into()),
        }
    }
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let export = Export::from_json(&std::fs::read_to_string("suite/cases.json")?)?;
    let trials = spec_runner::trials(export.cases, Mine);
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}
