//! What the bot owes. A debt is stored with the change that causes it. Word that it has been paid
//! is a receipt, and receipts are filed together, so that no press waits for a second commit.

use parking_lot::Mutex;

use super::{
    Debt, Errand,
    store::{self, Owed, Queue},
};
use crate::{
    club::Club,
    common::{DebtId, GameId, Result, ServerId, Shards, Span, Time, Topic, Version, new_id},
    db::{Connection, write_alone},
    game::{Hold, Ticket},
};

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

#[derive(Default)]
pub struct Outbox {
    receipts: Mutex<Vec<Receipt>>,
    /// Held while receipts are being filed.
    filing: tokio::sync::Mutex<()>,
    work: tokio::sync::Notify,
}

impl Outbox {
    /// Asks the worker to look at what is owed.
    pub fn wake(&self) {
        self.work.notify_one();
    }

    pub async fn woken(&self) {
        self.work.notified().await;
    }

    pub fn receive(&self, receipt: Receipt) {
        self.receipts.lock().push(receipt);
    }
}

/// The most urgent of what may be tried now.
pub async fn due(club: &Club, shards: &Shards, closed: &[Queue], most: usize) -> Result<Vec<Owed>> {
    flush(club).await?;
    Ok(store::due(&mut *club.db.read().await?, shards, club.now(), closed, most).await?)
}

/// How many debts there are, and the age of the oldest.
pub async fn backlog(club: &Club, shards: &Shards) -> Result<(i64, Span)> {
    let (debts, oldest) = store::backlog(&mut *club.db.read().await?, shards).await?;
    Ok((debts, oldest.map(|since| club.now() - since).unwrap_or_default()))
}

/// Waits for the answers that are on their way to a game's message, which may pay its debts.
pub async fn at_rest(club: &Club, topic: Topic) {
    Ticket::take(club.tables.lock(topic).await).wait().await;
}

/// A debt, unless it has been paid.
pub async fn entry(club: &Club, id: DebtId) -> Result<Option<Debt>> {
    flush(club).await?;
    Ok(store::load(&mut *club.db.read().await?, id).await?)
}

/// Notes that a debt has been paid, or never can be.
pub fn mark_done(club: &Club, id: DebtId) {
    club.outbox.receive(Receipt::Debt(id));
}

pub async fn set_doubt(club: &Club, id: DebtId, since: Option<Time>) -> Result<()> {
    write_alone!(club, store::set_doubt(id, since)).await
}

pub async fn put_off(club: &Club, owed: Owed) -> Result<()> {
    write_alone!(club, store::put_off(owed, club.now())).await
}

/// Stores the receipts so far. One that is lost in a crash costs only a needless try.
pub async fn flush(club: &Club) -> Result<()> {
    let _filing = club.outbox.filing.lock().await;
    let receipts = || club.outbox.receipts.lock();
    let batch = receipts().clone();
    if batch.is_empty() {
        return Ok(());
    }
    let mut tx = club.db.begin().await?;
    for receipt in &batch {
        match *receipt {
            Receipt::Board { game, version, .. } => {
                store::board_shown(&mut tx, game, version).await?
            }
            Receipt::Debt(id) => store::delete(&mut tx, id).await?,
        }
    }
    tx.commit().await?;
    receipts().drain(..batch.len());
    Ok(())
}

/// [`add`], in place of any like it that is still unpaid.
pub async fn replace(
    club: &Club,
    db: &mut Connection,
    server: ServerId,
    topic: impl Into<Topic>,
    errand: Errand,
) -> Result<DebtId> {
    let topic = topic.into();
    store::supersede(db, topic, &errand).await?;
    add(club, db, server, topic, errand).await
}

/// Stores a debt in the caller's transaction. Stir once that has committed.
pub async fn add(
    club: &Club,
    db: &mut Connection,
    server: ServerId,
    topic: impl Into<Topic>,
    errand: Errand,
) -> Result<DebtId> {
    let (id, owed_since) = (DebtId(new_id()), club.now());
    store::insert(
        db,
        &Debt { id, server, topic: topic.into(), errand, owed_since, doubtful_since: None },
    )
    .await?;
    Ok(id)
}
