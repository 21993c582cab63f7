//! A message that shows a game, or is about to.

use serde::{Deserialize, Serialize};

use super::{Look, Notices};
use crate::{
    common::{Access, ChannelId, Editable, Language, MessageId, Post, Revision, Venue},
    engine::Seat,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    pub place: Place,
    pub message: Option<MessageId>,
    /// While it has no message: one whose latest press can post it where the bot cannot.
    pub beside: Option<MessageId>,
    /// Its next post carries this, so that Discord makes one message of any number of tries.
    pub nonce: i64,
    pub state: State,
    /// What it was last known to show.
    pub shows: Option<Look>,
    /// The side that it was posted for.
    pub bottom: Seat,
    /// For a seat's own, that of their Discord.
    pub language: Option<Language>,
    /// The latest revision at which a player asked for it to be posted afresh.
    pub brought_at: Option<Revision>,
}

/// Where a board is, and so who reads it. A game has one board at most in each place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Channel(Venue),
    Dm(Seat, ChannelId),
    /// An answer that one player alone sees, which only their latest press can edit.
    Private(Seat),
}

/// It is stored, so a released variant keeps its form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    Kept,
    /// A post may have landed. It is sent again until Discord names its message, and can then have
    /// pinged only for the notices that it had.
    InDoubt(Notices),
    /// Discord has refused it, so it is left until there is news.
    Refused,
    /// The same, because its reader takes no DMs.
    Closed,
}

impl Place {
    /// The seat that has it to itself.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Place::Channel(_) => None,
            Place::Dm(seat, _) | Place::Private(seat) => Some(seat),
        }
    }

    pub fn channel(self) -> Option<ChannelId> {
        match self {
            Place::Channel(Venue { channel, .. }) | Place::Dm(_, channel) => Some(channel),
            Place::Private(_) => None,
        }
    }

    /// Whether two are the same, whatever the bot was allowed there each time.
    pub fn is(self, other: Place) -> bool {
        (self.seat(), self.channel()) == (other.seat(), other.channel())
    }

    /// Its channel, if the bot may post there unasked.
    pub fn postable(self) -> Option<ChannelId> {
        self.channel().filter(|_| !matches!(self, Place::Channel(it) if it.access != Access::Full))
    }

    pub fn editable(self, message: MessageId) -> Editable {
        match self {
            Place::Channel(venue) => Post { venue, message }.editable(),
            own => Editable { message, channel: own.channel() },
        }
    }
}

impl Board {
    pub fn is_dm(&self) -> bool {
        matches!(self.place, Place::Dm(..))
    }

    pub fn is_given_up(&self) -> bool {
        matches!(self.state, State::Refused | State::Closed)
    }

    pub fn try_again(&mut self) {
        if self.is_given_up() {
            self.state = State::Kept;
        }
    }
}
