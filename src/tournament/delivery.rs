//! What is owed for a tournament: its notice, its thread and its podium.

use super::{
    Posted,
    screen::{news, notice},
};
use crate::{
    common::{ChannelId, Post, Result, TournamentId, Voice},
    outbox::{Address, Delivery, OutboxEntry, worker::Worker},
    tournament::{self, Tournament, TournamentMessage},
    ui::view::View,
};

pub async fn send(
    worker: &Worker,
    voice: &Voice,
    entry: &OutboxEntry,
    message: TournamentMessage,
) -> Result<Delivery> {
    let id = TournamentId(entry.topic.0);
    match message {
        TournamentMessage::Standings => show_standings(worker, voice, id).await,
        TournamentMessage::Thread => start_thread(worker, voice, id).await,
        TournamentMessage::Podium => post_podium(worker, voice, entry, id).await,
        TournamentMessage::Bye { player, round } => {
            post_news(worker, entry, |it| news::bye(voice, it, player, round)).await
        }
        TournamentMessage::Missed { player } => {
            post_news(worker, entry, |it| news::missed(voice, it, player)).await
        }
        TournamentMessage::Removed { player } => {
            post_news(worker, entry, |it| news::removed(voice, it, player)).await
        }
        TournamentMessage::NoStart => {
            post_news(worker, entry, |it| Some(news::called_off(voice, it, 0))).await
        }
        TournamentMessage::Cancelled { part } => {
            post_news(worker, entry, |it| Some(news::called_off(voice, it, part))).await
        }
    }
}

/// Edits the notice, or posts one if there is none that can be edited.
async fn show_standings(worker: &Worker, voice: &Voice, id: TournamentId) -> Result<Delivery> {
    let Posted { tournament, mut ticket, .. } = tournament::look(&worker.club, id).await?;
    ticket.wait().await;
    let (view, channel) = (notice::notice(voice, &tournament), tournament.venue.channel);
    if let Some(post) = tournament.post() {
        let edited = worker.deliver(Address::Edit(post.editable()), view).await;
        if !edited.is_refusal() {
            return Ok(edited);
        }
    }
    let nonce = id.0 ^ tournament.message.map_or(0, |old| old.0);
    let delivery = worker
        .deliver(Address::Post(channel, nonce), notice::announcement(voice, &tournament))
        .await;
    if let Delivery::Arrived(Some(at)) = delivery {
        tournament::notice_posted(&worker.club, id, at.message).await?;
    } else if delivery.is_refusal() {
        tournament::channel_refused(&worker.club, id).await?;
    }
    Ok(delivery)
}

async fn start_thread(worker: &Worker, voice: &Voice, id: TournamentId) -> Result<Delivery> {
    let tournament = tournament::load(&worker.club, id).await?;
    let Some(post) = tournament.post() else { return Ok(Delivery::Never) };
    let name = View::new(voice.plain().tournament_name(&tournament.plan.name));
    let delivery = worker.deliver(Address::Thread(post), name).await;
    if let Delivery::Arrived(_) = delivery {
        // A thread takes the id of its message.
        tournament::thread_started(&worker.club, id, ChannelId(post.message.0)).await?;
    }
    Ok(delivery)
}

/// Tells the players whom no board will call.
async fn post_news(
    worker: &Worker,
    entry: &OutboxEntry,
    view: impl FnOnce(&Tournament) -> Option<View>,
) -> Result<Delivery> {
    let tournament = tournament::load(&worker.club, TournamentId(entry.topic.0)).await?;
    let Some(view) = view(&tournament) else { return Ok(Delivery::Never) };
    let channels = tournament.thread.filter(|_| tournament.round > 0).into_iter();
    let channels = channels.chain([tournament.venue.channel]);
    let addresses = Vec::from_iter(channels.map(|channel| Address::Post(channel, entry.id.0)));
    worker.post_once(entry, &addresses, view).await
}

/// Posts the podium, or redraws it for a result that has changed.
async fn post_podium(
    worker: &Worker,
    voice: &Voice,
    entry: &OutboxEntry,
    id: TournamentId,
) -> Result<Delivery> {
    let Posted { mut ticket, .. } = tournament::look(&worker.club, id).await?;
    ticket.wait().await;
    let tournament = tournament::load(&worker.club, id).await?;
    let (view, venue) = (news::podium(voice, &tournament), tournament.venue);
    if let Some(message) = tournament.podium {
        return Ok(worker.deliver(Address::Edit(Post { venue, message }.editable()), view).await);
    }
    // The nonce is not the entry's, since a changed result replaces that.
    let delivery = worker.post_once(entry, &[Address::Post(venue.channel, -id.0)], view).await?;
    if let Delivery::Arrived(Some(at)) = delivery {
        tournament::podium_posted(&worker.club, id, at.message).await?;
    }
    Ok(delivery)
}
