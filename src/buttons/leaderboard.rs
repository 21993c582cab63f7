//! Leaderboards and profiles.

use serde::{Deserialize, Serialize};

use super::Readers;
use crate::{
    common::{PlayerId, SeasonNumber},
    engine::Preset,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum LeaderboardButton {
    /// On the public leaderboard: open a private copy at a page.
    Leaderboard(Period, u16),
    /// The same, at the presser's own line.
    MyPlace,
    /// On a private copy.
    OwnLeaderboard(Period, u16),
    /// The same for one game's ratings.
    GameLeaderboard(Preset, Period, u16),
    /// A season's table, as a file.
    LeaderboardFile(Option<Preset>, SeasonNumber),
    /// The menu of games under a leaderboard or a profile.
    LeaderboardGame(Readers, Period),
    ProfileGame(Readers, PlayerId),
    /// A button of a leaderboard or a profile, for the pool's. It opens a new message unless it is on one of those.
    PoolRecords(Readers, Box<LeaderboardButton>),
}

/// The stretch of play that a leaderboard covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Period {
    /// The current season, whichever that is by now.
    Current,
    Month,
    Season(SeasonNumber),
}
