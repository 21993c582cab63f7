//! What is owed: the redraws, which are columns of their games, and the entries of the outbox.

use sqlx::FromRow;

use crate::{
    common::{EntryId, Shards, Time, Topic},
    db::{Connection, Result, select, shard_of},
};

/// A game's board, or one of its other entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, FromRow)]
pub struct Pending {
    pub topic: Topic,
    pub entry: Option<EntryId>,
    pub queue: Queue,
}

/// What waits together behind a rate limit: the boards of a channel, or one entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, sqlx::Type)]
#[sqlx(transparent)]
pub struct Queue(i64);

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
    // SQLite compiles a statement again at every run if its limit is a bare parameter.
    let statement = format!("SELECT topic, entry, queue FROM (
            SELECT id AS topic, CAST(NULL AS BIGINT) AS entry, COALESCE(channel, id) AS queue, server, owed_since, redraw_at AS retry_at,
                CASE WHEN is_quick = 1 AND ended_at IS NULL THEN 1 - unshown WHEN unshown = 1 THEN 2 ELSE 4 END AS rank
            FROM games WHERE owed_since IS NOT NULL
            UNION ALL SELECT topic, id, id, server, owed_since, retry_at, urgency FROM outbox
        ) AS owed WHERE {OURS} AND retry_at NOT BETWEEN $4 + 1 AND $4 + 60
        AND queue NOT IN (-1{closed}) ORDER BY rank, owed_since LIMIT $5 + 0");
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
            UNION ALL SELECT server, owed_since FROM outbox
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
