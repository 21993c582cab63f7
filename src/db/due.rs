//! What is waiting on the clock, and the heartbeats that keep the clock fair. Everything here
//! is for one shard, because only the process that holds a shard may act for its servers.

use sqlx::{Row, any::AnyRow};

use super::{Connection, Result};
use crate::model::{ChannelId, GameId, HOUR, PlayerId, Time, Venue};

/// A shard's number, and how many there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub id: i64,
    pub total: i64,
}

/// More than this wait for the next round.
const BATCH: i64 = 200;

pub async fn challenges(
    db: &mut Connection,
    shard: Shard,
    now: Time,
) -> Result<Vec<(ChannelId, GameId)>> {
    let statement = "SELECT channel, id FROM challenges
        WHERE lapses_at <= $3 AND (server >> 22) % $2 = $1 ORDER BY lapses_at LIMIT $4";
    sql!(statement, shard.id, shard.total, now, BATCH)
        .fetch_all(db)
        .await?
        .iter()
        .map(address)
        .collect()
}

/// Games whose deadline or reminder has come.
pub async fn games(
    db: &mut Connection,
    shard: Shard,
    now: Time,
) -> Result<Vec<(ChannelId, GameId)>> {
    due_between(db, shard, Time(1), now).await
}

pub async fn computer_turns(db: &mut Connection, shard: Shard) -> Result<Vec<(ChannelId, GameId)>> {
    due_between(db, shard, Time(0), Time(0)).await
}

async fn due_between(
    db: &mut Connection,
    shard: Shard,
    from: Time,
    to: Time,
) -> Result<Vec<(ChannelId, GameId)>> {
    let statement = "SELECT channel, id FROM games
        WHERE due_at BETWEEN $3 AND $4 AND (server >> 22) % $2 = $1 ORDER BY due_at LIMIT $5";
    sql!(statement, shard.id, shard.total, from, to, BATCH)
        .fetch_all(db)
        .await?
        .iter()
        .map(address)
        .collect()
}

fn address(row: &AnyRow) -> Result<(ChannelId, GameId)> {
    Ok((row.try_get("channel")?, row.try_get("id")?))
}

/// Claims a player's one reminder an hour in a channel, or says when the next may be sent.
pub async fn claim_reminder(
    db: &mut Connection,
    player: PlayerId,
    venue: Venue,
    now: Time,
) -> Result<Option<Time>> {
    let statement = "INSERT INTO reminders (player, channel, server, sent_at) VALUES ($1, $2, $3, $4)
        ON CONFLICT (player, channel) DO UPDATE SET sent_at = $4 WHERE reminders.sent_at <= $4 - $5";
    if sql!(statement, player, venue.channel, venue.server, now, HOUR)
        .execute(&mut *db)
        .await?
        .rows_affected()
        == 1
    {
        return Ok(None);
    }
    let statement = "SELECT sent_at FROM reminders WHERE player = $1 AND channel = $2";
    Ok(Some(
        sql!(statement, player, venue.channel).fetch_one(db).await?.try_get::<Time, _>(0)? + HOUR,
    ))
}

pub async fn beat(db: &mut Connection, shard: Shard, now: Time) -> Result<()> {
    let statement = "INSERT INTO heartbeats (shard, total, beat_at) VALUES ($1, $2, $3)
        ON CONFLICT (total, shard) DO UPDATE SET beat_at = $3";
    sql!(statement, shard.id, shard.total, now).execute(db).await.map(drop)
}

/// Makes other transactions that do the same wait for this one.
pub async fn lock_heartbeat(db: &mut Connection, shard: Shard) -> Result<()> {
    let statement = "INSERT INTO heartbeats (shard, total, beat_at) VALUES ($1, $2, 0)
        ON CONFLICT (total, shard) DO UPDATE SET beat_at = heartbeats.beat_at";
    sql!(statement, shard.id, shard.total).execute(db).await.map(drop)
}

/// The shard's latest heartbeat. After the number of shards changes, the old ones stand in.
pub async fn last_beat(db: &mut Connection, shard: Shard) -> Result<Option<Time>> {
    let statement =
        "SELECT MAX(beat_at) FROM heartbeats WHERE beat_at > 0 AND (shard = $1 OR total <> $2)";
    sql!(statement, shard.id, shard.total).fetch_one(db).await?.try_get(0)
}

/// Moves every running clock on the shard later.
pub async fn postpone(db: &mut Connection, shard: Shard, seconds: i64) -> Result<()> {
    let games = "UPDATE games SET deadline = deadline + $3, remind_at = remind_at + $3, due_at = due_at + $3,
        version = version + 1 WHERE due_at > 0 AND (server >> 22) % $2 = $1";
    let challenges =
        "UPDATE challenges SET lapses_at = lapses_at + $3 WHERE (server >> 22) % $2 = $1";
    for statement in [games, challenges] {
        sql!(statement, shard.id, shard.total, seconds).execute(&mut *db).await?;
    }
    Ok(())
}
