//! Where a run starts.

use itertools::Itertools;

use super::load::Loaded;
use crate::cli::Failure;
use crate::cli::source::Source;
use crate::erlang::Program;
use crate::erlang::machine::Machine;
use crate::erlang::term::{ErlangAtom, Invocation};

/// The option that says what to call.
#[derive(Default, clap::Args)]
pub struct CallOption {
    /// What to call, with arguments written as in Erlang: 'f(1,[a])' or 'm:f()' [default: main()]
    #[arg(long, value_name = "CALL")]
    call: Option<String>,
}

impl CallOption {
    /// The machine for the call. With no call, a source that is one expression is evaluated.
    pub fn machine<'p>(
        &self,
        program: &'p Program,
        loaded: &[Loaded],
    ) -> Result<Machine<'p>, Failure> {
        let expression = loaded.iter().find_map(|each| match each {
            Loaded::Expression(entry) => Some(*entry),
            Loaded::Module { .. } => None,
        });
        if let (Some(entry), None) = (expression, &self.call) {
            return Ok(Machine::new(program, entry));
        }
        let source = Source::argument("call", self.call.as_deref().unwrap_or("main()"));
        let Invocation { module, function, arguments } =
            source.text.parse().map_err(|error| source.refuse([error]))?;
        let exporter = loaded.iter().find_map(|each| match each {
            Loaded::Module { name, exports } if exports.contains(&function) => Some(*name),
            _ => None,
        });
        let Some(module) = module.or(exporter) else {
            let (name, arity) = (ErlangAtom(function.name), function.arity);
            return Err(Failure::bad_input(format!(
                "no module exports {name}/{arity}; choose a function with --call{}",
                exported(loaded),
            )));
        };
        Ok(Machine::calling(program, module, function.name, arguments))
    }
}

/// A line with the first few functions that could be called.
fn exported(loaded: &[Loaded]) -> String {
    let Some(Loaded::Module { name, exports }) = loaded.first() else { return String::new() };
    let own = exports.iter().filter(|export| export.name.text() != "module_info");
    let mut names = own.map(|export| format!("{}/{}", ErlangAtom(export.name), export.arity));
    let listed = names.by_ref().take(10).join(", ");
    let rest = if names.next().is_some() { ", ..." } else { "" };
    let listed = if listed.is_empty() { "nothing" } else { &listed };
    format!("\n{} exports {listed}{rest}", ErlangAtom(*name))
}
