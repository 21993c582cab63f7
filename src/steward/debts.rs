//! Pays what is owed, the most urgent first, and hears what the answers have paid.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::sync::Semaphore;

use super::{Address, Delivery, Steward, survived};
use crate::{
    club::{Change, Owed},
    common::{Access, DAY, GameId, MessageId, Post, Result, Span, Time, Trouble, Visit},
    model::{Editable, Table},
    monitor::best_effort,
    screens::board,
    ui::{reply::Subject, view::View, voice::Voice},
};

/// Each may hold up its game's presses while it waits for Discord, so there are few.
const AT_ONCE: usize = 16;
/// Something that fails for this long, while Discord is otherwise up, is never going to arrive.
const HOPELESS: Span = DAY;

/// What became of the answer to an interaction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Lost,
    /// It was for others to see, and Discord showed it to the visitor alone.
    Hidden,
    /// With its message's id, if that is new and known.
    Arrived(Option<MessageId>),
}

/// When to try a debt again.
pub enum Again {
    Never,
    Later,
    After(Duration),
}

impl Steward {
    /// Follows up the answer to an interaction. Whatever it failed to show is still owed.
    pub async fn answered(self: &Arc<Self>, visit: &Visit, subject: Subject, arrival: Arrival) {
        let computers_turn = match &subject {
            Subject::Board(change) | Subject::NewBoard(change) => {
                change.table.computer_to_move().map(|_| change.table.id)
            }
            _ => None,
        };
        let club = &self.club;
        let noted = match (subject, arrival) {
            (Subject::Board(change), Arrival::Arrived(_)) => club.board_answered(*change).await,
            (Subject::NewBoard(change), Arrival::Arrived(Some(message))) => {
                club.board_posted(&change.table, Post { venue: visit.venue, message }, Some(visit))
                    .await
            }
            (Subject::NewTournament(posted), Arrival::Arrived(Some(message))) => {
                let noted = club.notice_posted(posted.tournament.id, message).await;
                noted.map(|()| posted.debt.into_iter().for_each(|debt| club.discharge(debt)))
            }
            (Subject::NewChallenge(id), Arrival::Hidden) => club.retract(id).await,
            (Subject::NewChallenge(id), Arrival::Arrived(Some(message))) => {
                club.challenge_posted(id, message).await
            }
            (Subject::SharedReplay(id), Arrival::Lost | Arrival::Hidden) => {
                club.mark_shared(id, false).await
            }
            (Subject::SharedPuzzle(id), Arrival::Lost | Arrival::Hidden) => {
                club.unshare_puzzle(visit, id).await
            }
            (Subject::Notice(Some(debt), _ticket), Arrival::Arrived(_)) => {
                club.discharge(debt);
                Ok(())
            }
            _ => {
                club.stir();
                Ok(())
            }
        };
        best_effort("note an answer", noted);
        computers_turn.inspect(|&id| self.wake_computer(id));
    }

    pub async fn pay_debts(self: Arc<Self>) {
        let hands = Arc::new(Semaphore::new(AT_ONCE));
        let paying = async {
            loop {
                self.club.stirred().await;
                while self.health.api_up_for().is_some() && self.start_paying(&hands).await {}
            }
        };
        self.stopping.run_until_cancelled(paying).await;
    }

    /// Starts on the most urgent debts. Returns whether there may be more.
    async fn start_paying(self: &Arc<Self>, hands: &Arc<Semaphore>) -> bool {
        self.closed.retain(|_, until| *until > Instant::now());
        let closed = Vec::from_iter(self.closed.iter().map(|entry| *entry.key()));
        let most = self.paying.len() + AT_ONCE;
        let batch =
            best_effort("find what is owed", self.club.owed(&self.shards, &closed, most).await);
        let batch = batch.unwrap_or_default();
        let is_full = batch.len() == most;
        for owed in batch.into_iter().filter(|&owed| self.paying.insert(owed)) {
            let (hand, steward) = (hands.clone().acquire_owned().await, self.clone());
            self.tasks.spawn(async move {
                let paid = survived("paying a debt", steward.pay(owed)).await;
                match paid.and_then(|paid| best_effort("pay a debt", paid)).unwrap_or(Again::Later)
                {
                    Again::Never => {}
                    Again::Later => {
                        _ = best_effort("put a debt off", steward.club.put_off(owed).await)
                    }
                    Again::After(wait) => {
                        let until = Instant::now() + wait.min(Duration::from_secs(30));
                        steward.closed.insert(owed.queue, until);
                    }
                }
                steward.paying.remove(&owed);
                drop(hand);
            });
        }
        is_full
    }

    async fn pay(&self, owed: Owed) -> Result<Again> {
        self.club.at_rest(owed.topic).await;
        let paid = match owed.debt {
            Some(debt) => self.run_errand(debt).await,
            None => async { self.redraw(self.club.look(GameId(owed.topic.0)).await?).await }.await,
        };
        if let Err(Trouble::Refused(_)) = paid {
            // The game is gone, and nothing can be said of it.
            owed.debt.inspect(|&debt| self.club.discharge(debt));
            return Ok(Again::Never);
        }
        paid
    }

    /// Shows a board as it now is, if that is owed.
    pub async fn redraw(&self, mut change: Change) -> Result<Again> {
        let Some(owed_since) = change.table.owed_since else { return Ok(Again::Never) };
        change.ticket.wait().await;
        let table: &Table = &change.table;
        if change.ticket.was_shown(table.version).await {
            return Ok(Again::Never);
        }
        if let Some(id) =
            table.billing.as_ref().filter(|_| table.message.is_none()).map(|it| it.tournament)
        {
            return self.post_board(change, id, owed_since).await;
        }
        let voice = &self.voice_in(table.server).await?;
        let mut delivery = match table.post() {
            Some(home) => self.edit_board(voice, table, home, owed_since).await,
            None => Delivery::Never,
        };
        // The mover may see this one alone, so it is the one that their clock waits for.
        if let Some(second) = table.second_board()
            && let Again::Never = self.again(delivery, owed_since)
        {
            delivery = self.edit_board(voice, table, second, owed_since).await;
            if delivery.is_refusal() && table.clock.is_waiting() {
                delivery = self.post_in_place_of(voice, table, second).await;
                if let Delivery::Arrived(Some(Editable { message, .. })) = delivery {
                    self.club.board_posted(table, Post { message, ..second }, None).await?;
                    return Ok(Again::Never);
                }
            }
        }
        match (delivery, self.again(delivery, owed_since)) {
            (Delivery::Arrived(_), _) => self.club.board_arrived(change).await?,
            (refused, _)
                if refused.is_refusal() && table.billing.is_some() && table.ending.is_none() =>
            {
                self.club.board_lost(table).await?
            }
            (Delivery::OutOfReach | Delivery::Archived, _) => {
                self.club.give_up_board(table, table.may_wait_for_a_press()).await?
            }
            (_, Again::Never) => self.club.give_up_board(table, false).await?,
            (_, again) => return Ok(again),
        }
        Ok(Again::Never)
    }

    /// Shows the mover their turn in a new message, where the one that they had is of no use.
    async fn post_in_place_of(&self, voice: &Voice, table: &Table, lost: Post) -> Delivery {
        if lost.venue.access != Access::Full {
            return Delivery::OutOfReach;
        }
        let address = Address::Post(lost.venue.channel, lost.message.0 ^ table.revision.0);
        match self.deliver(address, board::view(voice, table)).await {
            Delivery::Never => Delivery::OutOfReach,
            delivery => delivery,
        }
    }

    /// A move or an ending is worth waking an archived thread for; a new deadline is not.
    async fn edit_board(
        &self,
        voice: &Voice,
        table: &Table,
        post: Post,
        owed_since: Time,
    ) -> Delivery {
        let edit = || self.deliver(Address::Edit(post.editable()), board::view(voice, table));
        let delivery = edit().await;
        let is_news =
            table.clock.is_waiting() || table.ending.is_some_and(|ending| ending.at >= owed_since);
        if delivery != Delivery::Archived || !is_news || post.venue.access != Access::Full {
            return delivery;
        }
        let waking = Address::Post(post.venue.channel, table.id.0 ^ table.revision.0);
        match self.deliver(waking, View::new(voice.news_in(table))).await {
            Delivery::Arrived(_) => edit().await,
            other => other,
        }
    }

    pub async fn deliver(&self, to: Address, view: View) -> Delivery {
        let delivery = self.transport.deliver(to, view).await;
        match delivery {
            Delivery::Arrived(_) => self.note_message(true),
            Delivery::NotYet | Delivery::Doubtful => self.note_message(false),
            _ => {}
        }
        delivery
    }

    pub fn again(&self, delivery: Delivery, owed_since: Time) -> Again {
        // Time in which nothing could be sent does not count against a debt.
        let has_hope = self.club.now() - owed_since < HOPELESS
            || self.health.api_up_for() < Some(HOPELESS.real());
        match delivery {
            Delivery::After(wait) => Again::After(wait),
            Delivery::NotYet | Delivery::Doubtful if has_hope => Again::Later,
            _ => Again::Never,
        }
    }
}
