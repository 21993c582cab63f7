//! Kalah's two notations, which name the bowls of both rows in the order of sowing: by letters,
//! `A` to `L`, or by numbers that count South's store too, 1 to 6 and 8 to 13.

use std::ops::RangeInclusive;

use super::Fault;
use crate::engine::{Game, Move, Place, Rules, Seat};

const MOST_BOWLS: usize = 6;
/// No bowl has any other.
pub const NUMBERS: RangeInclusive<usize> = 1..=2 * MOST_BOWLS + 1;

/// Whether a game is sown as Kalah is, on a board that is no longer.
pub fn suits(rules: Rules) -> bool {
    let is_like = rules.parts().is_some_and(|parts| parts.banks_seeds()) && !rules.is_clockwise();
    is_like && rules.opening().bowls() <= MOST_BOWLS
}

pub fn numbered(game: &Game, number: usize) -> Result<Move, Fault> {
    let store = game.position().bowls() + 1;
    if number == 0 || number == store {
        return Err(Fault::NotAMove);
    }
    lettered(game, number - 1 - usize::from(number > store))
}

/// The bowl so many places on from South's first.
pub fn lettered(game: &Game, index: usize) -> Result<Move, Fault> {
    let (position, bowls) = (game.position(), game.position().bowls());
    match Seat::BOTH.get(index / bowls).map(|&row| position.bowl(row, index % bowls)) {
        Some(Place::Bowl(row, _)) if game.mover() == Some(row.other()) => Err(Fault::OtherRow),
        Some(Place::Bowl(_, column)) => Ok(Move::Bowl(column)),
        _ => Err(Fault::NoSuchBowl(bowls)),
    }
}
