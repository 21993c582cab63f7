//! Which servers have the bot. Only the gateway says that: a server may have the commands alone.
//! Its word is kept in memory and held against the database, so a write that fails is made again.

use std::collections::HashSet;

use super::{Scheduler, shard_health::Pulse};
use crate::{
    common::{HOUR, ServerId, Time},
    monitor::best_effort,
    servers::{self, Roll},
};

pub struct Register {
    roll: Roll,
    /// The servers of which the database says the same as the roll.
    stored: HashSet<ServerId>,
    /// `None` if the roll has changed since.
    called_at: Option<Time>,
}

impl Scheduler {
    /// A session has begun.
    pub fn joined(&self, shard: u32, roll: Roll) {
        self.registers.insert(shard, Register { roll, stored: HashSet::new(), called_at: None });
    }

    pub fn set_member(&self, server: ServerId, is_member: bool) {
        let Some(mut register) = self.registers.get_mut(&server.shard(self.shards.total)) else {
            return;
        };
        let present = &mut register.roll.present;
        let is_news = if is_member { present.insert(server) } else { present.remove(&server) };
        if is_news {
            register.stored.remove(&server);
            register.called_at = None;
        }
    }

    /// Whether a server has the bot, once its shard has said.
    pub fn is_member(&self, server: ServerId) -> Option<bool> {
        let register = self.registers.get(&server.shard(self.shards.total))?;
        Some(register.roll.present.contains(&server))
    }

    /// Stores what was so when a server used its commands. With the bot, this may be its first data.
    /// Without, it has not removed the app, whatever it did before.
    pub async fn note_use(&self, server: ServerId, is_member: bool) {
        let shard = server.shard(self.shards.total);
        let unstored = self.registers.get(&shard).filter(|it| !it.stored.contains(&server));
        let Some(application) = unstored.map(|register| register.roll.application) else { return };
        let stored =
            servers::store_member(&self.club, server, is_member.then_some(application)).await;
        if best_effort("note a server", stored) == Some(true)
            && let Some(mut register) = self.registers.get_mut(&shard)
            && register.roll.present.contains(&server) == is_member
        {
            register.stored.insert(server);
        }
    }

    /// Calls a shard's roll if it has changed, and every hour.
    pub async fn call_the_roll(&self, pulse: &Pulse) {
        let now = self.club.now();
        let is_due =
            |register: &Register| register.called_at.is_none_or(|at| (now - at).abs() >= HOUR);
        let roll =
            self.registers.get_mut(&pulse.id()).filter(|it| is_due(it)).map(|mut register| {
                register.called_at = Some(now);
                register.roll.clone()
            });
        let Some(roll) = roll else { return };
        let called = servers::check_membership(&self.club, pulse, &roll, self.erase_after).await;
        if let Some(mut register) = self.registers.get_mut(&pulse.id()) {
            match best_effort("call the roll", called).filter(|_| register.called_at.is_some()) {
                Some(stored) => register.stored = stored,
                None => register.called_at = None,
            }
        }
    }
}
