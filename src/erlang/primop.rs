//! The names of the primitive operations.

use super::atom::Atom;

/// What a `primop` expression asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Primop {
    MatchFail,
    Raise,
    RawRaise,
    BuildStacktrace,
    BsInitWritable,
    NifStart,
    ExecutableLine,
    DebugLine,
    RecvPeekMessage,
    RecvNext,
    RemoveMessage,
    RecvWaitTimeout,
    /// A name that no rule mentions.
    #[strum(disabled)]
    Unknown(Atom),
}

impl Primop {
    pub fn named(name: Atom) -> Self {
        name.text().parse().unwrap_or(Self::Unknown(name))
    }

    pub fn name(self) -> Atom {
        match self {
            Self::Unknown(name) => name,
            known => Atom::new(known.into()),
        }
    }
}
