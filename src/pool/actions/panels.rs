//! Keeping true the messages that show a search as running.

use crate::{
    club::Club,
    common::{Editable, MessageId, PlayerId, Result, ServerId, Shard},
    db::write_alone,
    outbox,
    pool::{PoolMessage, store},
};

pub async fn shown_running(club: &Club, player: PlayerId, at: Editable) -> Result<()> {
    let mut tx = club.db.begin().await?;
    store::add_panel(&mut tx, player, at).await?;
    Ok(tx.commit().await?)
}

/// Notes that an answer says how a search has ended, so that nothing is written over it.
pub async fn shown_ended(club: &Club, message: MessageId) -> Result<()> {
    write_alone!(club, store::drop_panel(message)).await.map(drop)
}

/// Owes an edit to each whose search has ended.
pub async fn close_panels(club: &Club, shard: Shard) -> Result<()> {
    if !shard.holds(ServerId::POOL) {
        return Ok(());
    }
    let stale = store::stale_panels(&mut *club.db.read().await?).await?;
    for (player, at) in stale {
        let mut tx = club.db.begin().await?;
        if store::drop_panel(&mut tx, at.message).await? {
            outbox::add(
                club,
                &mut tx,
                ServerId::POOL,
                player,
                PoolMessage::SearchOver { player, at },
            )
            .await?;
        }
        tx.commit().await?;
    }
    Ok(())
}
