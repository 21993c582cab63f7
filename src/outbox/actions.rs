//! Adding entries, and noting their delivery.

use super::{Batch, OutboxEntry, store};
use crate::{
    club::Club,
    common::{EntryId, Result, ServerId, Time, Topic, new_id},
    db::{Connection, write_alone},
    outbox::Owed,
};

#[derive(Default)]
pub struct Outbox {
    delivered: Batch<EntryId>,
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
}

/// An outbox entry, unless it has been delivered.
pub async fn entry(club: &Club, id: EntryId) -> Result<Option<OutboxEntry>> {
    flush(club).await?;
    Ok(store::load(&mut *club.db.read().await?, id).await?)
}

/// Notes that an outbox entry has been delivered, or never can be.
pub fn mark_done(club: &Club, id: EntryId) {
    club.outbox.delivered.push(id);
}

pub async fn set_doubt(club: &Club, id: EntryId, since: Option<Time>) -> Result<()> {
    write_alone!(club, store::set_doubt(id, since)).await
}

/// Stores the deliveries so far.
pub async fn flush(club: &Club) -> Result<()> {
    let Some(batch) = club.outbox.delivered.take().await else { return Ok(()) };
    let mut tx = club.db.begin().await?;
    for &id in &batch.items {
        store::delete(&mut tx, id).await?;
    }
    batch.commit(tx).await
}

/// [`add`], in place of any like it that is still undelivered.
pub async fn replace(
    club: &Club,
    db: &mut Connection,
    server: ServerId,
    topic: impl Into<Topic>,
    message: impl Into<Owed>,
) -> Result<EntryId> {
    let (topic, owed) = (topic.into(), message.into());
    store::supersede(db, topic, &owed).await?;
    add(club, db, server, topic, owed).await
}

/// Stores an outbox entry in the caller's transaction. Wake the outbox once that has committed.
pub async fn add(
    club: &Club,
    db: &mut Connection,
    server: ServerId,
    topic: impl Into<Topic>,
    message: impl Into<Owed>,
) -> Result<EntryId> {
    let (id, owed_since) = (EntryId(new_id()), club.now());
    store::insert(
        db,
        &OutboxEntry {
            id,
            server,
            topic: topic.into(),
            owed: message.into(),
            owed_since,
            doubtful_since: None,
        },
    )
    .await?;
    Ok(id)
}
