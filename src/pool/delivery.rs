//! Telling someone by DM how their search stands, or of a rematch.

use super::{SearchNews, TO_ANSWER, screen::searching, store};
use crate::{
    buttons::{ChallengeButton, Wanted},
    common::{ChannelId, Editable, GameId, PlayerId, Result, Voice, relative, say},
    game,
    outbox::{Address, Delivery, OutboxEntry, worker::Worker},
    players::{self, Consent, Preferences},
    pool::{self, PoolMessage},
    ui::view::{View, button},
};

pub async fn send(worker: &Worker, entry: &OutboxEntry, message: PoolMessage) -> Result<Delivery> {
    match message {
        PoolMessage::Search { player, news, game, pace } => {
            tell(worker, entry, player, news, (game, pace)).await
        }
        PoolMessage::SearchOver { player, at } => close(worker, player, at).await,
        PoolMessage::Rematch { player } => offer_rematch(worker, entry, player).await,
    }
}

async fn tell(
    worker: &Worker,
    entry: &OutboxEntry,
    player: PlayerId,
    news: SearchNews,
    wanted: Wanted,
) -> Result<Delivery> {
    let Some((dm, ref voice)) = way_to(worker, player).await? else { return Ok(Delivery::Never) };
    let view = match (news, pool::search_of(&worker.club, player).await?) {
        (SearchNews::AreYouThere, Some(search)) if search.needs_asking() => {
            let view = searching::are_you_there(voice, &search, worker.club.now() + TO_ANSWER);
            // Doubt is not arrival, so this is sent until Discord says that it has it, or never will.
            let delivery =
                worker.deliver(Address::Post(dm, player.0 ^ search.seen_at.0), view).await;
            if let Delivery::Arrived(Some(at)) = delivery {
                pool::shown_running(&worker.club, player, at).await?;
            }
            if matches!(delivery, Delivery::Arrived(_)) || delivery.is_refusal() {
                pool::was_asked(&worker.club, &search, worker.club.now() + TO_ANSWER).await?;
            }
            return Ok(delivery);
        }
        (SearchNews::Missed, None) => searching::ended(voice, "pool-missed", wanted),
        (SearchNews::Lapsed, None) => searching::ended(voice, "pool-lapsed", wanted),
        (SearchNews::Busy, None) => searching::ended(voice, "pool-busy", wanted),
        (SearchNews::PoolOff, None) => View::new(voice.say("refusal-pool-off")),
        _ => return Ok(Delivery::Never),
    };
    worker.post_once(entry, &[Address::Post(dm, entry.id.0)], view).await
}

/// A message that has come to show another search meanwhile is left alone.
async fn close(worker: &Worker, player: PlayerId, at: Editable) -> Result<Delivery> {
    let panels = store::panels(&mut *worker.club.db.read().await?, player).await?;
    let way = way_to(worker, player).await?.filter(|_| !panels.contains(&at.message));
    let Some((_, voice)) = way else { return Ok(Delivery::Never) };
    Ok(worker.deliver(Address::Edit(at), View::new(voice.say("pool-stopped"))).await)
}

async fn offer_rematch(worker: &Worker, entry: &OutboxEntry, to: PlayerId) -> Result<Delivery> {
    let (club, id) = (&worker.club, GameId(entry.topic.0));
    let table = game::table(club, id).await?;
    let Some(seat) = table.seat_of_player(to) else { return Ok(Delivery::Never) };
    let is_shielded = pool::is_shielded(&mut *club.db.read().await?, &table, seat).await?;
    let may_accept = club.operator.has_pool && !is_shielded;
    let Some((dm, voice)) = way_to(worker, to).await?.filter(|_| may_accept) else {
        return Ok(Delivery::Never);
    };
    let when = table.offers.rematch[seat.other()].map(relative).unwrap_or_default();
    let opponent = &voice.names(&table)[seat.other()];
    let view = View::new(say!(voice, "pool-rematch-offer", opponent = *opponent, when = when))
        .buttons([button(voice.say("rematch"), ChallengeButton::Rematch(id))]);
    worker.post_once(entry, &[Address::Post(dm, entry.id.0)], view).await
}

async fn way_to(worker: &Worker, player: PlayerId) -> Result<Option<(ChannelId, Voice)>> {
    let Preferences { pool, language, .. } = players::load(&worker.club, player).await?.preferences;
    Ok(pool.map(|Consent { dm, .. }| (dm.channel, Voice::of(language.unwrap_or(dm.language)))))
}
