//! The list of finished games.

use super::store;
use crate::{
    boards,
    club::Club,
    common::{Caller, DAY, PlayerId, Result},
    game::{self, Summary, Table},
    players,
};

const PAGE: i64 = 10;

/// The caller's last game here to end, if that was within a week.
pub async fn latest_game(club: &Club, caller: &Caller) -> Result<Option<Table>> {
    let Some(player) = players::find(club, caller, caller.user.id).await? else {
        return Ok(None);
    };
    let is_recent =
        |table: &Table<Summary>| table.ending.is_some_and(|it| club.now() - it.at < DAY * 7);
    let (tables, _) = page(club, [player.id; 2], 0).await?;
    for table in tables.into_iter().filter(is_recent) {
        let listed = boards::store::listed(&mut *club.db.slow_read().await?, table.id).await?;
        if listed.is_some_and(|(it, _)| it.may_come_to(caller.venue)) {
            return game::table(club, table.id).await.map(Some);
        }
    }
    Ok(None)
}

/// A page of a player's finished games, and whether there are older ones.
pub async fn page(
    club: &Club,
    rows: [PlayerId; 2],
    page: u16,
) -> Result<(Vec<Table<Summary>>, bool)> {
    let (mut db, skipped) = (club.db.slow_read().await?, i64::from(page) * PAGE);
    let tables = store::finished_by_either(&mut db, rows, skipped, PAGE).await?;
    Ok((tables, store::count_finished(&mut db, rows).await? > skipped + PAGE))
}
