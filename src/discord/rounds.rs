//! The one loop that minds the clock, for this process's shards.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use tokio::time::timeout;

use super::{Bot, best_effort, survived};
use crate::{club::Pulse, monitor::Health};

/// While this much is still being shown, nothing more is settled.
const MOST_IN_HAND: usize = 2000;
/// A round that takes longer is waiting on a database that will never answer.
const LONGEST_ROUND: Duration = Duration::from_secs(60);

impl Bot {
    pub(super) async fn do_rounds(self: Arc<Self>, health: Arc<Health>) {
        while !self.stopping.is_cancelled() {
            let (mut connected, mut all_beat) = (0, true);
            for (index, id) in self.shards.ids.clone().enumerate() {
                let probe = self.probes.get(&id).map(|probe| probe.clone());
                let asked = std::time::Instant::now();
                if !async { Some(probe?.is_answered().await) }.await.unwrap_or(false) {
                    self.pulses[index].lost(asked.elapsed()).await;
                    continue;
                }
                // A task of its own, so that a panic cannot stop the clocks for good.
                let bot = self.clone();
                let round = tokio::spawn(async move {
                    timeout(LONGEST_ROUND, bot.round(&bot.pulses[index])).await
                });
                let ended = survived("making a round", round.await);
                all_beat &=
                    ended.and_then(|ended| best_effort("finish a round", ended)) == Some(true);
                connected += 1;
            }
            health.connected.store(connected == self.pulses.len(), Relaxed);
            health.cannot_write.store(!all_beat, Relaxed);
            metrics::gauge!("azigo_shards_connected").set(connected as f64);
            metrics::gauge!("azigo_tables_in_memory").set(self.club.tidy() as f64);
            self.sender.forget_old_tokens();
            let pause = self.club.clock().pause(Duration::from_secs(1));
            self.stopping.run_until_cancelled(pause).await;
        }
    }

    /// Returns whether the shard's heartbeat is stored. No deadline is looked at unless it is.
    async fn round(self: &Arc<Self>, pulse: &Pulse) -> bool {
        let beat = best_effort("store a heartbeat", self.club.beat(pulse).await).is_some();
        if beat && self.tasks.len() <= MOST_IN_HAND {
            let show = |due| drop(self.tasks.spawn(self.clone().show_due(due)));
            best_effort("settle what is due", self.club.settle(pulse, show).await);
        }
        beat
    }
}
