//! The book's tables of built-ins, made from their declarations.

use itertools::Itertools;

use super::{Body, Builtin, TOPICS, unsupported};
use crate::erlang::term::ErlangAtom;

/// The Markdown for a topic's table, or for the list of what is `unsupported`.
pub(crate) fn listing(topic: &str) -> Result<String, String> {
    if topic == "unsupported" {
        return Ok(unsupported_table());
    }
    let found = TOPICS.iter().find(|(name, _)| *name == topic);
    let (_, table) = found.ok_or_else(|| format!("no table of built-ins is named `{topic}`"))?;
    Ok(format!("| Call | Gives |\n|---|---|\n{}\n", table.iter().map(row).format("\n")))
}

fn row(builtin: &Builtin) -> String {
    let Builtin { module, parameters, summary, .. } = builtin;
    let (name, arity) = (ErlangAtom(builtin.mfa().function.name).to_string(), parameters.len());
    // The book's search leads to headings, and knows a word only by its start. An operator is none.
    let heading = if name.starts_with('\'') {
        String::new()
    } else {
        let whole = format!("{module}:{name}/{arity}");
        format!(r#"<h6 class="sought" id="{whole}">{name}/{arity}</h6><span hidden>{whole}</span>"#)
    };
    let (parameters, summary) = (parameters.join(", "), summary.replace('|', "\\|"));
    format!("| {heading}`{module}:{name}({parameters})` | {summary} |")
}

fn unsupported_table() -> String {
    let whole = unsupported::modules().map(|module| format!("`{}`", module.text())).join(", ");
    let is_left =
        |name: &_| Builtin::named(*name).is_some_and(|b| matches!(b.body, Body::Unsupported));
    let by_module = unsupported::functions().filter(is_left).chunk_by(|name| name.module);
    let rows = by_module.into_iter().map(|(module, names)| {
        let names =
            names.map(|name| format!("`{}/{}`", name.function.name.text(), name.function.arity));
        format!("| `{}` | {} |", module.text(), names.format(", "))
    });
    let rows = rows.format("\n");
    let others = format!("all that no table lists of {whole}");
    format!("| Module | Functions |\n|---|---|\n{rows}\n| others | {others} |\n")
}
