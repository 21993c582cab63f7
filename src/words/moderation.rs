//! What moderators are asked and told.

use super::{board, count, escape, escaped_names, names, rules};
use crate::{
    engine::Rules,
    model::{SeasonNumber, Table, Unrated},
};

pub const WHICH_TO_ABORT: &str =
    "Which game shall I stop? These are the newest; `player` narrows the list.";
pub const NOTHING_TO_ABORT: &str = "There is no open game to stop.";
pub const WHICH_TO_VOID: &str =
    "Which result shall I void? These are the newest; `player` narrows the list.";
pub const CONFIRM_VOIDING_ALL: &str = "Void every rated result of this player, in every season? Everyone's ratings are recounted without them. It cannot be undone.";
pub const CONFIRM_ERASING: &str = "Erase this server's games, open ones too, with its ratings, seasons, saved rules and players? It cannot be undone.";
pub const ABORTED: &str = "The game is stopped, with no result.";
pub const ERASED: &str = "Everything that I stored for this server is erased.";
pub const CANCELLED: &str = "Nothing was changed.";

/// A game in a menu, as plain text.
pub fn title(table: &Table) -> String {
    let names = names(table);
    if table.ending.is_some() {
        format!("{} v {}: {}", names.south, names.north, board::result(table, &names))
    } else {
        format!("{} v {}", names.south, names.north)
    }
}

pub fn confirm_aborting(table: &Table) -> String {
    let names = escaped_names(table);
    format!(
        "Stop the game between **{}** and **{}**? It ends with no result, and cannot be resumed.",
        names.south, names.north
    )
}

pub fn confirm_voiding(table: &Table) -> String {
    format!(
        "Void **{}**? The season's ratings are recounted without it. It cannot be undone.",
        escape(&title(table))
    )
}

pub fn voided(results: usize) -> String {
    format!("{} voided, and the ratings recounted.", count(results, "result"))
}

pub fn confirm_season(current: SeasonNumber) -> String {
    format!(
        "End season {current}? Everyone starts again from 1500, and the old table stays on the leaderboard."
    )
}

pub fn season_begun(season: SeasonNumber) -> String {
    format!("Season {season} has begun.")
}

pub fn default_rules(default: Rules) -> String {
    let unrated =
        if Unrated::by_rules(default).is_some() { " Games under them are unrated." } else { "" };
    format!("This server's default rules are **{}**.{unrated}", rules::name(default))
}
