//! Its kinds of outbox entry.

use serde::{Deserialize, Serialize};

use crate::{
    common::{ChannelId, Editable, PlayerId},
    outbox::Outgoing,
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardMessage {
    /// Redraw a board whose game no longer records where it is.
    LastBoard(Editable),
    /// Delete a message that has been replaced.
    Delete(Editable),
    /// Remind a player of all the games that await them in a channel.
    Reminders { player: PlayerId, channel: ChannelId },
}

impl Outgoing for BoardMessage {}
