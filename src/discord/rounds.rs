//! The one loop that minds the clock, for this process's shards.

use std::{sync::Arc, time::Duration};

use super::{Bot, best_effort, contact::Contact};
use crate::club::{Pulse, Result};

/// While this much is still being shown, nothing more is settled.
const MOST_IN_HAND: usize = 2000;

impl Bot {
    pub(super) async fn do_rounds(self: Arc<Self>, mut contact: Contact) {
        while !self.stopping.is_cancelled() {
            for (index, id) in self.shards.ids.clone().enumerate() {
                if let Err(unheard) = contact.check(id).await {
                    self.pulses[index].lost(unheard).await;
                } else {
                    // A task of its own, so that a panic cannot stop the clocks for good.
                    let bot = self.clone();
                    let round = tokio::spawn(async move { bot.round(&bot.pulses[index]).await });
                    best_effort("finish a round", round.await)
                        .and_then(|done| best_effort("settle what is due", done));
                }
            }
            self.sender.forget_old_tokens();
            metrics::gauge!("azigo_tables_in_memory").set(self.club.tidy() as f64);
            self.stopping
                .run_until_cancelled(self.club.clock().pause(Duration::from_secs(1)))
                .await;
        }
    }

    async fn round(self: &Arc<Self>, pulse: &Pulse) -> Result<()> {
        self.club.beat(pulse).await?;
        if self.tasks.len() > MOST_IN_HAND {
            return Ok(());
        }
        self.club.settle(pulse, |due| drop(self.tasks.spawn(self.clone().show_due(due)))).await
    }
}
