//! Leaderboards that keep themselves up to date.

use crate::{
    common::{ChannelId, DAY, MINUTE, MessageId, ServerId, Shard, Span, Time, Topic, Venue},
    db::{Connection, Result, scalar, select, shard_of, sql},
};

/// The soonest that one is redrawn again.
const REST: Span = MINUTE;

/// A channel has one at most: any earlier one there is returned, to be deleted.
pub async fn insert(
    db: &mut Connection,
    id: Topic,
    Venue { server, channel, .. }: Venue,
    now: Time,
) -> Result<Option<MessageId>> {
    let statement =
        "DELETE FROM live_leaderboards WHERE server = $1 AND channel = $2 RETURNING message";
    let earlier: Option<Option<MessageId>> =
        scalar!(statement, server, channel).fetch_optional(&mut *db).await?;
    let statement = "INSERT INTO live_leaderboards (id, server, channel, shown_at, due_at) VALUES ($1, $2, $3, $4, $5)";
    sql!(statement, id, server, channel, now, now + DAY).execute(db).await?;
    Ok(earlier.flatten())
}

pub async fn load(
    db: &mut Connection,
    id: Topic,
) -> Result<Option<(ChannelId, Option<MessageId>)>> {
    select!("SELECT channel, message FROM live_leaderboards WHERE id = $1", id)
        .fetch_optional(db)
        .await
}

pub async fn set_message(db: &mut Connection, id: Topic, message: MessageId) -> Result<()> {
    sql!("UPDATE live_leaderboards SET message = $2 WHERE id = $1", id, message)
        .execute(db)
        .await
        .map(drop)
}

pub async fn delete(db: &mut Connection, id: Topic) -> Result<()> {
    sql!("DELETE FROM live_leaderboards WHERE id = $1", id).execute(db).await.map(drop)
}

/// Notes that a server's table has changed.
pub async fn outdate(db: &mut Connection, server: ServerId) -> Result<()> {
    sql!("UPDATE live_leaderboards SET due_at = shown_at + $2 WHERE server = $1", server, REST)
        .execute(db)
        .await
        .map(drop)
}

pub async fn due(db: &mut Connection, shard: Shard, now: Time) -> Result<Vec<(Topic, ServerId)>> {
    let statement = concat!(
        "SELECT id, server FROM live_leaderboards WHERE due_at <= $3 AND",
        shard_of!(server),
        "= $1 LIMIT 200"
    );
    select!(statement, shard.id, shard.total, now).fetch_all(db).await
}

/// With no result at all it is still redrawn daily, since names change and idle players leave.
pub async fn set_shown(db: &mut Connection, id: Topic, now: Time) -> Result<()> {
    sql!(
        "UPDATE live_leaderboards SET shown_at = $2, due_at = $3 WHERE id = $1",
        id,
        now,
        now + DAY
    )
    .execute(db)
    .await
    .map(drop)
}
