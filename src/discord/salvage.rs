//! serenity gives up on a whole interaction over one field that it cannot parse, such as an avatar
//! decoration. This cuts one down to what the bot reads, and what serenity must have besides.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::all::{
    ApplicationId, AuthorizingIntegrationOwners, ChannelId, CommandDataOption, CommandDataResolved,
    GuildId, Interaction, InteractionContext, InteractionId, Member, Message, PartialChannel,
    Permissions, User,
};

/// The error is the field at fault. serenity's own names none, and may quote the token.
pub fn interaction(event: &Value) -> Result<Interaction, &'static str> {
    let mut plain = only(
        event,
        "id application_id type token version locale guild_locale guild_id channel_id context \
         app_permissions authorizing_integration_owners",
    );
    (plain["entitlements"], plain["attachment_size_limit"]) = (json!([]), 0.into());
    plain["data"] = only(
        &event["data"],
        "id name type options target_id custom_id component_type values components",
    );
    let mut simplify = |key: &str, simple: fn(&Value) -> Value| {
        if event[key].is_object() {
            plain[key] = simple(&event[key]);
        }
    };
    simplify("channel", |channel| only(channel, "id type"));
    simplify("user", user);
    simplify("member", member);
    simplify("message", message);
    for (key, simple) in [
        ("users", user as fn(&Value) -> Value),
        ("members", member),
        ("roles", role),
        ("attachments", file),
    ] {
        for (id, whole) in event["data"]["resolved"][key].as_object().into_iter().flatten() {
            plain["data"]["resolved"][key][id] = simple(whole);
        }
    }
    serde_json::from_value(plain.clone()).map_err(|_| faulty_field(&plain))
}

fn faulty_field(event: &Value) -> &'static str {
    fn is<T: DeserializeOwned>(field: &Value) -> bool {
        T::deserialize(field).is_ok()
    }
    let fields = [
        ("type", (|kind| matches!(kind.as_u64(), Some(1..=5))) as fn(&Value) -> bool),
        ("id", is::<InteractionId>),
        ("application_id", is::<ApplicationId>),
        ("token", is::<String>),
        ("version", is::<u8>),
        ("locale", is::<String>),
        ("guild_locale", is::<Option<String>>),
        ("guild_id", is::<Option<GuildId>>),
        ("channel_id", is::<ChannelId>),
        ("channel", is::<Option<PartialChannel>>),
        ("context", is::<Option<InteractionContext>>),
        ("app_permissions", is::<Option<Permissions>>),
        ("authorizing_integration_owners", is::<Option<AuthorizingIntegrationOwners>>),
        ("user", is::<Option<User>>),
        ("member.user", is::<Option<User>>),
        ("member", is::<Option<Member>>),
        ("message", if event["type"] == 3 { is::<Message> } else { is::<Option<Message>> }),
        ("data.resolved", is::<Option<CommandDataResolved>>),
        ("data.options", is::<Option<Vec<CommandDataOption>>>),
    ];
    let at = |path: &str| path.split('.').fold(event, |object, key| &object[key]);
    fields.into_iter().find(|(path, is_sound)| !is_sound(at(path))).map_or("data", |field| field.0)
}

fn file(file: &Value) -> Value {
    only(file, "id filename size url proxy_url")
}

fn role(role: &Value) -> Value {
    json!({ "id": role["id"], "mentionable": role["mentionable"] == true, "name": "", "color": 0,
        "colors": { "primary_color": 0 }, "hoist": false, "managed": false, "permissions": "0", "position": 0 })
}

fn user(user: &Value) -> Value {
    only(user, "id username global_name bot")
}

fn member(member: &Value) -> Value {
    let mut plain = json!({ "nick": member["nick"], "permissions": member["permissions"],
        "roles": member.get("roles").unwrap_or(&json!([])), "deaf": false, "mute": false, "flags": 0 });
    if member["user"].is_object() {
        plain["user"] = user(&member["user"]);
    }
    plain
}

fn message(message: &Value) -> Value {
    json!({ "id": message["id"], "channel_id": message["channel_id"], "author": user(&message["author"]),
        "content": "", "timestamp": "2015-01-01T00:00:00Z", "type": 0, "tts": false, "pinned": false,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [] })
}

fn only(object: &Value, keys: &str) -> Value {
    let kept = keys.split_whitespace().filter_map(|key| Some((key, object.get(key)?.clone())));
    kept.filter(|(_, value)| !value.is_null()).collect()
}
