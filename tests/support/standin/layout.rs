//! What the gateway says of a server's roles and channels.

use serde_json::{Value, json};

use super::State;
use crate::support::{Room, message::text, room::VIEW};

/// A role (0) or a member (1), their id, and whether they see a channel.
pub type Overwrite = (u8, u64, bool);

fn channel(room: Room, overwrites: &[Overwrite]) -> Value {
    let overwrite = |&(kind, id, sees): &Overwrite| {
        let [allow, deny] = if sees { [VIEW, 0] } else { [0, VIEW] };
        json!({ "type": kind, "id": id.to_string(), "allow": allow.to_string(), "deny": deny.to_string() })
    };
    // Of a channel that the bot cannot view, Discord says only that it denies everyone.
    let (hidden, made_up) = (!room.bot_may(VIEW), [(0, room.server.unwrap(), false)]);
    let overwrites = if hidden { &made_up } else { overwrites };
    json!({ "flags": u64::from(hidden) << 17, "id": room.channel.to_string(), "guild_id": room.server.unwrap().to_string(), "type": 0, "name": "games",
        "position": 0, "permission_overwrites": overwrites.iter().map(overwrite).collect::<Value>() })
}

/// A server, with channels that everyone can see.
pub fn server(server: u64, rooms: &[Room]) -> Value {
    let everyone = json!({ "id": server.to_string(), "name": "@everyone", "permissions": VIEW.to_string(), "position": 0,
            "color": 0, "colors": { "primary_color": 0 }, "hoist": false, "managed": false, "mentionable": false });
    let mut guild = json!({ "id": server.to_string(), "name": "Club", "owner_id": "99", "roles": [everyone],
            "channels": rooms.iter().map(|&room| channel(room, &[])).collect::<Value>(),
            "preferred_locale": "en-US", "joined_at": "2026-01-01T00:00:00Z", "large": false, "premium_progress_bar_enabled": false });
    let numbers = "verification_level default_message_notifications explicit_content_filter mfa_level \
            system_channel_flags premium_tier nsfw_level member_count";
    let lists = "emojis features stickers voice_states members threads presences stage_instances guild_scheduled_events";
    numbers.split_whitespace().for_each(|key| guild[key] = 0.into());
    lists.split_whitespace().for_each(|key| guild[key] = json!([]));
    guild
}

impl State {
    /// Sends a server whole.
    pub fn add_server(&mut self, server: Value) {
        let id = text(&server["id"]).parse().unwrap();
        self.servers.insert(id);
        self.server_event(id, "GUILD_CREATE", server);
    }

    pub fn describe_server(&mut self, rooms: &[Room]) {
        self.add_server(server(rooms[0].server.unwrap(), rooms));
    }

    pub fn set_overwrites(&mut self, room: Room, overwrites: &[Overwrite]) {
        self.server_event(room.server.unwrap(), "CHANNEL_UPDATE", channel(room, overwrites));
    }
}
