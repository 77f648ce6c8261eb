//! A Core Erlang case as a module whose `main/0` returns `ok` exactly when the case passes.

use std::ops::Range;

use itertools::Itertools;
use spec_runner::Case;

use super::{hide, literal};
use crate::erlang::Outcome;
use crate::erlang::syntax::{self, Module, Nesting, Unit, quote_atom, unquote_atom};
use crate::erlang::term::Invocation;

/// The name of a case's module.
pub fn name(case: &Case) -> String {
    case.id.replace('.', "__").replace('-', "_")
}

/// The text of the module, for a case that OTP 28 should pass and that fits into one module.
pub fn module(case: &Case) -> Option<String> {
    if case.language != "core" || case.difference("otp", "28").is_some() {
        return None;
    }
    let name = name(case);
    let (text, call) = as_module(case, &name)?;
    let own_name = only_module(&text)?.name.item;
    // The module takes the name of its file, and leaves `main/0` to the judge.
    let renamed = |text: &str| rename(text, &[(own_name.text(), &name), ("main", "case main")]);

    let text = renamed(&text);
    let module = only_module(&text)?;
    let identity = format!("'{name}':'case identity'");
    let definitions = module.definitions.iter().map(|definition| {
        let fun = &definition.fun.item;
        let parameters = fun.parameters.iter().map(|parameter| parameter.item).format(", ");
        let body = hide::operands(&text, &fun.body, &identity);
        format!("{} = fun ({parameters}) -> {body}\n", definition.name.item)
    });
    let exports = module.exports.iter().map(|export| format!(", {}", export.item));
    let allowed: Vec<String> = case.expected.outcomes().map(tagged).collect::<Option<_>>()?;
    let judge = judge(&renamed(&call), &renamed(&allowed.join(", ")), case);
    let whole = format!(
        "%% {}: {}\n\
         module '{name}' ['main'/0, 'case identity'/1{}] attributes []\n{}\
         'main'/0 = fun () -> {judge}\n'case identity'/1 = fun (X) -> X\nend",
        case.id,
        case.about.split_whitespace().format(" "),
        exports.format(""),
        definitions.format(""),
    );
    syntax::reformat(&whole, Nesting::DEFAULT).ok()
}

/// The program as the text of modules, and the expression that runs it.
fn as_module(case: &Case, name: &str) -> Option<(String, String)> {
    let text = &case.program.text;
    match syntax::parse(text, Nesting::DEFAULT).ok()? {
        Unit::Expr(_) => {
            let run = format!("'case run'/0 = fun () -> let <Value> = {text}\nin Value");
            let module = format!("module '{name}' ['case run'/0] attributes [] {run} end");
            Some((module, format!("call '{name}':'case run'()")))
        }
        Unit::Modules(modules) => {
            let call = case.program.input.get("call").map_or("main()", String::as_str);
            let Invocation { module, function, arguments } = call.parse().ok()?;
            let module = quote_atom(module.unwrap_or(modules[0].item.name.item).text());
            let arguments: Vec<_> = arguments.iter().map(literal::source).collect::<Option<_>>()?;
            let (function, arguments) = (quote_atom(function.name.text()), arguments.join(","));
            Some((text.clone(), format!("call {module}:{function}({arguments})")))
        }
    }
}

fn only_module(text: &str) -> Option<Module> {
    let Ok(Unit::Modules(modules)) = syntax::parse(text, Nesting::DEFAULT) else { return None };
    modules.into_iter().exactly_one().ok().map(|module| module.item)
}

/// Replaces atoms wherever they stand, so that data which names a function still names it.
fn rename(text: &str, names: &[(&str, &str)]) -> String {
    let (mut renamed, mut done) = (String::new(), 0);
    for (_, span) in syntax::highlight(text) {
        let Range { start, end } = span.into();
        let atom = text[start..end].starts_with('\'').then(|| unquote_atom(&text[start..end]));
        let old = atom.flatten().map(|atom| atom.text());
        if let Some((_, new)) = names.iter().find(|(name, _)| Some(*name) == old) {
            renamed += &format!("{}'{new}'", &text[done..start]);
            done = end;
        }
    }
    renamed + &text[done..]
}

/// An outcome as `{'value', V}` or `{Class, Reason}`, if a program can observe it.
fn tagged(outcome: &str) -> Option<String> {
    match outcome.parse().ok()? {
        Outcome::Value(value) => Some(format!("{{'value', {}}}", literal::source(&value)?)),
        Outcome::Exception(class, why) => {
            Some(format!("{{'{class}', {}}}", literal::source(&why)?))
        }
        _ => None,
    }
}

/// The body of `main/0`.
fn judge(call: &str, allowed: &str, case: &Case) -> String {
    let mut fate = format!("try {call} of <V> -> {{'value', V}} catch <C, R, S> -> {{C, R}}");
    // Only such a case needs a runtime with processes: it may be killed, or leave messages behind.
    if case.features.contains("processes") {
        fate = format!(
            "let <Run> = fun () -> let <Fate> = {fate} in call 'erlang':'exit'({{'case fate', Fate}}) in
             let <Started> = call 'erlang':'spawn_monitor'(Run) in
             let <Monitor> = call 'erlang':'element'(2, Started) in
             let <Exit> =
               receive <{{'DOWN', M, _Type, _Pid, Why}}> when call 'erlang':'=:='(M, Monitor) -> Why
               after 'infinity' -> 'true' in
             case Exit of
               <{{'case fate', Fate}}> when 'true' -> Fate
               <Signal> when 'true' -> {{'exit', Signal}}
             end"
        );
    }
    format!(
        "let <Outcome> = {fate} in
         letrec 'among'/1 = fun (Allowed) ->
           case Allowed of
             <[First|Rest]> when call 'erlang':'=:='(First, Outcome) -> 'ok'
             <[First|Rest]> when 'true' -> apply 'among'/1(Rest)
             <None> when 'true' -> {{'unexpected', Outcome}}
           end
         in apply 'among'/1([{allowed}])"
    )
}
