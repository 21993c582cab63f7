//! Heartbeats. Time in which players could not reach the bot is given back to their clocks.

use std::{
    sync::atomic::{AtomicI64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use tokio::sync::Mutex;

use super::{Club, Result};
use crate::{
    db::{self, due::Shard},
    model::{SECOND, Span, Time},
};

const BEAT_EVERY: Span = SECOND.times(5);
/// A longer gap between beats means that the process was frozen.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);

/// What this process knows of one of its shards.
pub struct Pulse {
    pub(super) shard: Shard,
    /// The latest stored beat, and when the shard was last known to be in touch; `None` at the
    /// start, and after the gateway or the database was lost.
    latest: Mutex<Option<(Time, Instant)>>,
    /// Seconds that were stored as beats before the gateway was found to be gone.
    unheard: AtomicI64,
}

impl Pulse {
    pub fn new(id: u32, total: u32) -> Pulse {
        Pulse {
            shard: Shard { id: id.into(), total: total.into() },
            latest: Mutex::new(None),
            unheard: 0.into(),
        }
    }

    pub async fn lost(&self, unheard: Duration) {
        self.unheard.fetch_add(unheard.as_secs() as i64, Relaxed);
        *self.latest.lock().await = None;
    }
}

impl Club {
    /// Gives back any time that the shard has lost. It must precede every look at a deadline.
    pub async fn catch_up(&self, pulse: &Pulse) -> Result<()> {
        if pulse.latest.lock().await.is_some_and(|(_, seen)| seen.elapsed() < LONGEST_SILENCE) {
            return Ok(());
        }
        // Others who get here at once wait for this transaction, and then find nothing to give.
        let mut tx = self.db.begin().await?;
        db::heartbeats::lock(&mut tx, pulse.shard).await?;
        let now = self.now();
        let down =
            db::heartbeats::latest(&mut tx, pulse.shard).await?.map_or(0, |beat| (now - beat).0);
        let lost = down + pulse.unheard.load(Relaxed);
        if lost > 0 {
            db::heartbeats::postpone(&mut tx, pulse.shard, Span(lost)).await?;
        }
        db::heartbeats::beat(&mut tx, pulse.shard, now).await?;
        pulse.unheard.store(0, Relaxed);
        tx.commit().await?;
        *pulse.latest.lock().await = Some((now, Instant::now()));
        if lost > 0 {
            tracing::info!(
                shard = pulse.shard.id,
                seconds = lost,
                "gave lost time back to the clocks"
            );
        }
        Ok(())
    }

    /// Records that the shard is serving its players now.
    pub async fn beat(&self, pulse: &Pulse) -> Result<()> {
        self.catch_up(pulse).await?;
        let now = self.now();
        let Some((mut beat, _)) = *pulse.latest.lock().await else { return Ok(()) };
        if now - beat >= BEAT_EVERY {
            let stored = async {
                db::heartbeats::beat(&mut *self.db.write().await?, pulse.shard, now).await
            };
            if let Err(error) = stored.await {
                pulse.lost(Duration::ZERO).await;
                return Err(error.into());
            }
            beat = now;
        }
        *pulse.latest.lock().await = Some((beat, Instant::now()));
        Ok(())
    }
}
