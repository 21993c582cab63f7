//! What a family of games must say about itself.

use super::{
    Choices, Column, Event, Finish, IllegalMove, Move, Position, Preset, Seat, Setting, hand::Hand,
    setting::Field,
};

/// A family of games that differ only in their settings.
pub(super) trait Family {
    /// The preset that gives it its name.
    fn namesake(&self) -> Preset;

    /// The settings it has, and what each may be.
    fn settings(&self) -> &'static [(Setting, Choices)];

    fn field(&mut self, setting: Setting) -> Option<&mut dyn Field>;

    fn opening(&self) -> Position;

    /// The names of the rules in force, in the order of telling. Each has a sentence in `locales/`.
    fn clauses(&self) -> Vec<&'static str>;

    /// Whether the stores are reserves, which can be sown from.
    fn has_reserve(&self) -> bool {
        false
    }

    /// Whether its players know the bowls by number, each from their own left.
    fn numbers_bowls(&self) -> bool {
        false
    }

    /// Whether a position may have a tuzdik.
    fn allows_tuzdik(&self) -> bool {
        false
    }

    /// How many moves each player may make.
    fn move_limit(&self) -> Option<usize> {
        None
    }

    /// What would be wrong with some of the mover's bowls, even though they hold seeds.
    fn constraint(&self, _position: &Position, _mover: Seat) -> Option<IllegalMove> {
        None
    }

    /// The seeds that count for a seat so far. Once the rows are swept, the higher score has won.
    fn score(&self, position: &Position, seat: Seat) -> u16 {
        position.store(seat)
    }

    /// A rough worth of what a seat has besides its store, in eighths of a seed.
    fn promise(&self, position: &Position, seat: Seat) -> i32 {
        position.in_row(seat).into()
    }

    /// Whether `mover` may play `mv` in a game that is not over.
    fn check(&self, position: &Position, mover: Seat, mv: Move) -> Result<(), IllegalMove> {
        check_bowl(position, mover, mv).map(drop)
    }

    /// Plays a checked move, and returns who moves next.
    fn sow(&self, hand: &mut Hand<impl FnMut(Event)>, mv: Move) -> Seat;

    /// Whether a seat whose turn has come must let it go by.
    fn passes(&self, _position: &Position, _seat: Seat) -> bool {
        false
    }

    /// The rule that ends the game at `position`, after so many `moves`.
    fn finish(&self, position: &Position, mover: Seat, moves: usize) -> Option<Finish>;

    /// Whether the game also ends when a position comes round again.
    fn ends_on_repetition(&self) -> bool {
        false
    }

    /// Who sweeps the seeds left in a row.
    fn sweeper(&self, row: Seat) -> Seat {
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
