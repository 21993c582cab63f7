//! When each player was last reminded in a channel.

use crate::{
    common::{ChannelId, HOUR, PlayerId, ServerId, Time},
    db::{Connection, Result, scalar, select, sql},
};

/// Claims a player's one reminder an hour in a channel, or says when the next may be sent.
pub async fn claim_reminder(
    db: &mut Connection,
    player: PlayerId,
    server: ServerId,
    channel: ChannelId,
    now: Time,
) -> Result<Option<Time>> {
    let statement = "INSERT INTO reminders (player, channel, server, sent_at) VALUES ($1, $2, $3, $4)
        ON CONFLICT (player, channel) DO UPDATE SET sent_at = $4 WHERE ABS(reminders.sent_at - $4) >= $5";
    if sql!(statement, player, channel, server, now, HOUR).execute(&mut *db).await?.rows_affected()
        == 1
    {
        return Ok(None);
    }
    let statement = "SELECT sent_at FROM reminders WHERE player = $1 AND channel = $2";
    let sent_at: Time = scalar!(statement, player, channel).fetch_one(db).await?;
    Ok(Some(sent_at + HOUR))
}

/// When a player was last reminded in each channel.
pub async fn reminders(db: &mut Connection, player: PlayerId) -> Result<Vec<(ChannelId, Time)>> {
    select!("SELECT channel, sent_at FROM reminders WHERE player = $1", player).fetch_all(db).await
}
