//! Joins Discord's gateway, stays on it, and leaves with the work in hand finished.

use std::{sync::Arc, time::Duration};

use anyhow::{Context as _, Result, anyhow, bail};
use serenity::{
    all::{
        BotGateway, ClientBuilder, Context, Event, GatewayError, GatewayIntents, RawEventHandler,
        Ready,
    },
    async_trait,
};
use tokio::{sync::Notify, time::timeout};
use tokio_util::sync::CancellationToken;

use super::{Bot, Rest, best_effort, contact, definitions, identifies};
use crate::{
    club::Club,
    model::{Shards, UserId},
    monitor::Health,
    screens::commands,
    words::Voice,
};

/// View channels, send messages (in threads too), embed links and attach files.
const PERMISSIONS: u64 = 274_877_959_168;
const REJECTED: &str = "Discord rejected the token: in the developer portal, press Reset Token on the Bot page, \
    and put the new one in DISCORD_TOKEN";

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

    let http = rest.http();
    let bot = Bot::new(club, voice, rest, shards.clone(), stopping.child_token());
    let listener = Listener(Arc::new(Watch { bot: bot.clone(), identified: Notify::new() }));
    let builder = ClientBuilder::new_with_http(http, GatewayIntents::empty());
    let mut client = builder.raw_event_handler(listener.clone()).await?;
    // serenity falls back to Discord's own gateway if its look-up fails.
    *client.ws_url.lock().await = gateway.url;
    let manager = client.shard_manager.clone();
    bot.tasks.spawn(bot.clone().do_rounds(contact::Contact::new(manager.clone()), health.clone()));

    let outcome = tokio::select! {
        // Despite its type, this range includes its end.
        ended = client.start_shard_range(*shards.ids.start()..*shards.ids.end(), shards.total) => match ended {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Err(anyhow!(REJECTED)),
            Err(error) => Err(anyhow!("Discord closed the gateway for good: {error}")),
            Ok(()) => Err(anyhow!("Discord closed the gateway for good")),
        },
        shard = contact::ready_never_comes(&manager) => {
            Err(anyhow!("Discord will not open shard {shard}: check AZIGO_SHARDS, which may need a larger total"))
        }
        reason = identifies::run_low(&bot.sender.rest, &listener.0.identified, &health) => Err(reason),
        () = stopping.cancelled() => Ok(()),
    };

    tracing::info!("finishing the work in hand");
    bot.stopping.cancel();
    bot.club.thinkers.stop();
    let _ = timeout(Duration::from_secs(2), manager.shutdown_all()).await;
    bot.tasks.close();
    best_effort(
        "finish everything in hand",
        timeout(Duration::from_secs(7), bot.tasks.wait()).await,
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

struct Watch {
    bot: Arc<Bot>,
    identified: Notify,
}

impl Watch {
    async fn ready(&self, ready: Ready) {
        let (bot, application) = (&self.bot, ready.application.id);
        let shard = ready.shard.map_or(*bot.shards.ids.start(), |shard| shard.id.0);
        tracing::info!(shard, "connected to Discord");
        if bot.screens.me.set(UserId(ready.user.id.into())).is_err() {
            return self.identified.notify_one();
        }
        let commands =
            Vec::from_iter(commands::all(&bot.screens.voice).into_iter().map(definitions::command));
        while best_effort(
            "register the commands",
            bot.sender.register(application, &commands).await,
        )
        .is_none()
        {
            if bot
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

#[derive(Clone)]
struct Listener(Arc<Watch>);

#[async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        let bot = &self.0.bot;
        match event {
            Event::InteractionCreate(event) => {
                bot.tasks.track_future(bot.clone().serve(event.interaction)).await
            }
            Event::Ready(event) => self.0.ready(event.ready).await,
            Event::Unknown(event) => {
                metrics::counter!("azigo_unreadable_events_total").increment(1);
                tracing::warn!(kind = event.kind, "could not read an event from Discord");
            }
            _ => {}
        }
    }
}
