//! Who has come to a tournament's game. Whoever waits for the first move has made none, so moves
//! alone cannot tell.

use serde::{Deserialize, Serialize};

use crate::{
    common::{DAY, MINUTE, Result, Revision, Span, Time},
    engine::{BySeat, Seat},
    game::{Ending, GameRefusal, Progress, Reason, Table},
};

/// So that an absentee does not hold up a round of quick games.
const FIRST_MOVE: Span = MINUTE.times(3);

/// It is stored, so a released field keeps its form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attendance {
    /// Who has done anything at the table.
    pub acted: BySeat<bool>,
    /// The seat that has only to come to win, since the other has forfeited.
    pub called: Option<Seat>,
}

impl<G: Progress> Table<G> {
    pub fn has_attended(&self, seat: Seat) -> bool {
        self.attendance.acted[seat] || self.game.summary().has_moved[seat]
    }
}

impl Table {
    pub fn called(&self) -> Option<Seat> {
        self.attendance.called.filter(|_| self.ending.is_none())
    }

    /// Whether a seat has lost its tournament game by not coming.
    pub fn forfeits(&self, seat: Seat) -> bool {
        let is_lost = |it: Ending| it.reason == Reason::NoShow && it.winner != Some(seat);
        self.origin.takes_attendance()
            && self.ending.map_or(self.attendance.called == Some(seat.other()), is_lost)
    }

    /// The seat that has not come, and has no move with which to show it: one that waits, is
    /// called, or won before it had a turn.
    pub fn awaited(&self) -> Option<Seat> {
        let seat = match self.ending {
            _ if !self.origin.takes_attendance() => self.called(),
            Some(ending) => ending.winner.filter(|_| !self.is_void()),
            None => self.called().or(self.mover().map(Seat::other)),
        };
        seat.filter(|&seat| !self.has_attended(seat))
    }

    /// Notes that a seat's player has come, which wins them a game to which they were called.
    pub(super) fn attend(&mut self, seat: Seat, now: Time) -> Result<()> {
        if self.awaited() == Some(seat) && self.ending.is_none_or(|it| now - it.at <= DAY) {
            self.attendance.acted[seat] = true;
            self.called().inspect(|_| self.end(Reason::NoShow, Some(seat), now));
        } else if self.ending.is_some() {
            return Err(GameRefusal::GameOver.into());
        } else if self.mover() == Some(seat) {
            return Err(GameRefusal::YourMove.into());
        }
        Ok(())
    }

    /// Goes on from a first move or a call that was missed.
    pub(super) fn stayed_away(&mut self, absent: Seat, now: Time) {
        let other = absent.other();
        if !self.origin.takes_attendance() || self.called().is_some() {
            self.end(Reason::NoShow, None, now);
        } else if self.has_attended(other) {
            self.end(Reason::NoShow, Some(other), now);
        } else {
            self.attendance.called = Some(other);
            self.next_revision(now);
        }
    }

    /// Makes a new game one that a seat has only to come to.
    pub fn walk_over(&mut self, seat: Seat, now: Time) {
        self.attendance.called = Some(seat);
        self.start_clock(now);
    }

    /// How much less than its clock shows a seat has for this turn.
    pub(super) fn time_withheld(&self, seat: Seat) -> Span {
        let (left, is_quick) = (self.clock.time_left()[seat], self.terms.pace.is_quick());
        let is_first = self.origin.tournament().is_some() && self.last_move_by(seat).is_none();
        let is_last_call = self.called().is_some() && self.revision > Revision(0);
        left - match (is_last_call, is_quick) {
            (true, true) => MINUTE,
            (true, false) => left.min(DAY),
            (false, true) if is_first => left.min(FIRST_MOVE),
            (false, _) => left,
        }
    }
}
