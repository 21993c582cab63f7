//! What is waiting on the clock. It is found by shard, because only the process that holds a
//! shard may act for its servers.

use crate::{
    common::{ChannelId, GameId, HOUR, PlayerId, SECOND, ServerId, Shard, Time},
    db::{Connection, Result, scalar, select, shard_of, sql},
};

/// More than this wait for the next round.
const BATCH: i64 = 200;

/// What `due_at` holds while the computer is to move, which has no deadline.
pub const COMPUTERS_TURN: Time = Time(0);

/// Games whose deadline or reminder has come. A turn that waits for a press to show it has a day more.
pub async fn due(db: &mut Connection, shard: Shard, now: Time) -> Result<Vec<GameId>> {
    due_between(db, shard, COMPUTERS_TURN + SECOND, now).await
}

pub async fn computer_turns(db: &mut Connection, shard: Shard) -> Result<Vec<GameId>> {
    due_between(db, shard, COMPUTERS_TURN, COMPUTERS_TURN).await
}

async fn due_between(
    db: &mut Connection,
    shard: Shard,
    from: Time,
    to: Time,
) -> Result<Vec<GameId>> {
    let statement = concat!(
        "SELECT id FROM games
        WHERE due_at BETWEEN $3 AND $4 
        AND (unshown = 0 OR owed_since IS NULL AND due_at < $4 - 86400) AND",
        shard_of!(server),
        "= $1 ORDER BY due_at LIMIT $5"
    );
    scalar!(statement, shard.id, shard.total, from, to, BATCH).fetch_all(db).await
}

/// Claims a player's one reminder an hour in a channel, or says when the next may be sent.
pub async fn claim_reminder(
    db: &mut Connection,
    player: PlayerId,
    server: ServerId,
    channel: ChannelId,
    now: Time,
) -> Result<Option<Time>> {
    let statement = "INSERT INTO reminders (player, channel, server, sent_at) VALUES ($1, $2, $3, $4)
        ON CONFLICT (player, channel) DO UPDATE SET sent_at = $4 WHERE ABS(reminders.sent_at - $4) >= $5";
    if sql!(statement, player, channel, server, now, HOUR).execute(&mut *db).await?.rows_affected()
        == 1
    {
        return Ok(None);
    }
    let statement = "SELECT sent_at FROM reminders WHERE player = $1 AND channel = $2";
    let sent_at: Time = scalar!(statement, player, channel).fetch_one(db).await?;
    Ok(Some(sent_at + HOUR))
}

/// When a player was last reminded in each channel.
pub async fn reminders(db: &mut Connection, player: PlayerId) -> Result<Vec<(ChannelId, Time)>> {
    select!("SELECT channel, sent_at FROM reminders WHERE player = $1", player).fetch_all(db).await
}
