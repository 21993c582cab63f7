//! Keeps the little that decides who can see a channel, in memory only.
//!
//! serenity gives up on a whole server over one field, such as a channel's position above 65,535.
//! Such an event is read from its JSON.

use dashmap::DashMap;
use serde::Deserialize;
use serenity::all::{
    self as api, Event, GuildChannel, GuildId, PermissionOverwrite, PermissionOverwriteType,
    Permissions, UnknownEvent,
};

use crate::{
    common::{ChannelId, RoleId, ServerId, UserId},
    servers::{Audience, ChannelPermissions, Role, Who},
};

#[derive(Deserialize)]
struct PlainServer {
    owner_id: api::UserId,
    roles: Vec<PlainRole>,
    channels: Vec<PlainChannel>,
}

#[derive(Deserialize)]
struct PlainRole {
    id: api::RoleId,
    permissions: Permissions,
}

#[derive(Deserialize)]
struct PlainChannel {
    id: api::ChannelId,
    #[serde(default)]
    permission_overwrites: Vec<PermissionOverwrite>,
}

enum Change {
    Server(PlainServer),
    Gone,
    Owner(api::UserId),
    Role(PlainRole),
    Channel(PlainChannel),
    ChannelGone(api::ChannelId),
}

pub fn follow(servers: &DashMap<ServerId, ChannelPermissions>, event: &Event) {
    let Some((server, change)) = change(event) else { return };
    let server = ServerId(server.into());
    let edit = |edit: &dyn Fn(&mut ChannelPermissions)| {
        _ = servers.get_mut(&server).map(|mut it| edit(&mut it))
    };
    match change {
        Change::Server(PlainServer { owner_id, roles, channels }) => {
            let permissions = ChannelPermissions {
                owner: UserId(owner_id.into()),
                roles: roles.iter().map(role).collect(),
                channels: channels.iter().map(|it| channel(server, it)).collect(),
            };
            servers.insert(server, permissions);
        }
        Change::Gone => _ = servers.remove(&server),
        Change::Owner(owner) => edit(&|permissions| permissions.owner = UserId(owner.into())),
        Change::Role(it) => edit(&|permissions| permissions.roles.extend([role(&it)])),
        Change::Channel(it) => {
            edit(&|permissions| permissions.channels.extend([channel(server, &it)]))
        }
        Change::ChannelGone(id) => {
            edit(&|permissions| _ = permissions.channels.remove(&ChannelId(id.into())))
        }
    }
}

fn change(event: &Event) -> Option<(GuildId, Change)> {
    let role = |it: &api::Role| PlainRole { id: it.id, permissions: it.permissions };
    let channel = |it: &GuildChannel| PlainChannel {
        id: it.id,
        permission_overwrites: it.permission_overwrites.clone(),
    };
    Some(match event {
        Event::GuildCreate(api::GuildCreateEvent { guild, .. }) => {
            let server = PlainServer {
                owner_id: guild.owner_id,
                roles: guild.roles.values().map(role).collect(),
                channels: guild.channels.values().map(channel).collect(),
            };
            (guild.id, Change::Server(server))
        }
        Event::GuildDelete(event) => (event.guild.id, Change::Gone),
        Event::GuildUpdate(event) => (event.guild.id, Change::Owner(event.guild.owner_id)),
        Event::ChannelCreate(api::ChannelCreateEvent { channel: it, .. })
        | Event::ChannelUpdate(api::ChannelUpdateEvent { channel: it, .. }) => {
            (it.guild_id, Change::Channel(channel(it)))
        }
        Event::ChannelDelete(event) => {
            (event.channel.guild_id, Change::ChannelGone(event.channel.id))
        }
        Event::GuildRoleCreate(api::GuildRoleCreateEvent { role: it, .. })
        | Event::GuildRoleUpdate(api::GuildRoleUpdateEvent { role: it, .. }) => {
            (it.guild_id, Change::Role(role(it)))
        }
        Event::Unknown(event) => salvage(event)?,
        _ => return None,
    })
}

fn salvage(UnknownEvent { kind, value, .. }: &UnknownEvent) -> Option<(GuildId, Change)> {
    let (key, change) = match kind.as_str() {
        "GUILD_CREATE" if value["unavailable"] == true => return None,
        "GUILD_CREATE" => ("id", Deserialize::deserialize(value).map(Change::Server)),
        "GUILD_UPDATE" => ("id", Deserialize::deserialize(&value["owner_id"]).map(Change::Owner)),
        "CHANNEL_CREATE" | "CHANNEL_UPDATE" => {
            ("guild_id", Deserialize::deserialize(value).map(Change::Channel))
        }
        "CHANNEL_DELETE" => {
            ("guild_id", Deserialize::deserialize(&value["id"]).map(Change::ChannelGone))
        }
        "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE" => {
            ("guild_id", Deserialize::deserialize(&value["role"]).map(Change::Role))
        }
        _ => return None,
    };
    let server = GuildId::deserialize(&value[key]).ok()?;
    // A change that cannot be read may have hidden something.
    let change = change.unwrap_or_else(|_| {
        metrics::counter!("azigo_unreadable_events_total").increment(1);
        tracing::warn!(event = kind, %server, "could not read who sees a server's channels");
        Change::Gone
    });
    Some((server, change))
}

fn role(PlainRole { id, permissions }: &PlainRole) -> (RoleId, Role) {
    (
        RoleId((*id).into()),
        Role { sees: permissions.view_channel(), is_administrator: permissions.administrator() },
    )
}

fn channel(server: ServerId, channel: &PlainChannel) -> (ChannelId, Audience) {
    let exception = |overwrite: &PermissionOverwrite| {
        let who = match overwrite.kind {
            PermissionOverwriteType::Role(id) => Who::Role(RoleId(id.into())),
            PermissionOverwriteType::Member(id) => Who::Member(UserId(id.into())),
            _ => return None,
        };
        (overwrite.allow | overwrite.deny)
            .view_channel()
            .then_some((who, overwrite.allow.view_channel()))
    };
    let exceptions: Vec<_> = channel.permission_overwrites.iter().filter_map(exception).collect();
    // Discord makes this up for a channel that the bot cannot view. serenity drops the flag that says so.
    let is_hidden = exceptions == [(Who::Role(RoleId(server.0)), false)];
    let audience =
        if is_hidden { Audience::Hidden(Default::default()) } else { Audience::Known(exceptions) };
    (ChannelId(channel.id.into()), audience)
}
