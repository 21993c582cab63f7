//! What is waiting on the clock. It is found by shard, because only the process that holds a
//! shard may act for its servers.

use crate::{
    common::{GameId, SECOND, Shard, Time},
    db::{Connection, Result, scalar, shard_of},
    game::LONGEST_WAIT,
};

/// More than this wait for the next round.
const BATCH: i64 = 200;

/// What `due_at` holds while the computer is to move, which has no deadline.
pub const COMPUTERS_TURN: Time = Time(0);

/// Games whose deadline or reminder has come. A turn that is still to be shown waits longer.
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
        WHERE due_at BETWEEN $3 AND $4 AND (unshown = 0 OR deadline <= $6) AND",
        shard_of!(server),
        "= $1 ORDER BY due_at LIMIT $5"
    );
    scalar!(statement, shard.id, shard.total, from, to, BATCH, to - LONGEST_WAIT)
        .fetch_all(db)
        .await
}
