//! The built-ins about what the rules leave out: the clock, output, and facts about the system.

use num_integer::Integer;

use super::argument::{atom, character, list, require, within};
use super::processes::{pid, reference, unsupported, words};
use super::room::unshared;
use super::times::{from_seconds, parts_per_second};
use super::{Builtin, Computed, Fault};
use crate::erlang::atom::{Atom, atom};
use crate::erlang::processes::{Request, Service, Stream, node_name};
use crate::erlang::syntax::{FunName, Mfa};
use crate::erlang::term::Term;

pub(super) const TABLE: &[Builtin] = table! {
    /// The nanoseconds of virtual time since the run began.
    erlang:"monotonic_time"() => Effect(|_| clock(in_unit)),
    /// The same in another unit.
    erlang:"monotonic_time"(Unit) => Effect(|_| clock(in_unit)),
    /// The nanoseconds since 1970. Every run begins at the start of 2025.
    erlang:"system_time"() => Effect(|_| clock(system_time)),
    /// The same in another unit.
    erlang:"system_time"(Unit) => Effect(|_| clock(system_time)),
    /// The same as `erlang:system_time`.
    os:"system_time"() => Effect(|_| clock(system_time)),
    /// The same in another unit.
    os:"system_time"(Unit) => Effect(|_| clock(system_time)),
    /// The system time less the monotonic time.
    erlang:"time_offset"() => Effect(|a| constant(in_unit(EPOCH, a)?)),
    /// The same in another unit.
    erlang:"time_offset"(Unit) => Effect(|a| constant(in_unit(EPOCH, a)?)),
    /// The system time as `{Megaseconds,Seconds,Microseconds}`.
    erlang:"timestamp"() => Effect(|_| clock(timestamp)),
    /// The same.
    os:"timestamp"() => Effect(|_| clock(timestamp)),
    /// The system time as `{{Year,Month,Day},{Hour,Minute,Second}}`.
    erlang:"universaltime"() => Effect(|_| clock(date_and_time)),
    /// The same: the time zone is UTC.
    erlang:"localtime"() => Effect(|_| clock(date_and_time)),
    /// The milliseconds that a timer has left, or `false` if it is not running.
    erlang:"read_timer"(Timer) => Effect(|a| serve(Service::ReadTimer(reference(&a[0])?))),
    /// An integer that no other call gives.
    erlang:"unique_integer"() => Effect(|_| unique_integer(&Term::Nil)),
    /// The same. It is `positive` anyway, and with `monotonic` it exceeds all earlier such.
    erlang:"unique_integer"(Options) => Effect(|a| unique_integer(&a[0])),
    /// Writes a string or a UTF-8 binary to `stdout` or `stderr`, and gives `true`.
    erlang:"display_string"(Stream, Text) => Effect(display_string),
    /// Writes the text of a value on a line of standard output, and gives `true`.
    erlang:"display"(Value) =>
        Effect(|a| serve(Service::Write(Stream::Output, format!("{}\n", unshared(&a[0])?)))),
    /// `nonode@nohost`, the only node.
    erlang:"node"() => Effect(|_| constant(node_name())),
    /// The same, for a pid or a reference.
    erlang:"node"(Name) => Effect(|a| node(&a[0])),
    /// `[]`: there are no other nodes.
    erlang:"nodes"() => Effect(|_| constant(Term::Nil)),
    /// `false`: the node is not distributed.
    erlang:"is_alive"() => Effect(|_| constant(false)),
    /// `otp_release`, `machine`, `wordsize`, `endian` or a count of schedulers, as on OTP 28 with one.
    erlang:"system_info"(Item) => Effect(|a| constant(system_info(&a[0])?)),
    /// The pids of all processes.
    erlang:"processes"() => Effect(|_| serve(Service::Processes)),
    /// The names that are in use.
    erlang:"registered"() => Effect(|_| serve(Service::Registered)),
    /// A list of facts about a process, or `undefined` if it has ended.
    erlang:"process_info"(Pid) => Effect(|a| serve(Service::ProcessInfo(pid(&a[0])?, None))),
    /// One such fact, or a list of them. Sizes are 0, and stack traces are empty.
    erlang:"process_info"(Pid, Items) => Effect(|a| serve(Service::ProcessInfo(pid(&a[0])?, Some(a[1].clone())))),
    /// The process's group leader, which it has from its parent.
    erlang:"group_leader"() => Effect(|_| serve(Service::GroupLeader)),
    /// Sets the group leader of a living process, and gives `true`.
    erlang:"group_leader"(Leader, Pid) => Effect(|a| serve(Service::SetGroupLeader { leader: pid(&a[0])?, of: pid(&a[1])? })),
    /// `true`. Memory is freed as soon as it is unused.
    erlang:"garbage_collect"() => Effect(|_| constant(true)),
    /// `true`. Any process may be set aside at any step.
    erlang:"yield"() => Effect(|_| constant(true)),
    /// Stores a value for all processes, and gives `ok`.
    persistent_term:"put"(Key, Value) => Effect(|a| serve(Service::PersistentPut(a[0].clone(), a[1].clone()))),
    /// The value that is stored under the key.
    persistent_term:"get"(Key) => Effect(persistent_get),
    /// The same, or the default if there is none.
    persistent_term:"get"(Key, Default) => Effect(persistent_get),
    /// All that is stored, as a list of pairs.
    persistent_term:"get"() => Effect(|_| serve(Service::PersistentAll)),
    /// Removes a key, and says whether it was there.
    persistent_term:"erase"(Key) => Effect(|a| serve(Service::PersistentErase(a[0].clone()))),
    /// Whether the program has such a function. All its modules count as loaded.
    erlang:"function_exported"(Module, Name, Arity) => Effect(function_exported),
    /// Whether the program has such a module.
    erlang:"module_loaded"(Module) => Effect(|a| serve(Service::Module(atom(&a[0])?, |_, exists| exists.into()))),
    /// `{module,Module}` if the program has it, or else `{error,nofile}`.
    code:"ensure_loaded"(Module) => Effect(|a| serve(Service::Module(atom(&a[0])?, loaded))),
    /// `ok` if it has them all, or else `{error,[{Module,nofile},...]}`.
    code:"ensure_modules_loaded"(Modules) => Effect(|a| serve(Service::Modules(list(&a[0])?.into_iter().map(atom).collect::<Computed<_>>()?))),
    /// The `module` and `exports` of a module, with no `attributes` and nothing under `compile`.
    erlang:"get_module_info"(Module) => Effect(|a| serve(Service::ModuleInfo(atom(&a[0])?, None))),
    /// Its `module` or its `exports`.
    erlang:"get_module_info"(Module, Item) => Effect(|a| serve(Service::ModuleInfo(atom(&a[0])?, Some(atom(&a[1])?)))),
    /// `false`: a program has no environment variables.
    os:"getenv"(Name) => Effect(getenv),
    /// The default, for the same reason.
    os:"getenv"(Name, Default) => Effect(getenv),
    /// `error`: the system was started with no flags.
    init:"get_argument"(Flag) => Effect(|_| constant(atom!("error"))),
    /// `[]`, for the same reason.
    init:"get_arguments"() => Effect(|_| constant(Term::Nil)),
    /// `latin1`: the characters that `~p` prints as text.
    io:"printable_range"() => Effect(|_| constant(atom!("latin1"))),
};

/// Nanoseconds.
const SECOND: u64 = 1_000_000_000;
/// The system time at which a run begins. It is fixed so that runs can be repeated.
const EPOCH: u64 = 1_735_689_600 * SECOND;

fn serve(service: Service) -> Computed<Request> {
    Ok(service.into())
}

fn constant(value: impl Into<Term>) -> Computed<Request> {
    serve(Service::Constant(value.into()))
}

fn clock(read: fn(u64, &[Term]) -> Computed) -> Computed<Request> {
    serve(Service::Clock(read))
}

/// A time in the unit that the arguments name, if they name one.
fn in_unit(nanoseconds: u64, arguments: &[Term]) -> Computed {
    let parts = arguments.first().map_or(Ok(SECOND.into()), parts_per_second)?;
    Ok((parts * nanoseconds).div_floor(&SECOND.into()).into())
}

fn system_time(now: u64, arguments: &[Term]) -> Computed {
    in_unit(EPOCH.saturating_add(now), arguments)
}

fn timestamp(now: u64, _: &[Term]) -> Computed {
    const MILLION: u64 = 1_000_000;
    let micro = EPOCH.saturating_add(now) / 1000;
    let parts = [micro / MILLION / MILLION, micro / MILLION % MILLION, micro % MILLION];
    Ok(Term::tuple(parts.map(|part| Term::Int(part.cast_signed()))))
}

fn date_and_time(now: u64, _: &[Term]) -> Computed {
    from_seconds(&system_time(now, &[Term::Int(1)])?)
}

fn unique_integer(options: &Term) -> Computed<Request> {
    let options = words(options)?;
    require(options.iter().all(|option| matches!(*option, "positive" | "monotonic")))?;
    serve(Service::UniqueInteger { monotonic: options.contains(&"monotonic") })
}

fn display_string(arguments: &[Term]) -> Computed<Request> {
    let stream = match atom(&arguments[0])?.text() {
        "stdout" => Stream::Output,
        "stderr" => Stream::Error,
        _ => return Err(Fault::badarg()),
    };
    let text = match &arguments[1] {
        Term::Bits(bits) if bits.is_binary() => String::from_utf8_lossy(&bits.bytes()).into_owned(),
        string => list(string)?.into_iter().map(character).collect::<Computed<_>>()?,
    };
    serve(Service::Write(stream, text))
}

fn node(name: &Term) -> Computed<Request> {
    require(matches!(name, Term::Pid(_) | Term::Ref(_))).and_then(|()| constant(node_name()))
}

fn system_info(item: &Term) -> Computed {
    Ok(match item.as_atom().map(Atom::text) {
        Some("otp_release") => Term::string("28"),
        Some("machine") => Term::string("BEAM"),
        Some("wordsize") => Term::Int(8),
        Some("endian") => atom!("little").into(),
        Some("schedulers" | "schedulers_online") => Term::Int(1),
        None if item.as_tuple().is_none() => return Err(Fault::badarg()),
        _ => return unsupported(),
    })
}

fn getenv(arguments: &[Term]) -> Computed<Request> {
    list(&arguments[0])?.into_iter().try_for_each(|part| character(part).map(drop))?;
    constant(arguments.get(1).cloned().unwrap_or(false.into()))
}

fn persistent_get(arguments: &[Term]) -> Computed<Request> {
    serve(Service::PersistentGet { key: arguments[0].clone(), default: arguments.get(1).cloned() })
}

fn function_exported(arguments: &[Term]) -> Computed<Request> {
    let (module, name) = (atom(&arguments[0])?, atom(&arguments[1])?);
    serve(match u8::try_from(within::<i64>(&arguments[2], ..)?) {
        Ok(arity) => Service::FunctionExported(Mfa { module, function: FunName { name, arity } }),
        Err(_) => Service::Constant(false.into()),
    })
}

fn loaded(module: Atom, exists: bool) -> Term {
    let pair = if exists { [atom!("module"), module] } else { [atom!("error"), atom!("nofile")] };
    Term::tuple(pair.map(Term::from))
}
