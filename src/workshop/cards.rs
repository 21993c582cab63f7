//! The cards that have just been shared, so that a second press does not post the same one again.

use dashmap::{DashMap, Entry};

use crate::{
    common::{ChannelId, Chosen, MINUTE, Time},
    workshop::WorkshopRefusal,
};

/// A card that is older may have scrolled out of sight.
fn is_recent(at: Time, now: Time) -> bool {
    (now - at).abs() < MINUTE * 10
}

#[derive(Default)]
pub struct SharedCards(DashMap<(ChannelId, Chosen), Time>);

impl SharedCards {
    pub fn claim(
        &self,
        channel: ChannelId,
        chosen: Chosen,
        now: Time,
    ) -> Result<(), WorkshopRefusal> {
        match self.0.entry((channel, chosen)) {
            Entry::Occupied(last) if is_recent(*last.get(), now) => {
                return Err(WorkshopRefusal::CardShared);
            }
            entry => entry.insert(now),
        };
        Ok(())
    }

    /// For a card that the channel never saw.
    pub fn release(&self, channel: ChannelId, chosen: Chosen) {
        self.0.remove(&(channel, chosen));
    }

    pub fn tidy(&self, now: Time) {
        self.0.retain(|_, &mut at| is_recent(at, now));
    }
}
