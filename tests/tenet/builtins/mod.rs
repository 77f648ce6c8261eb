//! The built-in functions: what vectors cannot show, and that each has vectors.

mod generate;
mod otp;

use std::collections::BTreeSet;
use std::path::Path;

use fastrand::Rng;
use spec_runner::{Language, Suite};
use tenet::LANGUAGES;
use tenet::erlang::atom::Atom;
use tenet::erlang::builtins::{Body, Builtin, Computed, Fault};
use tenet::erlang::reference::Core;
use tenet::erlang::segment;
use tenet::erlang::syntax::{
    self, Endian, Expr, Format, FunName, Literal, Mfa, Nesting, SegmentKind, Signedness, Unit,
};
use tenet::erlang::term::{ErlangAtom, Term};

use generate::{Generator, atom};

fn mfa(module: &str, name: &str, arity: u8) -> Mfa {
    Mfa { module: Atom::new(module), function: FunName { name: Atom::new(name), arity } }
}

fn builtin_named(module: &str, name: &str, arity: u8) -> &'static Builtin {
    Builtin::named(mfa(module, name, arity)).expect("a built-in")
}

fn compute(builtin: &Builtin, mut arguments: Vec<Term>) -> Computed {
    builtin.body.compute(&mut arguments).unwrap_or_else(|| Err(Fault::Unsupported.into()))
}

fn call<const N: usize>(module: &str, name: &str, arguments: [Term; N]) -> Computed {
    compute(builtin_named(module, name, N as u8), arguments.into())
}

fn outcome(result: Computed) -> String {
    match result.map_err(|fault| *fault) {
        Ok(value) => value.to_string(),
        Err(Fault::Error(reason)) => format!("exception error: {reason}"),
        Err(Fault::Raise(raised)) => format!("exception {}: {}", raised.class, raised.reason),
        Err(Fault::Unsupported) => "unsupported".to_owned(),
        Err(Fault::TooLarge) => "too large".to_owned(),
    }
}

/// Whether a call may have a result that is allowed, but too large to be worth making.
fn asks_for_much(builtin: &Builtin, arguments: &[Term]) -> bool {
    let is_large =
        |term: &Term| matches!(term, Term::Int(n) if (2_000..1 << 34).contains(&n.unsigned_abs()));
    matches!(builtin.name, "bsl" | "bsr" | "copy" | "make_tuple") && arguments.iter().any(is_large)
}

/// The functions that an expression, or a first definition, calls by name, outermost first.
fn called(program: &str) -> Vec<Mfa> {
    let program = match syntax::parse(program, Nesting::DEFAULT) {
        Ok(Unit::Expr(program)) => program,
        Ok(Unit::Modules(mut modules)) if !modules[0].item.definitions.is_empty() => {
            modules[0].item.definitions.swap_remove(0).fun.item.body
        }
        _ => return vec![],
    };
    let mut names = Vec::new();
    program.walk(&mut |expr| {
        if let Expr::Call(module, name, arguments) = &expr.item
            && let Expr::Literal(Literal::Atom(module)) = &module.item
            && let Expr::Literal(Literal::Atom(name)) = &name.item
        {
            names.push(mfa(module.text(), name.text(), arguments.len() as u8));
        }
    });
    names
}

#[test]
fn each_has_vectors_for_a_result_and_for_an_error() {
    let suite = Suite::load(Path::new(env!("CARGO_MANIFEST_DIR")), LANGUAGES);
    let suite = suite.unwrap_or_else(|errors| panic!("{errors}"));
    let mut shown = BTreeSet::new();
    for case in suite.cases().iter().filter(|case| case.id.starts_with("builtins.")) {
        let raises = case.expected.outcomes().any(|outcome| outcome.starts_with("exception"));
        // In a vector that raises, it is the outermost call that does.
        let names = called(&case.program.text).into_iter().enumerate();
        shown.extend(names.map(|(at, name)| (name, raises && at == 0)));
    }

    // Random arguments show which of the two a built-in is capable of.
    let mut generator = Generator(Rng::with_seed(0));
    let mut needed = BTreeSet::new();
    for builtin in Builtin::all() {
        if let Body::Apply = builtin.body {
            needed.insert((builtin.mfa(), false));
        }
        for _ in 0..200 {
            let arguments = generator.arguments(builtin);
            if asks_for_much(builtin, &arguments) {
                continue;
            }
            let raises = match compute(builtin, arguments).map_err(|fault| *fault) {
                Ok(_) => false,
                Err(Fault::Error(_) | Fault::Raise(_)) => true,
                Err(Fault::TooLarge | Fault::Unsupported) => continue,
            };
            needed.insert((builtin.mfa(), raises));
        }
    }
    let missing: Vec<_> = needed.difference(&shown).collect();
    assert!(missing.is_empty(), "these lack a vector, with `true` for an error: {missing:?}");
}

#[test]
fn each_with_an_effect_has_a_case() {
    let cases = crate::support::suite().cases().iter();
    let concurrent = cases.filter(|case| case.features.contains("processes"));
    let shown: BTreeSet<_> = concurrent.flat_map(|case| called(&case.program.text)).collect();
    let effects = Builtin::all().filter(|builtin| matches!(builtin.body, Body::Effect(_)));
    let missing: Vec<_> = effects.map(Builtin::mfa).filter(|name| !shown.contains(name)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn the_book_lists_each() {
    let chapter = concat!(
        include_str!("../../../book/core/builtins.md"),
        include_str!("../../../book/core/processes.md"),
        include_str!("../../../book/core/services.md"),
    );
    let topics = chapter.split("```generated builtins").skip(1).filter_map(|s| s.split('`').next());
    let tables: String =
        topics.filter_map(|topic| Core.generate("builtins", topic)?.ok()).collect();
    for builtin in Builtin::all() {
        let name = ErlangAtom(builtin.mfa().function.name);
        assert!(tables.contains(&format!("`{}:{name}(", builtin.module)), "{name}");
    }
}

#[test]
fn each_is_declared_once() {
    let mut names = BTreeSet::new();
    for builtin in Builtin::all() {
        assert!(names.insert(builtin.mfa()), "{:?}", builtin.mfa());
        let takes = match builtin.body {
            Body::One(_) => 1,
            Body::Two(_) => 2,
            _ => builtin.arity,
        };
        assert_eq!(builtin.arity, takes, "{:?}", builtin.mfa());
    }
}

#[test]
fn what_otp_lacks_too_is_not_built_in() {
    assert!(matches!(builtin_named("ets", "new", 2).body, Body::Unsupported));
    assert!(matches!(builtin_named("erlang", "term_to_binary", 2).body, Body::Unsupported));
    assert!(Builtin::named(mfa("erlang", "term_to_binary", 3)).is_none());
    assert!(Builtin::named(mfa("lists", "map", 2)).is_none());
}

#[test]
fn a_huge_result_is_refused_before_it_is_made() {
    let huge = || Term::Int(1 << 40);
    let shifted = call("erlang", "bsl", [Term::Int(1), huge()]);
    assert_eq!(outcome(shifted), "exception error: system_limit");
    assert_eq!(
        outcome(call("erlang", "make_tuple", [huge(), Term::Nil])),
        "exception error: badarg"
    );
    assert_eq!(outcome(call("binary", "copy", [Term::binary("a"), huge()])), "too large");
    let long = Term::binary(vec![0; (1 << 25) + 1]);
    assert_eq!(outcome(call("erlang", "binary_to_list", [long])), "too large");
    let numeral = Term::binary(vec![b'9'; 5_000_000]);
    let read = call("erlang", "binary_to_integer", [numeral]);
    assert_eq!(outcome(read), "exception error: system_limit");

    let (kind, sign, endian) = (SegmentKind::Integer, Signedness::Unsigned, Endian::Big);
    let format = Format { unit: Some(1), kind, sign, endian };
    let built = segment::construct([(&Term::Int(0), &huge(), format)].into_iter());
    assert_eq!(outcome(built), "too large");
}

#[test]
fn deep_terms_need_no_native_stack() {
    let nested =
        |wrap: fn(Term) -> Term| (0..200_000).fold(Term::binary("a"), |term, _| wrap(term));
    let list = nested(|term| Term::list([term]));
    let map = nested(|term| Term::Map([(Term::Nil, Term::tuple([term]))].into_iter().collect()));
    assert_eq!(outcome(call("erlang", "iolist_to_binary", [list.clone()])), "<<97>>");
    assert_eq!(outcome(call("erlang", "iolist_size", [list.clone()])), "1");
    assert_eq!(
        outcome(call("unicode", "characters_to_list", [list.clone(), atom("utf8")])),
        "[97]"
    );
    for term in [list, map] {
        assert_eq!(outcome(call("erlang", "phash", [term.clone(), Term::Int(1)])), "1");
        assert_eq!(outcome(call("erlang", "phash2", [term, Term::Int(1)])), "0");
    }
}

#[test]
fn a_tuple_with_one_owner_is_updated_in_place() {
    let address = |term: &Term| term.as_tuple().map(<[Term]>::as_ptr);
    let tuple = Term::tuple((0..10).map(Term::Int));
    let before = address(&tuple);
    let updated = call("erlang", "setelement", [Term::Int(1), tuple, Term::Nil]).expect("a tuple");
    assert_eq!(address(&updated), before);
}

#[test]
fn an_iterator_gives_every_entry_once_in_few_batches() {
    let map = Term::Map((0..1000).map(|key| (Term::Int(key), Term::Nil)).collect());
    let (mut iterator, mut keys, mut batches) = (Term::cons(Term::Int(0), map), Vec::new(), 0);
    while iterator != atom("none") {
        iterator = match (&iterator, iterator.as_tuple()) {
            (_, Some([key, _, next])) => {
                keys.push(key.clone());
                next.clone()
            }
            (Term::Cons(cell), _) => {
                batches += 1;
                let arguments = [cell.head.clone(), cell.tail.clone(), atom("iterator")];
                call("erts_internal", "map_next", arguments).expect("a batch")
            }
            _ => panic!("{iterator} is no iterator"),
        };
    }
    assert_eq!(keys, (0..1000).map(Term::Int).collect::<Vec<_>>());
    assert_eq!(batches, 6);
}
