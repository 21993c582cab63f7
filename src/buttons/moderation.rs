//! What moderators do.

use serde::{Deserialize, Serialize};

use crate::common::{GameId, PlayerId, SeasonNumber};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InAdmin {
    AskToAbort,
    Abort(GameId),
    AskToVoid,
    AskToVoidAll(PlayerId),
    Void(Voiding),
    AskToUnrank,
    Unrank(PlayerId),
    EndSeason(SeasonNumber),
    Erase,
    Cancel,
}

/// Which results to void.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Voiding {
    Game(GameId),
    AllOf(PlayerId),
}
