//! Knowing a person: their row in each server, their name and their preferences.

use super::{Player, Preferences, store};
use crate::{
    club::Club,
    common::{Caller, Language, PlayerId, Refusal, Result, ServerId, User, UserId, Voice, new_id},
    db::{self, Connection},
};

pub async fn load(club: &Club, id: PlayerId) -> Result<Player> {
    Ok(store::load(&mut *club.db.read().await?, id).await?)
}

pub async fn preferences(club: &Club, user: UserId) -> Result<Preferences> {
    let rows = store::everywhere(&mut *club.db.read().await?, user).await?;
    Ok(rows.first().map(|(_, player)| player.preferences).unwrap_or_default())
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

/// Someone's row in the pool, once they have agreed to play there.
pub async fn in_pool(club: &Club, user: UserId) -> Result<Option<Player>> {
    Ok(store::find(&mut *club.db.read().await?, ServerId::POOL, user).await?)
}
