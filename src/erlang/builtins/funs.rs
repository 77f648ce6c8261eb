//! Making, applying and looking into funs.

use super::argument::{atom, within};
use super::{Builtin, Computed, Fault};
use crate::erlang::atom::{Atom, atom};
use crate::erlang::syntax::{FunName, Mfa};
use crate::erlang::term::{Fun, Term};

pub(super) const TABLE: &[Builtin] = table! {
    /// What the fun gives for the arguments in the list.
    erlang:"apply"(Fun, Arguments) => Apply,
    /// What a call of the function gives for the arguments in the list.
    erlang:"apply"(Module, Name, Arguments) => Apply,
    /// The external fun of this name, which need not be defined.
    erlang:"make_fun"(Module, Name, Arity) => Any(make_fun),
    /// `{Item,Value}`, for `type`, `module`, `name`, `arity` or `env`.
    erlang:"fun_info"(Fun, Item) => Two(|term, item| info(fun(term)?, atom(item)?)),
    /// The list of those five pairs, for an external fun.
    erlang:"fun_info"(Fun) => One(|term| all_info(fun(term)?)),
    /// `{Module,Name,Arity}`.
    erlang:"fun_info_mfa"(Fun) => One(|term| Ok(info_mfa(fun(term)?))),
    /// The text that the fun is printed as.
    erlang:"fun_to_list"(Fun) => One(|term| Ok(Term::string(&fun(term)?.to_string()))),
};

fn fun(term: &Term) -> Computed<&Fun> {
    term.as_fun().ok_or_else(Fault::badarg)
}

fn make_fun(arguments: &mut [Term]) -> Computed {
    let function = FunName { name: atom(&arguments[1])?, arity: within(&arguments[2], ..)? };
    Ok(Fun::External(Mfa { module: atom(&arguments[0])?, function }).into())
}

fn info(fun: &Fun, item: Atom) -> Computed {
    let value = match (item.text(), fun) {
        ("module", _) => fun.name().module.into(),
        ("name", _) => fun.name().function.name.into(),
        ("arity", _) => fun.arity().into(),
        ("type", Fun::External(_)) => atom!("external").into(),
        ("type", Fun::Closure(_)) => atom!("local").into(),
        ("env", Fun::External(_)) => Term::Nil,
        ("env", Fun::Closure(closure)) => Term::list(closure.captured().iter().cloned()),
        ("index" | "new_index" | "uniq" | "new_uniq" | "pid", Fun::External(_)) => {
            atom!("undefined").into()
        }
        ("index" | "new_index" | "uniq" | "new_uniq" | "pid" | "refc", _) => {
            return Err(Fault::Unsupported.into());
        }
        _ => return Err(Fault::badarg()),
    };
    Ok(Term::tuple([item.into(), value]))
}

fn all_info(fun: &Fun) -> Computed {
    if let Fun::Closure(_) = fun {
        return Err(Fault::Unsupported.into());
    }
    let items = ["module", "name", "arity", "env", "type"].map(|item| info(fun, Atom::new(item)));
    items.into_iter().collect::<Computed<Vec<_>>>().map(Term::list)
}

fn info_mfa(fun: &Fun) -> Term {
    let Mfa { module, function } = fun.name();
    Term::tuple([module.into(), function.name.into(), fun.arity().into()])
}
