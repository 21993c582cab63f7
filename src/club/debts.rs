//! What the bot owes. A debt is stored with the change that causes it. Word that it has been paid
//! is a receipt, and receipts are filed together, so that no press waits for a second commit.

use super::{Change, Club, Ticket, sessions::Hold};
use crate::{
    common::{
        DebtId, GameId, PlayerId, Post, Result, ServerId, Shards, Span, Time, Topic, Version,
        Visit, new_id,
    },
    db::{self, Connection, write_alone},
    model::{Debt, Editable, Errand, Player, Table},
};

pub use crate::db::debts::{Owed, Queue};

#[derive(Clone)]
pub enum Receipt {
    /// The table's slot remembers this meanwhile, so it is held in memory.
    Board {
        game: GameId,
        version: Version,
        _slot: Hold,
    },
    Debt(DebtId),
}

impl Club {
    /// Asks the steward to look at what is owed.
    pub fn stir(&self) {
        self.stirring.notify_one();
    }

    pub async fn stirred(&self) {
        self.stirring.notified().await;
    }

    /// The most urgent of what may be tried now.
    pub async fn owed(&self, shards: &Shards, closed: &[Queue], most: usize) -> Result<Vec<Owed>> {
        self.file_receipts().await?;
        Ok(db::debts::due(&mut *self.db.read().await?, shards, self.now(), closed, most).await?)
    }

    /// How many debts there are, and the age of the oldest.
    pub async fn backlog(&self, shards: &Shards) -> Result<(i64, Span)> {
        let (debts, oldest) = db::debts::backlog(&mut *self.db.read().await?, shards).await?;
        Ok((debts, oldest.map(|since| self.now() - since).unwrap_or_default()))
    }

    /// Waits for the answers that are on their way to a game's message, which may pay its debts.
    pub async fn at_rest(&self, topic: Topic) {
        Ticket::take(self.sessions.lock(topic).await).wait().await;
    }

    /// Notes that an answer has shown a change's board. Where there are two, both are still owed.
    pub async fn board_answered(&self, change: Change) -> Result<()> {
        if change.table.second_board().is_none() {
            return self.board_arrived(change).await;
        }
        self.stir();
        Ok(())
    }

    /// Notes that a change has arrived on each of its boards.
    pub async fn board_arrived(&self, Change { table, ticket }: Change) -> Result<()> {
        if table.clock.has_kept_waiting(self.now()) {
            let seen = |now: &mut Table, _| {
                now.turn_shown_by(&table);
                now.owed_since = now.owed_since.filter(|_| now.looks_unlike(&table));
                Ok(())
            };
            self.change_unseen(table.id, seen).await?;
        } else if table.clock.is_waiting() || table.owed_since.is_some() {
            let _slot = ticket.note_shown(table.version).await;
            self.receive(Receipt::Board { game: table.id, version: table.version, _slot });
        }
        Ok(())
    }

    /// Notes that a change's board has arrived as a new message, which becomes its home.
    pub async fn board_posted(&self, shown: &Table, post: Post, by: Option<&Visit>) -> Result<()> {
        let settle = |table: &mut Table, now| {
            table.move_to(post);
            by.inspect(|by| table.followed_by(by));
            if by.is_some_and(|by| table.would_hinder(by.user.id)) {
                table.whereabouts.brought_at = Some(shown.revision);
            }
            if table.second_board().is_none() {
                table.turn_shown_by(shown);
                table.owed_since = None;
            }
            if table.looks_unlike(shown) {
                table.owed_since = Some(now);
            }
            Ok(())
        };
        self.change_unseen(shown.id, settle).await.map(drop)
    }

    /// Stops trying to redraw a board. The clock runs, unless it `waits` for a press to show it.
    pub async fn give_up_board(&self, seen: &Table, waits: bool) -> Result<()> {
        let give_up = |table: &mut Table, _| {
            if table.revision == seen.revision {
                table.owed_since = None;
                if !waits {
                    table.clock.stop_waiting();
                }
            }
            Ok(())
        };
        self.change_as_it_is(seen.id, give_up).await.map(drop)
    }

    /// Notes the ping for a turn, so that it is deleted in time: at once, if the turn is over.
    pub async fn pinged(&self, seen: &Table, ping: Editable) -> Result<()> {
        let note = |table: &mut Table, _| {
            let is_current = table.revision == seen.revision;
            table.whereabouts.ping = is_current.then_some(ping).or(table.whereabouts.ping);
            Ok(is_current)
        };
        if !self.change_as_it_is(seen.id, note).await?.1 {
            let mut tx = self.db.begin().await?;
            self.owe(&mut tx, seen.server, seen.id, Errand::Delete(ping)).await?;
            tx.commit().await?;
        }
        Ok(())
    }

    /// A debt, unless it has been paid.
    pub async fn debt(&self, id: DebtId) -> Result<Option<Debt>> {
        self.file_receipts().await?;
        Ok(db::debts::load(&mut *self.db.read().await?, id).await?)
    }

    pub async fn player_by_id(&self, id: PlayerId) -> Result<Player> {
        Ok(db::players::load(&mut *self.db.read().await?, id).await?)
    }

    /// Notes that a debt has been paid, or never can be.
    pub fn discharge(&self, id: DebtId) {
        self.receive(Receipt::Debt(id));
    }

    pub async fn set_doubt(&self, id: DebtId, since: Option<Time>) -> Result<()> {
        write_alone!(self, db::debts::set_doubt(id, since)).await
    }

    pub async fn put_off(&self, owed: Owed) -> Result<()> {
        write_alone!(self, db::debts::put_off(owed, self.now())).await
    }

    /// Stores the receipts so far. One that is lost in a crash costs only a needless try.
    pub async fn file_receipts(&self) -> Result<()> {
        let _filing = self.filing.lock().await;
        let receipts = || self.receipts.lock();
        let batch = receipts().clone();
        if batch.is_empty() {
            return Ok(());
        }
        let mut tx = self.db.begin().await?;
        for receipt in &batch {
            match *receipt {
                Receipt::Board { game, version, .. } => {
                    db::debts::board_shown(&mut tx, game, version).await?
                }
                Receipt::Debt(id) => db::debts::delete(&mut tx, id).await?,
            }
        }
        tx.commit().await?;
        receipts().drain(..batch.len());
        Ok(())
    }

    fn receive(&self, receipt: Receipt) {
        self.receipts.lock().push(receipt);
    }

    /// [`Club::owe`], in place of any like it that is still unpaid.
    pub async fn owe_afresh(
        &self,
        db: &mut Connection,
        server: ServerId,
        topic: impl Into<Topic>,
        errand: Errand,
    ) -> Result<DebtId> {
        let topic = topic.into();
        db::debts::supersede(db, topic, &errand).await?;
        self.owe(db, server, topic, errand).await
    }

    /// Stores a debt in the caller's transaction. Stir once that has committed.
    pub async fn owe(
        &self,
        db: &mut Connection,
        server: ServerId,
        topic: impl Into<Topic>,
        errand: Errand,
    ) -> Result<DebtId> {
        let (id, owed_since) = (DebtId(new_id()), self.now());
        db::debts::insert(
            db,
            &Debt { id, server, topic: topic.into(), errand, owed_since, doubtful_since: None },
        )
        .await?;
        Ok(id)
    }
}
