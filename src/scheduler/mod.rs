//! What the bot does unasked: it checks contact with Discord, settles what is due, takes the
//! computer's turns, and sends what is owed.

pub mod activity;
mod computer_turns;
mod members;
mod owed;
mod sending;
pub mod shard_health;
pub mod store;
mod tick;

use std::{sync::Arc, time::Instant};

use dashmap::{DashMap, DashSet};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    club::Club,
    common::{GameId, Shards, Span},
    monitor::{Health, best_effort},
    outbox::{Discord, worker::Worker},
};

pub struct Scheduler {
    club: Arc<Club>,
    shards: Shards,
    health: Arc<Health>,
    pub worker: Arc<Worker>,
    sending: DashSet<owed::Pending>,
    /// What a rate limit keeps back, and until when.
    closed: DashMap<owed::Queue, Instant>,
    /// Games whose computer turn is under way.
    thinking: DashSet<GameId>,
    /// Shards whose servers' jobs are being done.
    doing_jobs: DashSet<u32>,
    /// By shard, once it has joined.
    members: DashMap<u32, members::Members>,
    /// How long a server's data outlasts the bot's removal, unless that is for ever.
    erase_after: Option<Span>,
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}

impl Scheduler {
    /// Sets to work, until `stopping` is cancelled.
    pub fn start(
        club: Arc<Club>,
        discord: Arc<dyn Discord>,
        shards: Shards,
        health: Arc<Health>,
        erase_after: Option<Span>,
        stopping: CancellationToken,
    ) -> Arc<Self> {
        let worker = Arc::new(Worker::new(club.clone(), discord, health.clone()));
        let scheduler = Arc::new(Scheduler {
            club,
            shards,
            health,
            worker,
            sending: DashSet::new(),
            closed: DashMap::new(),
            thinking: DashSet::new(),
            doing_jobs: DashSet::new(),
            members: DashMap::new(),
            erase_after,
            tasks: TaskTracker::new(),
            stopping,
        });
        scheduler.tasks.spawn(scheduler.clone().run());
        scheduler.tasks.spawn(scheduler.clone().keep_sending());
        scheduler
    }

    /// Waits for the work in hand.
    pub async fn finish(&self) {
        self.stopping.cancel();
        self.club.searches.stop();
        self.tasks.close();
        self.tasks.wait().await;
        best_effort("store what has been delivered", sending::flush(&self.club).await);
    }
}
