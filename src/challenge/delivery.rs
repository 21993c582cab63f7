//! Showing a challenge unasked, and saying that it has closed: in its own message, and to its maker.

use super::{screen, store};
use crate::{
    boards::Ticket,
    challenge::{self, ChallengeMessage, Closure},
    club::Club,
    common::{Access, GameId, Language, PlayerId, Post, Result, Voice, mention},
    computer,
    game::screen::pieces,
    outbox::{Address, Delivery, OutboxEntry, worker::Worker},
    players::{self, Player},
    ui::view::View,
};

pub async fn send(
    worker: &Worker,
    voice: &Voice,
    entry: &OutboxEntry,
    message: ChallengeMessage,
) -> Result<Delivery> {
    let spoken = |language: Option<Language>| language.map_or_else(|| voice.clone(), Voice::of);
    match message {
        ChallengeMessage::Challenge => show(worker, voice, GameId(entry.topic.0)).await,
        ChallengeMessage::Close { at, challenger, opponent, closure, language, terms } => {
            let voice = &spoken(language);
            let (_, text) = closed(&worker.club, voice, challenger, opponent, closure).await?;
            let instead = terms.into_iter().flat_map(|(rules, pace)| {
                let has_pool = worker.club.operator.has_pool;
                let find = has_pool.then(|| pieces::find_button(voice, rules.rules, pace));
                find.into_iter().chain([computer::screen::ladder_button(voice, rules, pace)])
            });
            Ok(worker.deliver(Address::Edit(at), View::new(text).buttons(instead)).await)
        }
        ChallengeMessage::Unanswered { post, challenger, opponent, closure, language } => {
            let (challenger, text) =
                closed(&worker.club, &spoken(language), challenger, opponent, closure).await?;
            let Some(user) = challenger.reachable() else { return Ok(Delivery::Never) };
            let here = (post.venue.access == Access::Full).then_some(post.venue.channel);
            let channels = challenger.preferences.dm.map(|dm| dm.channel).into_iter().chain(here);
            let posts = channels.map(|channel| Address::Post(channel, entry.id.0));
            let addresses = Vec::from_iter(posts.chain([Address::Beside(post.message)]));
            let view = View::new(format!("{} · {text}", mention(user))).notifying([user]);
            worker.post_once(entry, &addresses, view).await
        }
    }
}

async fn show(worker: &Worker, voice: &Voice, id: GameId) -> Result<Delivery> {
    let club = &worker.club;
    let mut ticket = Ticket::take(club.games.lock(id).await);
    let stored = store::load(&mut *club.db.read().await?, id).await?;
    let Some(challenge) = stored else { return Ok(Delivery::Never) };
    ticket.wait().await;
    let voice = challenge.language.map_or_else(|| voice.clone(), Voice::of);
    let (view, venue) = (screen::view(club, &voice, &challenge).await, challenge.venue);
    if let Some(message) = challenge.message {
        return Ok(worker.deliver(Address::Edit(Post { venue, message }.editable()), view).await);
    }
    let delivery =
        worker.deliver(Address::Post(venue.channel, id.0 ^ challenge.revision.0), view).await;
    match delivery {
        Delivery::Arrived(Some(at)) => {
            challenge::posted(club, id, Post { venue, message: at.message }).await?
        }
        refused if refused.is_refusal() => challenge::retract(club, id).await?,
        _ => {}
    }
    Ok(delivery)
}

/// The maker of a challenge that has closed, and how it did.
async fn closed(
    club: &Club,
    voice: &Voice,
    challenger: PlayerId,
    opponent: Option<PlayerId>,
    closure: Closure,
) -> Result<(Player, String)> {
    let mut db = club.db.read().await?;
    let challenger = players::store::load(&mut db, challenger).await?;
    let opponent = players::store::load_if_any(&mut db, opponent).await?;
    let text = voice.closed(&challenger, opponent.as_ref(), closure);
    Ok((challenger, text))
}
