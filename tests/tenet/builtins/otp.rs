//! The built-ins and the bit syntax against OTP 28, on random arguments.
//!
//! `TENET_OTP_SCALE` multiplies the number of trials.

use std::collections::BTreeMap;
use std::process::Command;

use fastrand::Rng;
use itertools::{Itertools, iproduct};
use tenet::erlang::atom::Atom;
use tenet::erlang::builtins::{Body, Builtin, Computed, Fault};
use tenet::erlang::segment;
use tenet::erlang::syntax::{Endian, Format, FunName, Mfa, SegmentKind, Signedness};
use tenet::erlang::term::{Bits, Term};

use super::generate::{Generator, atom};
use super::{asks_for_much, builtin_named, compute, outcome};

/// A request to OTP, and the outcome that Tenet has for it.
struct Trial {
    subject: String,
    request: Term,
    ours: String,
}

fn scale() -> usize {
    std::env::var("TENET_OTP_SCALE").map_or(1, |scale| scale.parse().expect("a number"))
}

fn ask<'a>(requests: impl Iterator<Item = &'a Term>) -> Vec<String> {
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, requests.format("\n").to_string()).expect("room for the requests");
    let oracle = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tenet/builtins/oracle.escript");
    let output = Command::new("escript")
        .arg(oracle)
        .arg(file.path())
        .env("ERL_CRASH_DUMP_SECONDS", "0")
        .output()
        .expect("escript");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned).collect()
}

/// Fails with the shortest few disagreements on each subject.
fn assert_agreement(trials: &[Trial]) {
    let answers = ask(trials.iter().map(|trial| &trial.request));
    let mut reports = BTreeMap::<&str, Vec<String>>::new();
    for (trial, theirs) in trials.iter().zip_eq(&answers) {
        let Trial { subject, request, ours } = trial;
        if ours != theirs && !is_excused(trial, theirs) {
            let report = format!("{request}\n    Tenet: {ours}\n    OTP:   {theirs}");
            reports.entry(subject).or_default().push(report);
        }
    }
    let summary = reports.iter().map(|(subject, reports)| {
        let shortest = reports.iter().sorted_by_key(|report| report.len()).dedup().take(4);
        format!("{subject}, {} times:\n  {}", reports.len(), shortest.format("\n  "))
    });
    assert!(reports.is_empty(), "\n{}", summary.format("\n"));
    println!("OTP agrees in {} trials", trials.len());
}

/// Whether two outcomes differ only in a way that the book leaves open, or by a fault of OTP's.
fn is_excused(Trial { subject, request, ours }: &Trial, theirs: &str) -> bool {
    let Some([_, _, _, arguments]) = request.as_tuple() else { return false };
    let arguments: Vec<&Term> = arguments.elements().collect();
    let is_let_through = ours.ends_with("badarg") && !theirs.starts_with("exception");
    let has_inside = |is_odd: fn(&Term) -> bool| match arguments[0] {
        Term::Bits(text) => {
            text.bytes().iter().skip(1).any(|byte| is_odd(&Term::Int((*byte).into())))
        }
        text => text.elements().skip(1).any(is_odd),
    };
    match subject.split('/').next().unwrap_or_default() {
        name if name.starts_with("math:") => {
            let floats = ours.parse::<f64>().ok().zip(theirs.parse::<f64>().ok());
            floats.is_some_and(|(a, b)| a.to_bits().abs_diff(b.to_bits()) <= 2)
        }
        name if name.starts_with("unicode:") && theirs.starts_with("{incomplete") => {
            ours.starts_with("{error") && arguments[1].to_string().contains("utf32")
        }
        name if name.starts_with("unicode:") => {
            let leaves = |text: &str| text.replace(['[', ']', '<', '>', ',', '|'], " ");
            ours.starts_with("{error")
                && leaves(ours).split_whitespace().eq(leaves(theirs).split_whitespace())
        }
        "binary:referenced_byte_size" => {
            ours.parse::<u64>().is_ok_and(|ours| theirs.parse().is_ok_and(|theirs| ours <= theirs))
        }
        // OTP gives fewer entries at once, and leaves the rest of the keys for the next call.
        "erts_internal:map_next" => theirs.starts_with('{') && theirs.contains("|#{"),
        // OTP leaves a long numeral to its caller.
        "erts_internal:list_to_integer" => theirs == "big" && ours.starts_with('{'),
        // OTP flattens a long numeral and reads it in pieces, each of which may have a sign.
        "erlang:list_to_integer" | "erlang:binary_to_integer" => {
            is_let_through && has_inside(|char| !matches!(char, Term::Int(48..)))
        }
        // OTP stops reading at a zero, as C does.
        "erlang:list_to_float" | "erlang:binary_to_float" => {
            is_let_through && has_inside(|char| *char == Term::Int(0))
        }
        // OTP prints the names in an external fun as if their UTF-8 were Latin-1.
        "erlang:make_fun" => {
            ours.starts_with("fun") && theirs.starts_with("fun") && !ours.is_ascii()
        }
        _ => false,
    }
}

/// Whether the arguments stand for something that OTP would have made itself, and never did.
fn is_forged(builtin: &Builtin, arguments: &[Term]) -> bool {
    let is_no_sum =
        |sum: &Term| sum.as_int::<u32>().is_some_and(|n| (n >> 16).max(n & 0xffff) >= 65_521);
    match (builtin.name, arguments) {
        ("map_next", [Term::Int(_), ..]) => true,
        ("adler32", [before, _]) => is_no_sum(before),
        ("adler32_combine", [before, after, _]) => is_no_sum(before) || is_no_sum(after),
        _ => false,
    }
}

/// Takes out of a value what is opaque, as the oracle does.
fn settled(name: &str, value: Term) -> Term {
    match (name, value.as_tuple()) {
        ("compile_pattern", Some([tag, _])) => tag.clone(),
        ("iolist_to_iovec", _) => value.elements().next().cloned().unwrap_or(Term::binary([])),
        _ => value,
    }
}

fn call(builtin: &Builtin, arguments: Vec<Term>) -> Option<Trial> {
    let Builtin { module, name, arity, .. } = *builtin;
    if is_forged(builtin, &arguments) || asks_for_much(builtin, &arguments) {
        return None;
    }
    let mut request =
        Term::tuple([atom("call"), atom(module), atom(name), Term::list(arguments.clone())]);
    if name.contains("existing") {
        let maker = builtin_named(module, &name.replace("existing_", ""), arity);
        let made = compute(maker, arguments.clone()).unwrap_or(atom("none"));
        request = Term::tuple([atom("existing"), made, request]);
    }
    let result = compute(builtin, arguments).map(|value| settled(name, value));
    trial(format!("{module}:{name}/{arity}"), request, result)
}

fn trial(subject: String, request: Term, result: Computed) -> Option<Trial> {
    let refused =
        matches!(result.as_ref().map_err(|e| &**e), Err(Fault::TooLarge | Fault::Unsupported));
    (!refused).then(|| Trial { subject, request, ours: outcome(result) })
}

#[test]
#[ignore = "needs OTP"]
fn calls_agree_with_otp() {
    let scale = scale();
    let mut generator = Generator(Rng::with_seed(scale as u64));
    let mut trials = Vec::new();
    for builtin in
        Builtin::all().filter(|b| matches!(b.body, Body::One(_) | Body::Two(_) | Body::Any(_)))
    {
        trials.extend((0..150 * scale).filter_map(|_| call(builtin, generator.arguments(builtin))));
    }
    assert_agreement(&trials);
}

/// Every kind of segment, with each as Erlang writes it, and whether it takes a size.
fn formats() -> Vec<(Format, String, bool)> {
    use SegmentKind::*;
    let mut formats = Vec::new();
    let endians = [Endian::Big, Endian::Little, Endian::Native];
    let mut add = |kind, unit: Option<u16>, sign, endian, sized| {
        let size = if sized { ":Size" } else { "" };
        let unit_text = unit.map_or(String::new(), |unit| format!("-unit:{unit}"));
        let text = format!("{size}/{kind}-{sign}-{endian}{unit_text}");
        formats.push((Format { unit, kind, sign, endian }, text, sized));
    };
    let signs = [Signedness::Unsigned, Signedness::Signed];
    for (unit, sign, endian) in iproduct!([1, 3, 8], signs, endians) {
        add(Integer, Some(unit), sign, endian, true);
    }
    for (unit, endian) in iproduct!([1, 16], endians) {
        add(Float, Some(unit), Signedness::Unsigned, endian, true);
    }
    for (unit, sized) in iproduct!([1, 3, 8, 256], [true, false]) {
        add(Binary, Some(unit), Signedness::Unsigned, Endian::Big, sized);
    }
    for (kind, endian) in iproduct!([Utf8, Utf16, Utf32], endians) {
        add(kind, None, Signedness::Unsigned, endian, false);
    }
    formats
}

fn segment_size(generator: &mut Generator, format: Format, sized: bool) -> Term {
    let unit = i64::from(format.unit.unwrap_or(1));
    match (format.kind, generator.0.u8(..12)) {
        (SegmentKind::Binary, _) if !sized => atom("all"),
        _ if !sized => atom("undefined"),
        (_, 0) => Some(generator.term(0))
            .filter(|size| !matches!(size, Term::Int(2_000..)))
            .unwrap_or_default(),
        (SegmentKind::Float, _) => Term::Int(generator.pick(&[0, 16, 16, 32, 48, 64]) / unit),
        _ => generator.int(0..=140 / unit),
    }
}

fn segment_value(generator: &mut Generator, kind: SegmentKind) -> Term {
    match kind {
        _ if generator.0.u8(..12) == 0 => generator.term(0),
        SegmentKind::Integer => generator.integer(),
        SegmentKind::Float if generator.0.bool() => generator.float(),
        SegmentKind::Float => generator.number(),
        SegmentKind::Binary => Term::Bits(generator.bits()),
        _ => generator.code_point(),
    }
}

#[test]
#[ignore = "needs OTP"]
fn segments_agree_with_otp() {
    let scale = scale();
    let mut generator = Generator(Rng::with_seed(scale as u64));
    let (kind, sign, endian) = (SegmentKind::Binary, Signedness::Unsigned, Endian::Big);
    let (all, whole) = (atom("all"), Format { unit: Some(1), kind, sign, endian });
    let mut trials = Vec::new();
    for ((format, text, sized), _) in iproduct!(formats(), 0..150 * scale) {
        let size = segment_size(&mut generator, format, sized);
        let value = segment_value(&mut generator, format.kind);
        let offset = generator.pick(&[0, 0, 1, 7, 8]);
        let before = Term::Bits(Bits::from(vec![0xa5]).part(0..offset));
        let built =
            segment::construct([(&before, &all, whole), (&value, &size, format)].into_iter());

        let bits = match &built {
            Ok(Term::Bits(bits)) if generator.0.bool() => bits.clone(),
            _ => generator.bits(),
        };
        let found = segment::read(&bits, offset, &size, format);
        let found =
            found.map_or(atom("nomatch"), |(value, used)| Term::tuple([value, used.into()]));

        let construct = [atom("construct"), atom(&text), before, value, size.clone()];
        trials.extend(trial(format!("construct {}", format.kind), Term::tuple(construct), built));
        let read = [atom("read"), atom(&text), Term::Bits(bits), offset.into(), size];
        trials.extend(trial(format!("read {}", format.kind), Term::tuple(read), Ok(found)));
    }
    assert_agreement(&trials);
}

#[test]
#[ignore = "needs OTP"]
fn nothing_that_otp_has_built_in_is_undefined() {
    let natives = ask([atom("natives")].iter()).concat().replace('\'', "");
    let names = natives.trim_matches(['[', '{', '}', ']']).split("},{").map(|native| {
        let (module, name, arity) = native.split(',').collect_tuple().expect("three parts");
        let function = FunName { name: Atom::new(name), arity: arity.parse().expect("an arity") };
        Mfa { module: Atom::new(module), function }
    });
    let missing: Vec<_> = names.filter(|name| Builtin::named(*name).is_none()).collect();
    assert_eq!(missing, []);
}
