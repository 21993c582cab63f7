//! Keeping the month's table equal to the results.

use crate::{
    club::Club,
    common::{PlayerId, Result, ServerId, Time},
    db::{self, Connection},
    engine::BySeat,
    ratings::store::months,
    servers,
};

/// Players in one transaction.
const STEP: i64 = 100;

/// Follows a result or its voiding, in a transaction that has locked the server.
pub async fn count_month(
    db: &mut Connection,
    server: ServerId,
    players: BySeat<PlayerId>,
    now: Time,
) -> db::Result<()> {
    let since = servers::store::zone(db, server).await?.start_of_month(now);
    for player in [players.south, players.north] {
        months::count(db, server, player..=player, since).await?;
    }
    Ok(())
}

/// Counts whoever has not been counted since the server's zone, and so its month, changed.
pub async fn catch_up_month(club: &Club, server: ServerId) -> Result<()> {
    while months::uncounted_from(&mut *club.db.read().await?, server).await?.is_some() {
        let mut tx = club.db.begin().await?;
        servers::store::lock(&mut tx, server).await?;
        let Some(first) = months::uncounted_from(&mut tx, server).await? else { break };
        let last = months::pass(&mut tx, server, STEP).await?.unwrap_or(PlayerId(i64::MAX));
        let since = servers::store::zone(&mut tx, server).await?.start_of_month(club.now());
        months::count(&mut tx, server, first..=last, since).await?;
        tx.commit().await?;
    }
    Ok(())
}
