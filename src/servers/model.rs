//! Who can see a server's channels, by Discord's rules. What is not known is not seen.

use std::collections::HashMap;

use crate::common::{Caller, ChannelId, HOUR, RoleId, ServerId, Span, Time, UserId};

pub struct ChannelPermissions {
    pub owner: UserId,
    pub roles: HashMap<RoleId, Role>,
    pub channels: HashMap<ChannelId, Audience>,
}

pub enum Audience {
    Known(Vec<Exception>),
    /// Discord does not tell the bot who sees a channel that it cannot view. Those who have lately
    /// used the bot there evidently do, with the roles that they had then.
    Hidden(HashMap<UserId, (Time, Vec<RoleId>)>),
}

/// How long using the bot in a hidden channel shows that someone sees it.
const LATELY: Span = HOUR;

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

impl ChannelPermissions {
    pub fn note(&mut self, Caller { user, venue, roles, .. }: &Caller, now: Time) {
        if let Some(Audience::Hidden(seen)) = self.channels.get_mut(&venue.channel) {
            seen.retain(|_, (at, _)| now - *at < LATELY);
            seen.insert(user.id, (now, roles.clone()));
        }
    }

    /// Whether a member with some roles sees a channel; with no `user`, whether every member does.
    pub fn shows(
        &self,
        server: ServerId,
        channel: ChannelId,
        user: Option<UserId>,
        roles: &[RoleId],
        now: Time,
    ) -> bool {
        let Some(audience) = self.channels.get(&channel) else { return false };
        let everyone = RoleId(server.0);
        let held = || roles.iter().chain([&everyone]).filter_map(|role| self.roles.get(role));
        let is_let_in = match audience {
            Audience::Known(exceptions) => {
                let said_of = |who| exceptions.iter().find(|it| it.0 == who).map(|it| it.1);
                // Among a member's roles, one that allows outweighs any that deny.
                user.and_then(|user| said_of(Who::Member(user)))
                    .or(roles.iter().filter_map(|&role| said_of(Who::Role(role))).max())
                    .or(said_of(Who::Role(everyone)))
                    .unwrap_or(held().any(|role| role.sees))
            }
            Audience::Hidden(seen) => {
                user.and_then(|user| seen.get(&user)).is_some_and(|(at, had)| {
                    now - *at < LATELY && had.iter().all(|role| roles.contains(role))
                })
            }
        };
        is_let_in || user == Some(self.owner) || held().any(|role| role.is_administrator)
    }
}
