//! The gateway's events.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use serenity::{
    all::{Context, Event, Interaction, RawEventHandler, Ready},
    async_trait,
};

use super::{
    Bot, definitions,
    failure::{Failure, OMITS_ENTRY_POINT},
    interaction, permissions, salvage,
};
use crate::{
    common::{Access, ApplicationId, ServerId, UserId},
    monitor::best_effort,
    privacy::Membership,
    ui::request::Input,
};

const HAS_AN_ACTIVITY: &str = "they would remove the Entry Point command of this application's Activity (code 50240): \
    in the developer portal, turn off Enable Activities under Activities, Settings, and start the bot again; \
    or give the bot an application of its own";

/// Hears one session.
pub(super) struct Listener {
    pub bot: Arc<Bot>,
    /// The latest event's sequence number. serenity keeps it to itself, but a session's events are
    /// numbered from 1, so this counts them.
    pub sequence: Arc<AtomicU64>,
}

#[async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        let bot = &self.bot;
        self.sequence.fetch_add(1, Relaxed);
        let serve = |interaction| bot.scheduler.tasks.track_future(self.hear(interaction));
        permissions::follow(&bot.club.permissions, &event);
        match event {
            Event::InteractionCreate(event) => serve(event.interaction).await,
            Event::Ready(event) => bot.ready(event.ready).await,
            Event::GuildCreate(event) => {
                bot.scheduler.set_member(ServerId(event.guild.id.into()), true)
            }
            Event::GuildDelete(event) if !event.guild.unavailable => {
                bot.scheduler.set_member(ServerId(event.guild.id.into()), false)
            }
            Event::Unknown(event) if event.kind == "GUILD_CREATE" => {
                let id = event.value["id"].as_str().and_then(|id| id.parse().ok());
                id.inspect(|&server| bot.scheduler.set_member(server, true));
            }
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                match salvage::interaction(&event.value) {
                    Ok(interaction) => serve(interaction).await,
                    Err(field) => {
                        metrics::counter!("azigo_unreadable_events_total").increment(1);
                        tracing::warn!(field, "could not read an interaction from Discord");
                    }
                }
            }
            _ => {}
        }
    }
}

impl Listener {
    /// Serves an interaction once, with what the gateway has said of its server.
    async fn hear(&self, interaction: Interaction) {
        let bot = &self.bot;
        let Some((call, mut request)) = interaction::read(interaction) else { return };
        let Err(first_time) = bot.heard.get_value_or_guard_async(&call.id).await else {
            self.sequence.fetch_sub(1, Relaxed);
            return;
        };
        let _ = first_time.insert(());

        // A form does not say how the app is installed.
        let is_form = matches!(request.input, Input::Component(_, Some(_)));
        let server = request.caller.server().ok().filter(|_| !is_form);
        let membership = server.and_then(|server| Some((server, bot.scheduler.is_member(server)?)));
        if matches!(membership, Some((_, false))) && request.caller.venue.access == Access::Mute {
            request.caller.venue.access = Access::Commands;
            request.caller.invitation = Some(bot.invitation.clone());
        }
        bot.clone().serve(call, request).await;
        if let Some((server, is_member)) = membership {
            bot.scheduler.note_use(server, is_member).await;
        }
    }
}

impl Bot {
    async fn ready(&self, ready: Ready) {
        let shard = ready.shard.map_or(0, |shard| shard.id.0);
        tracing::info!(shard, servers = ready.guilds.len(), "connected to Discord");
        let present = ready.guilds.iter().map(|guild| ServerId(guild.id.into())).collect();
        let application = ApplicationId(ready.application.id.into());
        self.scheduler.joined(shard, Membership { application, present });
        if self.club.me.set(UserId(ready.user.id.into())).is_err() {
            return;
        }
        let registering = async {
            loop {
                let registered = self.register().await;
                if registered.as_ref().is_err_and(|it| it.code() == Some(OMITS_ENTRY_POINT)) {
                    return tracing::error!("could not register the commands: {HAS_AN_ACTIVITY}");
                }
                if best_effort("register the commands", registered).is_some() {
                    return tracing::info!("registered the commands; type /mancala in Discord");
                }
                tokio::time::sleep(Duration::from_secs(30)).await;
            }
        };
        self.scheduler.stopping.run_until_cancelled(registering).await;
    }

    /// The application is read for each try, since the operator may be mending it.
    async fn register(&self) -> Result<(), Failure> {
        let application = self.transport.sender.rest.application().await?;
        let commands = definitions::all(&application.installations());
        self.transport.sender.register(application.id, commands).await
    }
}
