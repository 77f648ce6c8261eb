//! Another implementation, behind a program that speaks JSON lines.

mod child;
pub mod otp;

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use spec_runner::{Answer, Case, Implementation, Profile, Program, Report, Suite};

use super::{Failure, Status};
use child::{Child, INTERRUPTED};

const PROTOCOL: u32 = 1;

/// The manual's sample of the way in that needs no adapter.
#[cfg(doctest)]
#[doc = concat!("```no_run\n", include_str!("../../../adapters/sample.rs"), "```")]
struct Sample;

/// How to start an adapter.
pub struct Launch<'a> {
    /// Makes the command.
    pub command: &'a (dyn Fn() -> Command + Sync),
    /// How many copies may run at once.
    pub jobs: usize,
    /// How long it may take over the handshake, and over each case.
    pub timeout: Duration,
    /// How long an answer may be, in mebibytes.
    pub longest: u16,
}

/// The command that the system's shell makes of a line.
pub fn shell(line: &str) -> Command {
    let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
    let mut command = Command::new(shell);
    command.args([flag, line]);
    command
}

/// Runs cases through an adapter.
pub fn check(suite: &Suite, cases: &[&Case], launch: Launch) -> Result<Report, Failure> {
    // Without the handler a signal still stops us, and an adapter then sees its input end.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    let report = Adapter::start(suite, launch).map(|adapter| suite.check_with(cases, &adapter));
    if INTERRUPTED.load(Ordering::Relaxed) {
        return Err(Failure::Message(Status::NoVerdict, "interrupted".to_owned()));
    }
    report.map_err(|fault| Failure::bad_input(spec_runner::printable(&fault)))
}

struct Adapter<'a> {
    launch: Launch<'a>,
    greeting: String,
    profile: Profile,
    /// One for each job. An empty one is filled when it is next needed.
    children: Vec<Mutex<Option<Child>>>,
    requests: AtomicUsize,
}

#[derive(Deserialize)]
struct Handshake {
    protocol: u32,
    #[serde(flatten)]
    profile: Profile,
}

#[derive(Deserialize)]
struct Response {
    id: usize,
    #[serde(flatten)]
    answer: Answer,
}

impl<'a> Adapter<'a> {
    fn start(suite: &Suite, launch: Launch<'a>) -> Result<Self, String> {
        let mut languages = BTreeMap::<&str, BTreeSet<&String>>::new();
        for case in suite.cases() {
            languages.entry(&case.language).or_default().extend(&case.features);
        }
        let greeting = json!({"protocol": PROTOCOL, "languages": languages}).to_string();
        let (first, profile) = launch.greet(&greeting)?;
        let others = (1..launch.jobs).map(|_| None);
        let children = [Some(first)].into_iter().chain(others).map(Mutex::new).collect();
        Ok(Self { launch, greeting, profile, children, requests: AtomicUsize::new(0) })
    }

    fn ask(&self, language: &str, program: &Program) -> Result<Answer, String> {
        let id = self.requests.fetch_add(1, Ordering::Relaxed) + 1;
        let idle = self.children.iter().find_map(|slot| slot.try_lock().ok());
        let mut slot = idle.unwrap_or_else(|| {
            self.children[id % self.children.len()].lock().unwrap_or_else(PoisonError::into_inner)
        });
        let mut child = match slot.take() {
            Some(child) => child,
            None => self.launch.greet(&self.greeting)?.0,
        };
        child.clear_errors();
        let Program { text, input } = program;
        let request = json!({"id": id, "language": language, "program": text, "input": input});
        match self.launch.exchange::<Response>(&mut child, &request.to_string()) {
            Ok(response) if response.id == id => {
                *slot = Some(child);
                Ok(response.answer)
            }
            Ok(other) => Err(blame(child, &format!("answered request {}, not {id}", other.id))),
            Err(fault) => Err(blame(child, &fault)),
        }
    }
}

impl Implementation for Adapter<'_> {
    fn profile(&self) -> Profile {
        self.profile.clone()
    }

    fn run(&self, language: &str, program: &Program) -> Answer {
        self.ask(language, program).unwrap_or_else(Answer::Error)
    }
}

impl Launch<'_> {
    fn greet(&self, greeting: &str) -> Result<(Child, Profile), String> {
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err("interrupted".to_owned());
        }
        let mut child = Child::spawn((self.command)(), self.longest)
            .map_err(|error| format!("cannot start the adapter: {error}"))?;
        let fault = match self.exchange(&mut child, greeting) {
            Ok(Handshake { protocol: PROTOCOL, profile }) => return Ok((child, profile)),
            Ok(Handshake { protocol, .. }) => format!("speaks protocol {protocol}, not {PROTOCOL}"),
            Err(fault) => fault,
        };
        Err(format!("in the handshake, {}", blame(child, &fault)))
    }

    fn exchange<T: DeserializeOwned>(&self, child: &mut Child, line: &str) -> Result<T, String> {
        let reply = child.exchange(line, self.timeout)?;
        serde_json::from_slice(&reply).map_err(|error| {
            let start = String::from_utf8_lossy(&reply[..reply.len().min(200)]);
            format!("wrote a line that the protocol does not allow ({error}): {}", start.trim_end())
        })
    }
}

/// Ends a child that has misbehaved, and tells what it did.
fn blame(child: Child, fault: &str) -> String {
    match child.last_words().as_str() {
        "" => format!("the adapter {fault}"),
        words => format!("the adapter {fault}\nits standard error:\n{words}"),
    }
}
