//! Aliases: references that serve as addresses until their owner ends them.

use super::process::{Process, Step};
use super::rule::Local;
use super::{AliasMode, World};
use crate::erlang::term::{Ref, Term};

impl<'p> Process<'p> {
    // [core.alias.make]
    pub(super) fn make_alias(&mut self, mode: AliasMode, world: &mut World) -> Step<'p> {
        let alias = Ref(self.fresh(world));
        self.ties.aliases.insert(alias, mode);
        self.quietly(Local::AliasMake, alias)
    }

    // [core.alias.end]
    pub(super) fn unalias(&mut self, alias: Ref) -> Step<'p> {
        let was_active = self.ties.aliases.remove(&alias).is_some();
        self.quietly(Local::AliasEnd, was_active)
    }

    pub(super) fn arrive_via(&mut self, alias: Ref, message: Term) -> Local {
        match self.ties.aliases.get(&alias) {
            // [core.alias.stale]
            None => return Local::AliasStale,
            Some(AliasMode::Reply) => drop(self.ties.aliases.remove(&alias)),
            Some(AliasMode::ReplyDemonitor) => drop(self.unwatch(alias)),
            Some(AliasMode::ExplicitUnalias | AliasMode::Demonitor) => {}
        }
        // [core.alias.arrive]
        self.mailbox.messages.push_back(message);
        Local::AliasArrive
    }
}
