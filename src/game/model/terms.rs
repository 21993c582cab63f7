//! What a game is played under: rules, pace and whether it is rated.

use crate::{
    common::{Access, Chosen, Deal, GameId, HouseRulesId, Pace, PlayerId, Result, Venue},
    engine::{BySeat, Game, Position, Rules, Seat},
    game::GameRefusal,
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
    pub deal: Deal,
    /// The board that was dealt or set up, before any handicap. It fits the rules.
    pub start: Option<Position>,
    /// The seeds that North's store is given, or below zero South's. Until the seats are known,
    /// whoever asked for the game counts as South.
    pub handicap: i32,
    /// Why the game is unrated, if it is.
    pub unrated: Option<Unrated>,
}

impl Terms {
    /// The terms for what a challenger asked for.
    pub fn new(
        chosen @ Chosen { rules, .. }: Chosen,
        pace: Pace,
        rated: bool,
        first: First,
        venue: Venue,
    ) -> Terms {
        let unrated = (!rated).then_some(Unrated::Asked);
        let unrated = unrated
            .or((venue.access == Access::Guest).then_some(Unrated::NoServer))
            .or(Unrated::by_rules(rules));
        let unrated = unrated.or((first != First::Random).then_some(Unrated::FirstNamed));
        Terms { unrated, ..Terms::rated(chosen, pace) }
    }

    pub fn rated(Chosen { rules, saved, deal }: Chosen, pace: Pace) -> Terms {
        Terms { rules, saved, pace, games: 1, deal, start: None, handicap: 0, unrated: None }
    }

    /// The terms for playing on from where a game stands.
    pub fn playing_on(game: &Game, saved: Option<HouseRulesId>, pace: Pace) -> Terms {
        let start = Some(*game.position()).filter(|&start| start != game.rules().opening());
        Terms {
            saved,
            start,
            unrated: Some(Unrated::SetUp),
            ..Terms::rated(game.rules().into(), pace)
        }
    }

    pub fn chosen(self) -> Chosen {
        Chosen { rules: self.rules, saved: self.saved, deal: self.deal }
    }

    /// The largest handicap: half of the game's seeds, and none where seeds do not decide.
    pub fn most_handicap(self) -> i32 {
        if self.rules.has_score() { i32::from(self.rules.opening().total()) / 2 } else { 0 }
    }

    pub fn with_handicap(self, handicap: i64) -> Result<Terms> {
        let most = self.most_handicap();
        let fits = |it: &i32| (-most..=most).contains(it);
        let handicap = handicap.try_into().ok().filter(fits).ok_or(if most > 0 {
            GameRefusal::LargeHandicap(most)
        } else {
            GameRefusal::NoHandicap
        })?;
        let others =
            self.unrated.filter(|it| !matches!(it, Unrated::Handicap | Unrated::PlayedEnough));
        let unrated = others.or((handicap != 0).then_some(Unrated::Handicap));
        let terms = Terms { handicap, unrated, ..self };
        Ok(if terms.deal_in_force() == self.deal_in_force() { terms } else { terms.undealt() })
    }

    /// A level board has seeds of its own in a store, which would undo or swell a handicap.
    pub fn deal_in_force(self) -> Deal {
        if self.deal == Deal::Level && self.handicap != 0 { Deal::Random } else { self.deal }
    }

    /// The seat that the handicap is given to, and its seeds.
    pub fn head_start(self) -> Option<(Seat, u16)> {
        let seat = if self.handicap > 0 { Seat::North } else { Seat::South };
        (self.handicap != 0).then_some((seat, self.handicap.unsigned_abs() as u16))
    }

    /// The same for the seeds that make a level board level, once it is dealt.
    pub fn levelling_seeds(self) -> Option<(Seat, u16)> {
        let start = self.start.filter(|_| self.deal_in_force() == Deal::Level)?;
        Some((Seat::North, start.store(Seat::North))).filter(|&(_, seeds)| seeds > 0)
    }

    /// Turns the terms as someone asked for them into those with that person in a seat, and back.
    pub fn seen_from(self, seat: Seat) -> Terms {
        Terms { handicap: if seat == Seat::South { self.handicap } else { -self.handicap }, ..self }
    }

    /// With the board that a seed deals, unless they have one.
    pub fn dealt(self, seed: GameId) -> Terms {
        Terms {
            start: self.start.or_else(|| self.deal_in_force().board(self.rules, seed.0 as u64)),
            ..self
        }
    }

    /// Without a board that was dealt.
    pub fn undealt(self) -> Terms {
        Terms { start: self.start.filter(|_| self.deal == Deal::Standard), ..self }
    }

    /// Whether nobody has chosen the board or been given seeds.
    pub fn is_even(self) -> bool {
        self.undealt().start.is_none() && self.handicap == 0
    }

    /// Where play begins, unless that is the opening.
    pub fn position(self) -> Option<Position> {
        let board = self.start.unwrap_or(self.rules.opening());
        self.head_start().map_or(self.start, |(seat, seeds)| board.with_handicap(seat, seeds))
    }

    /// The game before its first move.
    pub fn game(self) -> Game {
        let set_up = self.position().and_then(|start| Game::from_position(self.rules, start).ok());
        set_up.unwrap_or_else(|| Game::new(self.rules))
    }

    pub fn first_seat(self) -> Seat {
        self.start.and_then(|start| start.mover()).unwrap_or(Seat::South)
    }

    /// Seats whoever asked for the game and the other player, and gives the terms by seat.
    pub fn seat<T>(self, [asker, other]: [T; 2], is_asker_first: bool) -> (Terms, BySeat<T>) {
        match is_asker_first == (self.first_seat() == Seat::South) {
            true => (self, BySeat { south: asker, north: other }),
            false => (self.seen_from(Seat::North), BySeat { south: other, north: asker }),
        }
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
    Handicap,
    Crowd,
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
