//! Who can see a server's channels, by Discord's rules. What is not known is not seen.

use std::collections::HashMap;

use super::{ChannelId, RoleId, UserId, Visit};

pub struct Layout {
    pub owner: UserId,
    pub roles: HashMap<RoleId, Role>,
    pub channels: HashMap<ChannelId, Vec<Exception>>,
}

#[derive(Clone, Copy)]
pub struct Role {
    pub sees: bool,
    pub is_administrator: bool,
}

/// Whether someone sees one channel, whatever their roles say in general.
pub type Exception = (Who, bool);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Who {
    Role(RoleId),
    Member(UserId),
}

impl Layout {
    pub fn shows(&self, channel: ChannelId, Visit { user, venue, roles, .. }: &Visit) -> bool {
        let Some(exceptions) = self.channels.get(&channel) else { return false };
        let everyone = RoleId(venue.server.0);
        let held = || roles.iter().chain([&everyone]).filter_map(|role| self.roles.get(role));
        let said_of = |who| {
            exceptions.iter().find(|exception| exception.0 == who).map(|exception| exception.1)
        };
        // Among a member's roles, one that allows outweighs any that deny.
        let excepted = said_of(Who::Member(user.id))
            .or(roles.iter().filter_map(|&role| said_of(Who::Role(role))).max())
            .or(said_of(Who::Role(everyone)));
        user.id == self.owner
            || held().any(|role| role.is_administrator)
            || excepted.unwrap_or(held().any(|role| role.sees))
    }
}
