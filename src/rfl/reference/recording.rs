//! A call as a reader steps through it: its derivation, from the left.

use spec_runner::{Panel, Recording, Step};

use super::Call;
use crate::rfl::semantics::{self, Frame, State};
use crate::rfl::syntax::{Name, Repetition};
use crate::rfl::{Body, Function, Program, Value};
use crate::ril::inversion::opposite;
use crate::ril::{Direction, Limits};

/// How many of the calls in progress are shown, counted from the innermost.
const MOST_CALLS: usize = 4;

pub(super) fn record(program: &Program, call: Call, recording: &mut Recording) {
    // Each call is a step at least, so this stops the run soon after the recording is full.
    let limits = Limits { steps: Recording::MOST_STEPS as u64 + 1, ..Limits::DEFAULT };
    // The function that was called, until one of its rules is chosen or it returns.
    let mut callee = None;
    let mut innermost: Option<Frame> = None;
    let Call { function, direction, value } = call;
    let _ = semantics::watch(program, function, direction, value, limits, |state, machine| {
        let (step, passed) = match state {
            State::Call(function, direction, value) => {
                callee = Some((*function, *direction));
                (innermost.map(by_action), Some(side(function, *direction, value)))
            }
            State::Proceed(frame) => {
                let rule = if callee.take().is_some() { "rfl.apply.rule" } else { "rfl.lets.some" };
                (Some(Step::by(rule, frame.direction)), None)
            }
            State::Return(value) => {
                let caller = innermost.map(|frame| (frame.function, frame.direction));
                let Some((function, direction)) = callee.take().or(caller) else { return };
                let is_built_in = matches!(function.body, Body::Add);
                let rule = if is_built_in { "rfl.apply.add" } else { "rfl.apply.rule" };
                (Some(Step::by(rule, direction)), Some(side(function, opposite(direction), value)))
            }
        };
        innermost = machine.activations().next_back().map(|(frame, _)| frame);
        let calls = machine.activations().enumerate().rev().take(MOST_CALLS).rev();
        let calls = calls.map(|(depth, (frame, bindings))| activation(depth + 1, frame, bindings));
        let scene = calls.chain(passed.map(|it| Panel::new("").lines("value", [it]))).collect();
        match step {
            Some(step) => _ = recording.step(step, scene),
            None => recording.start("", scene),
        }
    });
}

/// The step by which the current `let` of a frame makes a call.
fn by_action(frame: Frame) -> Step {
    let rule = match frame.current().map(|it| (it.repetition, it.direction)) {
        Some((Repetition::Loop, _)) => "rfl.let.loop",
        Some((_, Direction::Backward)) => "rfl.let.uncall",
        _ => "rfl.let.call",
    };
    Step::by(rule, frame.direction)
}

/// The side of a function from which a call in this direction starts.
fn side(function: &Function, direction: Direction, value: &Value) -> String {
    let verb = if direction == Direction::Forward { "takes" } else { "gives" };
    format!("{} {verb} {}", function.name, value.abridged())
}

fn activation(depth: usize, frame: Frame, bindings: &[(&Name, Value)]) -> Panel {
    let way = if frame.direction == Direction::Forward { "" } else { ", backward" };
    let next = frame.current().map(ToString::to_string);
    Panel::new(format!("Call {depth}{way}"))
        .lines("rule", [frame.rule.to_string()])
        .lines("next", [next.unwrap_or_else(|| frame.rule.ends(frame.direction).1.to_string())])
        .cells("variables", bindings.iter().map(|(x, value)| format!("{x} ↦ {}", value.abridged())))
}
