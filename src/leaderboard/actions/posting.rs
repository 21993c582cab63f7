//! Posting a leaderboard that keeps itself up to date.

use crate::{
    boards::BoardMessage,
    club::Club,
    common::{Caller, Post, Result, Shard, Time, Topic, new_id},
    leaderboard::LeaderboardMessage,
    outbox,
    ratings::store::live,
    servers,
};

pub async fn post_live(club: &Club, caller: &Caller) -> Result<()> {
    let (server, id) = (caller.moderated()?, Topic(new_id()));
    caller.check_postable()?;
    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, server).await?;
    if let Some(message) = live::insert(&mut tx, id, caller.venue, club.now()).await? {
        outbox::add(
            club,
            &mut tx,
            server,
            id,
            BoardMessage::Delete(Post { venue: caller.venue, message }.editable()),
        )
        .await?;
    }
    outbox::add(club, &mut tx, server, id, LeaderboardMessage::Leaderboard).await?;
    tx.commit().await?;
    club.outbox.wake();
    Ok(())
}

/// Owes the redraws that were due by `contact`.
pub async fn settle(club: &Club, shard: Shard, contact: Time) -> Result<()> {
    let due = live::due(&mut *club.db.read().await?, shard, contact).await?;
    for (id, server) in due {
        let mut tx = club.db.begin().await?;
        live::set_shown(&mut tx, id, club.now()).await?;
        outbox::replace(club, &mut tx, server, id, LeaderboardMessage::Leaderboard).await?;
        tx.commit().await?;
    }
    Ok(())
}
