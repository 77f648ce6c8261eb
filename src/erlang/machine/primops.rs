//! The primitive operations.

use super::{Effect, Focus, Machine, Rule, Step, Stop};
use crate::erlang::atom::atom;
use crate::erlang::exception::{Class, Exception};
use crate::erlang::primop::Primop;
use crate::erlang::term::Term;

impl<'p> Machine<'p> {
    /// `primop`, on the top `count` terms.
    #[inline(never)]
    pub(super) fn primop(&mut self, primop: Primop, count: u32, ready: Focus<'p>) -> Step {
        match (primop, self.stack.top(count)) {
            // [core.primop.bare-atom]
            (Primop::MatchFail, [Term::Atom(atom)]) if *atom != atom!("if_clause") => {
                self.error(Rule::PrimopBareAtom, Term::tuple([(*atom).into()]))
            }
            (Primop::MatchFail, [reason]) => match reason.as_tuple() {
                // [core.primop.function-clause]
                Some([tag, ..]) if *tag == atom!("function_clause").into() => {
                    self.error(Rule::PrimopFunctionClause, tag.clone())
                }
                // [core.primop.match-fail]
                _ => self.error(Rule::PrimopMatchFail, reason.clone()),
            },
            // [core.primop.raise]
            (Primop::Raise, [details, reason]) if let Some((class, trace)) = open(details) => {
                self.raise(Rule::PrimopRaise, Exception { class, reason: reason.clone(), trace })
            }
            (Primop::RawRaise, [class, reason, details])
                if let Some((_, trace)) = open(details) =>
            {
                match Class::named(class) {
                    // [core.primop.raw-raise]
                    Some(class) => {
                        let exception = Exception { class, reason: reason.clone(), trace };
                        self.raise(Rule::PrimopRawRaise, exception)
                    }
                    // [core.primop.raw-raise-badarg]
                    None => self.replace(Rule::PrimopRawRaiseBadarg, count, atom!("badarg").into()),
                }
            }
            // [core.primop.build-stacktrace]
            (Primop::BuildStacktrace, [details]) if let Some((_, trace)) = open(details) => {
                self.replace(Rule::PrimopBuildStacktrace, count, trace)
            }
            // [core.primop.bs-init-writable]
            (Primop::BsInitWritable, [_]) => {
                self.replace(Rule::PrimopBsInitWritable, count, Term::Bits(Vec::new().into()))
            }
            // [core.primop.marker]
            (Primop::NifStart | Primop::ExecutableLine | Primop::DebugLine, _) => {
                self.replace(Rule::PrimopMarker, count, atom!("ok").into())
            }
            (Primop::RecvPeekMessage | Primop::RecvNext | Primop::RemoveMessage, [])
            | (Primop::RecvWaitTimeout, [_]) => {
                self.stop(ready, Stop::Effect(Effect::Receive(primop)))
            }
            _ => self.stuck(ready),
        }
    }
}

/// The class and stack trace in the third part of a caught exception.
fn open(details: &Term) -> Option<(Class, Term)> {
    let [class, trace] = details.as_tuple()? else { return None };
    Some((Class::named(class)?, trace.clone()))
}
