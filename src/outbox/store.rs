//! What the bot owes: redraws, which are columns of their games, and the rows of `debts`.

use sqlx::FromRow;

use super::{OutboxEntry, Outgoing};
use crate::{
    common::{EntryId, ServerId, Shards, Time, Topic},
    db::{Connection, Result, all_readable, select, shard_of, sql, stored_as_json},
};

/// A game's board, or one of its other entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, FromRow)]
pub struct Pending {
    #[sqlx(rename = "game")]
    pub topic: Topic,
    pub entry: Option<EntryId>,
    pub queue: Queue,
}

/// What waits together behind a rate limit: the boards of a channel, or one entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, sqlx::Type)]
#[sqlx(transparent)]
pub struct Queue(i64);

stored_as_json!(Outgoing);

pub async fn insert(db: &mut Connection, entry: &OutboxEntry) -> Result<()> {
    let statement = "INSERT INTO debts (id, server, game, errand, owed_since, retry_at, urgency)
        VALUES ($1, $2, $3, $4, $5, $5, $6)";
    sql!(
        statement,
        entry.id,
        entry.server,
        entry.topic,
        &entry.outgoing,
        entry.owed_since,
        entry.outgoing.urgency()
    )
    .execute(db)
    .await
    .map(drop)
}

/// Drops the entries that a new one says the same as.
pub async fn supersede(db: &mut Connection, topic: Topic, outgoing: &Outgoing) -> Result<()> {
    sql!("DELETE FROM debts WHERE game = $1 AND errand = $2", topic, outgoing)
        .execute(db)
        .await
        .map(drop)
}

pub async fn load(db: &mut Connection, id: EntryId) -> Result<Option<OutboxEntry>> {
    Ok(all_readable(db, sql!("SELECT * FROM debts WHERE id = $1", id)).await?.pop())
}

pub async fn in_server(db: &mut Connection, server: ServerId) -> Result<Vec<OutboxEntry>> {
    all_readable(db, sql!("SELECT * FROM debts WHERE server = $1", server)).await
}

pub async fn set_doubt(db: &mut Connection, id: EntryId, since: Option<Time>) -> Result<()> {
    sql!("UPDATE debts SET doubtful_since = $2 WHERE id = $1", id, since)
        .execute(db)
        .await
        .map(drop)
}

pub async fn delete(db: &mut Connection, id: EntryId) -> Result<()> {
    sql!("DELETE FROM debts WHERE id = $1", id).execute(db).await.map(drop)
}

/// Makes the next try wait for half as long as it has been owed, from 2 to 30 seconds.
pub async fn put_off(db: &mut Connection, pending: Pending, now: Time) -> Result<()> {
    let (table, column, id) = match pending.entry {
        Some(entry) => ("debts", "retry_at", entry.0),
        None => ("games", "redraw_at", pending.topic.0),
    };
    let statement = format!(
        "UPDATE {table} SET {column} = $2 + CASE WHEN $2 - owed_since > 56 THEN 30 ELSE 2 + ($2 - owed_since) / 2 END
        WHERE id = $1"
    );
    sql!(sqlx::AssertSqlSafe(statement), id, now).execute(db).await.map(drop)
}

/// What may be tried now. Quick games rank 0 and 1, slow turns that are still to be shown 2, and other
/// boards 4. A try that is put off for over a minute is from before a jump of the clock.
pub async fn due(
    db: &mut Connection,
    shards: &Shards,
    now: Time,
    closed: &[Queue],
    most: usize,
) -> Result<Vec<Pending>> {
    let closed: String = closed.iter().map(|queue| format!(", {}", queue.0)).collect();
    let statement = format!("SELECT game, entry, queue FROM (
            SELECT id AS game, CAST(NULL AS BIGINT) AS entry, CASE WHEN channel = 0 THEN id ELSE channel END AS queue, server, owed_since, redraw_at AS retry_at,
                CASE WHEN (pace IN ('blitz', 'live') OR pace LIKE '%+%') AND ended_at IS NULL THEN 1 - unshown WHEN unshown = 1 THEN 2 ELSE 4 END AS rank
            FROM games WHERE owed_since IS NOT NULL
            UNION ALL SELECT game, id, id, server, owed_since, retry_at, urgency FROM debts
        ) AS owed WHERE {OURS} AND retry_at NOT BETWEEN $4 + 1 AND $4 + 60
        AND queue NOT IN (-1{closed}) ORDER BY rank, owed_since LIMIT $5");
    let [first, total, last] = bounds(shards);
    select!(sqlx::AssertSqlSafe(statement), first, total, last, now, most as i64)
        .fetch_all(db)
        .await
}

/// How many entries there are, and since when the oldest has been owed.
pub async fn backlog(db: &mut Connection, shards: &Shards) -> Result<(i64, Option<Time>)> {
    let statement = format!(
        "SELECT COUNT(*), MIN(owed_since) FROM (
            SELECT server, owed_since FROM games WHERE owed_since IS NOT NULL
            UNION ALL SELECT server, owed_since FROM debts
        ) AS owed WHERE {OURS}"
    );
    let [first, total, last] = bounds(shards);
    select!(sqlx::AssertSqlSafe(statement), first, total, last).fetch_one(db).await
}

/// Whether a row is for one of the shards whose [`bounds`] are bound first.
const OURS: &str = concat!(shard_of!(server), "BETWEEN $1 AND $3");

fn bounds(shards: &Shards) -> [i64; 3] {
    [*shards.ids.start(), shards.total, *shards.ids.end()].map(i64::from)
}
