//! Each server's row: its season, its default rules, and the lock that orders its writes.

use sqlx::Row;

use super::{Connection, Result, parsed_if_any};
use crate::{
    engine::Rules,
    model::{SeasonNumber, ServerId},
};

/// Writes the server's row, so that other transactions which do the same wait for this one.
/// Returns the current season.
pub async fn lock(db: &mut Connection, server: ServerId) -> Result<SeasonNumber> {
    let statement = "INSERT INTO servers (id, season) VALUES ($1, 1)
        ON CONFLICT (id) DO UPDATE SET season = servers.season RETURNING season";
    sql!(statement, server).fetch_one(db).await?.try_get(0)
}

pub async fn season(db: &mut Connection, server: ServerId) -> Result<SeasonNumber> {
    let row = sql!("SELECT season FROM servers WHERE id = $1", server).fetch_optional(db).await?;
    row.map_or(Ok(SeasonNumber::FIRST), |row| row.try_get(0))
}

pub async fn default_rules(db: &mut Connection, server: ServerId) -> Result<Option<Rules>> {
    let row =
        sql!("SELECT default_rules FROM servers WHERE id = $1", server).fetch_optional(db).await?;
    row.map_or(Ok(None), |row| parsed_if_any(&row, "default_rules"))
}

pub async fn set_season(db: &mut Connection, server: ServerId, season: SeasonNumber) -> Result<()> {
    sql!("UPDATE servers SET season = $2 WHERE id = $1", server, season).execute(db).await.map(drop)
}

pub async fn set_default_rules(db: &mut Connection, server: ServerId, rules: Rules) -> Result<()> {
    sql!("UPDATE servers SET default_rules = $2 WHERE id = $1", server, rules.spelt_out())
        .execute(db)
        .await
        .map(drop)
}
