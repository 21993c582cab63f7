//! Sends what is owed, boards and outbox entries alike, the most urgent first.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::sync::Semaphore;

use super::owed::{self as store, Pending, Queue};
use crate::{
    boards,
    club::Club,
    common::{EntryId, Error, GameId, Result, Shards, Span},
    db::write_alone,
    monitor::{best_effort, survived},
    outbox::{self, worker::Again},
    router,
    scheduler::Scheduler,
};

/// Each may hold up its game's presses while it waits for Discord, so there are few.
const AT_ONCE: usize = 16;

impl Scheduler {
    pub async fn keep_sending(self: Arc<Self>) {
        let slots = Arc::new(Semaphore::new(AT_ONCE));
        let sending = async {
            loop {
                self.club.outbox.woken().await;
                self.start_animating();
                while self.health.api_up_for().is_some() && self.start_sending(&slots).await {}
            }
        };
        self.stopping.run_until_cancelled(sending).await;
    }

    fn start_animating(self: &Arc<Self>) {
        for (id, place) in self.club.arrivals.to_animate.lock().drain(..) {
            let worker = self.worker.clone();
            self.tasks.spawn(async move {
                let animating = boards::delivery::animate(&worker, id, place);
                let animated = survived("animating a board", animating).await;
                animated.map(|animated| best_effort("animate a board", animated));
            });
        }
    }

    /// Starts on the most urgent entries. Returns whether there may be more.
    async fn start_sending(self: &Arc<Self>, slots: &Arc<Semaphore>) -> bool {
        self.closed.retain(|_, until| *until > Instant::now());
        let closed = Vec::from_iter(self.closed.iter().map(|entry| *entry.key()));
        let most = self.sending.len() + AT_ONCE;
        let batch =
            best_effort("find what is owed", owed(&self.club, &self.shards, &closed, most).await);
        let batch = batch.unwrap_or_default();
        let is_full = batch.len() == most;
        for pending in batch.into_iter().filter(|&pending| self.sending.insert(pending)) {
            let (slot, scheduler) = (slots.clone().acquire_owned().await, self.clone());
            self.tasks.spawn(async move {
                let sent = survived("delivering a message", scheduler.send(pending)).await;
                let again = sent.and_then(|sent| best_effort("deliver a message", sent));
                match again.unwrap_or(Again::Later) {
                    Again::Never | Again::Now => {}
                    Again::Later => {
                        _ = best_effort(
                            "put a message off",
                            put_off(&scheduler.club, pending).await,
                        )
                    }
                    Again::After(wait) => {
                        let until = Instant::now() + wait.min(Duration::from_secs(30));
                        scheduler.closed.insert(pending.queue, until);
                    }
                }
                scheduler.sending.remove(&pending);
                drop(slot);
                if again == Some(Again::Now) {
                    scheduler.club.outbox.wake();
                }
            });
        }
        is_full
    }

    async fn send(&self, pending: Pending) -> Result<Again> {
        boards::at_rest(&self.club, pending.topic).await;
        let sent = match pending.entry {
            Some(entry) => self.send_entry(entry).await,
            None => match boards::look(&self.club, GameId(pending.topic.0)).await {
                Ok(change) => boards::delivery::show(&self.worker, change).await,
                Err(error) => Err(error),
            },
        };
        if let Err(Error::Refused(_)) = sent {
            // The game is gone, and nothing can be said of it.
            pending.entry.inspect(|&entry| outbox::mark_done(&self.club, entry));
            return Ok(Again::Never);
        }
        sent
    }

    async fn send_entry(&self, id: EntryId) -> Result<Again> {
        let again = match outbox::entry(&self.club, id).await? {
            Some(entry) => {
                self.worker.again(router::deliver(&self.worker, &entry).await?, entry.owed_since)
            }
            None => Again::Never,
        };
        if again == Again::Never {
            outbox::mark_done(&self.club, id);
        }
        Ok(again)
    }
}

/// The most urgent of what may be tried now.
pub async fn owed(
    club: &Club,
    shards: &Shards,
    closed: &[Queue],
    most: usize,
) -> Result<Vec<Pending>> {
    flush(club).await?;
    Ok(store::due(&mut *club.db.read().await?, shards, club.now(), closed, most).await?)
}

/// How many entries there are, and the age of the oldest.
pub async fn backlog(club: &Club, shards: &Shards) -> Result<(i64, Span)> {
    let (entries, oldest) = store::backlog(&mut *club.db.read().await?, shards).await?;
    Ok((entries, oldest.map(|since| club.now() - since).unwrap_or_default()))
}

/// Stores the deliveries so far.
pub async fn flush(club: &Club) -> Result<()> {
    boards::flush(club).await?;
    outbox::flush(club).await
}

async fn put_off(club: &Club, Pending { topic, entry, .. }: Pending) -> Result<()> {
    match entry {
        Some(entry) => write_alone!(club, outbox::store::put_off(entry, club.now())).await,
        None => write_alone!(club, boards::store::put_off(GameId(topic.0), club.now())).await,
    }
}
