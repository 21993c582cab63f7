//! What a game is played under: rules, pace and whether it is rated.

use crate::{
    common::{Access, DAY, HOUR, HouseRulesId, MINUTE, SECOND, Span, Venue},
    engine::{BySeat, Game, Position, Rules, Seat},
    workshop::Chosen,
};

/// A pair's later games on the same day are unrated, so that nobody farms a friend.
pub const RATED_GAMES_A_DAY: i64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    /// The saved name by which they were asked for.
    pub saved: Option<HouseRulesId>,
    pub pace: Pace,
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
            start: None,
            unrated: unrated.or((first != First::Random).then_some(Unrated::FirstNamed)),
        }
    }

    /// The terms for playing on from where a game stands.
    pub fn playing_on(game: &Game, saved: Option<HouseRulesId>, pace: Pace) -> Terms {
        let start = Some(*game.position()).filter(|&start| start != game.rules().opening());
        Terms { rules: game.rules(), saved, pace, start, unrated: Some(Unrated::SetUp) }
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
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    /// Five minutes each for the game, and five seconds more for each move.
    Blitz,
    Live,
    Daily,
    #[default]
    Relaxed,
}

impl Pace {
    /// Whether both players are expected to stay at the board.
    pub fn is_quick(self) -> bool {
        self.last_call().is_none()
    }

    /// What each move adds, where a player's time carries over from turn to turn.
    pub fn increment(self) -> Option<Span> {
        (self == Pace::Blitz).then_some(SECOND * 5)
    }

    /// The time for a player's first move, and for each other unless it carries over.
    pub fn allowance(self) -> Span {
        match self {
            Pace::Blitz => MINUTE * 5,
            Pace::Live => MINUTE * 2,
            Pace::Daily => DAY,
            Pace::Relaxed => DAY * 7,
        }
    }

    /// How long an unanswered challenge stays open.
    pub fn challenge_life(self) -> Span {
        if self.is_quick() { MINUTE * 10 } else { self.allowance() }
    }

    /// The silence after which a player is taken to have looked away.
    pub fn attention_span(self) -> Span {
        if self.is_quick() { MINUTE } else { MINUTE * 10 }
    }

    /// How long before the deadline the last reminder goes. It is over an hour, so that the limit
    /// of one reminder an hour cannot push it past the deadline. Quick games have no reminders.
    pub fn last_call(self) -> Option<Span> {
        match self {
            Pace::Blitz | Pace::Live => None,
            Pace::Daily => Some(HOUR * 2),
            Pace::Relaxed => Some(HOUR * 12),
        }
    }
}
