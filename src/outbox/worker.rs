//! Sends what is owed, the most urgent first.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use dashmap::{DashMap, DashSet};
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    Address, Delivery,
    store::{Pending, Queue},
};
use crate::{
    boards,
    club::Club,
    common::{DAY, Error, GameId, Reading, Result, SECOND, ServerId, Shards, Span, Time, Voice},
    discord::Transport,
    lane::Lane,
    monitor::{Health, best_effort, survived},
    outbox, servers,
    ui::view::View,
};

/// Each may hold up its game's presses while it waits for Discord, so there are few.
const AT_ONCE: usize = 16;
/// Something that fails for this long, while Discord is otherwise up, is never going to arrive.
const HOPELESS: Span = DAY;

/// When to try an outbox entry again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Again {
    Never,
    /// What was sent may have led to more.
    Now,
    Later,
    After(Duration),
}

/// A message that arrived within this shows that the API is up, as well as a probe would.
const RECENT: Span = SECOND;

impl Again {
    pub fn or(self, other: Again) -> Again {
        if let Again::Never = self { other } else { self }
    }
}

pub struct Worker {
    pub club: Arc<Club>,
    pub animating: Lane,
    transport: Arc<Transport>,
    shards: Shards,
    health: Arc<Health>,
    /// When the latest message was sent, if it arrived and no beat has used it as proof of contact.
    contact: Mutex<Option<Reading>>,
    sending: DashSet<Pending>,
    /// What a rate limit keeps back, and until when.
    closed: DashMap<Queue, Instant>,
}

impl Worker {
    pub fn new(
        club: Arc<Club>,
        transport: Arc<Transport>,
        shards: Shards,
        health: Arc<Health>,
    ) -> Worker {
        let (contact, sending, closed) = Default::default();
        Worker {
            club,
            animating: Lane::single(8),
            transport,
            shards,
            health,
            contact,
            sending,
            closed,
        }
    }

    /// Notes that a message has arrived, or has failed for a reason that should pass.
    pub fn note_message(&self, arrived: bool) {
        self.health.note_message(arrived);
        *self.contact.lock() = arrived.then(|| self.club.clock.read());
    }

    /// Whether Discord's API is up. One request that fails is not an outage.
    pub async fn is_api_up(&self, asked: Reading) -> bool {
        let contact = self.contact.lock().take();
        let is_recent =
            |at: Reading| asked.steady - at.steady <= RECENT && at.taken.elapsed() <= RECENT.real();
        contact.is_some_and(is_recent)
            || self.transport.reaches_api().await
            || self.transport.reaches_api().await
    }

    pub async fn voice_in(&self, server: ServerId) -> Result<Voice> {
        Ok(Voice::of(servers::speech(&self.club, server).await?.language()))
    }

    pub async fn run(self: Arc<Self>, tasks: TaskTracker, stopping: CancellationToken) {
        let slots = Arc::new(Semaphore::new(AT_ONCE));
        let sending = async {
            loop {
                self.club.outbox.woken().await;
                self.start_animating(&tasks);
                while self.health.api_up_for().is_some() && self.start_sending(&slots, &tasks).await
                {
                }
            }
        };
        stopping.run_until_cancelled(sending).await;
    }

    fn start_animating(self: &Arc<Self>, tasks: &TaskTracker) {
        for (id, place) in self.club.outbox.to_animate.lock().drain(..) {
            let worker = self.clone();
            tasks.spawn(async move {
                let animating = boards::delivery::animate(&worker, id, place);
                let animated = survived("animating a board", animating).await;
                animated.map(|animated| best_effort("animate a board", animated));
            });
        }
    }

    /// Starts on the most urgent entries. Returns whether there may be more.
    async fn start_sending(self: &Arc<Self>, slots: &Arc<Semaphore>, tasks: &TaskTracker) -> bool {
        self.closed.retain(|_, until| *until > Instant::now());
        let closed = Vec::from_iter(self.closed.iter().map(|entry| *entry.key()));
        let most = self.sending.len() + AT_ONCE;
        let batch = best_effort(
            "find what is owed",
            outbox::due(&self.club, &self.shards, &closed, most).await,
        );
        let batch = batch.unwrap_or_default();
        let is_full = batch.len() == most;
        for pending in batch.into_iter().filter(|&pending| self.sending.insert(pending)) {
            let (slot, worker) = (slots.clone().acquire_owned().await, self.clone());
            tasks.spawn(async move {
                let sent = survived("delivering a message", worker.send(pending)).await;
                let again = sent.and_then(|sent| best_effort("deliver a message", sent));
                match again.unwrap_or(Again::Later) {
                    Again::Never | Again::Now => {}
                    Again::Later => {
                        _ = best_effort(
                            "put a message off",
                            outbox::put_off(&worker.club, pending).await,
                        )
                    }
                    Again::After(wait) => {
                        let until = Instant::now() + wait.min(Duration::from_secs(30));
                        worker.closed.insert(pending.queue, until);
                    }
                }
                worker.sending.remove(&pending);
                drop(slot);
                if again == Some(Again::Now) {
                    worker.club.outbox.wake();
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
                Ok(change) => boards::delivery::show(self, change).await,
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

    pub async fn deliver(&self, to: Address, view: View) -> Delivery {
        let delivery = self.transport.deliver(to, view).await;
        match delivery {
            Delivery::Arrived(_) => self.note_message(true),
            Delivery::NotYet | Delivery::Doubtful => self.note_message(false),
            _ => {}
        }
        delivery
    }

    pub fn again(&self, delivery: Delivery, owed_since: Time) -> Again {
        // Time in which nothing could be sent does not count against an outbox entry.
        let has_hope = self.club.now() - owed_since < HOPELESS
            || self.health.api_up_for() < Some(HOPELESS.real());
        match delivery {
            Delivery::After(wait) => Again::After(wait),
            Delivery::NotYet | Delivery::Doubtful if has_hope => Again::Later,
            _ => Again::Never,
        }
    }
}
