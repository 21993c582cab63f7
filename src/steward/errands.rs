//! The debts that are not a board's own redraw: signposts, closed challenges and notices.

use super::{Address, Delivery, Steward, debts::Again};
use crate::{
    club::Change,
    common::{ChannelId, DebtId, GameId, MINUTE, Result, Span, TournamentId},
    model::{Debt, Errand, Notice, Player, Table},
    screens::{board, puzzle_post},
    ui::{view::View, voice::Voice},
};

/// Discord knows a message's nonce for a few minutes. A notice that may have been posted is sent
/// again only well within that, since one that is lost does less harm than a second ping.
const SAFE_TO_REPEAT: Span = MINUTE.times(2);

impl Steward {
    pub async fn run_errand(&self, id: DebtId) -> Result<Again> {
        let club = &self.club;
        let Some(debt) = club.debt(id).await? else {
            club.discharge(id);
            return Ok(Again::Never);
        };
        let voice = &self.voice_in(debt.server).await?;
        let edit = async |at, view| self.deliver(Address::Edit(at), view).await;
        let delivery = match debt.errand {
            Errand::Signpost(at) => {
                // The message may be a board again, now or by the time that this arrives.
                let Change { table, mut ticket } = club.look(GameId(debt.topic.0)).await?;
                ticket.wait().await;
                if table.is_shown_on(at.message) {
                    Delivery::Arrived(None)
                } else {
                    edit(at, board::signpost(voice, &table)).await
                }
            }
            Errand::Delete(at) => self.deliver(Address::Delete(at), View::default()).await,
            Errand::LastBoard(at) => {
                edit(at, board::view(voice, &club.table(GameId(debt.topic.0)).await?)).await
            }
            Errand::Close { at, challenger, opponent, closure, language } => {
                let voice = language.map_or_else(|| voice.clone(), Voice::of);
                let challenger = club.player_by_id(challenger).await?;
                let opponent = match opponent {
                    Some(opponent) => Some(club.player_by_id(opponent).await?),
                    None => None,
                };
                edit(at, View::new(voice.closed(&challenger, opponent.as_ref(), closure))).await
            }
            Errand::Standings => self.show_standings(voice, TournamentId(debt.topic.0)).await?,
            Errand::Thread => self.start_thread(voice, TournamentId(debt.topic.0)).await?,
            Errand::Podium => self.post_podium(voice, &debt, TournamentId(debt.topic.0)).await?,
            Errand::Bye { .. } | Errand::NoStart => {
                self.post_news(voice, &debt, TournamentId(debt.topic.0)).await?
            }
            Errand::Erased(at, language) => {
                edit(at, View::new(Voice::of(language).say("message-erased"))).await
            }
            Errand::Puzzle => self.post_puzzle(voice, &debt).await?,
            Errand::Tell { notice, ref channels, .. } => self.tell(&debt, notice, channels).await?,
        };
        let again = self.again(delivery, debt.owed_since);
        if let Again::Never = again {
            club.discharge(id);
        }
        Ok(again)
    }

    async fn tell(&self, debt: &Debt, notice: Notice, channels: &[ChannelId]) -> Result<Delivery> {
        let table = self.club.table(GameId(debt.topic.0)).await?;
        let Some(view) = self.notice(debt, notice, &table, channels).await? else {
            return Ok(Delivery::Never);
        };
        let mut addresses: Vec<_> =
            channels.iter().map(|&channel| Address::Post(channel, debt.id.0)).collect();
        addresses.extend(table.message.filter(|_| notice == Notice::Accepted).map(Address::Beside));

        let delivery = self.post_once(debt, &addresses, view).await?;
        if let (Notice::Turn, Delivery::Arrived(Some(ping))) = (notice, delivery) {
            self.club.pinged(&table, ping).await?;
        }
        Ok(delivery)
    }

    async fn post_puzzle(&self, voice: &Voice, debt: &Debt) -> Result<Delivery> {
        let bulletin = self.club.bulletin(debt.server).await?;
        let post = bulletin.and_then(|it| Some((it.channel, puzzle_post::view(voice, &it)?)));
        let Some((channel, view)) = post else { return Ok(Delivery::Never) };
        let delivery = self.post_once(debt, &[Address::Post(channel, debt.id.0)], view).await?;
        if delivery == Delivery::Never {
            self.club.puzzle_post_refused(debt.server, channel).await?;
        }
        Ok(delivery)
    }

    /// Posts at the first address that will have it. An old try that may have landed is taken to have.
    pub async fn post_once(
        &self,
        debt: &Debt,
        addresses: &[Address],
        view: View,
    ) -> Result<Delivery> {
        let now = self.club.now();
        if debt.doubtful_since.is_some_and(|since| (now - since).abs() > SAFE_TO_REPEAT) {
            return Ok(Delivery::Arrived(None));
        }
        // This is stored first, because the process may die before it hears the answer.
        self.club.set_doubt(debt.id, debt.doubtful_since.or(Some(now))).await?;
        for &address in addresses {
            match self.deliver(address, view.clone()).await {
                refused if refused.is_refusal() => continue,
                unsent @ (Delivery::NotYet | Delivery::After(_)) => {
                    self.club.set_doubt(debt.id, debt.doubtful_since).await?;
                    return Ok(unsent);
                }
                delivery => return Ok(delivery),
            }
        }
        Ok(Delivery::Never)
    }

    /// A notice as things stand now, unless it no longer applies.
    async fn notice(
        &self,
        debt: &Debt,
        notice: Notice,
        table: &Table,
        channels: &[ChannelId],
    ) -> Result<Option<View>> {
        let seated = [&table.seats.south, &table.seats.north].map(|sitter| sitter.player());
        let players: Vec<&Player> =
            seated.into_iter().flatten().filter(|player| debt.errand.names(player.id)).collect();
        let users: Vec<_> =
            players.iter().filter_map(|player| Some(player.user.as_ref()?.id)).collect();
        let voice = self.voice_in(table.server).await?.at(table);
        let text = match (notice, users.first(), channels.first()) {
            (Notice::Accepted, Some(&user), _) if table.ending.is_none() => {
                voice.accepted(user, table)
            }
            (Notice::Turn, Some(&user), _)
                if table.awaits(user) && table.whereabouts.ping.is_none() =>
            {
                voice.your_turn(user, table)
            }
            (Notice::Ended, Some(_), _) => voice.ended(&users, table),
            (Notice::Reminder, Some(&user), Some(&channel)) => {
                match &self.club.awaiting(players[0], channel).await?[..] {
                    [] => return Ok(None),
                    tables => voice.reminder(user, tables),
                }
            }
            _ => return Ok(None),
        };
        Ok(Some(View::new(text).notifying(users)))
    }
}
