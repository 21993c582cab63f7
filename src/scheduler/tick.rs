//! The one loop that minds the clock, for this process's shards.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use futures_util::future::{join, join_all};
use tokio::time::timeout;

use super::{
    Scheduler,
    shard_health::{self, ShardHealth},
};
use crate::{
    common::{Result, ServerId},
    computer, game, jobs,
    monitor::{best_effort, survived},
    router,
    scheduler::sending,
    ui::{handling::AtTable, request::Request},
};

/// A tick that takes longer is waiting on a database that will never answer.
const LONGEST_TICK: Duration = Duration::from_secs(60);

impl Scheduler {
    pub async fn run(self: Arc<Self>) {
        let health = |id| shard_health::start(&self.club, id, self.shards.total);
        let mut shards: Vec<_> = self.shards.ids.clone().map(health).collect();
        let ticks = async {
            loop {
                let tick = timeout(LONGEST_TICK, self.tick(&mut shards));
                if let Some(Err(_)) = survived("doing what is due", tick).await {
                    self.health.cannot_write.store(true, Relaxed);
                }
                self.club.clock.pause(Duration::from_secs(1)).await;
            }
        };
        self.stopping.run_until_cancelled(ticks).await;
    }

    /// Notes that a request was turned away, failed or went unanswered, through no fault of whoever
    /// made it `ago`. If it was the mover's press, their game's clock stands.
    pub fn request_failed(&self, request: &Request, ago: Duration) {
        if let Some(AtTable::Acts(game, revision)) = router::handling(&request.input).at_table {
            game::press_failed(&self.club, &request.caller, game, revision, ago);
        }
    }

    async fn tick(self: &Arc<Self>, shards: &mut [ShardHealth]) {
        if join_all(shards.iter().map(|health| shard_health::wants_beat(&self.club, health)))
            .await
            .contains(&true)
        {
            self.beat(shards).await;
        }
        metrics::gauge!("azigo_tables_in_memory").set(self.club.tidy() as f64);
        for health in shards {
            let turns = best_effort(
                "find the computer's turns",
                computer::turns(&self.club, health.shard).await,
            );
            turns.into_iter().flatten().for_each(|id| self.wake_computer(id));
        }
        if let Ok((entries, age)) = sending::backlog(&self.club, &self.shards).await {
            metrics::gauge!("azigo_debts").set(entries as f64);
            metrics::gauge!("azigo_oldest_debt_seconds").set(age.0 as f64);
        }
        self.club.outbox.wake();
    }

    /// One at a time, since an upgrade may leave every server with one.
    fn resume_jobs(self: &Arc<Self>, shard: u32, servers: Vec<ServerId>) {
        if servers.is_empty() || !self.doing_jobs.insert(shard) {
            return;
        }
        let scheduler = self.clone();
        self.tasks.spawn(async move {
            let jobs = async {
                for server in servers {
                    best_effort("finish a job", jobs::finish(&scheduler.club, server).await);
                }
            };
            scheduler.stopping.run_until_cancelled(survived("doing jobs", jobs)).await;
            scheduler.doing_jobs.remove(&shard);
        });
    }

    async fn settle(&self, health: &ShardHealth) -> Result<()> {
        sending::flush(&self.club).await?;
        router::settle(&self.club, health.shard, health.latest.wall).await
    }

    /// Finds whether Discord can be reached, and only then looks at what is due.
    async fn beat(self: &Arc<Self>, shards: &mut [ShardHealth]) {
        let asked = self.club.clock.read();
        let gateways = join_all(shards.iter().map(|health| self.worker.discord.hears(health.id())));
        let (api, gateways) = join(self.worker.is_api_up(asked), gateways).await;
        let connected = gateways.iter().filter(|&&heard| heard).count();
        metrics::gauge!("azigo_shards_connected").set(connected as f64);
        self.health.connected.store(connected == shards.len(), Relaxed);
        self.health.note_api(api);

        for (health, heard) in shards.iter_mut().zip(gateways) {
            if !(api && heard) {
                health.broken();
            } else {
                let stored = best_effort(
                    "store a heartbeat",
                    shard_health::beat(&self.club, health, asked).await,
                );
                self.health.cannot_write.store(stored.is_none(), Relaxed);
                if stored.is_some() {
                    best_effort("settle what is due", self.settle(health).await);
                    self.check_membership(health).await;
                    let left = best_effort(
                        "find the jobs",
                        jobs::unfinished(&self.club, health.shard).await,
                    );
                    self.resume_jobs(health.id(), left.unwrap_or_default());
                }
            }
        }
    }
}
