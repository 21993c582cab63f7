//! A search for an opponent, and how a stranger is known.

use serde::{Deserialize, Serialize};

use crate::{
    buttons::Wanted,
    common::{DAY, HOUR, MINUTE, PlayerId, SECOND, Span, Time, User, UserId},
    engine::Seat,
    game::{Ending, Reason, Summary, Table, Unrated},
    players::AccountHash,
};

/// The difference in rating that a new search accepts.
pub const NEAR: i64 = 200;
/// How long someone has to say that they are still there.
pub const TO_ANSWER: Span = SECOND.times(90);
/// So many of someone's latest games are looked at for abandoned ones, if they are this recent.
pub const JUDGED: (i64, Span) = (10, DAY.times(30));

/// How long after Forget me someone can still be barred or avoided for their games.
pub const ANSWERABLE: Span = DAY.times(30);

#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub player: PlayerId,
    pub account: AccountHash,
    pub wanted: Wanted,
    /// Theirs in this game, in the pool.
    pub rating: f64,
    pub opens_at: Time,
    /// When they last pressed anything about it.
    pub seen_at: Time,
    /// Whom they will play, once both are ready.
    pub partner: Option<PlayerId>,
    pub is_ready: bool,
    /// Set when they have been asked whether they are still there, until they answer.
    pub answer_by: Option<Time>,
    /// When to look again, or to stop waiting for an answer.
    pub due_at: Time,
}

/// What someone is told by DM. It is stored, so a released variant keeps its form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SearchNews {
    AreYouThere,
    Missed,
    Lapsed,
    /// They have begun another quick game.
    Busy,
    PoolOff,
}

impl Search {
    /// The wait in which it comes to accept another hundred points of difference.
    pub fn widening(&self) -> Span {
        if self.wanted.1.is_quick() { SECOND * 30 } else { HOUR }
    }

    pub fn lapses_at(&self) -> Time {
        self.opens_at + if self.wanted.1.is_quick() { MINUTE * 10 } else { DAY * 3 }
    }

    pub fn keep_looking(&mut self, now: Time) {
        let next = if now < self.opens_at { self.opens_at } else { now + self.widening() };
        (self.partner, self.due_at) = (None, next.min(self.answer_by.unwrap_or(self.lapses_at())));
    }

    /// Only a quick game needs its players to be there when it begins.
    pub fn meet(&mut self, partner: PlayerId, now: Time) {
        let pace = self.wanted.1;
        self.is_ready = !pace.is_quick() || now - self.seen_at < pace.attention_span();
        self.partner = Some(partner);
    }

    /// Whether its player is still to be asked if they are there.
    pub fn needs_asking(&self) -> bool {
        self.partner.is_some() && !self.is_ready && self.answer_by.is_none()
    }
}

/// How long a player must wait to be paired, after their latest games. One lapse is forgiven.
pub fn delay(player: PlayerId, latest: &[Table<Summary>], now: Time) -> Span {
    let was_abandoned = |table: &&Table<Summary>| {
        let Some(Ending { reason, winner, at }) = table.ending else { return false };
        let seat = table.seat_of_player(player);
        // On a clock for the whole game, running out of time is an ordinary way to lose.
        let timed_out = reason == Reason::TimedOut && table.terms.pace.increment().is_none();
        let stayed_away = (reason == Reason::NoShow || timed_out) && table.game.mover == seat;
        // This costs no rating, and so would be a free way to pick one's seat or opponent.
        let left_early =
            table.terms.unrated == Some(Unrated::TooShort) && winner.map(Seat::other) == seat;
        (stayed_away || left_early) && now - at < JUDGED.1
    };
    match latest.iter().filter(was_abandoned).count() as u32 {
        0 | 1 => Span(0),
        games => (MINUTE * 10 * 3_i64.pow(games - 2)).min(DAY),
    }
}

/// What strangers see of someone. The made-up name stands where a username would, so the real one
/// is never stored here. It is drawn from their row, which says nothing of their account.
pub fn known_as(id: UserId, row: PlayerId, display_name: Option<&str>) -> User {
    const NAMES: [&str; 12] = [
        "Baobab", "Okapi", "Saiga", "Zebu", "Gecko", "Impala", "Mango", "Kola", "Ibis", "Tapir",
        "Lotus", "Kudu",
    ];
    let alias = format!("{} {}", NAMES[(row.0 / 9000 % 12) as usize], 1000 + row.0 % 9000);
    User { id, name: display_name.map_or(alias.clone(), String::from), username: alias }
}
