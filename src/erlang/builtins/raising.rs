//! Raising exceptions.

use super::{Builtin, Computed, Fault};
use crate::erlang::atom::atom;
use crate::erlang::exception::{Class, Exception};
use crate::erlang::term::Term;

pub(super) const TABLE: &[Builtin] = table! {
    /// Raises the reason with class `error`.
    erlang:"error"(Reason) => One(error),
    /// The same. In OTP the arguments go into the stack trace.
    erlang:"error"(Reason, Arguments) => Two(|reason, _| error(reason)),
    /// The same. In OTP the options go into the stack trace too.
    erlang:"error"(Reason, Arguments, Options) => Any(|a| error(&a[0])),
    /// The same as `error`. It is the body of a function that is native in OTP.
    erlang:"nif_error"(Reason) => One(error),
    /// The same as `error`.
    erlang:"nif_error"(Reason, Arguments) => Two(|reason, _| error(reason)),
    /// Raises the reason with class `exit`.
    erlang:"exit"(Reason) => One(|reason| raised(Class::Exit, reason, Term::Nil)),
    /// Raises the reason with class `throw`.
    erlang:"throw"(Reason) => One(|reason| raised(Class::Throw, reason, Term::Nil)),
    /// Raises just this exception. If the class or the trace is not valid, it gives the *value* `badarg`.
    erlang:"raise"(Class, Reason, Trace) => Any(raise),
};

/// The most frames that OTP keeps of a stack trace.
const MAX_FRAMES: usize = 8;

fn raised(class: Class, reason: &Term, trace: Term) -> Computed {
    Err(Fault::Raise(Exception { class, reason: reason.clone(), trace }).into())
}

fn error(reason: &Term) -> Computed {
    raised(Class::Error, reason, Term::Nil)
}

fn raise(arguments: &mut [Term]) -> Computed {
    match Class::named(&arguments[0]).zip(stack_trace(&arguments[2])) {
        Some((class, trace)) => raised(class, &arguments[1], trace),
        None => Ok(atom!("badarg").into()),
    }
}

fn stack_trace(term: &Term) -> Option<Term> {
    let frames: Vec<Term> = term.to_vec()?.into_iter().map(frame).collect::<Option<_>>()?;
    Some(Term::list(frames.into_iter().take(MAX_FRAMES)))
}

/// A frame of a stack trace, with `[]` for its details if it came with none.
fn frame(term: &Term) -> Option<Term> {
    match term.as_tuple()? {
        [Term::Fun(_), _, details] | [Term::Atom(_), Term::Atom(_), _, details] => {
            matches!(details, Term::Nil | Term::Cons(_)).then(|| term.clone())
        }
        call @ ([Term::Fun(_), _] | [Term::Atom(_), Term::Atom(_), _]) => {
            Some(Term::tuple(call.iter().cloned().chain([Term::Nil])))
        }
        _ => None,
    }
}
