//! What the bot does unasked: it checks contact with Discord, settles what is due, takes the
//! computer's turns, and runs the outbox's worker.

pub mod activity;
mod computer_turns;
mod members;
pub mod shard_health;
pub mod store;
mod tick;

use std::sync::Arc;

use dashmap::{DashMap, DashSet};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    club::Club,
    common::{GameId, Shards, Span},
    discord::Transport,
    monitor::{Health, best_effort},
    outbox::{self, worker::Worker},
};

pub struct Scheduler {
    club: Arc<Club>,
    transport: Arc<Transport>,
    shards: Shards,
    health: Arc<Health>,
    pub worker: Arc<Worker>,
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
        transport: Arc<Transport>,
        shards: Shards,
        health: Arc<Health>,
        erase_after: Option<Span>,
        stopping: CancellationToken,
    ) -> Arc<Self> {
        let worker =
            Arc::new(Worker::new(club.clone(), transport.clone(), shards.clone(), health.clone()));
        let scheduler = Arc::new(Scheduler {
            club,
            transport,
            shards,
            health,
            worker: worker.clone(),
            thinking: DashSet::new(),
            doing_jobs: DashSet::new(),
            members: DashMap::new(),
            erase_after,
            tasks: TaskTracker::new(),
            stopping,
        });
        scheduler.tasks.spawn(scheduler.clone().run());
        scheduler.tasks.spawn(worker.run(scheduler.tasks.clone(), scheduler.stopping.clone()));
        scheduler
    }

    /// Waits for the work in hand.
    pub async fn finish(&self) {
        self.stopping.cancel();
        self.club.searches.stop();
        self.tasks.close();
        self.tasks.wait().await;
        best_effort("store what has been delivered", outbox::flush(&self.club).await);
    }
}
