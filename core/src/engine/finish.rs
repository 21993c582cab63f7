//! The ways in which a game ends, and the tests that several families share.

use super::{Move, Position, Seat, family::Family};

/// The rule that ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// This seat's row is empty.
    EmptyRow(Seat),
    /// This seat's store holds more than half of the seeds.
    Majority(Seat),
    /// This seat has no move that feeds the other's empty row.
    CannotFeed(Seat),
    /// A position came round a second time.
    Repetition,
    /// Azigo: this seat has no seed in row or reserve.
    NoSeeds(Seat),
    /// The game has all the moves that it may have: Azigo's own limit, or [`MAX_MOVES`](super::MAX_MOVES).
    MoveLimit,
    /// Congkak: both rows are empty.
    EmptyBoard,
    /// Togyzkumalak: this seat is to move, and has no seed in its row.
    Atsyrau(Seat),
}

pub(super) fn empty_row(position: &Position) -> Option<Finish> {
    Seat::BOTH.into_iter().find(|&seat| position.in_row(seat) == 0).map(Finish::EmptyRow)
}

pub(super) fn majority(position: &Position) -> Option<Finish> {
    let half = position.total() / 2;
    Seat::BOTH.into_iter().find(|&seat| position.store(seat) > half).map(Finish::Majority)
}

/// The mover has no legal move.
pub(super) fn stuck(family: &impl Family, position: &Position, mover: Seat) -> Option<Finish> {
    let can_move =
        position.columns().any(|column| family.check(position, mover, Move::Bowl(column)).is_ok());
    let starved = position.in_row(mover) == 0;
    (!can_move).then_some(if starved { Finish::EmptyRow(mover) } else { Finish::CannotFeed(mover) })
}
