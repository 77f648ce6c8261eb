//! The names of the steps of processes.

use crate::erlang::machine::rules;

rules! {
    /// A rule of the process-local relation.
    Local {
        Myself = "core.process.self",
        MakeRef = "core.process.make-ref",
        Refuse = "core.process.refuse",
        Send = "core.process.send",
        Spawn = "core.process.spawn",
        Return = "core.process.return",
        Crash = "core.process.crash",
        Dictionary = "core.process.dictionary",
        Hibernate = "core.process.hibernate",
        HibernateCall = "core.process.hibernate-call",
        Message = "core.receive.arrive",
        Peek = "core.receive.peek",
        PeekEnd = "core.receive.peek-end",
        Next = "core.receive.next",
        Remove = "core.receive.remove",
        Wake = "core.receive.wake",
        Timeout = "core.receive.timeout",
        BadTimeout = "core.receive.bad-timeout",
        ExitSend = "core.exit.send",
        ExitFlag = "core.exit.flag",
        ExitKill = "core.exit.kill",
        ExitTrap = "core.exit.trap",
        ExitNormal = "core.exit.normal",
        ExitTerminate = "core.exit.terminate",
        ExitUnlinked = "core.exit.unlinked",
        LinkArrive = "core.link.arrive",
        Unlink = "core.link.unlink",
        UnlinkNothing = "core.link.unlink-nothing",
        UnlinkArrive = "core.link.unlink-arrive",
        LinkReceipt = "core.link.receipt",
        MonitorArrive = "core.monitor.arrive",
        MonitorDown = "core.monitor.down",
        MonitorStale = "core.monitor.stale",
        Demonitor = "core.monitor.end",
        DemonitorLate = "core.monitor.end-late",
        DemonitorArrive = "core.monitor.end-arrive",
        AliasMake = "core.alias.make",
        AliasEnd = "core.alias.end",
        AliasArrive = "core.alias.arrive",
        AliasStale = "core.alias.stale",
    }
}

rules! {
    /// A rule of the node relation that does more than lift a local step.
    Global {
        Exit = "core.node.exit",
        Bounce = "core.node.bounce",
        IsAlive = "core.node.is-alive",
        Service = "core.node.service",
        LinkMake = "core.link.make",
        LinkAgain = "core.link.again",
        LinkDead = "core.link.dead",
        MonitorMake = "core.monitor.make",
        MonitorNobody = "core.monitor.nobody",
        Register = "core.name.register",
        Unregister = "core.name.unregister",
        Whereis = "core.name.whereis",
        NameSend = "core.name.send",
        NameRefuse = "core.name.refuse",
        TimerStart = "core.timer.start",
        TimerFire = "core.timer.fire",
        TimerCancel = "core.timer.cancel",
        TimerLate = "core.timer.late",
    }
}

/// The rule that says most about a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// One of a process, which a rule of the node lifts.
    Local(Local),
    /// One of the node.
    Global(Global),
}

impl Rule {
    /// The id of each rule.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        Local::IDS.iter().chain(Global::IDS).copied()
    }

    /// The rule's id in the book.
    pub fn id(self) -> &'static str {
        match self {
            Self::Local(rule) => rule.id(),
            Self::Global(rule) => rule.id(),
        }
    }
}
