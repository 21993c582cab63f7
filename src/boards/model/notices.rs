//! Who is to be told of what, and when. A player has one notice at most, and a press withdraws it.

use serde::{Deserialize, Serialize};

use super::{Board, Showing};
use crate::{
    common::{MINUTE, Result, Time},
    engine::Seat,
    game::{News, Table},
    players::Preferences,
};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    /// A game has begun that they did not ask for just now.
    Start,
    Accepted,
    /// They have won, or will, and have only to come.
    Call,
    Turn,
    Reminder,
    Offer,
    /// Their offer has been declined.
    Answer,
    Ending,
    DmsClosed,
}

impl Notice {
    /// Whether someone wants to be pinged for it.
    pub fn is_wanted(self, Preferences { reminders, turn_pings, .. }: Preferences) -> bool {
        match self {
            Notice::Start | Notice::Accepted | Notice::Call | Notice::DmsClosed => true,
            Notice::Turn => reminders || turn_pings,
            Notice::Reminder | Notice::Offer | Notice::Answer | Notice::Ending => reminders,
        }
    }
}

impl Showing {
    /// Does something at the table, and notes who is to be told.
    pub fn act<T>(&mut self, now: Time, act: impl FnOnce(&mut Table) -> Result<T>) -> Result<T> {
        let stand = |it: &Table| (it.revision, it.offers.news, it.mover(), it.game.moves().len());
        let before @ (.., mover, moves) = stand(&self.table);
        let outcome = act(&mut self.table)?;
        if stand(&self.table) != before {
            self.boards.iter_mut().for_each(Board::try_again);
            let is_new_turn = self.table.mover() != mover || self.table.game.moves().len() < moves;
            let news = self.table.offers.news.filter(|&news| Some(news) != before.1);
            Seat::BOTH.into_iter().for_each(|seat| self.inform(seat, is_new_turn, news, now));
        }
        Ok(outcome)
    }

    /// Those who play a quick game are expected to stay at it, and the computer answers at once.
    fn inform(&mut self, seat: Seat, is_new_turn: bool, news: Option<News>, now: Time) {
        let is_void = match (self.seats[seat].unseen, self.table.offers.news) {
            (Some(Notice::Offer), Some(News::Offered(..))) if !is_new_turn => false,
            (Some(Notice::Answer), Some(News::Declined(..))) => false,
            (unseen, _) => matches!(unseen, Some(Notice::Offer | Notice::Answer)),
        };
        let was_to_be_told = self.seats[seat].tell_at.is_some();
        if is_void || self.table.ending.is_some() {
            self.withdraw_notice(seat);
        }
        let (table, when_away) = (&self.table, self.away_at(seat).max(now));
        match news {
            // Their tournament tells them.
            _ if table.forfeits(seat) => self.withdraw_notice(seat),
            _ if table.called() == Some(seat) => self.notify(seat, Notice::Call, now),
            _ if is_new_turn && table.mover() == Some(seat) => self.begin_turn(seat, now),
            // The next game's board has the score.
            _ if table.has_next_game => {}
            _ if table.ending.is_some() && table.awaited() == Some(seat) => {
                self.notify(seat, Notice::Call, now)
            }
            _ if table.ending.is_some() && (table.is_slow() || was_to_be_told) => {
                self.notify(seat, Notice::Ending, when_away)
            }
            _ if !table.is_slow() => {}
            // A move that follows the offer tells of both.
            Some(News::Offered(by, _)) if by != seat => {
                self.notify_unless_pending(seat, Notice::Offer, when_away.max(now + MINUTE))
            }
            Some(News::Declined(by, _)) if by == seat => {
                self.notify_unless_pending(seat, Notice::Answer, when_away)
            }
            _ => {}
        }
    }

    /// Someone who is still here is left to the clock's first reminder.
    pub(super) fn begin_turn(&mut self, seat: Seat, now: Time) {
        let Some(player) = self.table.player(seat).filter(|_| self.table.computer().is_none())
        else {
            return;
        };
        let is_elsewhere = self.dm_of(seat).is_some() || self.is_away(seat, now);
        if player.preferences.turn_pings || self.table.is_slow() && is_elsewhere {
            self.notify(seat, Notice::Turn, now);
        }
    }

    /// A turn brings the board even to someone who wants no ping.
    pub fn notify(&mut self, seat: Seat, notice: Notice, at: Time) {
        let wants = self.table.player(seat).is_some_and(|player| {
            player.user.is_some()
                && (notice == Notice::Turn || notice.is_wanted(player.preferences))
        });
        (self.seats[seat].unseen, self.seats[seat].tell_at) = (Some(notice), wants.then_some(at));
    }

    /// A notice that is still to go brings the board, which shows this too.
    pub(super) fn notify_unless_pending(&mut self, seat: Seat, notice: Notice, at: Time) {
        if self.seats[seat].tell_at.is_none() {
            self.notify(seat, notice, at);
        }
    }

    pub fn withdraw_notice(&mut self, seat: Seat) {
        (self.seats[seat].unseen, self.seats[seat].tell_at) = (None, None);
    }

    /// When a player is taken to have looked away, unless they press again.
    pub(super) fn away_at(&self, seat: Seat) -> Time {
        self.seats[seat].seen_at + self.table.terms.pace.attention_span()
    }

    pub(super) fn is_away(&self, seat: Seat, now: Time) -> bool {
        self.away_at(seat) <= now
    }
}
