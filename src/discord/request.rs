//! Reads an interaction: who did what, and where. Nothing is looked up; it is all in the event.

use std::str::FromStr;

use serenity::all::{
    self as api, ActionRowComponent, AuthorizingIntegrationOwner, ChannelType, CommandData,
    CommandDataOption, CommandDataOptionValue, CommandDataResolved, ComponentInteractionDataKind,
    Interaction, InteractionContext, Permissions,
};

use super::sender::Call;
use crate::model::{Access, ChannelId, MessageId, Refusal, ServerId, User, UserId, Venue, Visit};

pub struct Request {
    pub visit: Visit,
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
        let (call, origin, message, input) = match interaction {
            Interaction::Command(event) => {
                let (call, origin) = command_origin(&event);
                (call, origin, None, command(event.data))
            }
            Interaction::Autocomplete(event) => {
                let (call, origin) = command_origin(&event);
                let typed = event.data.autocomplete().map(|option| option.value.to_owned());
                (call, origin, None, Input::Typing(typed.unwrap_or_default()))
            }
            Interaction::Component(event) => {
                let origin = Origin {
                    server: event.guild_id,
                    channel: event.channel_id,
                    channel_kind: event.channel.map(|channel| channel.kind),
                    user: event.user,
                    member: event.member,
                    our_permissions: event.app_permissions,
                    owners: event.authorizing_integration_owners.0,
                    context: event.context,
                };
                let picked = match event.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => {
                        values.into_iter().next()
                    }
                    _ => None,
                };
                let call = Call::new(event.id, event.application_id, event.token);
                (
                    call,
                    origin,
                    Some(event.message.id),
                    Input::Component(event.data.custom_id, picked),
                )
            }
            Interaction::Modal(event) => {
                let origin = Origin {
                    server: event.guild_id,
                    channel: event.channel_id,
                    channel_kind: event.channel.map(|channel| channel.kind),
                    user: event.user,
                    member: event.member,
                    our_permissions: event.app_permissions,
                    owners: Vec::new(),
                    context: None,
                };
                let mut fields = event.data.components.into_iter().flat_map(|row| row.components);
                let written = fields.find_map(|field| match field {
                    ActionRowComponent::InputText(text) => text.value,
                    _ => None,
                });
                let input =
                    Input::Component(event.data.custom_id, Some(written.unwrap_or_default()));
                let call = Call::new(event.id, event.application_id, event.token);
                (call, origin, event.message.map(|message| message.id), input)
            }
            _ => return None,
        };
        let message = message.map(|id| MessageId(id.into()));
        Some((call, Request { visit: origin.visit(), message, input }))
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

/// What every kind of interaction says of who sent it and from where.
struct Origin {
    server: Option<api::GuildId>,
    channel: api::ChannelId,
    channel_kind: Option<ChannelType>,
    user: api::User,
    member: Option<api::Member>,
    our_permissions: Option<Permissions>,
    /// Who has installed the app. A form does not say.
    owners: Vec<AuthorizingIntegrationOwner>,
    context: Option<InteractionContext>,
}

impl Origin {
    fn visit(self) -> Visit {
        let (theirs, nick) =
            self.member.map_or((None, None), |member| (member.permissions, member.nick));
        let speak = right_to_speak(self.channel_kind);
        let may_speak = self
            .our_permissions
            .is_none_or(|ours| ours.contains(speak | Permissions::VIEW_CHANNEL));
        let access = access(self.server.is_some(), &self.owners, may_speak);
        let muzzled =
            theirs.is_some_and(|theirs| !theirs.contains(speak | Permissions::USE_EXTERNAL_APPS));
        let server = self.server.map_or(ServerId::NONE, |id| ServerId(id.into()));
        Visit {
            user: user(&self.user, nick.as_ref()),
            venue: Venue { server, channel: ChannelId(self.channel.into()), access },
            moderator: theirs.is_some_and(|theirs| theirs.manage_guild() || theirs.administrator()),
            hidden: self.context == Some(InteractionContext::BotDm)
                || access == Access::Guest && muzzled,
        }
    }
}

fn command_origin(event: &api::CommandInteraction) -> (Call, Origin) {
    let origin = Origin {
        server: event.guild_id,
        channel: event.channel_id,
        channel_kind: event.channel.as_ref().map(|channel| channel.kind),
        user: event.user.clone(),
        member: event.member.as_deref().cloned(),
        our_permissions: event.app_permissions,
        owners: event.authorizing_integration_owners.0.clone(),
        context: event.context,
    };
    (Call::new(event.id, event.application_id, event.token.clone()), origin)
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
