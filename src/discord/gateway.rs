//! Joins Discord's gateway, stays on it, and leaves with the work in hand finished.

use std::{sync::Arc, time::Duration};

use anyhow::{Context as _, Result, bail};
use futures_util::future::try_join_all;
use quick_cache::sync::Cache;
use serenity::{
    all::{BotGateway, Context, Event, RawEventHandler, Ready},
    async_trait,
};
use tokio::{sync::Semaphore, time::timeout};
use tokio_util::sync::CancellationToken;

use super::{
    Bot, Rest, courier::Line, definitions, identifies, rest::REJECTED, sender::Sender,
    shards::Keeper,
};
use crate::{
    club::Club,
    model::{Shards, UserId},
    monitor::{Health, best_effort},
    screens::{Screens, commands},
    steward::Steward,
    words::Voice,
};

/// View channels, send messages (in threads too), embed links and attach files.
const PERMISSIONS: u64 = 274_877_959_168;

/// Interactions in hand at once. Past this the bot says that it is busy.
const CAPACITY: usize = 256;

/// Serves players until `stopping` is cancelled, or Discord will not have the bot.
pub async fn connect(
    club: Club,
    voice: Voice,
    rest: Rest,
    share: Option<Shards>,
    health: Arc<Health>,
    stopping: CancellationToken,
) -> Result<()> {
    let Some(gateway) = stopping.run_until_cancelled(find_gateway(&rest)).await else {
        return Ok(());
    };
    let gateway = gateway?;
    let total = gateway.shards.max(1);
    let shards = share.unwrap_or(Shards { ids: 0..=total - 1, total });
    let turn = identifies::wait_for(shards.count().into(), &gateway.session_start_limit);
    if stopping.run_until_cancelled(turn).await.is_none() {
        return Ok(());
    }

    let (club, stopping) = (Arc::new(club), stopping.child_token());
    let line = Arc::new(Line::new(Sender::new(rest, &shards)));
    let bot = Arc::new(Bot {
        screens: Screens::new(club.clone(), voice.clone()),
        steward: Steward::start(
            club,
            voice,
            line.clone(),
            shards.clone(),
            health.clone(),
            stopping.clone(),
        ),
        line: line.clone(),
        health,
        capacity: Semaphore::new(CAPACITY),
        heard: Cache::new(10_000),
    });
    let keeper = Keeper {
        url: gateway.url,
        total: shards.total,
        rest: &line.sender.rest,
        http: Arc::new(line.sender.rest.http()),
        listener: Arc::new(Listener(bot.clone())),
        probes: &line.probes,
        turns: Default::default(),
        stopping: &stopping,
    };
    let outcome = try_join_all(shards.ids.map(|shard| keeper.keep(shard))).await.map(drop);

    tracing::info!("finishing the work in hand");
    best_effort(
        "finish everything in hand",
        timeout(Duration::from_secs(7), bot.steward.finish()).await,
    );
    outcome
}

/// Checks the token, and finds the gateway.
pub async fn find_gateway(rest: &Rest) -> Result<BotGateway> {
    match rest.gateway().await {
        Err(failure) if failure.is_unauthorized() => bail!(REJECTED),
        found => {
            found.context("cannot reach Discord: check the network, and AZIGO_API_URL if it is set")
        }
    }
}

struct Listener(Arc<Bot>);

impl Listener {
    async fn ready(&self, ready: Ready) {
        let (bot, application) = (&self.0, ready.application.id);
        let shard = ready.shard.map(|shard| shard.id.0);
        tracing::info!(shard, "connected to Discord");
        if bot.screens.me.set(UserId(ready.user.id.into())).is_err() {
            return;
        }
        let commands =
            Vec::from_iter(commands::all(&bot.screens.voice).into_iter().map(definitions::command));
        while best_effort(
            "register the commands",
            bot.line.sender.register(application, &commands).await,
        )
        .is_none()
        {
            if bot
                .steward
                .stopping
                .run_until_cancelled(tokio::time::sleep(Duration::from_secs(30)))
                .await
                .is_none()
            {
                return;
            }
        }
        let scope = "scope=bot+applications.commands";
        tracing::info!(
            "invite the bot with https://discord.com/oauth2/authorize?client_id={application}&{scope}&permissions={PERMISSIONS}"
        );
    }
}

#[async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        let bot = &self.0;
        match event {
            Event::InteractionCreate(event) => {
                bot.steward.tasks.track_future(bot.clone().serve(event.interaction)).await
            }
            Event::Ready(event) => self.ready(event.ready).await,
            Event::Unknown(event) => {
                metrics::counter!("azigo_unreadable_events_total").increment(1);
                tracing::warn!(kind = event.kind, "could not read an event from Discord");
            }
            _ => {}
        }
    }
}
