//! Knowing a person: their row in each server, their name and their preferences.

use super::{Player, Preferences, store};
use crate::{
    boards::{self, store::Games},
    club::Club,
    common::{Caller, Language, PlayerId, Refusal, Result, ServerId, User, UserId, Voice, new_id},
    db::{self, Connection},
    servers,
};

pub async fn load(club: &Club, id: PlayerId) -> Result<Player> {
    Ok(store::load(&mut *club.db.read().await?, id).await?)
}

pub async fn preferences(club: &Club, user: UserId) -> Result<Preferences> {
    let rows = store::everywhere(&mut *club.db.read().await?, user).await?;
    Ok(rows.first().map(|(_, player)| player.preferences).unwrap_or_default())
}

/// Takes a known caller's new name, and redraws their open games with it.
pub async fn greet(club: &Club, Caller { user, venue, .. }: &Caller) -> Result<()> {
    let known = store::find(&mut *club.db.read().await?, venue.server, user.id).await?;
    let Some(player) = known.filter(|player| player.user.as_ref() != Some(user)) else {
        return Ok(());
    };
    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, venue.server).await?;
    store::rename(&mut tx, player.id, user).await?;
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
    let mut preferences = enrol(db, server, user).await?.preferences;
    change(&mut preferences);
    store::set_preferences(db, user.id, preferences).await?;
    for (_, player) in store::everywhere(db, user.id).await? {
        boards::store::outdate(db, Games::OpenOf(player.id), club.now()).await?;
    }
    Ok(preferences)
}

/// Someone's row where the caller is. Games in private chats are nobody else's to look up.
pub async fn find(club: &Club, caller: &Caller, user: UserId) -> Result<Option<Player>> {
    find_in(club, caller.venue.server, caller.user.id, user).await
}

pub async fn find_in(
    club: &Club,
    server: ServerId,
    asker: UserId,
    user: UserId,
) -> Result<Option<Player>> {
    if server == ServerId::NONE && user != asker {
        return Err(Refusal::NeedsServer.into());
    }
    Ok(store::find(&mut *club.db.read().await?, server, user).await?)
}

pub async fn enrol(db: &mut Connection, server: ServerId, user: &User) -> db::Result<Player> {
    store::enrol(db, server, user, PlayerId(new_id())).await
}

/// The caller's language, so far as this process knows.
pub fn language_of(club: &Club, caller: &Caller) -> Language {
    club.own_languages.get(&caller.user.id).unwrap_or(caller.language)
}

/// Brings that up to date.
pub async fn recall_language(club: &Club, user: UserId) -> Result<()> {
    match preferences(club, user).await?.language {
        Some(chosen) => club.own_languages.insert(user, chosen),
        None => _ = club.own_languages.remove(&user),
    }
    Ok(())
}

pub fn voice_for(club: &Club, caller: &Caller) -> Voice {
    Voice::of(language_of(club, caller))
}
