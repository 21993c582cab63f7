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
    /// Azigo: both players have made all their moves.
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

pub(super) fn repetition(position: &Position, before: &[Position]) -> Option<Finish> {
    // Stores only fill, so nothing from before the latest capture can come round again.
    let same_stores = |earlier: &&Position| {
        Seat::BOTH.iter().all(|&seat| earlier.store(seat) == position.store(seat))
    };
    let mut since_capture = before.iter().rev().take_while(same_stores);
    since_capture.any(|earlier| earlier == position).then_some(Finish::Repetition)
}
