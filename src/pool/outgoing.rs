//! Its kinds of outbox entry.

use serde::{Deserialize, Serialize};

use crate::{
    common::{Editable, Pace, PlayerId},
    engine::Preset,
    outbox::Outgoing,
    pool::SearchNews,
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PoolMessage {
    /// Tell someone how their search of the pool stands.
    Search { player: PlayerId, news: SearchNews, game: Preset, pace: Pace },
    /// Close a message that shows a search as running.
    SearchOver { player: PlayerId, at: Editable },
    /// Tell a player of the pool, which has nowhere to post a challenge, of a rematch.
    Rematch { player: PlayerId },
}

impl Outgoing for PoolMessage {
    fn urgency(&self) -> i64 {
        match self {
            PoolMessage::Search { news: SearchNews::AreYouThere, .. }
            | PoolMessage::Rematch { .. } => 0,
            PoolMessage::Search { .. } | PoolMessage::SearchOver { .. } => 3,
        }
    }
}
