//! How a request's body becomes a message: what an edit keeps, and whom a new message notifies.

use axum::body::Bytes;
use serde_json::{Value, json};

use super::{
    State, limits,
    rest::{Refusal, refuse},
};
use crate::support::{
    Attachment, Message, Room,
    message::{items, text},
    room::{CREATE_THREADS, MENTION_EVERYONE, is_mentionable},
};

/// A request's JSON, and its uploads by number and name.
#[derive(Default)]
pub struct Draft {
    pub json: Value,
    pub files: Vec<(u64, String, Bytes)>,
}

impl State {
    pub(super) fn post(
        &mut self,
        channel: u64,
        only_for: Option<u64>,
        replies_to: Option<u64>,
        draft: Draft,
        by_interaction: bool,
    ) -> Result<Message, Refusal> {
        let default = if by_interaction {
            json!({ "parse": ["users"] })
        } else {
            json!({ "parse": ["users", "everyone"] })
        };
        let mut notified = notified(
            text(&draft.json["content"]),
            draft.json.get("allowed_mentions").unwrap_or(&default),
            self.rooms.get(&channel).is_some_and(|room| room.bot_may(MENTION_EVERYONE)),
        );
        let recipient = self.rooms.get(&channel).and_then(|room| room.dm_with());
        if let Some(recipient) = recipient.filter(|_| !by_interaction) {
            notified = vec![recipient];
        }
        self.archived.remove(&channel);
        let blank = Message {
            id: self.next_id(),
            channel,
            only_for,
            notified,
            replies_to,
            ..Message::default()
        };
        let message = self.write(blank, draft)?;
        if !message.notified.is_empty() {
            self.notifying.push(Message { attachments: Vec::new(), ..message.clone() });
        }
        Ok(message)
    }

    /// An edit notifies nobody, and cannot change who sees the message.
    pub(super) fn edit(&mut self, id: u64, draft: Draft) -> Result<Message, Refusal> {
        let Some(message) = self.messages.get(&id) else {
            return refuse(404, 10008, "Unknown Message");
        };
        if self.archived.contains(&message.channel) && message.only_for.is_none() {
            return refuse(400, 50083, "Thread is archived");
        }
        self.write(message.clone(), draft)
    }

    pub(super) fn delete(&mut self, channel: u64, id: Option<u64>) -> Result<Value, Refusal> {
        if let Some(&(status, code)) = self.shut.get(&channel) {
            self.barred.extend(id);
            return refuse(status, code, "The channel is shut");
        }
        let id =
            id.filter(|id| self.messages.get(id).is_some_and(|message| message.channel == channel));
        self.deleted.extend(id);
        id.and_then(|id| self.messages.remove(&id))
            .map_or(refuse(404, 10008, "Unknown Message"), |_| Ok(Value::Null))
    }

    /// A message can have one thread, which takes its id.
    pub(super) fn start_thread(
        &mut self,
        channel: u64,
        id: u64,
        body: &Value,
    ) -> Result<Value, Refusal> {
        limits::check_thread(body).map_err(|why| (400, 50035, why))?;
        let room = self.rooms[&channel];
        if room.is_thread || !room.bot_may(CREATE_THREADS) {
            self.violations
                .push(format!("started a thread in {channel}, where it was told that it may not"));
            return refuse(403, 50013, "Missing Permissions");
        }
        if self.messages.get(&id).is_none_or(|message| message.channel != channel) {
            return refuse(404, 10008, "Unknown Message");
        }
        match self.rooms.insert(id, Room { channel: id, is_thread: true, ..room }) {
            Some(_) => refuse(400, 160_004, "A thread has already been created for this message"),
            None => Ok(json!({ "id": id.to_string(), "type": 11 })),
        }
    }

    fn write(
        &mut self,
        mut message: Message,
        Draft { json, files }: Draft,
    ) -> Result<Message, Refusal> {
        limits::check_message(&json).map_err(|why| (400, 50035, why))?;
        if self.uploads_are_limited && !files.is_empty() {
            return refuse(403, 400_001, "Access to file uploads has been limited for this guild");
        }
        if json.get("allowed_mentions").is_none() {
            self.violations.push(format!("a message without allowed_mentions: {json}"));
        }
        if let Some(content) = json.get("content") {
            message.content = text(content).into();
        }
        if let Some(rows) = json.get("components") {
            message.rows = items(rows).to_vec();
        }
        // With a list, only what it names is kept. Without one, files pile up.
        let listed = |id: u64| {
            items(&json["attachments"])
                .iter()
                .find(|entry| entry["id"] == id || text(&entry["id"]).parse() == Ok(id))
        };
        message
            .attachments
            .retain(|kept| json.get("attachments").is_none() || listed(kept.id).is_some());
        for (number, name, bytes) in files {
            if bytes.len() > 10 << 20 {
                return refuse(400, 50035, "a file is over 10 MiB");
            }
            let description = listed(number).map_or("", |entry| text(&entry["description"])).into();
            message.attachments.push(Attachment { id: self.next_id(), name, description, bytes });
        }
        if items(&json["attachments"]).len() > message.attachments.len() {
            return refuse(400, 50035, "an attachment is listed but neither uploaded nor kept");
        }
        let shown = json["embeds"].to_string();
        let is_attached = |name: &str| {
            message.attachments.iter().any(|file| name.starts_with(&format!("{}\"", file.name)))
        };
        if !shown.split("attachment://").skip(1).all(is_attached) {
            return refuse(400, 50035, "an embed names a file that is not attached");
        }
        if message.content.trim().is_empty()
            && message.attachments.is_empty()
            && items(&json["embeds"]).is_empty()
        {
            return refuse(400, 50006, "Cannot send an empty message");
        }
        self.observer.take_if(|observer| observer.send(message.clone()).is_err());
        self.barred.remove(&message.id);
        self.messages.insert(message.id, message.clone());
        Ok(message)
    }
}

/// A ping needs both a mention in the text and leave to make it. A role must also be mentionable,
/// unless the bot itself may mention any.
fn notified(content: &str, allowed: &Value, any_role: bool) -> Vec<u64> {
    let parses = |kind: &str| items(&allowed["parse"]).iter().any(|parsed| parsed == kind);
    let mentioned =
        content.split("<@").skip(1).filter_map(|rest| rest.split_once('>')?.0.parse::<u64>().ok());
    let users = mentioned.filter(|id| {
        parses("users") || items(&allowed["users"]).iter().any(|user| text(user).parse() == Ok(*id))
    });
    let everyone =
        parses("everyone") && (content.contains("@everyone") || content.contains("@here"));
    let roles = items(&allowed["roles"])
        .iter()
        .filter(|role| content.contains(&format!("<@&{}>", text(role))))
        .filter_map(|role| text(role).parse().ok())
        .filter(|&role| any_role || is_mentionable(role));
    users.chain(roles).chain(everyone.then_some(0)).collect()
}
