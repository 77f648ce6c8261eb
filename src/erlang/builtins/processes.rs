//! The built-ins that the rules for processes are about. Each reads its arguments as a request.

use super::argument::{atom, boolean, list, pair, require, within};
use super::{Builtin, Computed, Fault};
use crate::erlang::atom::{Atom, atom};
use crate::erlang::processes::{
    Address, AliasMode, Call, Dictionary, Request, Service, Timer, TimerReply, Watch, node_name,
};
use crate::erlang::term::{Pid, Ref, Term};

pub(super) const TABLE: &[Builtin] = table! {
    /// The pid of the process.
    erlang:"self"() => Effect(|_| Ok(Request::Myself)),
    /// A new reference.
    erlang:"make_ref"() => Effect(|_| Ok(Request::MakeRef)),
    /// Sends the message to a pid, an alias, a name or `{Name,Node}`, and gives the message.
    erlang:"!"(To, Message) => Effect(|a| tell(a, a[1].clone())),
    /// The same.
    erlang:"send"(To, Message) => Effect(|a| tell(a, a[1].clone())),
    /// The same, but gives `ok`. The options `noconnect` and `nosuspend` have no effect.
    erlang:"send"(To, Message, Options) => Effect(send_with_options),
    /// Starts a process that applies the fun to no arguments, and gives its pid.
    erlang:"spawn"(Fun) => Effect(|a| start(a, false, None)),
    /// Starts a process that makes the call, and gives its pid.
    erlang:"spawn"(Module, Name, Arguments) => Effect(|a| start(a, false, None)),
    /// Spawns and links in one step.
    erlang:"spawn_link"(Fun) => Effect(|a| start(a, true, None)),
    /// Spawns and links in one step.
    erlang:"spawn_link"(Module, Name, Arguments) => Effect(|a| start(a, true, None)),
    /// Spawns and monitors in one step, and gives `{Pid,Monitor}`.
    erlang:"spawn_monitor"(Fun) => Effect(spawn_monitor),
    /// Spawns and monitors in one step, and gives `{Pid,Monitor}`.
    erlang:"spawn_monitor"(Module, Name, Arguments) => Effect(spawn_monitor),
    /// Spawns with any of `link`, `monitor` and `{monitor,Options}`. Tuning options have no effect.
    erlang:"spawn_opt"(Fun, Options) => Effect(spawn_opt),
    /// The same, for a call.
    erlang:"spawn_opt"(Module, Name, Arguments, Options) => Effect(spawn_opt),
    /// Waits until the mailbox has a message, and gives `ok`.
    erlang:"hibernate"() => Effect(|_| Ok(Request::Hibernate(None))),
    /// Waits likewise, then drops every frame and makes the call.
    erlang:"hibernate"(Module, Name, Arguments) => Effect(|a| Ok(Request::Hibernate(Some(call(a)?)))),
    /// Sends an exit signal, and gives `true`.
    erlang:"exit"(Pid, Reason) => Effect(exit),
    /// Sets a flag and gives its old value. Only `trap_exit` has an effect.
    erlang:"process_flag"(Flag, Value) => Effect(|a| flag(atom(&a[0])?, &a[1])),
    /// Links to a process, and gives `true`.
    erlang:"link"(Pid) => Effect(|a| pid(&a[0]).map(Request::LinkTo)),
    /// Removes a link if there is one, and gives `true`.
    erlang:"unlink"(Pid) => Effect(|a| pid(&a[0]).map(Request::UnlinkFrom)),
    /// Monitors a `process` by its pid or name, and gives the monitor's reference.
    erlang:"monitor"(Type, Process) => Effect(|a| monitor(a, &Term::Nil)),
    /// The same, with the options `{tag,Tag}` and `{alias,Mode}`.
    erlang:"monitor"(Type, Process, Options) => Effect(|a| monitor(a, &a[2])),
    /// Ends a monitor if it has not fired, and gives `true`.
    erlang:"demonitor"(Monitor) => Effect(|a| demonitor(&a[0], &Term::Nil)),
    /// The same. If it has fired, `flush` removes its message, and `info` makes the result `false`.
    erlang:"demonitor"(Monitor, Options) => Effect(|a| demonitor(&a[0], &a[1])),
    /// A new alias of the process.
    erlang:"alias"() => Effect(|_| alias(&Term::Nil)),
    /// The same. With the option `reply` it serves for one message.
    erlang:"alias"(Options) => Effect(|a| alias(&a[0])),
    /// Ends an alias of the process, and says whether it was one.
    erlang:"unalias"(Alias) => Effect(|a| reference(&a[0]).map(Request::Unalias)),
    /// Gives a free name to a living process that has none, and gives `true`.
    erlang:"register"(Name, Pid) => Effect(register),
    /// Frees a name that is in use, and gives `true`.
    erlang:"unregister"(Name) => Effect(|a| atom(&a[0]).map(Request::Unregister)),
    /// The pid that has the name, or `undefined`.
    erlang:"whereis"(Name) => Effect(|a| atom(&a[0]).map(Request::Whereis)),
    /// Whether the process is alive, once the caller's signals have reached it.
    erlang:"is_process_alive"(Pid) => Effect(|a| pid(&a[0]).map(Request::IsAlive)),
    /// Stores a value in the process dictionary, and gives the key's old value or `undefined`.
    erlang:"put"(Key, Value) => Effect(|a| stored(Dictionary::Put(a[0].clone(), a[1].clone()))),
    /// The key's value in the dictionary, or `undefined`.
    erlang:"get"(Key) => Effect(|a| stored(Dictionary::Get(a[0].clone()))),
    /// The same, and removes the key.
    erlang:"erase"(Key) => Effect(|a| stored(Dictionary::Erase(a[0].clone()))),
    /// The dictionary as a list of pairs, in no specified order.
    erlang:"get"() => Effect(|_| stored(Dictionary::GetAll)),
    /// The same, and empties it.
    erlang:"erase"() => Effect(|_| stored(Dictionary::EraseAll)),
    /// The keys of the dictionary.
    erlang:"get_keys"() => Effect(|_| stored(Dictionary::Keys(None))),
    /// The keys that have this value.
    erlang:"get_keys"(Value) => Effect(|a| stored(Dictionary::Keys(Some(a[0].clone())))),
    /// Starts a timer that sends the message to a pid or a name, and gives its reference.
    erlang:"send_after"(Milliseconds, To, Message) => Effect(|a| timer(a, false)),
    /// The same. With `{abs,true}` the time is one of the monotonic clock.
    erlang:"send_after"(Milliseconds, To, Message, Options) => Effect(|a| timer(a, false)),
    /// Like `send_after`, but it sends `{timeout,Timer,Message}`.
    erlang:"start_timer"(Milliseconds, To, Message) => Effect(|a| timer(a, true)),
    /// The same, with options.
    erlang:"start_timer"(Milliseconds, To, Message, Options) => Effect(|a| timer(a, true)),
    /// Stops a timer and gives the milliseconds that were left, or `false` if it is not running.
    erlang:"cancel_timer"(Timer) => Effect(|a| cancel_timer(&a[0], &Term::Nil)),
    /// The same. With `{info,false}` it gives `ok`. An answer by message is unsupported.
    erlang:"cancel_timer"(Timer, Options) => Effect(|a| cancel_timer(&a[0], &a[1])),
};

/// The flags that tune OTP's scheduler and collector, each with its default.
const TUNING: &[(&str, &str)] = &[
    ("async_dist", "false"),
    ("fullsweep_after", "65535"),
    ("message_queue_data", "on_heap"),
    ("min_bin_vheap_size", "46422"),
    ("min_heap_size", "233"),
    ("priority", "normal"),
    ("sensitive", "false"),
];

pub(super) fn pid(term: &Term) -> Computed<Pid> {
    if let Term::Pid(pid) = term { Ok(*pid) } else { Err(Fault::badarg()) }
}

pub(super) fn reference(term: &Term) -> Computed<Ref> {
    if let Term::Ref(reference) = term { Ok(*reference) } else { Err(Fault::badarg()) }
}

pub(super) fn unsupported<T>() -> Computed<T> {
    Err(Fault::Unsupported.into())
}

/// The names in a list of atoms.
pub(super) fn words(term: &Term) -> Computed<Vec<&'static str>> {
    list(term)?.into_iter().map(|word| Ok(atom(word)?.text())).collect()
}

/// The pairs in a list of `{Name,Value}`.
fn settings(term: &Term) -> Computed<Vec<(&'static str, &Term)>> {
    list(term)?.into_iter().map(setting).collect()
}

fn setting(term: &Term) -> Computed<(&'static str, &Term)> {
    let [name, value] = pair(term)?;
    Ok((atom(name)?.text(), value))
}

fn address(term: &Term) -> Computed<Address> {
    match term {
        Term::Pid(pid) => Ok(Address::Pid(*pid)),
        Term::Ref(alias) => Ok(Address::Alias(*alias)),
        Term::Atom(name) => Ok(Address::Name(*name)),
        _ => {
            let [name, node] = pair(term)?;
            let name = atom(name)?;
            if atom(node)? == node_name() { Ok(Address::Qualified(name)) } else { unsupported() }
        }
    }
}

fn tell(arguments: &[Term], result: Term) -> Computed<Request> {
    Ok(Request::Tell { to: address(&arguments[0])?, message: arguments[1].clone(), result })
}

fn send_with_options(arguments: &[Term]) -> Computed<Request> {
    for option in words(&arguments[2])? {
        match option {
            "noconnect" | "nosuspend" => {}
            "priority" => return unsupported(),
            _ => return Err(Fault::badarg()),
        }
    }
    tell(arguments, atom!("ok").into())
}

/// The call that a fun, or a module, a name and a list stand for.
fn call(parts: &[Term]) -> Computed<Box<Call>> {
    let (module, name, arguments) = match parts {
        [module, name, arguments] => {
            (atom(module)?, atom(name)?, list(arguments)?.into_iter().cloned().collect())
        }
        [fun @ Term::Fun(_)] => (atom!("erlang"), atom!("apply"), vec![fun.clone(), Term::Nil]),
        _ => return Err(Fault::badarg()),
    };
    Ok(Box::new(Call { module, name, arguments }))
}

fn start(parts: &[Term], link: bool, monitor: Option<Box<Watch>>) -> Computed<Request> {
    Ok(Request::Start { call: call(parts)?, link, monitor })
}

fn spawn_monitor(parts: &[Term]) -> Computed<Request> {
    require(parts[0].as_fun().is_none_or(|fun| fun.arity() == 0))?;
    start(parts, false, Some(watch(&Term::Nil)?))
}

fn spawn_opt(arguments: &[Term]) -> Computed<Request> {
    let (parts, options) = arguments.split_at(arguments.len() - 1);
    let (mut link, mut monitor) = (false, None);
    for option in list(&options[0])? {
        match option.as_atom().map(Atom::text) {
            Some("link") => link = true,
            Some("monitor") => monitor = Some(watch(&Term::Nil)?),
            _ => match setting(option)? {
                ("monitor", options) => monitor = Some(watch(options)?),
                ("link" | "max_heap_size", _) => return unsupported(),
                (name, _) => require(TUNING.iter().any(|(known, _)| *known == name))?,
            },
        }
    }
    start(parts, link, monitor)
}

fn exit(arguments: &[Term]) -> Computed<Request> {
    match arguments[0] {
        Term::Ref(_) => unsupported(),
        _ => Ok(Request::SendExit(pid(&arguments[0])?, arguments[1].clone())),
    }
}

fn flag(name: Atom, value: &Term) -> Computed<Request> {
    match name.text() {
        "trap_exit" => boolean(value).map(Request::TrapExits),
        "error_handler" | "max_heap_size" | "save_calls" | "scheduler" => unsupported(),
        text => {
            let default = TUNING.iter().find(|(known, _)| *known == text);
            let default = default.and_then(|(_, it)| it.parse().ok()).ok_or_else(Fault::badarg)?;
            Ok(Service::Flag { name, value: value.clone(), default }.into())
        }
    }
}

fn watch(options: &Term) -> Computed<Box<Watch>> {
    let mut watch = Watch { tag: atom!("DOWN").into(), alias: None };
    if options.elements().any(|option| *option == atom!("priority").into()) {
        return unsupported();
    }
    for option in settings(options)? {
        match option {
            ("tag", tag) => watch.tag = tag.clone(),
            ("alias", mode) => {
                let mode = atom(mode)?.text().parse().ok().filter(|it| *it != AliasMode::Reply);
                watch.alias = Some(mode.ok_or_else(Fault::badarg)?);
            }
            _ => return Err(Fault::badarg()),
        }
    }
    Ok(Box::new(watch))
}

fn monitor(arguments: &[Term], options: &Term) -> Computed<Request> {
    match atom(&arguments[0])?.text() {
        "process" => {}
        "port" | "time_offset" => return unsupported(),
        _ => return Err(Fault::badarg()),
    }
    let target = match address(&arguments[1])? {
        Address::Alias(_) => return Err(Fault::badarg()),
        Address::Name(name) => Address::Qualified(name),
        target => target,
    };
    Ok(Request::Watch(target, watch(options)?))
}

fn demonitor(monitor: &Term, options: &Term) -> Computed<Request> {
    let options = words(options)?;
    require(options.iter().all(|option| matches!(*option, "flush" | "info")))?;
    let (flush, info) = (options.contains(&"flush"), options.contains(&"info"));
    Ok(Request::Unwatch { monitor: reference(monitor)?, flush, info })
}

fn alias(options: &Term) -> Computed<Request> {
    let mode = |option| match option {
        "explicit_unalias" => Ok(AliasMode::ExplicitUnalias),
        "reply" => Ok(AliasMode::Reply),
        "priority" => unsupported(),
        _ => Err(Fault::badarg()),
    };
    let last = words(options)?.into_iter().try_fold(AliasMode::ExplicitUnalias, |_, it| mode(it));
    last.map(Request::MakeAlias)
}

fn register(arguments: &[Term]) -> Computed<Request> {
    let name = atom(&arguments[0])?;
    require(name != atom!("undefined"))?;
    Ok(Request::Register(name, pid(&arguments[1])?))
}

fn stored(operation: Dictionary) -> Computed<Request> {
    Ok(Request::Dictionary(operation))
}

/// The last time of a timer, in milliseconds: the clock counts nanoseconds in 63 bits.
const LATEST: u64 = i64::MAX as u64 / 1_000_000;

fn timer(arguments: &[Term], wrapped: bool) -> Computed<Request> {
    let mut absolute = false;
    for (name, value) in settings(arguments.get(3).unwrap_or(&Term::Nil))? {
        require(name == "abs")?;
        absolute = boolean(value)?;
    }
    let to = match arguments[1] {
        Term::Atom(name) => Address::Name(name),
        ref other => Address::Pid(pid(other)?),
    };
    let (time, message) = (within(&arguments[0], ..=LATEST)?, arguments[2].clone());
    Ok(Request::StartTimer(Box::new(Timer { time, absolute, to, message, wrapped })))
}

fn cancel_timer(timer: &Term, options: &Term) -> Computed<Request> {
    let (timer, mut by_message, mut info) = (reference(timer)?, false, true);
    for (name, value) in settings(options)? {
        match name {
            "async" => by_message = boolean(value)?,
            "info" => info = boolean(value)?,
            _ => return Err(Fault::badarg()),
        }
    }
    match (info, by_message) {
        (true, true) => unsupported(),
        (true, false) => Ok(Request::CancelTimer(timer, TimerReply::TimeLeft)),
        (false, _) => Ok(Request::CancelTimer(timer, TimerReply::Nothing)),
    }
}
