//! Telling someone by DM how their search stands.

use super::{SearchNews, Wanted, screen::searching};
use crate::{
    common::{PlayerId, Result},
    outbox::{Address, Delivery, OutboxEntry, worker::Worker},
    players::{self, Consent, Preferences},
    pool,
    ui::voice::Voice,
};

pub async fn tell(
    worker: &Worker,
    entry: &OutboxEntry,
    player: PlayerId,
    news: SearchNews,
    wanted: Wanted,
) -> Result<Delivery> {
    let Preferences { pool, language, .. } = players::load(&worker.club, player).await?.preferences;
    let Some(Consent { dm, .. }) = pool else { return Ok(Delivery::Never) };
    let voice = &Voice::of(language.unwrap_or(dm.language));
    let view = match (news, pool::search_of(&worker.club, player).await?) {
        (SearchNews::AreYouThere, Some(search)) if search.partner.is_some() && !search.is_ready => {
            searching::are_you_there(voice, &search)
        }
        (SearchNews::Missed, None) => searching::ended(voice, "pool-missed", wanted),
        (SearchNews::Lapsed, None) => searching::ended(voice, "pool-lapsed", wanted),
        _ => return Ok(Delivery::Never),
    };
    worker.post_once(entry, &[Address::Post(dm.channel, entry.id.0)], view).await
}
