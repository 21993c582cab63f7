//! Looking back over games.

use crate::{
    common::{GameId, PlayerId},
    db::{Connection, Result, scalar, sql},
    game::{self, Summary, Table},
};

/// A player's finished games, newest first.
pub async fn finished(
    db: &mut Connection,
    player: PlayerId,
    skip: i64,
    take: i64,
) -> Result<Vec<Table<Summary>>> {
    finished_by_either(db, [player; 2], skip, take).await
}

/// The same for two rows of one person.
pub async fn finished_by_either(
    db: &mut Connection,
    [one, other]: [PlayerId; 2],
    skip: i64,
    take: i64,
) -> Result<Vec<Table<Summary>>> {
    let statement = "SELECT * FROM games WHERE south IN ($1, $4) AND ended_at IS NOT NULL
        UNION ALL SELECT * FROM games WHERE north IN ($1, $4) AND ended_at IS NOT NULL
        ORDER BY ended_at DESC, number DESC LIMIT $3 OFFSET $2";
    game::store::fetch(db, sql!(statement, one, skip, take, other)).await
}

/// All of a player's games: the open ones, and then the latest to end.
pub async fn all_ids(db: &mut Connection, player: PlayerId) -> Result<Vec<GameId>> {
    let statement = "SELECT id FROM games WHERE south = $1 OR north = $1
        ORDER BY ended_at IS NOT NULL, ended_at DESC, number DESC";
    scalar!(statement, player).fetch_all(db).await
}

pub async fn count_finished(db: &mut Connection, [one, other]: [PlayerId; 2]) -> Result<i64> {
    let statement = "SELECT (SELECT COUNT(ended_at) FROM games WHERE south IN ($1, $2))
        + (SELECT COUNT(ended_at) FROM games WHERE north IN ($1, $2))";
    scalar!(statement, one, other).fetch_one(db).await
}

pub async fn has_finished(db: &mut Connection, player: PlayerId) -> Result<bool> {
    let statement = "SELECT id FROM games WHERE south = $1 AND ended_at IS NOT NULL
        UNION ALL SELECT id FROM games WHERE north = $1 AND ended_at IS NOT NULL LIMIT 1";
    Ok(sql!(statement, player).fetch_optional(db).await?.is_some())
}
