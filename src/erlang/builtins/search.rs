//! Searching in binaries. Of two occurrences the earlier is found, and then the longer.

use std::iter::once;
use std::ops::Range;

use aho_corasick::{AhoCorasick, AhoCorasickKind, MatchKind};
use memchr::memmem;

use super::argument::{binary, list, pair, require};
use super::binaries::{byte_range, slice};
use super::{Builtin, Computed, Fault, room};
use crate::erlang::atom::atom;
use crate::erlang::term::{Bits, Term};

pub(super) const TABLE: &[Builtin] = table! {
    /// `{Start,Length}` for the first occurrence of a binary, or of one of a list of binaries, or
    /// else `nomatch`. Of two that start together, the longer counts. None may be empty.
    binary:"match"(Binary, Pattern) => Two(|subject, pattern| first(subject, pattern, &Term::Nil)),
    /// The same, within the last `{scope,{Start,Length}}` of the options.
    binary:"match"(Binary, Pattern, Options) => Any(|a| first(&a[0], &a[1], &a[2])),
    /// The list of all the occurrences, each sought after the end of the one before.
    binary:"matches"(Binary, Pattern) => Two(|subject, pattern| all(subject, pattern, &Term::Nil)),
    /// The same, within a scope.
    binary:"matches"(Binary, Pattern, Options) => Any(|a| all(&a[0], &a[1], &a[2])),
    /// The list of the parts before and after the first occurrence.
    binary:"split"(Binary, Pattern) => Two(|subject, pattern| split(subject, pattern, &Term::Nil)),
    /// The same, within a scope. With `global`, at every occurrence. With `trim`, empty parts at
    /// the end are left out, and with `trim_all` every empty part is.
    binary:"split"(Binary, Pattern, Options) => Any(|a| split(&a[0], &a[1], &a[2])),
    /// A pair that stands for the pattern in the functions above.
    binary:"compile_pattern"(Pattern) => One(compile),
};

/// What the options of a search ask for.
#[derive(Default)]
struct Options {
    scope: Range<usize>,
    global: bool,
    trim: bool,
    trim_all: bool,
}

impl Options {
    fn of(options: &Term, subject: &Bits, splitting: bool) -> Computed<Self> {
        let mut read = Self { scope: 0..subject.len() / 8, ..Self::default() };
        // OTP does not mind what a list of options ends in.
        require(matches!(options, Term::Nil | Term::Cons(_)))?;
        for option in options.elements() {
            match option.as_atom().filter(|_| splitting).map(|flag| flag.text()) {
                Some("global") => read.global = true,
                Some("trim") => read.trim = true,
                Some("trim_all") => read.trim_all = true,
                _ => {
                    let [name, scope] = pair(option)?;
                    require(name.as_atom() == Some(atom!("scope")))?;
                    read.scope = byte_range(subject, pair(scope)?)?;
                }
            }
        }
        Ok(read)
    }
}

/// The binaries of a pattern that is not compiled.
fn needles(pattern: &Term) -> Computed<Vec<&Bits>> {
    let terms = if pattern.as_bits().is_some() { vec![pattern] } else { list(pattern)? };
    let needles = terms.into_iter().map(binary).collect::<Computed<Vec<_>>>()?;
    require(!needles.is_empty() && needles.iter().all(|needle| !needle.is_empty()))?;
    Ok(needles)
}

/// OTP's tags name its algorithms. Where it has a reference, this has the pattern in a tuple.
fn compile(pattern: &Term) -> Computed {
    let tag = if needles(pattern)?.len() == 1 { atom!("bm") } else { atom!("ac") };
    Ok(Term::tuple([tag.into(), Term::tuple([pattern.clone()])]))
}

fn uncompiled(pattern: &Term) -> &Term {
    match pattern.as_tuple() {
        Some([Term::Atom(tag), Term::Tuple(inner)])
            if matches!(tag.text(), "bm" | "ac") && inner.len() == 1 =>
        {
            &inner[0]
        }
        _ => pattern,
    }
}

/// The first occurrence, or with `global` all of them, as ranges of bytes of the subject.
fn search(subject: &Bits, pattern: &Term, options: &Options) -> Computed<Vec<Range<usize>>> {
    let Range { start, end } = options.scope;
    let haystack = subject.bytes_in(start * 8..end * 8);
    let most = if options.global { room::most_elements() + 1 } else { 1 };
    let placed = |at: usize, length: usize| start + at..start + at + length;
    let found: Vec<_> = match &*needles(uncompiled(pattern))? {
        [needle] => {
            let needle = needle.bytes();
            let found = memmem::find_iter(&haystack, &*needle);
            found.take(most).map(|at| placed(at, needle.len())).collect()
        }
        needles => {
            // It is built for each search, so the kind that is quickest to build is the best.
            let automaton = AhoCorasick::builder()
                .kind(Some(AhoCorasickKind::NoncontiguousNFA))
                .prefilter(false)
                .match_kind(MatchKind::LeftmostLongest)
                .build(needles.iter().map(|needle| needle.bytes().to_vec()))
                .map_err(|_| Fault::TooLarge)?;
            automaton
                .find_iter(&*haystack)
                .take(most)
                .map(|at| placed(at.start(), at.len()))
                .collect()
        }
    };
    room::elements(found.len()).map(|()| found)
}

fn part(range: Range<usize>) -> Term {
    Term::tuple([range.start.into(), range.len().into()])
}

fn first(subject: &Term, pattern: &Term, options: &Term) -> Computed {
    let subject = binary(subject)?;
    let found = search(subject, pattern, &Options::of(options, subject, false)?)?.pop();
    Ok(found.map_or(atom!("nomatch").into(), part))
}

fn all(subject: &Term, pattern: &Term, options: &Term) -> Computed {
    let subject = binary(subject)?;
    let options = Options { global: true, ..Options::of(options, subject, false)? };
    Ok(Term::list(search(subject, pattern, &options)?.into_iter().map(part)))
}

fn split(subject: &Term, pattern: &Term, options: &Term) -> Computed {
    let subject = binary(subject)?;
    let options = Options::of(options, subject, true)?;
    let found = search(subject, pattern, &options)?;
    let starts = once(0).chain(found.iter().map(|range| range.end));
    let ends = found.iter().map(|range| range.start).chain([subject.len() / 8]);
    let mut parts: Vec<_> = starts.zip(ends).map(|(start, end)| start..end).collect();
    parts.retain(|part| !(options.trim_all && part.is_empty()));
    while parts.pop_if(|part| options.trim && part.start == part.end).is_some() {}
    Ok(Term::list(parts.into_iter().map(|part| slice(subject, part))))
}
