//! The built-in functions. Each is declared once, in the table of its topic.

/// Declares built-ins: what each gives, as the book will say it, how it is called, and its body.
macro_rules! table {
    ($($(#[doc = $summary:literal])+
       $module:ident : $name:literal ($($parameter:ident),*) => $body:expr,)*) => {
        &[$($crate::erlang::builtins::Builtin {
            module: stringify!($module),
            name: $name,
            arity: <[&str]>::len(&[$(stringify!($parameter)),*]) as u8,
            parameters: &[$(stringify!($parameter)),*],
            summary: concat!($($summary),+).trim_ascii(),
            body: {
                use $crate::erlang::builtins::Body::*;
                $body
            },
        }),*]
    };
}

mod argument;
mod arithmetic;
mod atoms;
mod binaries;
mod checksums;
mod comparison;
mod fault;
mod funs;
mod hashes;
mod iodata;
mod listing;
mod lists;
mod maps;
mod math;
mod numerals;
mod processes;
mod raising;
pub mod room;
mod search;
mod services;
mod times;
mod tuples;
mod types;
mod unicode;
mod unsupported;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub(super) use arithmetic::{MAX_INTEGER_BITS, bounded, to_float};
pub use fault::Fault;
pub(super) use listing::listing;

use super::atom::Atom;
use super::processes::Request;
use super::syntax::{FunName, Mfa};
use super::term::Term;

/// What a built-in gives.
pub type Computed<T = Term> = Result<T, Box<Fault>>;

/// A function that is defined by the book and not by a module.
pub struct Builtin {
    /// The module that it is called in.
    pub module: &'static str,
    /// Its name there.
    pub name: &'static str,
    /// The number of its arguments.
    pub arity: u8,
    /// What the summary calls its arguments.
    pub parameters: &'static [&'static str],
    /// What it gives, in a sentence or two of Markdown.
    pub summary: &'static str,
    /// What a call does.
    pub body: Body,
}

/// What a call of a built-in does.
#[derive(Clone, Copy)]
pub enum Body {
    /// Computes from one argument.
    One(fn(&Term) -> Computed),
    /// Computes from two arguments.
    Two(fn(&Term, &Term) -> Computed),
    /// Computes from its arguments. Once it cannot fail it may take them, to update one in place.
    Any(fn(&mut [Term]) -> Computed),
    /// `erlang:apply/2,3`, which have rules of their own.
    Apply,
    /// Needs a process. The machine stops, and this reads the arguments as what is asked for.
    Effect(fn(&[Term]) -> Computed<Request>),
    /// Is built into OTP, and not modelled.
    Unsupported,
}

/// The tables, each under the name of its file and of its vectors.
const TOPICS: &[(&str, &[Builtin])] = &[
    ("arithmetic", arithmetic::TABLE),
    ("math", math::TABLE),
    ("numerals", numerals::TABLE),
    ("comparison", comparison::TABLE),
    ("types", types::TABLE),
    ("lists", lists::TABLE),
    ("tuples", tuples::TABLE),
    ("maps", maps::TABLE),
    ("atoms", atoms::TABLE),
    ("binaries", binaries::TABLE),
    ("iodata", iodata::TABLE),
    ("search", search::TABLE),
    ("unicode", unicode::TABLE),
    ("hashes", hashes::TABLE),
    ("checksums", checksums::TABLE),
    ("times", times::TABLE),
    ("funs", funs::TABLE),
    ("raising", raising::TABLE),
    ("processes", processes::TABLE),
    ("services", services::TABLE),
];

impl Body {
    /// What a built-in that only computes gives for as many arguments as it takes.
    #[inline(always)]
    pub fn compute(self, arguments: &mut [Term]) -> Option<Computed> {
        match self {
            Self::One(body) => Some(body(&arguments[0])),
            Self::Two(body) => Some(body(&arguments[0], &arguments[1])),
            Self::Any(body) => Some(body(arguments)),
            Self::Apply | Self::Effect(_) | Self::Unsupported => None,
        }
    }
}

impl Builtin {
    /// Every built-in that is modelled.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        TOPICS.iter().flat_map(|(_, table)| *table)
    }

    /// The built-in of this name, if there is one, whether or not it is modelled.
    pub fn named(name: Mfa) -> Option<&'static Self> {
        static BY_NAME: LazyLock<FxHashMap<Mfa, &Builtin>> =
            LazyLock::new(|| Builtin::all().map(|builtin| (builtin.mfa(), builtin)).collect());
        BY_NAME.get(&name).copied().or_else(|| unsupported::named(name))
    }

    /// Its full name.
    pub fn mfa(&self) -> Mfa {
        let function = FunName { name: Atom::new(self.name), arity: self.arity };
        Mfa { module: Atom::new(self.module), function }
    }
}
