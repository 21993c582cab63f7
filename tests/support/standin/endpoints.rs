//! What each route does, once a request has got through.

use std::time::Duration;

use serde_json::{Value, json};

use super::{
    BOT, State,
    edits::Draft,
    limits,
    rest::{Refusal, Route, refuse},
};
use crate::support::{
    Answer, Room,
    message::{items, text},
    room::{ATTACH, VIEW},
};

impl State {
    pub(super) fn register(&mut self, commands: &Value) -> Result<Value, Refusal> {
        limits::check_commands(commands).map_err(|why| (400, 50035, why))?;
        let ticked = |kind: &Value| {
            self.application["integration_types_config"].get(kind.to_string()).is_some()
        };
        let mut named =
            items(commands).iter().flat_map(|command| items(&command["integration_types"]));
        if self.refuse_commands || !named.all(ticked) {
            return refuse(400, 50035, "integration_types is not supported by this application");
        }
        if self.has_entry_point && items(commands).iter().all(|command| command["type"] != 4) {
            return refuse(
                400,
                50240,
                "You cannot remove this app's Entry Point command in a bulk update operation.",
            );
        }
        (self.commands, self.registrations) = (items(commands).to_vec(), self.registrations + 1);
        let registered = |command: &Value| {
            json!({ "id": (100 + command["name"].to_string().len()).to_string(), "type": 1, "application_id": BOT.to_string(), "version": "1",
                "name": command["name"], "description": command["description"] })
        };
        Ok(self.commands.iter().map(registered).collect())
    }

    /// The one first answer, within three seconds.
    pub(super) fn callback(
        &mut self,
        id: u64,
        Draft { mut json, files }: Draft,
    ) -> Result<Value, Refusal> {
        let call = &self.calls[&id];
        if call.callback.is_some() {
            return refuse(400, 40060, "Interaction has already been acknowledged.");
        }
        if call.made.elapsed() > Duration::from_secs(3) {
            return refuse(404, 10062, "Unknown interaction");
        }
        let (kind, data) = (json["type"].as_u64().unwrap_or(0), json["data"].take());
        let (channel, reader) =
            (call.channel, (call.hidden || data["flags"] == 64).then_some(call.user));
        let invalid = |why| (400, 50035, why);
        let (original, answer) = match (kind, call.kind, call.source) {
            (4, 2 | 3 | 5, _) => {
                let message =
                    self.post(channel, reader, None, Draft { json: data, files }, true)?;
                (Some(message.id), Some(Answer::Message(message)))
            }
            (5, 2 | 3 | 5, _) => {
                let thinking = Draft {
                    json: json!({ "content": "*Azigo is thinking…*", "allowed_mentions": {} }),
                    files,
                };
                (Some(self.post(channel, reader, None, thinking, true)?.id), None)
            }
            (6, 3 | 5, Some(source)) => (Some(source), None),
            (7, 3 | 5, Some(source)) => (
                Some(source),
                Some(Answer::Message(self.edit(source, Draft { json: data, files })?)),
            ),
            (8, 4, _) => (
                None,
                Some(
                    limits::check_choices(&data["choices"])
                        .map(|()| Answer::Suggestions(items(&data["choices"]).to_vec()))
                        .map_err(invalid)?,
                ),
            ),
            (9, 2 | 3, _) => (
                None,
                Some(limits::check_form(&data).map(|()| Answer::Form(data)).map_err(invalid)?),
            ),
            _ => {
                return refuse(
                    400,
                    50035,
                    &format!("callback {kind} cannot answer an interaction of type {}", call.kind),
                );
            }
        };
        let call = self.calls.get_mut(&id).unwrap();
        (call.callback, call.original) = (Some(kind), original);
        if answer.is_some() {
            call.answer.send_replace(answer);
        }
        let private = original.and_then(|id| Some(self.messages.get(&id)?.only_for.is_some()));
        Ok(json!({ "interaction": { "id": id.to_string(), "type": call.kind,
            "response_message_id": original.map(|id| id.to_string()), "response_message_ephemeral": private } }))
    }

    /// What an interaction's token can do for fifteen minutes after its first answer.
    pub(super) fn webhook(
        &mut self,
        route: Route,
        id: u64,
        follow_up: Option<u64>,
        draft: Draft,
        now: i64,
    ) -> Result<Value, Refusal> {
        let call = &self.calls[&id];
        if now - call.made_at > 15 * 60 {
            return refuse(401, 50027, "Invalid Webhook Token");
        }
        let (Some(callback), original) = (call.callback, call.original.unwrap_or(0)) else {
            return refuse(404, 10015, "Unknown Webhook");
        };
        if follow_up.is_some_and(|message| !call.follow_ups.contains(&message)) {
            return refuse(404, 10008, "Unknown Message");
        }
        let original = follow_up.unwrap_or(original);
        let fills_placeholder = callback == 5 && call.answer.borrow().is_none();
        let (channel, reader) =
            (call.channel, (call.hidden || draft.json["flags"] == 64).then_some(call.user));
        let message = match route {
            Route::GetOriginal => {
                return self
                    .messages
                    .get(&original)
                    .map_or(refuse(404, 10008, "Unknown Message"), |message| Ok(message.json()));
            }
            Route::DeleteOriginal => {
                self.deleted.insert(original);
                let deleted = self.messages.remove(&original);
                return deleted.map_or(refuse(404, 10008, "Unknown Message"), |_| Ok(Value::Null));
            }
            Route::FollowUp if call.is_guest && call.follow_ups.len() >= 5 => {
                return refuse(
                    400,
                    40094,
                    "This interaction has hit the maximum number of follow up messages",
                );
            }
            Route::FollowUp if !fills_placeholder => {
                let message = self.post(channel, reader, call.source, draft, true)?;
                self.calls.get_mut(&id).unwrap().follow_ups.push(message.id);
                message
            }
            _ => self.edit(original, draft)?,
        };
        if matches!(callback, 5 | 6) {
            self.calls[&id].answer.send_replace(Some(Answer::Message(message.clone())));
        }
        Ok(message.json())
    }

    /// The channel opens even if the person takes no direct messages.
    pub(super) fn open_dm(&mut self, body: &Value) -> Result<Value, Refusal> {
        let user =
            text(&body["recipient_id"]).parse().ok().filter(|id| self.accounts.contains_key(id));
        let room = Room::dm(user.ok_or((400, 50035, "recipient_id is no account".into()))?);
        self.rooms.insert(room.channel, room);
        Ok(json!({ "id": room.channel.to_string(), "type": 1 }))
    }

    /// What the bot's own token can do, where the bot has been added.
    pub(super) fn in_channel(
        &mut self,
        channel: u64,
        message: Option<u64>,
        draft: Draft,
        now: i64,
    ) -> Result<Value, Refusal> {
        let room = self.rooms.get(&channel).map_or(refuse(404, 10003, "Unknown Channel"), Ok)?;
        if let Some(&(status, code)) = self.shut.get(&channel) {
            let earlier = self.nonces.get(text(&draft.json["nonce"])).map(|it| it.0);
            self.barred.extend(message.or(earlier));
            return refuse(status, code, "The channel is shut");
        }
        if !room.has_bot || !room.bot_may_post() && message.is_none() {
            self.violations.push(format!(
                "used the bot's token in channel {channel}, where it was told that it may not"
            ));
            return refuse(403, 50013, "Missing Permissions");
        }
        if let Some(user) = room.dm_with().filter(|_| message.is_none()) {
            if self.closed_dms.contains(&user) {
                self.barred.extend(self.nonces.get(text(&draft.json["nonce"])).map(|it| it.0));
                return refuse(403, 50007, "Cannot send messages to this user");
            }
            if self.no_common_server.contains(&user) {
                return refuse(403, 50278, "Cannot send messages to this user: no mutual guilds");
            }
        }
        if !room.bot_may(VIEW) || room.is_private {
            return refuse(403, 50001, "Missing Access");
        }
        if !room.bot_may(ATTACH) && !draft.files.is_empty() {
            return refuse(403, 50013, "Missing Permissions");
        }
        if let Some(id) = message {
            let visible = self
                .messages
                .get(&id)
                .is_some_and(|message| message.channel == channel && message.only_for.is_none());
            return if visible {
                Ok(self.edit(id, draft)?.json())
            } else {
                refuse(404, 10008, "Unknown Message")
            };
        }
        let nonce = draft.json["nonce"]
            .as_str()
            .filter(|_| draft.json["enforce_nonce"] == true)
            .map(String::from);
        self.nonces.retain(|_, (_, used_at)| now - *used_at <= 3 * 60);
        if let Some(earlier) =
            nonce.as_ref().and_then(|nonce| self.messages.get(&self.nonces.get(nonce)?.0))
        {
            return Ok(earlier.json());
        }
        let message = self.post(channel, None, None, draft, false)?;
        self.posted_by_bot.push(message.id);
        self.nonces.extend(nonce.map(|nonce| (nonce, (message.id, now))));
        Ok(message.json())
    }
}
