//! Games against the computer.

use serde::{Deserialize, Serialize};

use crate::{
    common::{Chosen, GameId, Pace, Revision},
    search::Level,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ComputerButton {
    Solo(#[serde(serialize_with = "Chosen::as_code")] Chosen, Pace, Level),
    /// The computer, at the lowest level that the presser has yet to beat.
    Ladder(#[serde(serialize_with = "Chosen::as_code")] Chosen, Pace),
    /// On a finished game against it: the next level after a win, and otherwise the same again.
    Climb(GameId),
    /// At a revision.
    Hint(GameId, Revision),
}
