//! What the next round would find to do.

use super::Club;
use crate::{
    common::{Result, SECOND, Shard, Shards, Span},
    db, game,
};

/// A shard whose heartbeat is as old as this is due another.
const STALE: Span = SECOND.times(5);

impl Club {
    pub async fn has_anything_due(&self, shards: &Shards) -> Result<bool> {
        let (mut db, now) = (self.db.read().await?, self.now());
        for id in shards.ids.clone() {
            let shard = Shard { id: id.into(), total: shards.total.into() };
            let beat = db::heartbeats::latest(&mut db, shard).await?;
            if beat.is_none_or(|at| (now - at).abs() >= STALE)
                || db::heartbeats::any_due(&mut db, shard, now).await?
                || !game::store::computer_turns(&mut db, shard).await?.is_empty()
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
