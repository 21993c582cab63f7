//! Everything that the bot does unasked: clocks, the computer's turns, redraws, notices and ticks. The
//! scheduler hands finished views to the [`Transport`] to Discord, and hears whether they arrived.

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

    /// Shards whose servers' chores are being done.
    doing_chores: DashSet<u32>,
    /// By shard, once it has joined.
    registers: DashMap<u32, members::Register>,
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

            doing_chores: DashSet::new(),

            registers: DashMap::new(),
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
        self.club.thinkers.stop();
        self.tasks.close();
        self.tasks.wait().await;
        best_effort("store what has been delivered", outbox::flush(&self.club).await);
    }
}
