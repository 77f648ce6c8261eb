//! The built-in functions.

mod generate;
mod otp;

use tenet::erlang::builtins::{Body, Builtin, Computed, Fault};
use tenet::erlang::term::Term;

fn compute(builtin: &Builtin, mut arguments: Vec<Term>) -> Computed {
    match builtin.body {
        Body::One(body) => body(&arguments[0]),
        Body::Two(body) => body(&arguments[0], &arguments[1]),
        Body::Any(body) => body(&mut arguments),
        _ => Err(Fault::Unsupported.into()),
    }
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
