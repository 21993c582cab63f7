//! What a family of games must say about itself.

use super::{Column, Cycles, Event, Finish, IllegalMove, Move, Position, Seat, hand::Hand};

/// Azigo, or the game that is made of parts.
pub(super) trait Family {
    fn opening(&self) -> Position;

    /// What would be wrong with some of the mover's bowls, even though they hold seeds.
    fn constraint(&self, _position: &Position, _mover: Seat) -> Option<IllegalMove> {
        None
    }

    /// The seeds that count for a seat so far. Once the rows are swept, the higher score has won.
    fn score(&self, position: &Position, seat: Seat) -> u16 {
        position.store(seat)
    }

    /// A rough worth of what a seat has besides its store, in eighths of a seed.
    fn promise(&self, position: &Position, seat: Seat) -> i32;

    /// Whether `mover` may play `mv` in a game that is not over.
    fn check(&self, position: &Position, mover: Seat, mv: Move) -> Result<(), IllegalMove>;

    /// Plays a checked move, and returns who moves next.
    fn sow(&self, hand: &mut Hand<impl FnMut(Event)>, mv: Move) -> Seat;

    /// Whether a seat whose turn has come must let it go by.
    fn passes(&self, _position: &Position, _seat: Seat) -> bool {
        false
    }

    /// The rule that ends the game at `position`, after so many `moves`.
    fn finish(&self, position: &Position, mover: Seat, moves: usize) -> Option<Finish>;

    /// How play that goes round is stopped, if it needs to be.
    fn cycles(&self) -> Option<Cycles> {
        None
    }

    /// Who sweeps the seeds left in a row.
    fn sweeper(&self, _position: &Position, row: Seat) -> Seat {
        row
    }
}

/// Checks that `mv` lifts one of the mover's bowls, and that it holds seeds.
pub(super) fn check_bowl(
    position: &Position,
    mover: Seat,
    mv: Move,
) -> Result<Column, IllegalMove> {
    let Move::Bowl(column) = mv else { return Err(IllegalMove::NoReserve) };
    match position.row(mover).get(column.index()) {
        None => Err(IllegalMove::NoSuchBowl(column)),
        Some(0) => Err(IllegalMove::EmptyBowl(column)),
        Some(_) => Ok(column),
    }
}
