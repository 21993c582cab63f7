//! When each shard was last serving its players, and giving back the time since.

use sqlx::Row;

use super::{Connection, Result, due::Shard};
use crate::model::{Span, Time};

pub async fn beat(db: &mut Connection, shard: Shard, now: Time) -> Result<()> {
    let statement = "INSERT INTO heartbeats (shard, total, beat_at) VALUES ($1, $2, $3)
        ON CONFLICT (total, shard) DO UPDATE SET beat_at = $3";
    sql!(statement, shard.id, shard.total, now).execute(db).await.map(drop)
}

/// Makes other transactions that do the same wait for this one.
pub async fn lock(db: &mut Connection, shard: Shard) -> Result<()> {
    let statement = "INSERT INTO heartbeats (shard, total, beat_at) VALUES ($1, $2, 0)
        ON CONFLICT (total, shard) DO UPDATE SET beat_at = heartbeats.beat_at";
    sql!(statement, shard.id, shard.total).execute(db).await.map(drop)
}

/// The shard's latest heartbeat. After the number of shards changes, the old ones stand in.
pub async fn latest(db: &mut Connection, shard: Shard) -> Result<Option<Time>> {
    let statement =
        "SELECT MAX(beat_at) FROM heartbeats WHERE beat_at > 0 AND (shard = $1 OR total <> $2)";
    sql!(statement, shard.id, shard.total).fetch_one(db).await?.try_get(0)
}

/// Moves every running clock on the shard later.
pub async fn postpone(db: &mut Connection, shard: Shard, lost: Span) -> Result<()> {
    let games = "UPDATE games SET deadline = deadline + $3, remind_at = remind_at + $3, due_at = due_at + $3,
        version = version + 1 WHERE due_at > 0 AND (server >> 22) % $2 = $1";
    let challenges =
        "UPDATE challenges SET lapses_at = lapses_at + $3 WHERE (server >> 22) % $2 = $1";
    for statement in [games, challenges] {
        sql!(statement, shard.id, shard.total, lost).execute(&mut *db).await?;
    }
    Ok(())
}
