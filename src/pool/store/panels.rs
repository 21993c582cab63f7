//! The messages that show a search as running.

use crate::{
    common::{Editable, MessageId, PlayerId},
    db::{Connection, Result, scalar, select, sql},
};

/// Keeps a player's latest five, while they are known.
pub async fn add_panel(db: &mut Connection, player: PlayerId, at: Editable) -> Result<()> {
    let statement = "INSERT INTO panels (message, player, channel)
        SELECT $1, id, $3 FROM players WHERE id = $2 AND user_id IS NOT NULL ON CONFLICT DO NOTHING";
    sql!(statement, at.message, player, at.channel).execute(&mut *db).await?;
    let statement = "DELETE FROM panels WHERE player = $1
        AND message NOT IN (SELECT message FROM panels WHERE player = $1 ORDER BY message DESC LIMIT 5)";
    sql!(statement, player).execute(db).await.map(drop)
}

/// Returns whether the message was one.
pub async fn drop_panel(db: &mut Connection, message: MessageId) -> Result<bool> {
    let deleted = sql!("DELETE FROM panels WHERE message = $1", message).execute(db).await?;
    Ok(deleted.rows_affected() == 1)
}

pub async fn clear_panels(db: &mut Connection, player: PlayerId) -> Result<()> {
    sql!("DELETE FROM panels WHERE player = $1", player).execute(db).await.map(drop)
}

pub async fn panels(db: &mut Connection, player: PlayerId) -> Result<Vec<MessageId>> {
    scalar!("SELECT message FROM panels WHERE player = $1", player).fetch_all(db).await
}

/// Those whose search has ended, in whatever way.
pub async fn stale_panels(db: &mut Connection) -> Result<Vec<(PlayerId, Editable)>> {
    let statement = "SELECT player, message, channel FROM panels
        WHERE NOT EXISTS (SELECT 1 FROM searches WHERE searches.player = panels.player) LIMIT 200";
    let rows = select!(statement).fetch_all(db).await?.into_iter();
    Ok(rows.map(|(player, message, channel)| (player, Editable { message, channel })).collect())
}
