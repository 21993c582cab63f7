//! Puzzles.

use serde::{Deserialize, Serialize};

use crate::{common::PuzzleId, engine::Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PuzzleButton {
    Puzzle(PuzzleId, InPuzzle),
    /// Whichever that is when it is pressed.
    TodaysPuzzle,
    PuzzlePost(InPuzzlePost),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InPuzzle {
    /// On a private board of its own.
    Open,
    /// After so many moves of the solution.
    Play(usize, Move),
    /// Asks how many seeds to sow from the reserve, after so many moves.
    Reserve(usize),
    TryAgain,
    /// Asks first, while that would count as a miss.
    GiveUp,
    ReallyGiveUp,
    Study,
    Share,
    Another,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InPuzzlePost {
    Here,
    Hour,
    Off,
}
