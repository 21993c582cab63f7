//! Reviews and study boards.

use serde::{Deserialize, Serialize};

use crate::{
    common::{Chosen, GameId, PuzzleId, StudyId},
    engine::Move,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum StudyButton {
    Review(GameId),
    /// Open a study board on a finished game.
    StudyGame(GameId),
    /// The same on a puzzle that is over.
    StudyPuzzle(PuzzleId),
    Study(StudyId, Cursor, InStudy),
    /// The button that opens the form, and then the form. The rules are for a record that names none.
    PasteRecord(#[serde(serialize_with = "Chosen::as_code")] Chosen),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InStudy {
    Start,
    Back,
    Forward,
    End,
    NextMistake,
    Better(Move),
    Try(Move),
    Reserve,
    /// From the line that is being tried, to the game.
    Return,
    /// The two pages of a long board's buttons.
    More,
    Bowls,
    /// Asks which of the next three, which carry the position's fingerprint.
    PlayOn,
    Computer(u16),
    Friend(u16),
    Anyone(u16),
}

/// How many moves along one of the two lines a board is. Its buttons carry this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cursor {
    Game(usize),
    Trial(usize),
}
