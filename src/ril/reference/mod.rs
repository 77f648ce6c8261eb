//! RIL as a language of the book: how its cases are run, observed and shown.

mod recording;
pub(crate) mod support;
mod trees;

use std::ops::{ControlFlow, Range};

use itertools::Itertools;
use spec_runner::{Auditor, Claim, Helpers, Language, Program as Case, Recording, Token};

use self::support::{fenced, highlight, input, known_inputs};
use self::trees::Arithmetic;
use super::inversion::Extent;
use super::parse::{FOREIGN, KEYWORDS};
use super::syntax::{Block, Instruction, Program, Statement};
use super::{
    Cause, Code, Direction, Fault, IllFormed, Limits, MAIN, Machine, Setting, Streams, check,
    parse, parse_word,
};
use crate::diagnostic::Diagnostic;

/// The reference implementation of RIL.
pub struct Ril;

/// What a case does with its program.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Run {
    Forward,
    Backward,
    /// Inverts it, and runs the inverse forward.
    Inverse,
}

/// A case that is ready to run.
struct Ready {
    machine: Machine,
    streams: Streams,
    direction: Direction,
}

type Link = fn(&Program) -> Result<Code, Vec<IllFormed>>;

impl Language for Ril {
    fn name(&self) -> &'static str {
        "ril"
    }

    fn run(&self, case: &Case) -> Result<Vec<String>, String> {
        let outcome = match prepare(case, Code::link)? {
            Ok(mut ready) => {
                let end = ready.machine.run(MAIN, ready.direction, &mut ready.streams);
                ready.outcome(end)?
            }
            Err(rejection) => rejection,
        };
        Ok(vec![outcome])
    }

    fn observe(&self, case: &Case, auditor: &mut dyn Auditor) -> Result<Vec<String>, String> {
        let mut claim = |claim| auditor.audit(claim, &Arithmetic);
        if let Ok(parsed) = parse(&case.text)
            && judgements(&parsed.program.expand(), run(case)?).try_for_each(&mut claim).is_break()
        {
            return Ok(Vec::new());
        }
        match prepare(case, Code::link_stepwise)? {
            Ok(ready) => ready.observe(claim).continue_value().into_iter().collect(),
            Err(rejection) => Ok(vec![rejection]),
        }
    }

    fn record(&self, case: &Case, recording: &mut Recording) -> Result<(), String> {
        if let Ok(ready) = prepare(case, Code::link_stepwise)? {
            let _ = ready.record(recording);
        }
        Ok(())
    }

    fn inputs(&self) -> &'static [&'static str] {
        &["run", "set", "read"]
    }

    fn diagnose(&self, case: &Case) -> Vec<Diagnostic> {
        let parsed = match parse(&case.text) {
            Ok(parsed) => parsed,
            Err(error) => return vec![error],
        };
        let flaws = check(&parsed.program.expand()).err().into_iter().flatten().map(Into::into);
        let fault = prepare(case, Code::link).ok().and_then(Result::ok).and_then(|mut ready| {
            ready.machine.run(MAIN, ready.direction, &mut ready.streams).err()
        });
        parsed.warning.into_iter().chain(flaws).chain(fault.as_deref().map(Into::into)).collect()
    }

    fn canonical(&self, outcome: &str) -> Result<String, String> {
        let words = outcome.split_whitespace().collect_vec();
        match words[..] {
            ["zero"] | ["fault", "condition" | "boundary" | "read" | "input"] => {
                Ok(words.join(" "))
            }
            _ => {
                let (mut written, mut settings) = (Vec::new(), Vec::new());
                for item in outcome.split(',').map(str::trim) {
                    match item.strip_prefix("write ") {
                        Some(word) => written.push(parse_word(word.trim())?),
                        None => settings.push(item.parse::<Setting>()?),
                    }
                }
                Ok(final_state(&written, settings.into_iter().sorted()))
            }
        }
    }

    fn features(&self, case: &Case) -> Vec<&'static str> {
        let uses_io = parse(&case.text).is_ok_and(|parsed| uses_io(&parsed.program.expand()));
        let features = [("io", uses_io), ("inversion", run(case) == Ok(Run::Inverse))];
        features.into_iter().filter_map(|(name, needed)| needed.then_some(name)).collect()
    }

    fn helpers(&self) -> Box<dyn Helpers + '_> {
        Box::new(Arithmetic)
    }

    fn highlight(&self, text: &str) -> Vec<(Range<usize>, Token)> {
        highlight(text, |previous, word| match previous {
            _ if KEYWORDS.contains(&word) || FOREIGN.contains(&word) => Token::Keyword,
            "begin" | "end" | "call" | "uncall" => Token::Function,
            _ => Token::Variable,
        })
    }

    fn generate(&self, name: &str, body: &str) -> Option<Result<String, String>> {
        let program = || parse(body).map(|parsed| parsed.program).map_err(|error| error.message);
        let text = match name {
            "ril-inverse" => program().map(|program| program.inverse().to_string()),
            "ril-expansion" => program().map(|program| expansion(&program)),
            _ => return None,
        };
        Some(text.map(|text| fenced("ril", body) + "\nbecomes\n\n" + &fenced("ril", &text)))
    }
}

fn uses_io(blocks: &[Block<Instruction>]) -> bool {
    let mut lines = blocks.iter().flat_map(|block| &block.body);
    lines.any(|line| matches!(line.item, Instruction::Read(_) | Instruction::Write(_)))
}

fn run(case: &Case) -> Result<Run, String> {
    Ok(input(case, "run")?.unwrap_or(Run::Forward))
}

/// The machine for a case, or else its outcome if the program is refused.
fn prepare(case: &Case, link: Link) -> Result<Result<Ready, String>, String> {
    known_inputs(case, Ril.inputs())?;
    let Ok(parsed) = parse(&case.text) else { return Ok(Err("rejected syntax".to_owned())) };
    let (program, direction) = match run(case)? {
        Run::Forward => (parsed.program, Direction::Forward),
        Run::Backward => (parsed.program, Direction::Backward),
        Run::Inverse => (parsed.program.inverse(), Direction::Forward),
    };
    let code = match link(&program) {
        Ok(code) if code.defines(MAIN) => code,
        Ok(_) => return Ok(Err("rejected main".to_owned())),
        Err(errors) => return Ok(Err(format!("rejected {}", errors[0].flaw))),
    };
    let mut machine =
        Machine::with_limits(code.into(), Limits { steps: 100_000_000, ..Limits::DEFAULT });
    let items = |key| case.input.get(key).into_iter().flat_map(|it| it.split(',')).map(str::trim);
    items("set").try_for_each(|setting| machine.apply(&setting.parse()?))?;
    let streams =
        Streams { input: items("read").map(parse_word).try_collect()?, output: Vec::new() };
    Ok(Ok(Ready { machine, streams, direction }))
}

/// Whether the blocks are well-formed. If the case inverts them, also what is their inverse, and
/// whether they are their own.
fn judgements(blocks: &[Block<Instruction>], run: Run) -> impl Iterator<Item = Claim> {
    let (program, holds) = (trees::program(blocks), check(blocks).is_ok());
    let mut claims =
        vec![Claim::Judgement { relation: "ril.program", terms: vec![program.clone()], holds }];
    if run == Run::Inverse {
        let inverse = |block: &Block<Instruction>| block.inverse(|it| it.inverse(Extent::Program));
        let inverse = trees::program(&blocks.iter().map(inverse).collect_vec());
        claims.extend([&inverse, &program].map(|other| Claim::Judgement {
            relation: "ril.inversion",
            terms: vec![program.clone(), other.clone()],
            holds: *other == inverse,
        }));
    }
    claims.into_iter()
}

impl Ready {
    fn observe(
        mut self,
        mut claim: impl FnMut(Claim) -> ControlFlow<()>,
    ) -> ControlFlow<(), Result<String, String>> {
        let (program, direction) = (trees::program(self.machine.blocks()), self.direction);
        let state = |it: &Self| trees::state(&program, &it.machine, &it.streams, direction);
        self.machine.start(MAIN, direction);
        let mut before = state(&self);
        let end = loop {
            let step = match self.machine.step(&mut self.streams) {
                Ok(Some(step)) => step,
                end => break end.map(drop),
            };
            let (rule, after) = (step.enclosing.unwrap_or(step.rule), state(&self));
            let before = std::mem::replace(&mut before, after.clone());
            claim(Claim::Step { rule, direction, before, label: None, after })?;
        };
        claim(Claim::Halt { relation: "ril.step", direction, configuration: before })?;
        ControlFlow::Continue(self.outcome(end))
    }

    fn outcome(&self, end: Result<(), Box<Fault>>) -> Result<String, String> {
        let Err(fault) = end else {
            return Ok(final_state(&self.streams.output, self.machine.settings()));
        };
        let kind = match fault.cause {
            Cause::Arrival { .. } | Cause::Assertion(_) => "condition",
            Cause::Boundary { .. } => "boundary",
            Cause::Occupied(_) => "read",
            Cause::Closed => "input",
            Cause::Limit(..) => return Err(fault.to_string()),
        };
        Ok(format!("fault {kind}"))
    }
}

fn final_state(written: &[u32], settings: impl Iterator<Item = Setting>) -> String {
    let written = written.iter().map(|word| format!("write {word}"));
    let text = written.chain(settings.map(|setting| setting.to_string())).join(", ");
    if text.is_empty() { "zero".to_owned() } else { text }
}

/// The program without the shorthands that split blocks, and with fresh labels that can be typed.
fn expansion(program: &Program) -> String {
    let written = |block: Block<Instruction>| {
        let body = block.body.iter().map(|it| it.with(Statement::Instruction(it.item.clone())));
        Block { body: body.collect(), entry: block.entry, exit: block.exit }
    };
    let blocks = program.expand().into_iter().map(written).collect();
    Program { blocks }.to_string().replace('#', "fresh")
}
