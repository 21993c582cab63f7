//! What the bot owes to players, apart from what a game's own plan sends.

use std::time::Duration;

use async_trait::async_trait;
use serde::Serialize;

use crate::{
    common::{ChannelId, Editable, EntryId, MessageId, Post, ServerId, Time, Topic},
    ui::view::View,
};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct OutboxEntry {
    pub id: EntryId,
    pub server: ServerId,
    pub topic: Topic,
    #[sqlx(flatten)]
    pub owed: Owed,
    pub owed_since: Time,
    /// When a try began that may have posted it.
    pub doubtful_since: Option<Time>,
}

/// A feature's kinds of message. They are stored as JSON, so a released variant keeps its form,
/// and its name is no other feature's.
pub trait Outgoing: Serialize {
    /// Its rank among the boards: 0 with the quick ones, 3 after slow turns, and 5 last of all.
    fn urgency(&self) -> i64 {
        3
    }
}

/// One of them, of any feature.
#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Owed {
    pub(super) message: String,
    pub(super) urgency: i64,
}

impl<T: Outgoing> From<T> for Owed {
    fn from(message: T) -> Owed {
        let json = serde_json::to_string(&message).expect("a message is JSON");
        Owed { message: json, urgency: message.urgency() }
    }
}

impl Owed {
    pub fn read<T: serde::de::DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(&self.message).ok()
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Address {
    Edit(Editable),
    /// The view is not used.
    Delete(Editable),
    /// A new message. For a few minutes, Discord drops another with the same number.
    Post(ChannelId, i64),
    /// A new message, by way of a recent press on this one.
    Beside(MessageId),
    /// The same, for its presser alone.
    PrivatelyBeside(MessageId),
    /// A thread on a message, which can have only one. The view's text is its name.
    Thread(Post),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// With the message, if it has just been posted.
    Arrived(Option<Editable>),
    /// A rate limit keeps it back for this long.
    After(Duration),
    /// It did not arrive, and may if it is tried again.
    NotYet,
    /// It may have arrived, and may if it is tried again.
    Doubtful,
    /// Its thread is archived, until something is posted there.
    Archived,
    /// The message or channel is there, but the bot has no right to it.
    OutOfReach,
    /// Its reader takes no DMs from the bot.
    Closed,
    Never,
}

impl Delivery {
    /// Whether trying the same address again is of no use.
    pub fn is_refusal(self) -> bool {
        matches!(
            self,
            Delivery::Archived | Delivery::OutOfReach | Delivery::Closed | Delivery::Never
        )
    }
}

/// What the bot can ask of Discord with no interaction to answer.
#[async_trait]
pub trait Discord: Send + Sync {
    async fn deliver(&self, to: Address, view: View) -> Delivery;

    /// Whether its API answers a request made now.
    async fn reaches_api(&self) -> bool;

    /// Whether a shard's gateway answers a heartbeat sent now.
    async fn hears(&self, shard: u32) -> bool;
}
