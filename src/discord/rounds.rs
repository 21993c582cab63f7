//! The one loop that minds the clock, for this process's shards.

use std::{
    panic::AssertUnwindSafe,
    sync::{Arc, PoisonError, atomic::Ordering::Relaxed},
    time::Duration,
};

use futures_util::{
    FutureExt,
    future::{join, join_all},
};
use tokio::time::timeout;

use super::{Bot, best_effort};
use crate::{
    club::Pulse,
    model::{SECOND, Span},
};

/// A round that takes longer is waiting on a database that will never answer.
const LONGEST_ROUND: Duration = Duration::from_secs(60);
/// After someone has been turned away, the clocks stand until it has not happened for this long.
const CALM: Span = SECOND.times(5);

impl Bot {
    pub(super) async fn do_rounds(self: Arc<Self>) {
        let pulse = |id| self.club.pulse(id, self.shards.total);
        let mut pulses: Vec<_> = self.shards.ids.clone().map(pulse).collect();
        loop {
            // A panic must not stop the clocks for good.
            let round =
                AssertUnwindSafe(timeout(LONGEST_ROUND, self.round(&mut pulses))).catch_unwind();
            match self.stopping.run_until_cancelled(round).await {
                None => return,
                Some(Ok(Ok(()))) => {}
                Some(Ok(Err(_))) => self.health.cannot_write.store(true, Relaxed),
                Some(Err(_)) => metrics::counter!("azigo_panics_total").increment(1),
            }
            self.stopping
                .run_until_cancelled(self.club.clock().pause(Duration::from_secs(1)))
                .await;
        }
    }

    /// Notes that somebody could not play just now, which stops every clock.
    pub fn interrupted(&self) {
        *self.interrupted_at.lock().unwrap_or_else(PoisonError::into_inner) = Some(self.club.now());
    }

    async fn round(self: &Arc<Self>, pulses: &mut [Pulse]) {
        if join_all(pulses.iter().map(|pulse| self.club.wants_beat(pulse))).await.contains(&true) {
            self.beat(pulses).await;
        }
        metrics::gauge!("azigo_tables_in_memory").set(self.club.tidy() as f64);
        self.sender.forget_old_tokens();
    }

    /// Finds whether Discord can be reached, and only then looks at what is due.
    async fn beat(self: &Arc<Self>, pulses: &mut [Pulse]) {
        let asked = self.club.clock().read();
        let gateways = join_all(pulses.iter().map(|pulse| self.hears(pulse.id())));
        let (api, gateways) = join(self.sender.rest.is_up(), gateways).await;
        let connected = gateways.iter().filter(|&&heard| heard).count();
        metrics::gauge!("azigo_shards_connected").set(connected as f64);
        self.health.connected.store(connected == pulses.len(), Relaxed);
        self.health.api_is_down.store(!api, Relaxed);

        let (was_interrupted, is_calm) = {
            let mut latest = self.interrupted_at.lock().unwrap_or_else(PoisonError::into_inner);
            let calmed = latest.take_if(|&mut at| (asked.wall - at).abs() >= CALM);
            (calmed.or(*latest).is_some(), latest.is_none())
        };
        for (pulse, heard) in pulses.iter_mut().zip(gateways) {
            if was_interrupted || !(api && heard) {
                pulse.broken();
            }
            if is_calm && api && heard {
                let stored = best_effort("store a heartbeat", self.club.beat(pulse, asked).await);
                self.health.cannot_write.store(stored.is_none(), Relaxed);
                if stored.is_some() {
                    let show = |due| drop(self.tasks.spawn(self.clone().show_due(due)));
                    best_effort("settle what is due", self.club.settle(pulse, show).await);
                }
            }
        }
    }

    async fn hears(&self, shard: u32) -> bool {
        let Some(probe) = self.probes.get(&shard).map(|probe| probe.clone()) else { return false };
        probe.is_answered().await
    }
}
