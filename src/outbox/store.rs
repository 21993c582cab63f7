//! The entries that have yet to arrive.

use super::OutboxEntry;
use crate::{
    common::{EntryId, ServerId, Time, Topic},
    db::{Connection, Result, all_readable, sql},
    outbox::Owed,
};

pub async fn insert(db: &mut Connection, entry: &OutboxEntry) -> Result<()> {
    let statement = "INSERT INTO outbox (id, server, topic, message, owed_since, retry_at, urgency)
        VALUES ($1, $2, $3, $4, $5, $5, $6)";
    sql!(
        statement,
        entry.id,
        entry.server,
        entry.topic,
        &entry.owed.message,
        entry.owed_since,
        entry.owed.urgency
    )
    .execute(db)
    .await
    .map(drop)
}

/// Drops the entries that a new one says the same as.
pub async fn supersede(db: &mut Connection, topic: Topic, owed: &Owed) -> Result<()> {
    sql!("DELETE FROM outbox WHERE topic = $1 AND message = $2", topic, &owed.message)
        .execute(db)
        .await
        .map(drop)
}

pub async fn load(db: &mut Connection, id: EntryId) -> Result<Option<OutboxEntry>> {
    Ok(all_readable(db, sql!("SELECT * FROM outbox WHERE id = $1", id)).await?.pop())
}

pub async fn in_server(db: &mut Connection, server: ServerId) -> Result<Vec<OutboxEntry>> {
    all_readable(db, sql!("SELECT * FROM outbox WHERE server = $1", server)).await
}

pub async fn set_doubt(db: &mut Connection, id: EntryId, since: Option<Time>) -> Result<()> {
    sql!("UPDATE outbox SET doubtful_since = $2 WHERE id = $1", id, since)
        .execute(db)
        .await
        .map(drop)
}

pub async fn delete(db: &mut Connection, id: EntryId) -> Result<()> {
    sql!("DELETE FROM outbox WHERE id = $1", id).execute(db).await.map(drop)
}

/// SQL for the time of the next try after `$2`: half as long again as it has been owed, from 2 to 30 seconds.
pub const NEXT_TRY: &str =
    "$2 + CASE WHEN $2 - owed_since > 56 THEN 30 ELSE 2 + ($2 - owed_since) / 2 END";

pub async fn put_off(db: &mut Connection, id: EntryId, now: Time) -> Result<()> {
    let statement = format!("UPDATE outbox SET retry_at = {NEXT_TRY} WHERE id = $1");
    sql!(sqlx::AssertSqlSafe(statement), id, now).execute(db).await.map(drop)
}
