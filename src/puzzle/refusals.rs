//! The reasons for saying no about puzzles.

use crate::common::refusals;

refusals! {
    pub enum PuzzleRefusal {
        NoPuzzles(choices: String),
        NoMorePuzzles,
        PuzzleShared,
        /// The position is from a puzzle that its asker has not finished.
        StillPuzzling,
    }
}
