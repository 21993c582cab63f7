//! Reading a rating, and clearing up after Forget me.

mod months;

pub use self::months::*;
use crate::ratings::Rating;
use crate::{
    club::Club,
    common::{PlayerId, Result, ServerId, Time},
    db::write_alone,
    ratings::store::{ladders, results::Season, tallies},
    servers,
};

/// A player's overall rating in this season, if they have one.
pub async fn current(club: &Club, server: ServerId, player: PlayerId) -> Result<Option<Rating>> {
    let mut db = club.db.read().await?;
    let season = Season { server, number: servers::store::season(&mut db, server).await? };
    Ok(ladders::rating(&mut db, season, None, player).await?)
}

/// Deletes the counts that Forget me left, once their day is over.
pub async fn drop_tallies(club: &Club, now: Time) -> Result<()> {
    let any = tallies::any_expired(&mut *club.db.read().await?, now).await?;
    if any {
        write_alone!(club, tallies::drop_expired(now)).await?;
        club.db.scrub().await;
    }
    Ok(())
}
