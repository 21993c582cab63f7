//! Its kinds of outbox entry.

use serde::{Deserialize, Serialize};

use crate::outbox::Outgoing;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleMessage {
    /// Post the day's puzzle where its server has asked for it.
    Puzzle,
}

impl Outgoing for PuzzleMessage {
    fn urgency(&self) -> i64 {
        5
    }
}
