//! Which servers have the bot. Discord's word is kept in memory and held against the database, so a
//! write that fails is simply made at the next roll call.

use std::collections::HashSet;

use super::{Courier, Steward};
use crate::{
    club::{Pulse, Roll},
    model::{HOUR, ServerId, Time},
    monitor::best_effort,
};

pub struct Register {
    roll: Roll,
    /// `None` if it has changed since.
    called_at: Option<Time>,
}

impl<C: Courier> Steward<C> {
    /// A session has begun, with these servers.
    pub fn joined(&self, shard: u32, present: HashSet<ServerId>) {
        self.registers
            .insert(shard, Register { roll: Roll { present, ..Roll::default() }, called_at: None });
    }

    pub fn set_member(&self, server: ServerId, is_member: bool) {
        let Some(mut register) = self.registers.get_mut(&server.shard(self.shards.total)) else {
            return;
        };
        let Roll { present, left } = &mut register.roll;
        let (from, to) = if is_member { (left, present) } else { (present, left) };
        from.remove(&server);
        if to.insert(server) {
            register.called_at = None;
        }
    }

    /// Calls a shard's roll if it has changed, and every hour.
    pub(super) async fn call_the_roll(&self, pulse: &Pulse) {
        let now = self.club.now();
        let is_due =
            |register: &Register| register.called_at.is_none_or(|at| (now - at).abs() >= HOUR);
        let roll =
            self.registers.get_mut(&pulse.id()).filter(|it| is_due(it)).map(|mut register| {
                register.called_at = Some(now);
                register.roll.clone()
            });
        let Some(roll) = roll else { return };
        let called = best_effort(
            "call the roll",
            self.club.call_the_roll(pulse, &roll, self.erase_after).await,
        );
        if let Some(mut register) = self.registers.get_mut(&pulse.id()) {
            match called {
                Some(()) => register.roll.left.retain(|server| !roll.left.contains(server)),
                None => register.called_at = None,
            }
        }
    }
}
