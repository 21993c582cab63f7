//! Games, open and finished. A game is stored as its rules and its moves.

use std::sync::LazyLock;

use sqlx::{Any, any::AnyArguments, query::Query};

use super::rows::{ClockRow, NO_CHANNEL, PlayRow, SetUpRow, TermsRow, table};
use crate::{
    challenge::Pair,
    common::{GameId, PlayerId, ServerId, Time},
    db::{self, Columns, Connection, Result, Text, readable, scalar, select, sql},
    game::{Ending, Table},
};

static UPDATE: LazyLock<String> = LazyLock::new(|| {
    let columns = <(PlayRow, ClockRow)>::names().into_iter().zip(3..);
    let changes = Vec::from_iter(columns.map(|(column, number)| format!("{column} = ${number}")));
    format!("UPDATE games SET {} WHERE id = $1 AND version = $2 - 1", changes.join(", "))
});

/// Stores a new game. The server must be locked, since the game takes its next number.
pub async fn insert(db: &mut Connection, table: &Table) -> Result<()> {
    let next =
        scalar!("SELECT COALESCE(MAX(number), 0) + 1 FROM games WHERE server = $1", table.server);
    let set_up =
        (SetUpRow::of(table, next.fetch_one(&mut *db).await?), TermsRow::from(table.terms));
    db::insert(db, "games", (set_up, (PlayRow::of(table), ClockRow::of(table.clock)))).await
}

/// Writes the next version of a game. Returns `false` if someone else wrote one first.
pub async fn update(db: &mut Connection, table: &Table) -> Result<bool> {
    let query = sql!(UPDATE.as_str(), table.id, table.version);
    let written = (PlayRow::of(table), ClockRow::of(table.clock)).bind(query).execute(db).await?;
    Ok(written.rows_affected() == 1)
}

/// Apart from [`update`], so that an ordinary move leaves the indexes on `ended_at` alone.
pub async fn set_ending(
    db: &mut Connection,
    id: GameId,
    Ending { reason, winner, at }: Ending,
) -> Result<()> {
    let statement = "UPDATE games SET ending = $2, winner = $3, ended_at = $4 WHERE id = $1";
    sql!(statement, id, reason, winner.map(Text), at).execute(db).await.map(drop)
}

/// Makes every process read a player's open games afresh, and owes their boards from `redraw`.
pub async fn outdate_open(
    db: &mut Connection,
    player: PlayerId,
    redraw: Option<Time>,
) -> Result<()> {
    let statement = "UPDATE games SET version = version + 1, owed_since = COALESCE(owed_since, $2), redraw_at = COALESCE($2, redraw_at)
        WHERE id IN (SELECT id FROM games WHERE south = $1 AND ended_at IS NULL
        UNION ALL SELECT id FROM games WHERE north = $1 AND ended_at IS NULL)";
    sql!(statement, player, redraw).execute(db).await.map(drop)
}

/// The id of a private chat says who was in it.
pub async fn forget_private_channels(db: &mut Connection, player: PlayerId) -> Result<()> {
    let statement = "UPDATE games SET channel = $3, message = NULL, version = version + 1
        WHERE (south = $1 OR north = $1) AND server = $2";
    sql!(statement, player, ServerId::NONE, NO_CHANNEL).execute(&mut *db).await?;
    let statement = "UPDATE games SET version = version + 1,
            south_board = CASE WHEN south <> $1 THEN south_board END, north_board = CASE WHEN north <> $1 THEN north_board END
        WHERE south = $1 AND south_board IS NOT NULL OR north = $1 AND north_board IS NOT NULL";
    sql!(statement, player).execute(db).await.map(drop)
}

pub async fn load(db: &mut Connection, id: GameId) -> Result<Option<Table>> {
    match sql!("SELECT * FROM games WHERE id = $1", id).fetch_optional(&mut *db).await? {
        Some(row) => table(db, &row).await.map(Some),
        None => Ok(None),
    }
}

pub async fn exists(db: &mut Connection, id: GameId) -> Result<bool> {
    Ok(sql!("SELECT id FROM games WHERE id = $1", id).fetch_optional(db).await?.is_some())
}

/// Stops a game that cannot be read, with no result, and owes nothing more for it.
pub async fn write_off(db: &mut Connection, id: GameId, now: Time) -> Result<()> {
    let statement =
        "UPDATE games SET ending = COALESCE(ending, 'aborted'), ended_at = COALESCE(ended_at, $2),
        deadline = NULL, due_at = NULL, owed_since = NULL, version = version + 1 WHERE id = $1";
    sql!(statement, id, now).execute(db).await.map(drop)
}

/// A player's unfinished games, the most urgent first.
pub async fn open_for(db: &mut Connection, player: PlayerId) -> Result<Vec<Table>> {
    let statement = "SELECT * FROM games WHERE south = $1 AND ended_at IS NULL
        UNION ALL SELECT * FROM games WHERE north = $1 AND ended_at IS NULL ORDER BY deadline, number";
    fetch(db, sql!(statement, player)).await
}

/// All of a player's unfinished games, whether or not they can be read.
pub async fn open_ids(db: &mut Connection, player: PlayerId) -> Result<Vec<GameId>> {
    let statement = "SELECT id FROM games WHERE south = $1 AND ended_at IS NULL
        UNION ALL SELECT id FROM games WHERE north = $1 AND ended_at IS NULL";
    scalar!(statement, player).fetch_all(db).await
}

pub async fn pair(db: &mut Connection, one: PlayerId, other: PlayerId, now: Time) -> Result<Pair> {
    let statement = "WITH theirs AS (
            SELECT number, south, north, unrated, started_at, COALESCE(ending, '') IN ('no-show', 'left') AS no_show
            FROM games WHERE south = $1 AND north = $2 OR south = $2 AND north = $1
        ) SELECT (SELECT COUNT(*) FROM theirs WHERE started_at >= $3 AND unrated IS NULL),
            (SELECT CASE WHEN no_show THEN south END FROM theirs ORDER BY number DESC LIMIT 1),
            (SELECT CASE WHEN no_show THEN south ELSE north END FROM theirs WHERE unrated IS NULL ORDER BY number DESC LIMIT 1),
            (SELECT COUNT(*) FILTER (WHERE south = $1) - COUNT(*) FILTER (WHERE south = $2)
                FROM theirs WHERE unrated IS NULL AND NOT no_show)";
    let (games_today, left_waiting, due_next, lead): (_, _, _, i64) =
        select!(statement, one, other, now.start_of_day()).fetch_one(db).await?;
    // Whoever has moved first less often is due, so missing one of two open games dodges nothing.
    let due_first = match lead {
        0 => due_next,
        ..0 => Some(one),
        1.. => Some(other),
    };
    Ok(Pair { games_today, left_waiting, due_first })
}

/// The tables whose rows of `games` a query selects, without any that are damaged.
pub async fn fetch(db: &mut Connection, query: Query<'_, Any, AnyArguments>) -> Result<Vec<Table>> {
    let rows = query.fetch_all(&mut *db).await?;
    let mut tables = Vec::with_capacity(rows.len());
    for row in &rows {
        tables.extend(readable(table(db, row).await)?);
    }
    Ok(tables)
}
