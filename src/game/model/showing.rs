//! Where a table's shared board is, and where its players have last seen it.

use super::table::Table;
use crate::{
    common::{Access, Caller, ChannelId, MessageId, Post, Revision, ServerId, Time, UserId, Venue},
    engine::{BySeat, Seat},
    game::Showing,
    outbox::Editable,
};

/// When and where each player has been at the table, and what has been done to reach them.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Whereabouts {
    /// When each player last pressed anything.
    pub seen: BySeat<Time>,
    /// Where each player last saw the board, if it has moved and they have not followed. They may
    /// not be able to, so that is where they are told about it.
    pub left_in: BySeat<Option<ChannelId>>,
    /// The message that held the board there. It shows them their turns until they follow.
    pub left_on: BySeat<Option<Post>>,
    /// The message that told someone of their turn, or of an offer. It goes when they have acted.
    pub ping: Option<Editable>,
    /// The latest revision at which the player who was waiting posted the board afresh.
    pub brought_at: Option<Revision>,
    /// Whether a board has been posted for this turn, or is being.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub called: bool,
    /// Whom the board was last posted for, and in which message. It is drawn from their side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub called_on: Option<(Seat, MessageId)>,
    /// Whose row is at the bottom until then, if that is not South's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bottom: Option<Seat>,
    /// The last board of the game before it in its match. A press on that can post its first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<MessageId>,
    /// Who has yet to show that they know how a slow game ended.
    #[serde(skip_serializing_if = "is_nobody")]
    pub missed_ending: BySeat<bool>,
    /// What the shared board shows, while there are others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shared_shows: Option<Showing>,
}

fn is_nobody(seats: &BySeat<bool>) -> bool {
    !seats.south && !seats.north
}

impl Table {
    pub fn post(&self) -> Option<Post> {
        Some(Post { venue: self.venue?, message: self.message? })
    }

    /// A game moves within its server, but never out of a private chat, where its other player is.
    pub fn may_come_to(&self, to: Venue) -> bool {
        self.server == to.server && (self.server != ServerId::NONE || self.is_in(to.channel))
    }

    /// Whether a new board from this person would make old the buttons of someone on a short clock.
    pub fn would_hinder(&self, user: UserId) -> bool {
        let is_waiting = self.mover().is_some() && !self.awaits(user);
        is_waiting && self.terms.pace.is_quick() && self.computer().is_none()
    }

    pub fn is_in(&self, channel: ChannelId) -> bool {
        self.venue.is_some_and(|venue| venue.channel == channel)
    }

    /// The message that shows the board as well as its home does, to a player who has not followed
    /// it and may not be able to. It does so on their turn, and once the game is over.
    pub fn second_board(&self) -> Option<Post> {
        let mut seats = Seat::BOTH.into_iter().filter(|&seat| self.mover() != Some(seat.other()));
        seats.find_map(|seat| self.whereabouts.left_on[seat]).filter(|_| self.computer().is_none())
    }

    pub fn boards(&self) -> impl Iterator<Item = Post> {
        self.post().into_iter().chain(self.second_board())
    }

    /// Whether a message is to show the board, and not a signpost.
    pub fn is_shown_on(&self, message: MessageId) -> bool {
        self.boards().any(|post| post.message == message)
    }

    /// Takes a message as the board's home, unless the board has a newer one, or may have none.
    pub fn move_to(&mut self, post: Post) {
        if self.message <= Some(post.message) {
            self.make_home(post);
        }
    }

    /// Notes a press on one of the game's boards. The mover's on their second board makes it home.
    pub fn pressed_on(&mut self, message: MessageId, caller: &Caller) {
        let post = Post { venue: caller.venue, message };
        if self.second_board().is_none_or(|second| second.message != message) {
            self.move_to(post);
        } else if self.awaits(caller.user.id) {
            self.make_home(post);
        }
        self.followed_by(caller);
    }

    fn make_home(&mut self, post: Post) {
        let Some(old) = self.venue else { return };
        for seat in Seat::BOTH.into_iter().filter(|_| old.channel != post.venue.channel) {
            if old.access == Access::Full {
                self.whereabouts.left_in[seat].get_or_insert(old.channel);
            }
            let left_on = self.whereabouts.left_on[seat].or(self.post());
            self.whereabouts.left_on[seat] =
                left_on.filter(|left| left.venue.channel != post.venue.channel);
        }
        (self.venue, self.message) = (Some(post.venue), Some(post.message));
    }

    /// Gives up its messages, so that it is posted afresh where both players can see it.
    pub fn unpost(&mut self, to: Option<Venue>) {
        (self.venue, self.message, self.whereabouts.left_on) = (to, None, BySeat::default());
    }

    /// Notes that a caller can see the board where it is now.
    pub fn followed_by(&mut self, Caller { user, venue, .. }: &Caller) {
        if let Some(seat) = self.seat_of(user.id).filter(|_| self.is_in(venue.channel)) {
            self.whereabouts.left_on[seat] = None;
            self.whereabouts.left_in[seat].take_if(|_| venue.access == Access::Full);
        }
    }

    /// Where the bot may tell a seat's player about this game, the best place first.
    pub fn channels_for(&self, seat: Seat) -> Vec<ChannelId> {
        let here =
            self.venue.filter(|venue| venue.access == Access::Full).map(|venue| venue.channel);
        let left_in = self.whereabouts.left_in[seat].filter(|&channel| !self.is_in(channel));
        left_in.into_iter().chain(here).collect()
    }

    /// Whether the board of one would not do for the other.
    pub fn looks_unlike(&self, other: &Table) -> bool {
        let look = |table: &Table| (table.revision, table.offers.news, table.series);

        look(self) != look(other)
            || self.clock.looks_unlike(other.clock)
            || self.seats != other.seats
    }

    /// Notes that the board is up to date, or never will be. Either way the clock runs.
    pub fn shown(&mut self) {
        self.owed_since = None;
        self.clock.stop_waiting();
    }

    /// Lets the clock run, if a board that has arrived shows the mover this turn.
    pub fn turn_shown_by(&mut self, shown: &Table) {
        if self.revision == shown.revision {
            self.clock.stop_waiting();
        }
    }

    /// Whether the clock may wait for a press to show a board that the bot cannot reach. It may if
    /// the move is another person's: they will press again, and the mover cannot have arranged it.
    pub fn may_wait_for_a_press(&self) -> bool {
        let last_mover = self.game.history().last().and_then(|position| position.mover());
        self.computer().is_none() && last_mover != self.mover()
    }
}
