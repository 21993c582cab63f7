//! A server's time zone and its language, which is remembered so that a move needs no read for it.

use crate::{
    boards::{self, store::Games},
    club::Club,
    common::{Caller, Language, Result, ServerId, Speech, Zone},
    outbox,
    ratings::store::live,
    servers::store,
};

pub async fn speech(club: &Club, server: ServerId) -> Result<Speech> {
    if let Some(known) = club.server_languages.get(&server) {
        return Ok(*known);
    }
    let stored = store::speech(&mut *club.db.read().await?, server).await?;
    Ok(*club.server_languages.entry(server).or_insert(stored))
}

/// The language of a caller's server. Discord's word is stored, for what is posted unasked.
pub async fn language_for(
    club: &Club,
    Caller { venue, server_language, .. }: &Caller,
) -> Result<Language> {
    let mut speech = speech(club, venue.server).await?;
    if let Some(heard) = server_language.filter(|&heard| heard != speech.heard) {
        speech = change_speech(club, venue.server, |speech| Speech { heard, ..speech }).await?;
    }
    Ok(speech.language())
}

pub async fn choose_language(
    club: &Club,
    caller: &Caller,
    chosen: Option<Language>,
) -> Result<Speech> {
    change_speech(club, caller.moderated()?, |speech| Speech { chosen, ..speech }).await
}

async fn change_speech(
    club: &Club,
    server: ServerId,
    change: impl FnOnce(Speech) -> Speech,
) -> Result<Speech> {
    let mut tx = club.db.begin().await?;
    store::lock(&mut tx, server).await?;
    let before = store::speech(&mut tx, server).await?;
    let speech = change(before);
    store::set_speech(&mut tx, server, speech).await?;
    tx.commit().await?;
    club.server_languages.insert(server, speech);
    if speech.language() != before.language() {
        redraw_everything(club, server).await?;
    }
    Ok(speech)
}

/// This follows the change, so that nothing is redrawn in the language that is still remembered.
async fn redraw_everything(club: &Club, server: ServerId) -> Result<()> {
    let mut tx = club.db.begin().await?;
    store::lock(&mut tx, server).await?;
    boards::store::outdate(&mut tx, Games::OpenIn(server), club.now()).await?;
    live::outdate(&mut tx, server).await?;
    for (topic, outgoing) in store::open_posts(&mut tx, server).await? {
        outbox::replace(club, &mut tx, server, topic, outgoing).await?;
    }
    tx.commit().await?;
    club.outbox.wake();
    Ok(())
}

pub async fn zone(club: &Club, server: ServerId) -> Result<Zone> {
    Ok(store::zone(&mut *club.db.read().await?, server).await?)
}
