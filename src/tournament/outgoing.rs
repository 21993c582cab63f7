//! Its kinds of outbox entry.

use serde::{Deserialize, Serialize};

use crate::{common::PlayerId, outbox::Outgoing};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TournamentMessage {
    /// Show a tournament's notice as it now is, in a new message if need be.
    Standings,
    /// Start a thread on that notice.
    Thread,
    Podium,
    /// Tell a player that they sit a round out.
    Bye {
        player: PlayerId,
        round: i64,
    },
    /// Tell a player that they are out for missing a game.
    Missed {
        player: PlayerId,
    },
    /// Tell a player that a host has removed them.
    Removed {
        player: PlayerId,
    },
    /// Tell those who joined a tournament that it is called off.
    NoStart,
    /// Tell so many of its players as one message can mention that a host has cancelled it.
    Cancelled {
        part: usize,
    },
}

impl Outgoing for TournamentMessage {}
