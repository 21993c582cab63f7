//! Which servers have the bot. Only the gateway says that: a server may have the commands alone.
//! Its word is kept in memory and held against the database, so a write that fails is made again.

use std::collections::HashSet;

use super::{Scheduler, shard_health::ShardHealth};
use crate::{
    common::{HOUR, ServerId, Time},
    monitor::best_effort,
    privacy::{self, Membership},
};

pub struct Members {
    membership: Membership,
    /// The servers of which the database says the same as the membership.
    stored: HashSet<ServerId>,
    /// `None` if the membership has changed since.
    checked_at: Option<Time>,
}

impl Scheduler {
    /// A session has begun.
    pub fn joined(&self, shard: u32, membership: Membership) {
        self.members
            .insert(shard, Members { membership, stored: HashSet::new(), checked_at: None });
    }

    pub fn set_member(&self, server: ServerId, is_member: bool) {
        let Some(mut members) = self.members.get_mut(&server.shard(self.shards.total)) else {
            return;
        };
        let present = &mut members.membership.present;
        let is_news = if is_member { present.insert(server) } else { present.remove(&server) };
        if is_news {
            members.stored.remove(&server);
            members.checked_at = None;
        }
    }

    /// Whether a server has the bot, once its shard has said.
    pub fn is_member(&self, server: ServerId) -> Option<bool> {
        let members = self.members.get(&server.shard(self.shards.total))?;
        Some(members.membership.present.contains(&server))
    }

    /// Stores what was so when a server used its commands. With the bot, this may be its first data.
    /// Without, it has not removed the app, whatever it did before.
    pub async fn note_use(&self, server: ServerId, is_member: bool) {
        let shard = server.shard(self.shards.total);
        let unstored = self.members.get(&shard).filter(|it| !it.stored.contains(&server));
        let Some(application) = unstored.map(|members| members.membership.application) else {
            return;
        };
        let stored =
            privacy::store_member(&self.club, server, is_member.then_some(application)).await;
        if best_effort("note a server", stored) == Some(true)
            && let Some(mut members) = self.members.get_mut(&shard)
            && members.membership.present.contains(&server) == is_member
        {
            members.stored.insert(server);
        }
    }

    /// Checks a shard's membership if it has changed, and every hour.
    pub async fn check_membership(&self, health: &ShardHealth) {
        let (shard, contact) = (health.shard, health.latest.wall);
        let is_due =
            |members: &Members| members.checked_at.is_none_or(|at| (contact - at).abs() >= HOUR);
        let membership =
            self.members.get_mut(&health.id()).filter(|it| is_due(it)).map(|mut members| {
                members.checked_at = Some(contact);
                members.membership.clone()
            });
        let Some(membership) = membership else { return };
        let checked =
            privacy::check_membership(&self.club, shard, &membership, self.erase_after, contact)
                .await;
        if let Some(mut members) = self.members.get_mut(&health.id()) {
            match best_effort("check which servers have the bot", checked)
                .filter(|_| members.checked_at.is_some())
            {
                Some(stored) => members.stored = stored,
                None => members.checked_at = None,
            }
        }
    }
}
