//! Joins Discord's gateway, stays on it, and leaves with the work in hand finished.

use std::{sync::Arc, time::Duration};

use anyhow::{Context as _, Result, bail};
use futures_util::future::try_join_all;
use quick_cache::sync::Cache;
use serenity::all::BotGateway;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::{
    Bot, Rest, application::Application, identifies, rest::REJECTED, sender::Sender,
    shards::Keeper, transport::Transport,
};
use crate::{
    club::Club,
    common::Shards,
    config::Config,
    monitor::{Health, best_effort},
    pool,
    scheduler::{Scheduler, activity::Activity},
};

/// Serves players until `stopping` is cancelled, or Discord will not have the bot.
pub async fn connect(
    club: Club,
    rest: Rest,
    config: Config,
    health: Arc<Health>,
    activity: Activity,
    stopping: CancellationToken,
) -> Result<()> {
    let Some(found) = stopping.run_until_cancelled(look_up(&rest)).await else { return Ok(()) };
    let (application, gateway) = found?;
    tracing::info!("invite the bot with {}", application.invitation());
    application.faults().into_iter().for_each(|fault| tracing::error!("{fault}"));
    application.advice().inspect(|advice| tracing::warn!("{advice}"));

    let Config { shards: share, erase_after, .. } = config;
    let total = gateway.shards.max(1);
    let shards = share.unwrap_or(Shards { ids: 0..=total - 1, total });
    let turn = identifies::wait_for(shards.count().into(), &gateway.session_start_limit);
    if stopping.run_until_cancelled(turn).await.is_none() {
        return Ok(());
    }

    pool::check_names(&club).await?;
    let (club, stopping) = (Arc::new(club), stopping.child_token());
    let transport = Arc::new(Transport::new(Sender::new(rest)));
    let bot = Arc::new(Bot {
        club: club.clone(),
        scheduler: Scheduler::start(
            club.clone(),
            transport.clone(),
            shards.clone(),
            health.clone(),
            erase_after,
            stopping.clone(),
        ),
        transport: transport.clone(),
        gate: Default::default(),
        invitation: application.invitation(),
        heard: Cache::new(10_000),
        latest: Cache::new(10_000),
        greetings: Cache::new(10_000),
    });
    activity.follow(&club, health, shards.clone(), bot.scheduler.tasks.clone());
    let keeper = Keeper {
        url: gateway.url,
        total: shards.total,
        rest: &transport.sender.rest,
        http: Arc::new(transport.sender.rest.http()),
        bot: &bot,
        probes: &transport.probes,
        club: &club,
        concurrency: gateway.session_start_limit.max_concurrency.max(1) as u32,
        stopping: &stopping,
    };
    let outcome = try_join_all(shards.ids.map(|shard| keeper.keep(shard))).await.map(drop);

    tracing::info!("finishing the work in hand");
    best_effort(
        "finish everything in hand",
        timeout(Duration::from_secs(7), bot.scheduler.finish()).await,
    );
    outcome
}

/// Checks the token, reads the application and finds the gateway.
pub async fn look_up(rest: &Rest) -> Result<(Application, BotGateway)> {
    match tokio::try_join!(rest.application(), rest.gateway()) {
        Err(failure) if failure.is_unauthorized() => bail!(REJECTED),
        found => {
            found.context("cannot reach Discord: check the network, and AZIGO_API_URL if it is set")
        }
    }
}
