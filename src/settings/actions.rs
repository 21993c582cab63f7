//! Changing a server's language, and redrawing what is open in it.

use crate::{
    boards::{self, store::Games},
    challenge::{self, ChallengeMessage},
    club::Club,
    common::{Caller, Language, Result, ServerId, Speech},
    outbox,
    ratings::store::live,
    servers,
    tournament::{self, TournamentMessage},
};

/// The language of a caller's server. Discord's word is stored, for what is posted unasked.
pub async fn language_for(
    club: &Club,
    Caller { venue, server_language, .. }: &Caller,
) -> Result<Language> {
    let mut speech = servers::speech(club, venue.server).await?;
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
    servers::store::lock(&mut tx, server).await?;
    let before = servers::store::speech(&mut tx, server).await?;
    let speech = change(before);
    servers::store::set_speech(&mut tx, server, speech).await?;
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
    servers::store::lock(&mut tx, server).await?;
    boards::store::outdate(&mut tx, Games::OpenIn(server), club.now()).await?;
    live::outdate(&mut tx, server).await?;
    for id in challenge::store::posted_in(&mut tx, server).await? {
        outbox::replace(club, &mut tx, server, id, ChallengeMessage::Challenge).await?;
    }
    for id in tournament::store::open_in(&mut tx, server).await? {
        outbox::replace(club, &mut tx, server, id, TournamentMessage::Standings).await?;
    }
    tx.commit().await?;
    club.outbox.wake();
    Ok(())
}
