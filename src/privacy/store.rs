//! What an erasure leaves without a purpose.

use crate::{
    common::{Editable, ServerId, Topic},
    db::{Connection, Result, select},
};

/// The messages of a server's open games, challenges, tournaments and leaderboards.
pub async fn open_messages(
    db: &mut Connection,
    server: ServerId,
) -> Result<Vec<(Topic, Editable)>> {
    let statement = "SELECT id, channel, message FROM (
            SELECT id, boards.channel, message FROM games JOIN boards ON game = id WHERE games.server = $1 AND ended_at IS NULL
            UNION ALL SELECT id, channel, message FROM challenges WHERE server = $1
            UNION ALL SELECT id, channel, message FROM live_leaderboards WHERE server = $1
        UNION ALL SELECT id, channel, message FROM tournaments WHERE server = $1 AND ending IS NULL
        ) AS open WHERE message IS NOT NULL";
    let all = select!(statement, server).fetch_all(db).await?.into_iter();
    Ok(all.map(|(topic, channel, message)| (topic, Editable { message, channel })).collect())
}
