//! Ratings. A season's standings are a fold of its results, by [`Ladder::record`] alone.

use std::collections::HashMap;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::{
    common::{DAY, PlayerId, Time},
    db::Flag,
    engine::{BySeat, Seat},
    players::Player,
};

/// Until they have played this many, a player ranks below those who have. In the pool, they must
/// have met as many opponents too.
pub const PROVISIONAL_GAMES: i64 = 5;

/// How a game went for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

impl Outcome {
    pub fn of(seat: Seat, winner: Option<Seat>) -> Outcome {
        winner.map_or(
            Outcome::Draw,
            |winner| if winner == seat { Outcome::Win } else { Outcome::Loss },
        )
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, sqlx::FromRow)]
pub struct ResultCounts {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

impl ResultCounts {
    pub fn games(self) -> i64 {
        self.wins + self.draws + self.losses
    }

    pub fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win => self.wins += 1,
            Outcome::Draw => self.draws += 1,
            Outcome::Loss => self.losses += 1,
        }
    }
}

/// One player's season in one server.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating {
    pub rating: Glicko2Rating,
    pub record: ResultCounts,
    pub played_at: Time,
}

/// One result in a season's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedResult {
    pub players: BySeat<PlayerId>,
    pub winner: Option<Seat>,
    pub at: Time,
    /// `false` for results that were rated without it, which a recount must not change.
    pub heeds_absence: bool,
}

impl Rating {
    /// Glicko-2's rule for rating periods without a game. A period is a day.
    fn rating_at(&self, at: Time) -> Glicko2Rating {
        const SCALE: f64 = 173.7178;
        let Glicko2Rating { deviation, volatility, .. } = self.rating;
        let days = ((at - self.played_at).0 / DAY.0).max(0) as f64;
        let grown = deviation.hypot(SCALE * volatility * days.sqrt());
        Glicko2Rating { deviation: grown.min(Glicko2Rating::new().deviation), ..self.rating }
    }
}

/// What a result did to its players' ratings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rated {
    Counted { before: BySeat<f64>, after: BySeat<f64> },
    Void,
}

impl Rated {
    /// Each player's rating before and after, as a board shows them.
    pub fn shown(self) -> Option<BySeat<[i64; 2]>> {
        let Rated::Counted { before, after } = self else { return None };
        Some(BySeat::from_fn(|seat| {
            [before[seat], after[seat]].map(|rating| rating.round() as i64)
        }))
    }
}

/// Standings by player. Anyone missing is new.
#[derive(Clone, Debug, Default)]
pub struct Ladder(pub HashMap<PlayerId, Rating>);

impl Ladder {
    pub fn record(
        &mut self,
        RatedResult { players, winner, at, heeds_absence }: RatedResult,
    ) -> Rated {
        let old = BySeat::from_fn(|seat| {
            let player_rating = self.0.entry(players[seat]).or_default();
            if heeds_absence { player_rating.rating_at(at) } else { player_rating.rating }
        });
        let for_south = match Outcome::of(Seat::South, winner) {
            Outcome::Win => Outcomes::WIN,
            Outcome::Draw => Outcomes::DRAW,
            Outcome::Loss => Outcomes::LOSS,
        };
        let (south, north) = glicko2(&old.south, &old.north, &for_south, &Glicko2Config::new());
        let new = BySeat { south, north };
        for seat in Seat::BOTH {
            let player_rating = self.0.entry(players[seat]).or_default();
            (player_rating.rating, player_rating.played_at) = (new[seat], at);
            player_rating.record.add(Outcome::of(seat, winner));
        }
        let [before, after] =
            [old, new].map(|ratings| BySeat::from_fn(|seat| ratings[seat].rating));
        Rated::Counted { before, after }
    }
}

/// One line of a leaderboard.
#[derive(Clone, Debug, PartialEq, sqlx::FromRow)]
pub struct Ranking {
    #[sqlx(rename = "place")]
    pub rank: i64,
    /// How many lines the whole leaderboard has.
    pub out_of: i64,
    #[sqlx(flatten)]
    pub player: Player,
    /// A month's table has no ratings.
    pub rating: Option<f64>,
    #[sqlx(flatten)]
    pub record: ResultCounts,
    #[sqlx(try_from = "Flag")]
    pub is_provisional: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn deviation_grows_by_whole_days_up_to_a_newcomers() {
        let rating = Glicko2Rating { rating: 1700.0, deviation: 60.0, volatility: 0.06 };
        let after = |days| {
            Rating { rating, ..Rating::default() }
                .rating_at(Time(days * DAY.0 + 9))
                .deviation
                .round()
        };
        assert_eq!([0, 1, 100, 5000].map(after), [60.0, 61.0, 120.0, 350.0]);
    }
}
