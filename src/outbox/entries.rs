//! Hands each entry to its feature.

use super::{
    Address, Delivery, OutboxEntry, Outgoing,
    worker::{Again, Worker},
};
use crate::{
    boards, challenge,
    common::{EntryId, GameId, MINUTE, Result, Span, TournamentId, Voice},
    leaderboard, outbox, pool, puzzle, tournament,
    ui::view::View,
};

/// Discord knows a message's nonce for a few minutes. A notice that may have been posted is sent
/// again only well within that, since one that is lost does less harm than a second ping.
const SAFE_TO_REPEAT: Span = MINUTE.times(2);

impl Worker {
    pub async fn send_entry(&self, id: EntryId) -> Result<Again> {
        let club = &self.club;
        let Some(entry) = outbox::entry(club, id).await? else {
            outbox::mark_done(club, id);
            return Ok(Again::Never);
        };
        let voice = &self.voice_in(entry.server).await?;
        let edit = async |at, view| self.deliver(Address::Edit(at), view).await;
        let delivery = match entry.outgoing {
            Outgoing::Delete(at) => self.deliver(Address::Delete(at), View::default()).await,
            Outgoing::LastBoard(at) => {
                let showing = boards::load(club, GameId(entry.topic.0)).await?;
                let look = showing.look_for(None, club.now());
                edit(at, boards::screen::view::board(&showing.table, look)).await
            }
            Outgoing::Challenge => {
                challenge::delivery::show(self, voice, GameId(entry.topic.0)).await?
            }
            Outgoing::Close { .. } | Outgoing::Unanswered { .. } => {
                challenge::delivery::closed(self, voice, &entry).await?
            }
            Outgoing::Standings => {
                tournament::delivery::show_standings(self, voice, TournamentId(entry.topic.0))
                    .await?
            }
            Outgoing::Thread => {
                tournament::delivery::start_thread(self, voice, TournamentId(entry.topic.0)).await?
            }
            Outgoing::Podium => {
                tournament::delivery::post_podium(self, voice, &entry, TournamentId(entry.topic.0))
                    .await?
            }
            Outgoing::Bye { .. } | Outgoing::Missed { .. } | Outgoing::NoStart => {
                tournament::delivery::post_news(self, voice, &entry, TournamentId(entry.topic.0))
                    .await?
            }
            Outgoing::Erased(at, language) => {
                edit(at, View::new(Voice::of(language).say("message-erased"))).await
            }
            Outgoing::Search { player, news, game, pace } => {
                pool::delivery::tell(self, &entry, player, news, (game, pace)).await?
            }
            Outgoing::SearchOver { player, at } => pool::delivery::close(self, player, at).await?,
            Outgoing::Leaderboard => leaderboard::delivery::show(self, voice, &entry).await?,
            Outgoing::Puzzle => puzzle::delivery::post(self, voice, &entry).await?,
            Outgoing::Reminders { player, channel } => {
                boards::delivery::remind(self, voice, &entry, player, channel).await?
            }
            Outgoing::Rematch { player } => {
                pool::delivery::offer_rematch(self, &entry, player).await?
            }
        };
        let again = self.again(delivery, entry.owed_since);
        if let Again::Never = again {
            outbox::mark_done(club, id);
        }
        Ok(again)
    }

    /// Posts at the first address that will have it. An old try that may have landed is taken to have.
    pub async fn post_once(
        &self,
        entry: &OutboxEntry,
        addresses: &[Address],
        view: View,
    ) -> Result<Delivery> {
        let now = self.club.now();
        if entry.doubtful_since.is_some_and(|since| (now - since).abs() > SAFE_TO_REPEAT) {
            return Ok(Delivery::Arrived(None));
        }
        // This is stored first, because the process may die before it hears the answer.
        outbox::set_doubt(&self.club, entry.id, entry.doubtful_since.or(Some(now))).await?;
        for &address in addresses {
            match self.deliver(address, view.clone()).await {
                refused if refused.is_refusal() => continue,
                unsent @ (Delivery::NotYet | Delivery::After(_)) => {
                    outbox::set_doubt(&self.club, entry.id, entry.doubtful_since).await?;
                    return Ok(unsent);
                }
                delivery => return Ok(delivery),
            }
        }
        Ok(Delivery::Never)
    }
}
