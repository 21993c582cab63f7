//! Keeps the little that decides who can see a channel, in memory only.

use dashmap::DashMap;
use serenity::all::{self as api, Event, GuildChannel, GuildId, PermissionOverwriteType};

use crate::model::{ChannelId, Exception, Layout, Role, RoleId, ServerId, UserId, Who};

pub fn follow(layouts: &DashMap<ServerId, Layout>, event: &Event) {
    let server = |id: GuildId| ServerId(id.into());
    let change = |id, change: &dyn Fn(&mut Layout)| {
        if let Some(mut layout) = layouts.get_mut(&server(id)) {
            change(&mut layout);
        }
    };
    let set_channel =
        |it: &GuildChannel| change(it.guild_id, &|layout| layout.channels.extend([channel(it)]));
    let set_role = |it: &api::Role| change(it.guild_id, &|layout| layout.roles.extend([role(it)]));
    match event {
        Event::GuildCreate(api::GuildCreateEvent { guild, .. }) => {
            let (roles, channels) = (
                guild.roles.values().map(role).collect(),
                guild.channels.values().map(channel).collect(),
            );
            layouts.insert(
                server(guild.id),
                Layout { owner: UserId(guild.owner_id.into()), roles, channels },
            );
        }
        Event::GuildDelete(event) => _ = layouts.remove(&server(event.guild.id)),
        Event::GuildUpdate(event) => {
            change(event.guild.id, &|layout| layout.owner = UserId(event.guild.owner_id.into()))
        }
        Event::ChannelCreate(event) => set_channel(&event.channel),
        Event::ChannelUpdate(event) => set_channel(&event.channel),
        Event::ChannelDelete(api::ChannelDeleteEvent { channel, .. }) => {
            change(channel.guild_id, &|layout| {
                _ = layout.channels.remove(&ChannelId(channel.id.into()))
            })
        }
        Event::GuildRoleCreate(event) => set_role(&event.role),
        Event::GuildRoleUpdate(event) => set_role(&event.role),
        // A change that cannot be read may have hidden something.
        Event::Unknown(event) if matches!(&*event.kind, "CHANNEL_UPDATE" | "GUILD_ROLE_UPDATE") => {
            let id = event.value["guild_id"].as_str().and_then(|id| id.parse::<ServerId>().ok());
            id.inspect(|id| _ = layouts.remove(id));
        }
        _ => {}
    }
}

fn role(api::Role { id, permissions, .. }: &api::Role) -> (RoleId, Role) {
    (
        RoleId((*id).into()),
        Role { sees: permissions.view_channel(), is_administrator: permissions.administrator() },
    )
}

fn channel(channel: &GuildChannel) -> (ChannelId, Vec<Exception>) {
    let exception = |overwrite: &api::PermissionOverwrite| {
        let who = match overwrite.kind {
            PermissionOverwriteType::Role(id) => Who::Role(RoleId(id.into())),
            PermissionOverwriteType::Member(id) => Who::Member(UserId(id.into())),
            _ => return None,
        };
        (overwrite.allow | overwrite.deny)
            .view_channel()
            .then_some((who, overwrite.allow.view_channel()))
    };
    (
        ChannelId(channel.id.into()),
        channel.permission_overwrites.iter().filter_map(exception).collect(),
    )
}
