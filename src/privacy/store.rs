//! Erasing a server a little at a time.

use sqlx::AssertSqlSafe;

use crate::{
    common::{Editable, ServerId, Topic},
    db::{Connection, Result, select, sql},
};

/// Every table that holds a server's rows, with its key. What refers to a player goes first.
const ERASED: &[(&str, &str)] = &[
    ("puzzle_posts", "server"),
    ("live_leaderboards", "id"),
    ("tournaments", "id"),
    ("fixtures", "game"),
    ("entrants", "tournament, player"),
    ("challenges", "id"),
    ("games", "id"),
    ("boards", "game, number"),
    ("debts", "id"),
    ("results", "game"),
    ("standings", "server, season, player"),
    ("game_standings", "server, season, preset, player"),
    ("unranked", "player, season"),
    ("house_rules", "id"),
    ("reminders", "player, channel"),
    ("studies", "id"),
    ("attempts", "player, puzzle"),
    ("tallies", "pair"),
    ("players", "id"),
];

/// The messages of a server's open games, challenges, tournaments and leaderboards.
pub async fn open_messages(
    db: &mut Connection,
    server: ServerId,
) -> Result<Vec<(Topic, Editable)>> {
    let statement = "SELECT id, channel, message FROM (
            SELECT id, boards.channel, message FROM games JOIN boards ON game = id WHERE games.server = $1 AND ended_at IS NULL
            UNION ALL SELECT id, channel, message FROM challenges WHERE server = $1
            UNION ALL SELECT id, channel, message FROM live_leaderboards WHERE server = $1
        UNION ALL SELECT id, channel, message FROM tournaments WHERE server = $1 AND ending IS NULL
        ) AS open WHERE message IS NOT NULL";
    let all = select!(statement, server).fetch_all(db).await?.into_iter();
    Ok(all.map(|(topic, channel, message)| (topic, Editable { message, channel })).collect())
}

/// Deletes up to `most` of a server's rows. Returns whether that was the last of them.
pub async fn erase_some(db: &mut Connection, server: ServerId, mut most: i64) -> Result<bool> {
    for (table, key) in ERASED {
        let statement = format!(
            "DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {table} WHERE server = $1 LIMIT $2)"
        );
        most -=
            sql!(AssertSqlSafe(statement), server, most).execute(&mut *db).await?.rows_affected()
                as i64;
        if most == 0 {
            return Ok(false);
        }
    }
    sql!("DELETE FROM servers WHERE id = $1", server).execute(db).await?;
    Ok(true)
}
