//! Each server's saved rules.

use sqlx::FromRow;

use super::HouseRules;
use crate::{
    common::{HouseRulesId, ServerId},
    db::{Connection, Result, SpeltOut, all_readable, sql},
    engine::Rules,
    players::Player,
};

#[derive(FromRow)]
struct SavedRow {
    saved_id: HouseRulesId,
    saved_name: String,
    rules: SpeltOut,
    #[sqlx(flatten)]
    author: Player,
}

pub async fn list(db: &mut Connection, server: ServerId) -> Result<Vec<HouseRules>> {
    let statement = "SELECT players.*, house_rules.id AS saved_id, house_rules.name AS saved_name, rules
        FROM house_rules JOIN players ON players.id = author WHERE house_rules.server = $1 ORDER BY LOWER(house_rules.name)";
    let saved = |SavedRow { saved_id: id, saved_name: name, rules, author }| HouseRules {
        id,
        name,
        rules: rules.0,
        author,
    };
    Ok(all_readable(db, sql!(statement, server)).await?.into_iter().map(saved).collect())
}

/// The name that a server has for some rules. A preset goes by its own.
pub async fn title(db: &mut Connection, server: ServerId, rules: Rules) -> Result<Option<String>> {
    let saved = if rules.preset().is_none() { list(db, server).await? } else { Vec::new() };
    Ok(saved.into_iter().find(|saved| saved.rules == rules).map(|saved| saved.name))
}

pub async fn insert(db: &mut Connection, server: ServerId, saved: &HouseRules) -> Result<()> {
    let statement =
        "INSERT INTO house_rules (id, server, name, rules, author) VALUES ($1, $2, $3, $4, $5)";
    sql!(statement, saved.id, server, &saved.name, SpeltOut(saved.rules), saved.author.id)
        .execute(db)
        .await
        .map(drop)
}

pub async fn delete(db: &mut Connection, id: HouseRulesId) -> Result<()> {
    sql!("DELETE FROM house_rules WHERE id = $1", id).execute(db).await.map(drop)
}
