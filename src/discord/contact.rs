//! Which shards are really in touch with Discord.
//!
//! serenity goes on calling a shard connected while its line is dead, and all through a resume,
//! which it never gives up. But the latency that it reports changes with every heartbeat that
//! Discord acknowledges.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use serenity::all::{ConnectionStage, ShardId, ShardManager};

/// Over two heartbeats, which Discord asks for about every 41 seconds.
const LONGEST_SILENCE: Duration = Duration::from_secs(100);
const SECONDS_FOR_READY: u32 = 30;

pub struct Contact {
    manager: Arc<ShardManager>,
    /// Each shard's latency, and when that was new.
    heard: HashMap<u32, (Option<Duration>, Instant)>,
}

impl Contact {
    pub fn new(manager: Arc<ShardManager>) -> Contact {
        Contact { manager, heard: HashMap::new() }
    }

    /// The first error for a shard that has lost touch says how long it had gone unheard.
    pub async fn check(&mut self, shard: u32) -> Result<(), Duration> {
        let state = self
            .manager
            .runners
            .lock()
            .await
            .get(&ShardId(shard))
            .map(|runner| (runner.stage, runner.latency));
        let Some((ConnectionStage::Connected, latency)) = state else {
            return Err(self.heard.remove(&shard).map_or(Duration::ZERO, |(_, at)| at.elapsed()));
        };
        let heard = self.heard.entry(shard).or_insert((latency, Instant::now()));
        if latency.is_some() && heard.0 != latency {
            *heard = (latency, Instant::now());
        }
        let silence = heard.1.elapsed();
        if silence < LONGEST_SILENCE {
            return Ok(());
        }
        tracing::warn!(shard, "the gateway has gone silent, so joining it again");
        self.heard.remove(&shard);
        self.manager.restart(ShardId(shard)).await;
        Err(silence)
    }
}

/// Waits for a shard that keeps reaching the gateway and is never let in. serenity would try for
/// ever, at an identify each time. Time without a connection does not count: that is an outage.
pub async fn ready_never_comes(manager: &ShardManager) -> ShardId {
    let mut waited = HashMap::<ShardId, u32>::new();
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        for (&shard, runner) in manager.runners.lock().await.iter() {
            let seconds = waited.entry(shard).or_default();
            match runner.stage {
                ConnectionStage::Connected => *seconds = 0,
                // A new connection is reported as `Disconnected` until it is let in.
                ConnectionStage::Disconnected | ConnectionStage::Identifying => *seconds += 1,
                _ => {}
            }
            if *seconds > SECONDS_FOR_READY {
                return shard;
            }
        }
    }
}
