//! What a button, menu or form means. Its `custom_id` is this, as JSON.
//!
//! Posted buttons live for ever, so a variant that has been released keeps its form.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    club::Period,
    model::{Deed, GameId, Refusal, Response},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Challenge(GameId, Response),
    /// On a board, at a revision.
    Board(GameId, i64, OnBoard),
    /// On a board's private menu, at a revision.
    Menu(GameId, i64, OnMenu),
    /// Post a board afresh.
    Bring(GameId),
    /// One of the menus that ask which board to bring.
    PickBoard(u8),
    Leaderboard(Period, u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OnBoard {
    Do(Deed),
    More,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OnMenu {
    Do(Deed),
    AskToResign,
    PlayOn,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Action {
    type Err = Refusal;

    fn from_str(custom_id: &str) -> Result<Action, Refusal> {
        serde_json::from_str(custom_id).map_err(|_| Refusal::Unreadable)
    }
}
