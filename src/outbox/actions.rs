//! Adding entries, and noting deliveries. Those are stored in batches, so that no press waits for a
//! second commit.

use parking_lot::Mutex;

use super::{
    OutboxEntry, Outgoing,
    store::{self, Pending, Queue},
};
use crate::{
    boards::{self, Hold, Place, Shown},
    club::Club,
    common::{EntryId, GameId, Result, ServerId, Shards, Span, Time, Topic, new_id},
    db::{Connection, write_alone},
};

#[derive(Clone)]
pub enum Delivered {
    /// The game's slot remembers this meanwhile, so it is held in memory.
    Board {
        shown: Shown,
        _slot: Hold,
    },
    OutboxEntry(EntryId),
}

#[derive(Default)]
pub struct Outbox {
    deliveries: Mutex<Vec<Delivered>>,
    /// Held while deliveries are being stored.
    flushing: tokio::sync::Mutex<()>,
    /// Boards whose still picture has arrived, and is to be set in motion. Nothing depends on that.
    pub to_animate: Mutex<Vec<(GameId, Place)>>,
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

    pub fn note(&self, delivered: Delivered) {
        self.deliveries.lock().push(delivered);
    }
}

/// The most urgent of what may be tried now.
pub async fn due(
    club: &Club,
    shards: &Shards,
    closed: &[Queue],
    most: usize,
) -> Result<Vec<Pending>> {
    flush(club).await?;
    Ok(store::due(&mut *club.db.read().await?, shards, club.now(), closed, most).await?)
}

/// How many entries there are, and the age of the oldest.
pub async fn backlog(club: &Club, shards: &Shards) -> Result<(i64, Span)> {
    let (entries, oldest) = store::backlog(&mut *club.db.read().await?, shards).await?;
    Ok((entries, oldest.map(|since| club.now() - since).unwrap_or_default()))
}

/// An outbox entry, unless it has been delivered.
pub async fn entry(club: &Club, id: EntryId) -> Result<Option<OutboxEntry>> {
    flush(club).await?;
    Ok(store::load(&mut *club.db.read().await?, id).await?)
}

/// Notes that an outbox entry has been delivered, or never can be.
pub fn mark_done(club: &Club, id: EntryId) {
    club.outbox.note(Delivered::OutboxEntry(id));
}

pub async fn set_doubt(club: &Club, id: EntryId, since: Option<Time>) -> Result<()> {
    write_alone!(club, store::set_doubt(id, since)).await
}

pub async fn put_off(club: &Club, pending: Pending) -> Result<()> {
    write_alone!(club, store::put_off(pending, club.now())).await
}

/// Stores the deliveries so far. One that is lost in a crash costs only a needless try.
pub async fn flush(club: &Club) -> Result<()> {
    let _filing = club.outbox.flushing.lock().await;
    let deliveries = || club.outbox.deliveries.lock();
    let batch = deliveries().clone();
    if batch.is_empty() {
        return Ok(());
    }
    let mut tx = club.db.begin().await?;
    let mut boards = Vec::new();
    for delivered in &batch {
        match *delivered {
            Delivered::Board { shown, .. } => boards.push(shown),
            Delivered::OutboxEntry(id) => store::delete(&mut tx, id).await?,
        }
    }
    boards::store::shown(&mut tx, &boards).await?;
    tx.commit().await?;
    deliveries().drain(..batch.len());
    Ok(())
}

/// [`add`], in place of any like it that is still undelivered.
pub async fn replace(
    club: &Club,
    db: &mut Connection,
    server: ServerId,
    topic: impl Into<Topic>,
    outgoing: Outgoing,
) -> Result<EntryId> {
    let topic = topic.into();
    store::supersede(db, topic, &outgoing).await?;
    add(club, db, server, topic, outgoing).await
}

/// Stores an outbox entry in the caller's transaction. Wake the outbox once that has committed.
pub async fn add(
    club: &Club,
    db: &mut Connection,
    server: ServerId,
    topic: impl Into<Topic>,
    outgoing: Outgoing,
) -> Result<EntryId> {
    let (id, owed_since) = (EntryId(new_id()), club.now());
    store::insert(
        db,
        &OutboxEntry {
            id,
            server,
            topic: topic.into(),
            outgoing,
            owed_since,
            doubtful_since: None,
        },
    )
    .await?;
    Ok(id)
}
