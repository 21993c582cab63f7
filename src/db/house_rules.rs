//! Each server's saved rules.

use sqlx::Row;

use super::{Connection, Result, parsed, players, readable};
use crate::{
    engine::Rules,
    model::{HouseRules, HouseRulesId, ServerId},
};

pub async fn list(db: &mut Connection, server: ServerId) -> Result<Vec<HouseRules>> {
    let statement = "SELECT players.*, house_rules.id AS saved_id, house_rules.name AS saved_name, rules
        FROM house_rules JOIN players ON players.id = author WHERE house_rules.server = $1 ORDER BY LOWER(house_rules.name)";
    let rows = sql!(statement, server).fetch_all(db).await?;
    let saved = |row: &sqlx::any::AnyRow| {
        let (id, name) = (row.try_get("saved_id")?, row.try_get("saved_name")?);
        Ok(HouseRules { id, name, rules: parsed(row, "rules")?, author: players::from_row(row)? })
    };
    rows.iter().filter_map(|row| readable(saved(row)).transpose()).collect()
}

/// The name that a server has for some rules. A preset goes by its own.
pub async fn title(db: &mut Connection, server: ServerId, rules: Rules) -> Result<Option<String>> {
    let saved = if rules.preset().is_none() { list(db, server).await? } else { Vec::new() };
    Ok(saved.into_iter().find(|saved| saved.rules == rules).map(|saved| saved.name))
}

pub async fn insert(db: &mut Connection, server: ServerId, saved: &HouseRules) -> Result<()> {
    let statement =
        "INSERT INTO house_rules (id, server, name, rules, author) VALUES ($1, $2, $3, $4, $5)";
    sql!(statement, saved.id, server, &saved.name, saved.rules.spelt_out(), saved.author.id)
        .execute(db)
        .await
        .map(drop)
}

pub async fn delete(db: &mut Connection, id: HouseRulesId) -> Result<()> {
    sql!("DELETE FROM house_rules WHERE id = $1", id).execute(db).await.map(drop)
}
