//! What is waiting on the clock. It is found by shard, because only the process that holds a
//! shard may act for its servers.

use crate::{
    common::{GameId, Shard, Time},
    db::{Connection, Result, scalar, shard_of},
    game::LONGEST_WAIT,
};

/// More than this wait for the next round.
const BATCH: i64 = 200;

/// Games whose deadline or reminder has come. A turn that is still to be shown waits longer.
pub async fn due(db: &mut Connection, shard: Shard, now: Time) -> Result<Vec<GameId>> {
    let statement = concat!(
        "SELECT id FROM games WHERE due_at <= $3 AND (unshown = 0 OR deadline <= $5) AND",
        shard_of!(server),
        "= $1 ORDER BY due_at LIMIT $4"
    );
    scalar!(statement, shard.id, shard.total, now, BATCH, now - LONGEST_WAIT).fetch_all(db).await
}

pub async fn computer_turns(db: &mut Connection, shard: Shard) -> Result<Vec<GameId>> {
    let statement = concat!(
        "SELECT id FROM games WHERE awaits_computer = 1 AND",
        shard_of!(server),
        "= $1 LIMIT $3"
    );
    scalar!(statement, shard.id, shard.total, BATCH).fetch_all(db).await
}
