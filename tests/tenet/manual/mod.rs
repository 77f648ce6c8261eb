//! Every command that the README, the book or `--help` shows.

mod help;
mod page;

use std::process::Command;
use std::{env, fs, iter};

use rayon::prelude::*;
use walkdir::WalkDir;

use crate::support::{finish, folder, root};
use page::{Page, Step};

/// The commands that build Tenet, which a test cannot run, each with its counterpart in `.ci/run`.
const RUN_BY_CI: [(&str, &str); 2] =
    [("cargo run --release -- book", "step tenet book"), ("cargo test", "step cargo test")];

/// A command that mentions one of these needs more than Tenet and a shell.
const SIGNS_OF_TOOLS: [&str; 4] = [".erl", ".beam", "--otp", "python3"];

/// This one takes many minutes, so it is only parsed.
const TOO_SLOW: &str = "> book/heap/utilisation.jsonl";

/// The programs of the checkout that a command may name.
const PROGRAMS: &str = "book/rfl/examples";

fn pages() -> Vec<Page> {
    let book = WalkDir::new(root().join("book")).into_iter().map(|it| it.unwrap().into_path());
    let pages = book.filter(|path| path.extension().is_some_and(|it| it == "md"));
    pages.chain([root().join("README.md")]).map(|path| page::read(&path)).collect()
}

fn needs_tools(page: &Page) -> bool {
    page.steps.iter().any(|step| match step {
        Step::Run { line, .. } => SIGNS_OF_TOOLS.iter().any(|sign| line.contains(sign)),
        Step::Save { .. } => false,
    })
}

/// Does what a reader would, in a folder that has only those programs.
fn follow(page: &Page) {
    let folder = folder(&[]);
    let programs = folder.path().join(PROGRAMS);
    fs::create_dir_all(&programs).unwrap();
    for program in fs::read_dir(root().join(PROGRAMS)).unwrap().map(Result::unwrap) {
        fs::copy(program.path(), programs.join(program.file_name())).unwrap();
    }
    for step in &page.steps {
        match step {
            Step::Save { name, text } => {
                let file = folder.path().join(name);
                fs::create_dir_all(file.parent().unwrap()).unwrap();
                fs::write(file, text).unwrap();
            }
            Step::Run { line, .. } if line.starts_with("cargo ") => {
                let script = fs::read_to_string(root().join(".ci/run")).unwrap();
                let stands_for = |(shown, run)| line.starts_with(shown) && script.contains(run);
                assert!(RUN_BY_CI.into_iter().any(stands_for), "nothing tests `{line}`");
            }
            Step::Run { line, .. } if line.ends_with(TOO_SLOW) => help::assert_parses(line),
            Step::Run { line, shown } => {
                let finished = finish(shell(line).current_dir(&folder));
                // A page may leave out what goes to standard error, unless it is an error.
                let outputs = [finished.stdout.clone(), finished.stderr.clone() + &finished.stdout];
                let agrees = match shown.trim_end() {
                    "" => finished.status == Some(0),
                    shown if let Some(start) = shown.strip_suffix("...") => {
                        outputs.iter().any(|output| output.starts_with(start))
                    }
                    shown => outputs.iter().any(|output| output.trim_end() == shown),
                };
                assert!(agrees, "{} shows\n{shown}but this happens:\n{finished}", page.name);
            }
        }
    }
}

fn shell(line: &str) -> Command {
    let ours = std::path::Path::new(env!("CARGO_BIN_EXE_tenet")).parent().unwrap().to_owned();
    let path = env::var_os("PATH").unwrap();
    let path = env::join_paths(iter::once(ours).chain(env::split_paths(&path))).unwrap();
    let mut command = Command::new("bash");
    command.args(["-eo", "pipefail", "-c", line]).env("PATH", path);
    command
}

fn follow_all(wanted: impl Fn(&Page) -> bool) {
    let mut pages = pages();
    pages.retain(|page| !page.steps.is_empty() && wanted(page));
    assert!(!pages.is_empty());
    pages.par_iter().for_each(follow);
}

#[test]
fn commands_do_what_is_shown() {
    follow_all(|page| !needs_tools(page));
}

#[test]
#[ignore = "needs OTP, Elixir, Gleam and Python"]
fn commands_that_need_other_tools_do_what_is_shown() {
    follow_all(needs_tools);
}

/// Prose has forms such as `tenet ril invert FILE`, which cannot be run as they stand.
#[test]
fn commands_and_options_that_prose_names_exist() {
    let commands = help::commands();
    for Page { name: page, mentions, .. } in pages() {
        let is_option = |text: &str| {
            text.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_lowercase))
        };
        for mention in mentions.iter().filter(|it| it.starts_with("tenet ") || is_option(it)) {
            let words: Vec<&str> = mention.split([' ', '[', ']']).collect();
            let is_name = |word: &&&str| word.bytes().all(|byte| byte.is_ascii_lowercase());
            let path: Vec<&str> = words.iter().take_while(is_name).copied().collect();
            let path = path.join(" ") + " ";
            let fits = |command: &clap::Command| {
                let name = format!("{} ", command.get_bin_name().unwrap());
                let is_named = match command.has_subcommands() {
                    true => path == name,
                    false => path.starts_with(&name) || mention.starts_with("--"),
                };
                let has = |long| command.get_arguments().any(|it| it.get_long() == Some(long));
                is_named && words.iter().filter_map(|word| word.strip_prefix("--")).all(has)
            };
            assert!(commands.iter().any(fits), "{page} names `{mention}`, and there is none");
        }
    }
}
