//! What the bot owes to players, apart from what a game's own plan sends.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    challenge::Closure,
    common::{
        ChannelId, Chosen, Editable, EntryId, Language, MessageId, Pace, PlayerId, Post, ServerId,
        Time, Topic,
    },
    engine::Preset,
    pool::SearchNews,
};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct OutboxEntry {
    pub id: EntryId,
    pub server: ServerId,
    #[sqlx(rename = "game")]
    pub topic: Topic,
    #[sqlx(rename = "errand")]
    pub outgoing: Outgoing,
    pub owed_since: Time,
    /// When a try began that may have posted it.
    pub doubtful_since: Option<Time>,
}

/// What to show, and where. It is stored, so a released variant keeps its form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Outgoing {
    /// Redraw a board whose game no longer records where it is.
    LastBoard(Editable),
    /// Delete a message that has been replaced.
    Delete(Editable),
    /// Show an open challenge, in a new message if it has none.
    Challenge,
    /// Say how a challenge ended.
    Close {
        at: Editable,
        challenger: PlayerId,
        opponent: Option<PlayerId>,
        closure: Closure,
        /// Where no server decides it.
        language: Option<Language>,
        /// If it lapsed, for other ways to play on them.
        #[serde(default)]
        terms: Option<(Chosen, Pace)>,
    },
    /// Remind a player of all the games that await them in a channel.
    Reminders {
        player: PlayerId,
        channel: ChannelId,
    },
    /// Tell a player of the pool, which has nowhere to post a challenge, of a rematch.
    Rematch {
        player: PlayerId,
    },
    /// Tell a challenger that nobody took their challenge up.
    Unanswered {
        post: Post,
        challenger: PlayerId,
        opponent: Option<PlayerId>,
        closure: Closure,
        language: Option<Language>,
    },
    /// Tell someone how their search of the pool stands.
    Search {
        player: PlayerId,
        news: SearchNews,
        game: Preset,
        pace: Pace,
    },
    /// Close a message that shows a search as running.
    SearchOver {
        player: PlayerId,
        at: Editable,
    },
    /// Post the day's puzzle where its server has asked for it.
    Puzzle,
    /// Show a tournament's notice as it now is, in a new message if need be.
    Standings,
    /// Start a thread on that notice.
    Thread,
    Podium,
    /// Show a leaderboard that keeps itself up to date.
    Leaderboard,
    /// Tell a player that they sit a round out.
    Bye {
        player: PlayerId,
        round: i64,
    },
    /// Tell a player that they are out for missing a game.
    Missed {
        player: PlayerId,
    },
    /// Tell those who joined a tournament that it did not start.
    NoStart,
    /// Close a message whose game, challenge or tournament has been erased with its server's data.
    Erased(Editable, Language),
}

impl Outgoing {
    pub fn kind(&self) -> &'static str {
        self.into()
    }

    /// Its rank among the boards: with the quick ones, after slow turns, or last of all.
    pub fn urgency(&self) -> i64 {
        match self {
            Outgoing::Search { news: SearchNews::AreYouThere, .. } | Outgoing::Rematch { .. } => 0,
            Outgoing::Leaderboard | Outgoing::Puzzle => 5,
            _ => 3,
        }
    }

    pub fn names(&self, player: PlayerId) -> bool {
        match self {
            Outgoing::Close { challenger, opponent, .. }
            | Outgoing::Unanswered { challenger, opponent, .. } => {
                *challenger == player || *opponent == Some(player)
            }
            Outgoing::Bye { player: told, .. }
            | Outgoing::Missed { player: told }
            | Outgoing::Search { player: told, .. }
            | Outgoing::SearchOver { player: told, .. }
            | Outgoing::Reminders { player: told, .. }
            | Outgoing::Rematch { player: told } => *told == player,
            _ => false,
        }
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
