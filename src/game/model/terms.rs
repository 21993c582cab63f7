//! What a game is played under: rules, pace and whether it is rated.

use crate::{
    common::{Access, Chosen, HouseRulesId, Pace, PlayerId, Venue},
    engine::{BySeat, Game, Position, Rules, Seat},
};

/// A pair's later games on the same day are unrated, so that nobody farms a friend.
pub const RATED_GAMES_A_DAY: i64 = 5;
/// In the pool, a game is rated only once each player has made so many moves.
pub const RATED_FROM_MOVES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    /// The saved name by which they were asked for.
    pub saved: Option<HouseRulesId>,
    pub pace: Pace,
    /// In its match, or 1.
    pub games: u8,
    /// Where play begins, unless that is the opening. It fits the rules.
    pub start: Option<Position>,
    /// Why the game is unrated, if it is.
    pub unrated: Option<Unrated>,
}

impl Terms {
    /// The terms for what a challenger asked for.
    pub fn new(
        Chosen { rules, saved }: Chosen,
        pace: Pace,
        rated: bool,
        first: First,
        venue: Venue,
    ) -> Terms {
        let unrated = (!rated).then_some(Unrated::Asked);
        let unrated = unrated
            .or((venue.access == Access::Guest).then_some(Unrated::NoServer))
            .or(Unrated::by_rules(rules));
        Terms {
            rules,
            saved,
            pace,
            games: 1,
            start: None,
            unrated: unrated.or((first != First::Random).then_some(Unrated::FirstNamed)),
        }
    }

    /// The terms for playing on from where a game stands.
    pub fn playing_on(game: &Game, saved: Option<HouseRulesId>, pace: Pace) -> Terms {
        let start = Some(*game.position()).filter(|&start| start != game.rules().opening());
        Terms { rules: game.rules(), saved, pace, games: 1, start, unrated: Some(Unrated::SetUp) }
    }

    pub fn chosen(self) -> Chosen {
        Chosen { rules: self.rules, saved: self.saved }
    }

    /// The game before its first move.
    pub fn game(self) -> Game {
        let set_up = self.start.and_then(|start| Game::from_position(self.rules, start).ok());
        set_up.unwrap_or_else(|| Game::new(self.rules))
    }

    pub fn first_seat(self) -> Seat {
        self.start.and_then(|start| start.mover()).unwrap_or(Seat::South)
    }

    /// Seats two players, the first of whom moves first if `in_order`.
    pub fn seats<T>(self, [one, other]: [T; 2], in_order: bool) -> BySeat<T> {
        let (south, north) = if in_order == (self.first_seat() == Seat::South) {
            (one, other)
        } else {
            (other, one)
        };
        BySeat { south, north }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Unrated {
    Asked,
    NoServer,
    HouseRules,
    Lopsided,
    FirstNamed,
    PlayedEnough,
    Computer,
    SetUp,
    TooShort,
}

impl Unrated {
    pub fn by_rules(rules: Rules) -> Option<Unrated> {
        match rules.preset() {
            None => Some(Unrated::HouseRules),
            Some(preset) => preset.is_lopsided().then_some(Unrated::Lopsided),
        }
    }
}

/// Who moves first, in the challenger's words.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum First {
    Me,
    Opponent,
    #[default]
    Random,
}

/// What two players' earlier games mean for their next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pair {
    /// Rated ones only.
    pub games_today: i64,
    /// Whose turn it is to move first in a rated game, once they have had one.
    pub due_first: Option<PlayerId>,
    /// Who was to move first in their latest game, if one of them did not turn up for it.
    pub left_waiting: Option<PlayerId>,
}

impl Pair {
    /// Why their next game on these terms would be unrated.
    pub fn unrated(&self, terms: Terms) -> Option<Unrated> {
        let standing_reason = terms.unrated.filter(|&reason| reason != Unrated::PlayedEnough);
        standing_reason.or((self.games_today >= RATED_GAMES_A_DAY).then_some(Unrated::PlayedEnough))
    }
}
