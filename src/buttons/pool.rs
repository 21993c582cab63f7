//! The pool.

use serde::{Deserialize, Serialize};

use crate::{
    common::{GameId, Pace},
    engine::Preset,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InPool {
    /// From any other screen.
    Find(Wanted),
    /// With whether to go by a made-up name.
    Agree(Wanted, bool),
    AskToUnmask,
    SetAnonymous(bool),
    /// The menu of what others are waiting for.
    Switch,
    Ready,
    Stop(Wanted),
    Rematch(GameId),
    AskToAvoid(GameId),
    Avoid(GameId),
    Report(GameId),
    Cancel,
}

/// What someone wants to play.
pub type Wanted = (Preset, Pace);
