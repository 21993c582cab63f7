//! Keeps each of this process's shards on the gateway, session after session.

use std::{sync::Arc, time::Duration};

use anyhow::{Result, bail};
use dashmap::DashMap;
use serenity::all::{GatewayError, Http, ShardId, ShardInfo};
use tokio_util::sync::CancellationToken;

use super::{
    Bot, Rest, identifies,
    rest::REJECTED,
    session::{Parting, Probe, Session},
};

use crate::{club::Club, monitor::best_effort};

/// Each shard that has been let in, for as long as its session lasts.
pub type Probes = DashMap<u32, Arc<Probe>>;

/// A shard that is closed out this many times in a row is not wanted as it is.
const MOST_CLOSES: u32 = 3;

pub(super) struct Keeper<'a> {
    pub url: String,
    pub total: u32,
    pub rest: &'a Rest,
    pub http: Arc<Http>,
    pub bot: &'a Arc<Bot>,
    pub probes: &'a Probes,
    pub club: &'a Club,
    /// How many shards may identify at once.
    pub concurrency: u32,
    pub stopping: &'a CancellationToken,
}

impl Keeper<'_> {
    /// Returns when the bot is stopping, or with the reason why Discord will not have the shard.
    pub async fn keep(&self, shard: u32) -> Result<()> {
        let mut current = None;
        let refused = self.stopping.run_until_cancelled(self.rejoin(shard, &mut current)).await;
        if let (None, Some(session)) = (&refused, current) {
            session.close().await;
        }
        refused.unwrap_or(Ok(()))
    }

    async fn rejoin(&self, shard: u32, current: &mut Option<Session>) -> Result<()> {
        let (mut has_identified, mut refusals, mut closes) = (false, 0, 0);
        loop {
            tokio::time::sleep(Duration::from_secs(3) * refusals.min(5)).await;
            identifies::turn(self.club, shard % self.concurrency).await;
            let info = ShardInfo { id: ShardId(shard), total: self.total };
            let opened = Session::open(&self.url, info, &self.http, self.bot.clone()).await;
            let Some(session) = best_effort("reach the gateway", opened) else { continue };
            let session = current.insert(session);
            let mut parting = session.ready().await.err();
            (refusals, closes) = match parting {
                None => (0, 0),
                Some(Parting::Closed) => (refusals + 1, closes + 1),
                Some(_) => (refusals + 1, 0),
            };
            if parting.is_none() {
                self.probes.insert(shard, session.probe.clone());
            }
            if std::mem::replace(&mut has_identified, true) {
                identifies::check_spare(self.rest).await?;
            }
            if parting.is_none() {
                parting = Some(session.ends().await);
            }
            self.probes.remove(&shard);
            *current = None;
            match parting {
                Some(Parting::Fatal(serenity::Error::Gateway(
                    GatewayError::InvalidAuthentication,
                ))) => {
                    bail!(REJECTED)
                }
                Some(Parting::Fatal(error)) => {
                    bail!("Discord closed the gateway for good: {error}")
                }
                _ if closes == MOST_CLOSES => bail!(
                    "Discord will not open shard {shard}: check AZIGO_SHARDS, which may need a larger total"
                ),
                _ => tracing::warn!(
                    shard,
                    refusals,
                    "the gateway session has ended, so starting another"
                ),
            }
        }
    }
}
