//! When each shard was last serving its players.

use crate::{
    common::{Shard, Time},
    db::{Connection, Result, scalar, sql},
};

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
    scalar!(statement, shard.id, shard.total).fetch_one(db).await
}

/// Takes a bucket's turn to identify, unless any process has had one within `gap` milliseconds.
pub async fn claim_identify(db: &mut Connection, bucket: i64, now: i64, gap: i64) -> Result<bool> {
    let statement = "INSERT INTO identifies (bucket, at_millis) VALUES ($1, $2)
        ON CONFLICT (bucket) DO UPDATE SET at_millis = $2 WHERE ABS(identifies.at_millis - $2) >= $3";
    Ok(sql!(statement, bucket, now, gap).execute(db).await?.rows_affected() == 1)
}

/// Beats from before a jump back must not stand in for this shard's again.
pub async fn drop_later(db: &mut Connection, shard: Shard, now: Time) -> Result<()> {
    let statement = "UPDATE heartbeats SET beat_at = $2 WHERE total <> $1 AND beat_at > $2";
    sql!(statement, shard.total, now).execute(db).await.map(drop)
}
