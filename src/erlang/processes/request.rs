//! What a process can ask for: the built-ins with effects, once their arguments have been read.

use super::{Stream, node_name};
use crate::erlang::atom::Atom;
use crate::erlang::builtins::Computed;
use crate::erlang::syntax::Mfa;
use crate::erlang::term::{Pid, Ref, Term};

/// A request, as the book's `request` gives it.
#[derive(Clone)]
#[expect(missing_docs, reason = "the book's sort `Request` explains each")]
pub enum Request {
    Myself,
    MakeRef,
    Tell { to: Address, message: Term, result: Term },
    Start { call: Box<Call>, link: bool, monitor: Option<Box<Watch>> },
    Hibernate(Option<Box<Call>>),
    Dictionary(Dictionary),
    SendExit(Pid, Term),
    TrapExits(bool),
    LinkTo(Pid),
    UnlinkFrom(Pid),
    Watch(Address, Box<Watch>),
    Unwatch { monitor: Ref, flush: bool, info: bool },
    MakeAlias(AliasMode),
    Unalias(Ref),
    Register(Atom, Pid),
    Unregister(Atom),
    Whereis(Atom),
    IsAlive(Pid),
    StartTimer(Box<Timer>),
    CancelTimer(Ref, TimerReply),
    Service(Service),
}

/// Where a message can be sent.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Address {
    /// A process.
    Pid(Pid),
    /// The process that has this alias.
    Alias(Ref),
    /// The process of this name, which must exist.
    Name(Atom),
    /// `{Name,Node}`: the process of this name, if there is one.
    Qualified(Atom),
}

/// What a process is to evaluate.
#[derive(Clone)]
#[expect(missing_docs, reason = "the parts of a `call`")]
pub struct Call {
    pub module: Atom,
    pub name: Atom,
    pub arguments: Vec<Term>,
}

/// The options of a monitor.
#[derive(Clone)]
pub struct Watch {
    /// The first element of its message.
    pub tag: Term,
    /// Whether its reference is an alias too.
    pub alias: Option<AliasMode>,
}

/// What ends an alias, beside `unalias`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum AliasMode {
    /// Nothing.
    ExplicitUnalias,
    /// The first message through it.
    Reply,
    /// The end of its monitor.
    Demonitor,
    /// Either, and the message ends the monitor too.
    ReplyDemonitor,
}

/// An operation on the process dictionary.
#[derive(Clone)]
#[expect(missing_docs, reason = "they are named after their built-ins")]
pub enum Dictionary {
    Put(Term, Term),
    Get(Term),
    Erase(Term),
    GetAll,
    EraseAll,
    /// The keys that have this value, or all.
    Keys(Option<Term>),
}

/// A timer that is to be started.
#[derive(Clone)]
pub struct Timer {
    /// In milliseconds.
    pub time: u64,
    /// Whether the time is one of the monotonic clock, and not counted from now.
    pub absolute: bool,
    /// A pid or a name.
    pub to: Address,
    /// What it sends.
    pub message: Term,
    /// Whether that is sent as `{timeout,Timer,Message}`.
    pub wrapped: bool,
}

/// What `cancel_timer` gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TimerReply {
    /// The time that was left, or `false`.
    TimeLeft,
    /// `ok`
    Nothing,
}

/// A request that concerns only what the rules leave out.
#[derive(Clone)]
#[expect(missing_docs, reason = "the table of services explains each")]
pub enum Service {
    /// Gives this value and does nothing.
    Constant(Term),
    /// Computes from the monotonic time in nanoseconds, and the arguments.
    Clock(fn(u64, &[Term]) -> Computed),
    ReadTimer(Ref),
    UniqueInteger {
        monotonic: bool,
    },
    Write(Stream, String),
    ProcessInfo(Pid, Option<Term>),
    /// Sets a flag that has no effect, and gives its old value or else the default.
    Flag {
        name: Atom,
        value: Term,
        default: Term,
    },
    GroupLeader,
    SetGroupLeader {
        leader: Pid,
        of: Pid,
    },
    Processes,
    Registered,
    PersistentGet {
        key: Term,
        default: Option<Term>,
    },
    PersistentAll,
    PersistentPut(Term, Term),
    PersistentErase(Term),
    FunctionExported(Mfa),
    /// Computes from whether the module exists.
    Module(Atom, fn(Atom, bool) -> Term),
    Modules(Vec<Atom>),
    ModuleInfo(Atom, Option<Atom>),
}

impl From<Service> for Request {
    fn from(service: Service) -> Self {
        Self::Service(service)
    }
}

impl From<Address> for Term {
    fn from(address: Address) -> Self {
        match address {
            Address::Pid(pid) => Self::Pid(pid),
            Address::Alias(alias) => Self::Ref(alias),
            Address::Name(name) => name.into(),
            Address::Qualified(name) => Self::tuple([name.into(), node_name().into()]),
        }
    }
}
