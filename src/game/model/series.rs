//! Games between two people with the seats alternating: a match, a tournament's pairing, or a chain
//! of rematches.

use serde::{Deserialize, Serialize};

use crate::{
    common::{GameId, Time},
    engine::{BySeat, Seat},
    game::{Ending, Table, Terms, Unrated},
};

pub const MOST_MATCH_GAMES: u8 = 7;

/// How such games have gone. It is stored, so a released field keeps its form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub played: u16,
    /// By the seats of whichever game it is seen from.
    pub points: BySeat<HalfPoints>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct HalfPoints(pub u16);

impl HalfPoints {
    pub fn of(points: f64) -> HalfPoints {
        HalfPoints((2.0 * points) as u16)
    }

    pub fn points(self) -> f64 {
        f64::from(self.0) / 2.0
    }
}

impl Series {
    /// With one more game, which gave each seat so much.
    pub fn with(self, gained: impl Fn(Seat) -> f64) -> Series {
        let points =
            BySeat::from_fn(|seat| HalfPoints::of(self.points[seat].points() + gained(seat)));
        Series { played: self.played.saturating_add(1), points }
    }

    /// As seen with the seats swapped.
    pub fn swapped(self) -> Series {
        Series { points: BySeat::from_fn(|seat| self.points[seat.other()]), ..self }
    }

    pub fn leader(self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.points[seat] > self.points[seat.other()])
    }

    /// Whether the rest of so many games could change nothing.
    pub fn is_decided(self, games: u16) -> bool {
        let left = games.saturating_sub(self.played);
        left == 0 || self.points.south.0.abs_diff(self.points.north.0) > 2 * left
    }
}

impl Table {
    /// Its result in its series, where one that is voided stands, except in a tournament.
    pub fn series_result(&self) -> Option<Ending> {
        let stands = self.origin.tournament().is_none() || !self.is_void();
        self.ending.filter(|ending| ending.has_result() && stands)
    }

    /// Its series, with its own result if it has one.
    pub fn series_so_far(&self) -> Series {
        let gained =
            |ending: Ending, seat| ending.winner.map_or(0.5, |winner| f64::from(winner == seat));
        self.series_result()
            .map_or(self.series, |ending| self.series.with(|seat| gained(ending, seat)))
    }

    pub fn is_match(&self) -> bool {
        self.terms.games > 1
    }

    /// Whether it has ended, and its match goes on. A game with no result ends its match.
    pub fn has_next_game(&self) -> bool {
        self.is_match()
            && self.left_by.is_none()
            && self.series_result().is_some()
            && !self.series_so_far().is_decided(self.terms.games.into())
    }

    /// Takes over the score of the game whose rematch it is, unless either is a match of its own.
    pub fn follow(&mut self, before: &Table) {
        if !self.is_match()
            && !before.is_match()
            && before.origin.tournament().is_none()
            && self.terms.rules == before.terms.rules
        {
            self.carry_on_from(before);
        }
    }

    fn carry_on_from(&mut self, before: &Table) {
        let south = |table: &Table| table.player(Seat::South).map(|player| player.id);
        let series = before.series_so_far();
        self.series = if south(self) == south(before) { series } else { series.swapped() };
    }

    /// The next game of its match. `unrated` is for the pair as they now stand.
    pub fn next_game(&self, unrated: Option<Unrated>, now: Time) -> Table {
        let seats = BySeat::from_fn(|seat| self.seats[seat.other()].clone());
        let (origin, terms) = (self.origin.clone(), Terms { unrated, ..self.terms });
        let mut next = Table::new(self.id.rematch(), self.server, origin, seats, terms, now);
        (next.title, next.language) = (self.title.clone(), self.language);
        next.carry_on_from(self);
        next
    }

    /// Whether a seat's player is still between two games of a match.
    pub fn may_leave(&self, seat: Seat) -> bool {
        self.is_match() && self.series.played > 0 && self.last_move_by(seat).is_none()
    }
}

impl GameId {
    /// The id of this game's rematch, so that there is one at a time and either player finds it.
    /// It is a step of Knuth's generator, which gives no id twice.
    pub fn rematch(self) -> GameId {
        GameId(self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1) & i64::MAX)
    }
}
