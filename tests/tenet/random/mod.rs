//! What holds of every program of sequential Core Erlang, tried on random ones.

mod closedness;
pub mod generate;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

use proptest::prelude::*;
use spec_runner::{Auditor, Claim, Helpers, Language, Tree};
use tenet::erlang::Rule;
use tenet::erlang::reference::Core;
use tenet::erlang::syntax::{self, Nesting};

use self::generate::{Dialect, Text, expressions, programs};
use crate::support::{agrees_with_otp, for_all, suite};

/// A program may loop, so a run is followed only this far.
const MOST_STEPS: usize = 300;

fn case(text: &str) -> spec_runner::Program {
    spec_runner::Program { text: text.to_owned(), ..Default::default() }
}

/// Passes the first claims of a run to a function.
struct Following<F>(usize, F);

impl<F: FnMut(Claim, &dyn Helpers) -> ControlFlow<()>> Auditor for Following<F> {
    fn audit(&mut self, claim: Claim, helpers: &dyn Helpers) -> ControlFlow<()> {
        self.0 += 1;
        if self.0 > MOST_STEPS { ControlFlow::Break(()) } else { (self.1)(claim, helpers) }
    }
}

/// The outcome of an observed run, if it ends soon.
fn follow(text: &str, hear: impl FnMut(Claim, &dyn Helpers) -> ControlFlow<()>) -> Option<String> {
    Core.observe(&case(text), &mut Following(0, hear)).unwrap().pop()
}

/// Each step's rule, and the frames and the redex after it.
fn steps(text: &str) -> Vec<(&'static str, Vec<Tree>, Tree)> {
    let mut steps = Vec::new();
    follow(text, |claim, _| {
        if let Claim::Step { rule, after: Tree::Tuple(ref after), .. } = claim
            && let [Tree::List(frames), redex] = &**after
        {
            steps.push((rule, frames.to_vec(), redex.clone()));
        }
        ControlFlow::Continue(())
    });
    steps
}

/// The rules that confirm a run, and its outcome.
fn confirm(text: &str) -> Result<(BTreeSet<&'static str>, Option<String>), TestCaseError> {
    let mut checker = suite().rules().checker();
    let outcome = follow(text, |claim, helpers| checker.audit(claim, helpers));
    Ok((checker.finish().map_err(|error| TestCaseError::fail(error.to_string()))?, outcome))
}

#[test]
fn every_step_follows_the_rules_and_every_rule_is_reached() {
    let unreached = RefCell::new(BTreeSet::from_iter(Rule::IDS.iter().copied()));
    for_all(1000, programs(Dialect::WellScoped), |Text(text)| {
        let (fired, outcome) = confirm(&text)?;
        unreached.borrow_mut().retain(|rule| !fired.contains(rule));
        prop_assert!(!outcome.is_some_and(|outcome| outcome.starts_with("rejected")));
        Ok(())
    });
    assert_eq!(unreached.take(), BTreeSet::new());
}

#[test]
fn the_scoping_rules_accept_and_reject_what_the_resolver_does() {
    let refusals = RefCell::new(BTreeSet::new());
    for_all(500, programs(Dialect::Careless), |Text(text)| {
        let (_, outcome) = confirm(&text)?;
        refusals.borrow_mut().extend(outcome.filter(|outcome| outcome.starts_with("rejected")));
        Ok(())
    });
    let kinds = [
        "computed-operand",
        "repeated-function",
        "repeated-variable",
        "unbound-variable",
        "undefined-function",
        "wrong-arity",
    ];
    assert_eq!(refusals.take(), kinds.map(|kind| format!("rejected {kind}")).into());
}

#[test]
fn a_closed_program_stays_closed() {
    for_all(200, programs(Dialect::WellScoped), |Text(text)| {
        for (rule, frames, redex) in steps(&text) {
            let open = closedness::check(frames.iter().chain([&redex])).err();
            prop_assert_eq!(open, None, "after {}", rule);
        }
        Ok(())
    });
}

#[test]
fn shortcuts_change_no_outcome() {
    for_all(2000, programs(Dialect::WellScoped), |Text(text)| {
        if let Some(observed) = follow(&text, |_, _| ControlFlow::Continue(())) {
            prop_assert_eq!(Core.run(&case(&text)).unwrap(), [observed]);
        }
        Ok(())
    });
}

#[test]
fn printing_then_parsing_is_the_identity() {
    for_all(500, programs(Dialect::Careless), |Text(text)| {
        let unit = syntax::parse(&text, Nesting::DEFAULT).unwrap();
        prop_assert_eq!(syntax::parse(&unit.to_string(), Nesting::DEFAULT), Ok(unit));
        Ok(())
    });
}

#[test]
fn a_longer_stack_changes_no_step() {
    const FRAMES: usize = 4;
    for_all(300, expressions(Dialect::WellScoped), |Text(text)| {
        let inner = format!("let <Z> = {text} in Z");
        let deep = format!("let <Y> = 7 in {{Y, catch case {inner} of <X> when 'true' -> X end}}");
        // Three steps bind `Y`, and then one pushes each frame.
        let (alone, deep) = (steps(&text), steps(&deep).split_off(2 + FRAMES));
        let (below, deep) = (&deep[0].1, &deep[1..]);
        prop_assert_eq!(below.len(), FRAMES);
        prop_assert!(deep.len() >= alone.len().min(MOST_STEPS / 2));
        for ((rule, frames, redex), deep) in alone.into_iter().zip(deep) {
            prop_assert_eq!(&(rule, [&frames[..], below].concat(), redex), deep);
        }
        Ok(())
    });
}

/// Set `TENET_RANDOM_PROGRAMS` to try more. About one program in 1,500 then meets a difference that
/// the book lists under the order of evaluation or the optimiser.
#[test]
#[ignore = "needs OTP"]
fn otp_gives_the_same_outcomes() {
    let count = std::env::var("TENET_RANDOM_PROGRAMS").map_or(400, |count| count.parse().unwrap());
    let cases = RefCell::new(Vec::new());
    for_all(count, programs(Dialect::Portable), |Text(program)| {
        let outcome = Core.run(&case(&program)).unwrap().remove(0);
        cases.borrow_mut().push((case(&program), outcome));
        Ok(())
    });
    agrees_with_otp(&cases.take());
}
