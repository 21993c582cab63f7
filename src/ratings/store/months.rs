//! Each player's results in the month, counted from the log whenever theirs change.

use std::ops::RangeInclusive;

use crate::{
    common::{PlayerId, ServerId, Time},
    db::{Connection, Result, scalar, select, sql},
    ratings::ResultCounts,
};

/// Counts the results since a month's start, for a run of a server's players. It must be locked.
pub async fn count(
    db: &mut Connection,
    server: ServerId,
    players: RangeInclusive<PlayerId>,
    since: Time,
) -> Result<()> {
    let (first, last) = players.into_inner();
    let statement = "DELETE FROM month_standings
        WHERE player IN (SELECT id FROM players WHERE server = $1 AND id BETWEEN $2 AND $3)";
    sql!(statement, server, first, last).execute(&mut *db).await?;
    let statement = "INSERT INTO month_standings (player, server, since, wins, draws, losses)
        WITH counted AS (SELECT id FROM players WHERE server = $1 AND id BETWEEN $2 AND $3)
        SELECT player, $1, $4, COUNT(*) FILTER (WHERE winner = seat),
            COUNT(*) FILTER (WHERE winner IS NULL), COUNT(*) FILTER (WHERE winner <> seat)
        FROM (
            SELECT south AS player, 'south' AS seat, winner FROM results
            WHERE south IN (SELECT id FROM counted) AND played_at >= $4 AND void = 0
            UNION ALL SELECT north, 'north', winner FROM results
            WHERE north IN (SELECT id FROM counted) AND played_at >= $4 AND void = 0
        ) AS seats GROUP BY player";
    sql!(statement, server, first, last, since).execute(db).await.map(drop)
}

/// The first of the players who have yet to be counted in the server's present zone.
pub async fn uncounted_from(db: &mut Connection, server: ServerId) -> Result<Option<PlayerId>> {
    let statement = "SELECT uncounted_from FROM servers WHERE id = $1";
    Ok(scalar!(statement, server).fetch_optional(db).await?.flatten())
}

/// Takes so many of those off the list, and returns the first that is left.
pub async fn pass(db: &mut Connection, server: ServerId, players: i64) -> Result<Option<PlayerId>> {
    let statement = "UPDATE servers SET uncounted_from = (
            SELECT id FROM players WHERE server = $1 AND id >= uncounted_from ORDER BY id LIMIT 1 OFFSET $2
        ) WHERE id = $1 RETURNING uncounted_from";
    scalar!(statement, server, players).fetch_one(db).await
}

/// A player's latest month, by its start.
pub async fn latest(db: &mut Connection, player: PlayerId) -> Result<Option<(Time, ResultCounts)>> {
    let statement = "SELECT since, wins, draws, losses FROM month_standings WHERE player = $1";
    let row = select!(statement, player).fetch_optional(db).await?;
    Ok(row.map(|(since, wins, draws, losses)| (since, ResultCounts { wins, draws, losses })))
}
