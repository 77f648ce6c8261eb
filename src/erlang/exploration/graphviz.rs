//! The graph of states in the language of Graphviz.

use std::fmt::{self, Display};

use itertools::Itertools;
use petgraph::visit::EdgeRef;

use super::Exploration;
use crate::erlang::processes::brief;

impl Exploration {
    /// The states up to the end of the first process, the choices between them, and the outcomes.
    pub fn graphviz(&self) -> impl Display {
        fmt::from_fn(|f| {
            let graph = &self.graph;
            writeln!(f, "digraph states {{")?;
            writeln!(f, "  node [shape=circle, label=\"\", width=0.15]")?;
            writeln!(f, "  s0 [style=filled, fillcolor=black]")?;
            for edge in graph.edge_references().filter(|edge| !graph[edge.target()].is_over) {
                let signal = edge.weight().arrived.as_ref().map(|it| format!("\n{}", brief(it)));
                let label =
                    quoted(format_args!("{}{}", edge.weight().step, signal.unwrap_or_default()));
                writeln!(
                    f,
                    "  s{} -> s{} [label={label}]",
                    edge.source().index(),
                    edge.target().index()
                )?;
            }
            let outcomes =
                self.endings.iter().into_group_map_by(|(_, _, outcome)| outcome.to_string());
            for (number, (outcome, endings)) in
                outcomes.into_iter().sorted_by(|a, b| a.0.cmp(&b.0)).enumerate()
            {
                writeln!(f, "  o{number} [shape=box, label={}]", quoted(outcome))?;
                for (state, step, _) in endings {
                    let label = quoted(step.iter().format(""));
                    writeln!(f, "  s{} -> o{number} [label={label}]", state.index())?;
                }
            }
            writeln!(f, "}}")
        })
    }
}

fn quoted(text: impl Display) -> String {
    let escaped = text.to_string().replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
    format!("\"{escaped}\"")
}
