//! What the prover needs from the rules, and the plain way of providing it: the engine itself.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::atomic::AtomicI8,
};

use crate::engine::{Game, Move, Place, Position, Rules, Seat};

pub const SEED: i32 = 32;

/// A move, and where it leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch<Board> {
    pub board: Board,
    /// Counted along the mover's row, in the direction of sowing.
    pub bowl: u8,
    pub again: bool,
    /// What it adds to the mover's margin, with the sweep if it ends the game.
    pub gain: i32,
    /// Seeds left in the rows: none if the game is over.
    pub seeds: i32,
}

impl<Board> Branch<Board> {
    /// Turns a gain for whoever moves next into the gain for whoever made this step.
    pub fn worth(&self, next_gain: i32) -> i32 {
        if self.again { self.gain + next_gain } else { self.gain - next_gain }
    }
}

/// A form of the rules.
pub trait Provable: Sync {
    type Board: Copy + Send + Sync;

    fn board(&self, position: &Position, mover: Seat) -> Self::Board;

    /// Every legal move, from the bowl nearest the store backwards.
    fn steps(&self, board: Self::Board) -> impl Iterator<Item = Branch<Self::Board>>;

    /// A hash of the rules and the rows.
    fn key(&self, board: Self::Board) -> u64;

    /// A rough idea of a board's gain, counting [`SEED`] to the seed.
    fn outlook(&self, _: Self::Board) -> i32 {
        0
    }

    /// A better idea of a step's worth, where the board has enough seeds to repay the looking.
    /// It need only be exact if it is above `rival`.
    fn scout(&self, _: &Branch<Self::Board>, _seeds: i32, _rival: Option<i32>) -> Option<i32> {
        None
    }

    /// The least that a mover gains from a board with so many seeds.
    fn floor(&self, seeds: i32) -> i32 {
        -seeds
    }

    /// Where to read a board's exact gain, if it is among the endings.
    fn ending(&self, _: &Branch<Self::Board>) -> Option<&AtomicI8> {
        None
    }
}

/// Any rules that can be solved, on any board.
pub struct Plain {
    pub rules: Rules,
    pub salt: u64,
}

impl Provable for Plain {
    type Board = (Position, Seat);

    fn board(&self, position: &Position, mover: Seat) -> Self::Board {
        (*position, mover)
    }

    fn steps(&self, (position, mover): Self::Board) -> impl Iterator<Item = Branch<Self::Board>> {
        let mut game = Game::from_position(self.rules, position).ok();
        (0..position.bowls()).rev().filter_map(move |bowl| {
            let (game, Place::Bowl(_, column)) = (game.as_mut()?, position.bowl(mover, bowl))
            else {
                return None;
            };
            game.play(Move::Bowl(column)).ok()?;
            let after = *game.position();
            game.undo();
            let next = after.mover().unwrap_or(mover);
            let (gain, seeds) =
                (after.margin(mover) - position.margin(mover), after.in_rows().into());
            Some(Branch {
                board: (after, next),
                bowl: bowl as u8,
                again: next == mover,
                gain,
                seeds,
            })
        })
    }

    fn key(&self, (position, mover): Self::Board) -> u64 {
        let rows = Seat::BOTH.map(|seat| (position.row(seat), position.tuzdik(seat)));
        BuildHasherDefault::<DefaultHasher>::default().hash_one((self.salt, mover, rows))
    }
}
