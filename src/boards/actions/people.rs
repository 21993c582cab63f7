//! Changes to a person that their boards show.

use crate::{
    boards::{self, store::Games},
    club::Club,
    common::{Caller, Result, ServerId, User},
    db::Connection,
    players::{self, Preferences},
    servers,
};

/// Takes a known caller's new name, and redraws their open games with it.
pub async fn greet(club: &Club, Caller { user, venue, .. }: &Caller) -> Result<()> {
    let known = players::store::find(&mut *club.db.read().await?, venue.server, user.id).await?;
    let Some(player) = known.filter(|player| player.user.as_ref() != Some(user)) else {
        return Ok(());
    };
    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, venue.server).await?;
    players::store::rename(&mut tx, player.id, user).await?;
    boards::store::outdate(&mut tx, Games::OpenOf(player.id), club.now()).await?;
    Ok(tx.commit().await?)
}

/// Changes a person's preferences in every server.
pub async fn prefer(
    club: &Club,
    Caller { user, venue, .. }: &Caller,
    change: impl FnOnce(&mut Preferences),
) -> Result<Preferences> {
    let mut tx = club.db.begin().await?;
    let preferences = change_preferences(club, &mut tx, venue.server, user, change).await?;
    tx.commit().await?;
    Ok(preferences)
}

/// The same in the caller's transaction.
pub async fn change_preferences(
    club: &Club,
    db: &mut Connection,
    server: ServerId,
    user: &User,
    change: impl FnOnce(&mut Preferences),
) -> Result<Preferences> {
    servers::store::lock(db, server).await?;
    let mut preferences = players::enrol(db, server, user).await?.preferences;
    change(&mut preferences);
    players::store::set_preferences(db, user.id, preferences).await?;
    for (_, player) in players::store::everywhere(db, user.id).await? {
        boards::store::outdate(db, Games::OpenOf(player.id), club.now()).await?;
    }
    Ok(preferences)
}
