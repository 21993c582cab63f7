//! The names of all the pool's players. Each has a made-up one in place of a username.

use crate::{
    common::ServerId,
    db::{Connection, Result, sql},
};

pub async fn any_named(db: &mut Connection) -> Result<bool> {
    let statement = "SELECT id FROM players WHERE server = $1 AND name <> username LIMIT 1";
    Ok(sql!(statement, ServerId::POOL).fetch_optional(db).await?.is_some())
}

pub async fn drop_names(db: &mut Connection) -> Result<()> {
    let statement = "UPDATE players SET name = username WHERE server = $1 AND name <> username";
    sql!(statement, ServerId::POOL).execute(db).await.map(drop)
}
