//! Finished games.

use serde::{Deserialize, Serialize};

use crate::common::{GameId, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum HistoryButton {
    History(PlayerId, u16),
    /// The menu of a page of history.
    OpenGame,
    Download(GameId),
    LatestGame,
}
