//! What the commands say of themselves.

use clap::Command;

/// Every command that a user is told of, with the groups that hold them.
pub fn commands() -> Vec<Command> {
    let mut tenet = tenet::cli::command().bin_name("tenet");
    tenet.build();
    let (mut pending, mut all) = (vec![tenet], Vec::new());
    while let Some(command) = pending.pop() {
        let shown = |it: &&Command| !it.is_hide_set() && it.get_name() != "help";
        pending.extend(command.get_subcommands().filter(shown).cloned());
        all.push(command);
    }
    all
}

pub fn assert_parses(line: &str) {
    let words = shlex::split(line).unwrap().into_iter().take_while(|word| word != ">");
    if let Err(error) = tenet::cli::command().try_get_matches_from(words) {
        panic!("{line}\n{error}");
    }
}

#[test]
fn every_command_has_an_example_that_parses() {
    for command in commands() {
        let name = command.get_bin_name().unwrap();
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let examples: Vec<&str> = help.lines().filter_map(|line| line.strip_prefix("  ")).collect();
        assert!(examples.iter().any(|it| it.starts_with(name)), "`{name}` has no example");
        examples.into_iter().for_each(assert_parses);
    }
}

#[test]
fn every_limit_has_a_row_in_the_manual() {
    let page = include_str!("../../../book/manual/limits.md");
    for command in commands() {
        let limits = command.get_arguments().filter(|it| it.get_help_heading() == Some("Limits"));
        for option in limits.filter_map(|limit| limit.get_long()) {
            assert!(page.contains(&format!("`--{option}`")), "--{option} has none");
        }
    }
}

#[test]
fn each_shell_is_told_of_the_innermost_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let finished = crate::support::tenet(crate::support::root(), &["completions", shell]);
        assert!(finished.status == Some(0) && finished.stdout.contains("max-states"), "{shell}");
    }
}
