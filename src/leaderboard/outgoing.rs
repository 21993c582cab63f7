//! Its kinds of outbox entry.

use serde::{Deserialize, Serialize};

use crate::outbox::Outgoing;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LeaderboardMessage {
    /// Show a leaderboard that keeps itself up to date.
    Leaderboard,
}

impl Outgoing for LeaderboardMessage {
    fn urgency(&self) -> i64 {
        5
    }
}
