//! Pays what is owed, the most urgent first, and hears what the answers have paid.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::{Address, Courier, Delivery, Steward, survived};
use crate::{
    club::{Change, Owed, Result, Trouble},
    model::{DAY, MessageId, Refusal, Span, Table, Time, Visit},
    monitor::best_effort,
    screens::{board, reply::Subject, view::View},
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

impl<C: Courier> Steward<C> {
    /// Follows up the answer to an interaction. Whatever it failed to show is still owed.
    pub async fn answered(self: &Arc<Self>, visit: &Visit, subject: Subject, arrival: Arrival) {
        let computers_turn = match &subject {
            Subject::Board(change) | Subject::NewBoard(change) => {
                change.table.computer_to_move().map(|_| change.table.id)
            }
            Subject::NewChallenge { .. } | Subject::Closure(..) => None,
        };
        let club = &self.club;
        let noted = match (subject, arrival) {
            (Subject::Board(change), Arrival::Arrived(_)) => club.board_arrived(*change).await,
            (Subject::NewBoard(change), Arrival::Arrived(Some(message))) => {
                club.board_posted(&change.table, visit, message).await
            }
            (Subject::NewChallenge { id, rematch_of }, Arrival::Hidden) => {
                club.retract(id, rematch_of).await
            }
            (Subject::NewChallenge { id, .. }, Arrival::Arrived(Some(message))) => {
                club.challenge_posted(id, message).await
            }
            (Subject::Closure(Some(debt), _ticket), Arrival::Arrived(_)) => {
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

    pub(super) async fn pay_debts(self: Arc<Self>) {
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
        let batch = self.club.owed(&self.shards, 2 * AT_ONCE).await;
        let batch = best_effort("find what is owed", batch).unwrap_or_default();
        let is_full = batch.len() == 2 * AT_ONCE;
        for owed in batch.into_iter().filter(|&owed| self.paying.insert(owed)) {
            let (hand, steward) = (hands.clone().acquire_owned().await, self.clone());
            self.tasks.spawn(async move {
                if survived("paying a debt", steward.pay(owed)).await != Some(true) {
                    best_effort("put a debt off", steward.club.put_off(owed).await);
                }
                steward.paying.remove(&owed);
                drop(hand);
            });
        }
        is_full
    }

    /// Returns whether that is the end of it.
    async fn pay(&self, owed: Owed) -> bool {
        self.club.at_rest(owed.game).await;
        let paid = match owed.debt {
            Some(debt) => self.run_errand(debt).await,
            None => match self.club.look(owed.game).await {
                Ok(change) => self.redraw(change).await,
                Err(Trouble::Refused(Refusal::NoSuchGame)) => Ok(true),
                Err(trouble) => Err(trouble),
            },
        };
        best_effort("pay a debt", paid).unwrap_or(false)
    }

    /// Shows a board as it now is, if that is owed. Returns whether that is the end of it.
    pub(super) async fn redraw(&self, mut change: Change) -> Result<bool> {
        let Some(owed_since) = change.table.owed_since else { return Ok(true) };
        change.ticket.wait().await;
        let table: &Table = &change.table;
        let delivery = match table.post() {
            Some(post) => {
                self.deliver(Address::Edit(post.editable()), board::view(&self.voice, table)).await
            }
            None => Delivery::Never,
        };
        match delivery {
            Delivery::Arrived => self.club.board_arrived(change).await?,
            Delivery::NotYet | Delivery::Doubtful if self.is_worth_trying(owed_since) => {
                return Ok(false);
            }
            Delivery::OutOfReach => {
                self.club.give_up_board(table, table.may_wait_for_a_press()).await?
            }
            _ => self.club.give_up_board(table, false).await?,
        }
        Ok(true)
    }

    pub(super) async fn deliver(&self, to: Address, view: View) -> Delivery {
        let delivery = self.courier.deliver(to, view).await;
        match delivery {
            Delivery::Arrived => self.health.note_message(true),
            Delivery::NotYet | Delivery::Doubtful => self.health.note_message(false),
            Delivery::OutOfReach | Delivery::Never => {}
        }
        delivery
    }

    /// Time in which nothing could be sent does not count against a debt.
    pub(super) fn is_worth_trying(&self, owed_since: Time) -> bool {
        self.club.now() - owed_since < HOPELESS || self.health.api_up_for() < Some(HOPELESS.real())
    }
}
