//! Reads an interaction: who did what, and where. Nothing is looked up; it is all in the event.

use std::{str::FromStr, time::Instant};

use serenity::all::{
    self as api, ActionRowComponent, AuthorizingIntegrationOwner, ChannelType, CommandData,
    CommandDataOption, CommandDataOptionValue, CommandDataResolved, ComponentInteractionDataKind,
    Interaction, InteractionContext, Permissions,
};

use super::sender::Call;
use crate::model::{Access, ChannelId, MessageId, Refusal, ServerId, User, UserId, Venue, Visit};

pub struct Request {
    pub visit: Visit,
    /// Whether the visitor may manage this server.
    pub moderator: bool,
    /// Whether Discord would show even a public answer to the visitor alone.
    pub hidden: bool,
    /// The message whose button, menu or form this was.
    pub message: Option<MessageId>,
    pub input: Input,
}

pub enum Input {
    /// A command's name, with its subcommand's.
    Command(String, Box<Options>),
    /// What has been typed so far into an option that suggests values.
    Typing(String),
    /// A `custom_id`, with what was picked from the menu or written in the form.
    Component(String, Option<String>),
}

pub struct Options {
    given: Vec<CommandDataOption>,
    resolved: CommandDataResolved,
}

impl Request {
    pub fn read(interaction: Interaction) -> Option<(Call, Request)> {
        // The kinds of interaction have these fields in common, but no type.
        macro_rules! read {
            ($event:ident, $owners:expr, $context:expr, $message:expr, $input:expr) => {{
                let member = $event.member.as_ref();
                let (theirs, ours) =
                    (member.and_then(|member| member.permissions), $event.app_permissions);
                let speak = right_to_speak($event.channel.as_ref().map(|channel| channel.kind));
                let access = access(
                    $event.guild_id.is_some(),
                    $owners,
                    ours.is_none_or(|ours| ours.contains(speak | Permissions::VIEW_CHANNEL)),
                );
                let muzzled = theirs
                    .is_some_and(|theirs| !theirs.contains(speak | Permissions::USE_EXTERNAL_APPS));
                let server = $event.guild_id.map_or(ServerId::NONE, |id| ServerId(id.into()));
                let message: Option<api::MessageId> = $message;
                let request = Request {
                    visit: Visit {
                        user: user(&$event.user, member.and_then(|member| member.nick.as_ref())),
                        venue: Venue {
                            server,
                            channel: ChannelId($event.channel_id.into()),
                            access,
                        },
                    },
                    moderator: theirs
                        .is_some_and(|theirs| theirs.manage_guild() || theirs.administrator()),
                    hidden: $context == Some(InteractionContext::BotDm)
                        || access == Access::Guest && muzzled,
                    message: message.map(|id| MessageId(id.into())),
                    input: $input,
                };
                (
                    Call {
                        id: $event.id,
                        application: $event.application_id,
                        token: $event.token,
                        heard_at: Instant::now(),
                    },
                    request,
                )
            }};
        }
        Some(match interaction {
            Interaction::Command(event) => {
                read!(
                    event,
                    &event.authorizing_integration_owners.0,
                    event.context,
                    None,
                    command(event.data)
                )
            }
            Interaction::Autocomplete(event) => {
                let typed = event
                    .data
                    .autocomplete()
                    .map(|option| option.value.to_owned())
                    .unwrap_or_default();
                read!(
                    event,
                    &event.authorizing_integration_owners.0,
                    event.context,
                    None,
                    Input::Typing(typed)
                )
            }
            Interaction::Component(event) => {
                let picked = match event.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => {
                        values.into_iter().next()
                    }
                    _ => None,
                };
                let input = Input::Component(event.data.custom_id, picked);
                read!(
                    event,
                    &event.authorizing_integration_owners.0,
                    event.context,
                    Some(event.message.id),
                    input
                )
            }
            Interaction::Modal(event) => {
                let mut fields = event.data.components.into_iter().flat_map(|row| row.components);
                let written = fields.find_map(|field| match field {
                    ActionRowComponent::InputText(text) => text.value,
                    _ => None,
                });
                let input =
                    Input::Component(event.data.custom_id, Some(written.unwrap_or_default()));
                read!(event, &[], None, event.message.as_ref().map(|message| message.id), input)
            }
            _ => return None,
        })
    }

    /// The server, if this is one that has added the bot.
    pub fn server(&self) -> Result<ServerId, Refusal> {
        let venue = self.visit.venue;
        if venue.access == Access::Guest { Err(Refusal::NeedsServer) } else { Ok(venue.server) }
    }

    /// What was picked from a menu or written in a form.
    pub fn value(&self) -> Option<&str> {
        match &self.input {
            Input::Component(_, value) => value.as_deref(),
            _ => None,
        }
    }

    pub fn picked<T: FromStr>(&self) -> Result<T, Refusal> {
        self.value().and_then(|value| value.parse().ok()).ok_or(Refusal::Unreadable)
    }
}

fn right_to_speak(channel: Option<ChannelType>) -> Permissions {
    match channel {
        Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => {
            Permissions::SEND_MESSAGES_IN_THREADS
        }
        _ => Permissions::SEND_MESSAGES,
    }
}

fn access(in_server: bool, owners: &[AuthorizingIntegrationOwner], may_speak: bool) -> Access {
    let added = owners.is_empty()
        || owners.iter().any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_)));
    match (in_server && added, may_speak) {
        (false, _) => Access::Guest,
        (true, false) => Access::Mute,
        (true, true) => Access::Full,
    }
}

fn user(user: &api::User, nick: Option<&String>) -> User {
    let name = nick.or(user.global_name.as_ref()).unwrap_or(&user.name);
    User { id: UserId(user.id.into()), name: name.clone(), username: user.name.clone() }
}

fn command(CommandData { mut name, options: mut given, resolved, .. }: CommandData) -> Input {
    if let Some(CommandDataOption {
        name: subcommand,
        value: CommandDataOptionValue::SubCommand(inner),
        ..
    }) = given.pop()
    {
        (name, given) = (format!("{name} {subcommand}"), inner);
    }
    Input::Command(name, Box::new(Options { given, resolved }))
}

impl Options {
    fn get(&self, name: &str) -> Option<&CommandDataOptionValue> {
        self.given.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.as_str().filter(|text| !text.trim().is_empty())
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        self.get(name)?.as_i64()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.get(name)?.as_bool()
    }

    pub fn choice<T: FromStr>(&self, name: &str) -> Result<Option<T>, Refusal> {
        self.text(name).map(|text| text.parse().map_err(|_| Refusal::Unreadable)).transpose()
    }

    /// The account that an option names, and whether it is a bot's.
    pub fn user(&self, name: &str) -> Result<Option<(User, bool)>, Refusal> {
        let Some(id) = self.get(name).and_then(CommandDataOptionValue::as_user_id) else {
            return Ok(None);
        };
        let account = self.resolved.users.get(&id).ok_or(Refusal::Unreadable)?;
        let nick = self.resolved.members.get(&id).and_then(|member| member.nick.as_ref());
        Ok(Some((user(account, nick), account.bot)))
    }
}
