//! A message as its readers see it.

use axum::body::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::standin::BOT;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub content: String,
    pub rows: Vec<Value>,
    pub attachments: Vec<Attachment>,
    /// The one person who can see it, if it is private.
    pub only_for: Option<u64>,
    /// Whom it notified when it was posted; `@everyone` is 0.
    pub notified: Vec<u64>,
    /// The message that it is shown as a reply to: for a follow-up, the one that was pressed.
    pub replies_to: Option<u64>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Attachment {
    pub id: u64,
    pub name: String,
    pub description: String,
    #[serde(skip)]
    pub bytes: Bytes,
}

impl std::fmt::Debug for Attachment {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} of {} bytes: {}", self.name, self.bytes.len(), self.description)
    }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl Message {
    pub fn components(&self) -> impl Iterator<Item = &Value> {
        self.rows.iter().flat_map(|row| items(&row["components"]))
    }

    pub fn labels(&self) -> Vec<&str> {
        self.components().filter_map(|button| button["label"].as_str()).collect()
    }

    /// The button with this label, or the bowl with this letter.
    #[track_caller]
    pub fn button(&self, label: &str) -> &Value {
        let found = self
            .components()
            .find(|button| text(&button["label"]).split(" · ").next() == Some(label));
        found.unwrap_or_else(|| panic!("no button {label} on {self:#?}"))
    }

    /// The game that it is a board of.
    pub fn game(&self) -> Option<i64> {
        self.components().find_map(|button| {
            let action: Value = serde_json::from_str(button["custom_id"].as_str()?).ok()?;
            action["board"][0].as_i64().or(action["replay"].as_i64())
        })
    }

    /// What its buttons call the bowl in a column.
    pub fn bowl_in(&self, column: &str) -> String {
        let plays_it =
            |button: &&Value| text(&button["custom_id"]).contains(&format!("\"{column}\""));
        self.components()
            .find(plays_it)
            .and_then(|it| text(&it["label"]).split(" · ").next())
            .unwrap_or(column)
            .into()
    }

    /// The names of the bowls that can be pressed.
    pub fn open_bowls(&self) -> Vec<&str> {
        let enabled = self.components().filter(|button| button["disabled"] != true);
        enabled.filter_map(|button| Some(text(&button["label"]).split_once(" · ")?.0)).collect()
    }

    /// Every menu's options, each with its menu.
    pub fn options(&self) -> impl Iterator<Item = (&Value, &Value)> {
        self.components()
            .flat_map(|menu| items(&menu["options"]).iter().map(move |option| (menu, option)))
    }

    /// Whether a line of the settings is on.
    #[track_caller]
    pub fn is_on(&self, setting: &str) -> bool {
        let (_, line) = self.options().find(|(_, line)| line["label"] == setting).unwrap();
        text(&line["description"]).starts_with('✅')
    }

    /// Whose row its picture has at the bottom.
    #[track_caller]
    pub fn faces(&self, name: &str) -> &Message {
        assert!(self.picture().contains(&format!("Bottom, {name}:")), "{self:#?}");
        self
    }

    /// The description of its one picture.
    #[track_caller]
    pub fn picture(&self) -> &str {
        assert_eq!(self.attachments.len(), 1, "{self:#?}");
        assert!(self.attachments[0].bytes.starts_with(b"\x89PNG"));
        &self.attachments[0].description
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Message {
        assert!(self.content.contains(words), "expected {words:?} in:\n{}", self.content);
        self
    }

    #[track_caller]
    pub fn whispers(&self, words: &str) -> &Message {
        assert!(self.only_for.is_some(), "expected a private message: {self:#?}");
        self.says(words)
    }

    pub(super) fn json(&self) -> Value {
        let attachment = |file: &Attachment| {
            json!({ "id": file.id.to_string(), "filename": file.name, "description": file.description,
                "size": file.bytes.len(), "url": "http://127.0.0.1/", "proxy_url": "http://127.0.0.1/" })
        };
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "type": 0,
            "author": { "id": BOT.to_string(), "username": "Azigo", "bot": true },
            "content": self.content, "components": self.rows, "embeds": [],
            "attachments": self.attachments.iter().map(attachment).collect::<Value>(),
            "timestamp": "2026-01-01T00:00:00Z", "tts": false, "pinned": false,
            "mention_everyone": false, "mentions": [], "mention_roles": [],
            "flags": if self.only_for.is_some() { 64 } else { 0 },
        })
    }
}
