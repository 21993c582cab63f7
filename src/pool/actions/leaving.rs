//! What Forget me does in the pool.

use crate::{
    club::Club,
    common::{PlayerId, Result, Time, UserId},
    db::{self, Connection, write_alone},
    players,
    pool::{ANSWERABLE, store},
};

/// Takes out a player of the pool, all but the hash by which they answer for their games.
pub async fn forget(
    db: &mut Connection,
    player: PlayerId,
    user: UserId,
    now: Time,
) -> db::Result<()> {
    store::delete(db, player).await?;
    store::clear_panels(db, player).await?;
    store::clear_avoided(db, player).await?;
    for reported in players::store::hidden(db, player, user.into()).await? {
        players::store::set_hidden(db, reported, user.into(), false).await?;
    }
    store::keep_departed(db, player, user.into(), now + ANSWERABLE).await
}

/// Deletes those hashes once their time is up.
pub async fn drop_departed(club: &Club, now: Time) -> Result<()> {
    let any = store::any_expired(&mut *club.db.read().await?, now).await?;
    if any {
        write_alone!(club, store::drop_expired(now)).await?;
        club.db.scrub().await;
    }
    Ok(())
}
