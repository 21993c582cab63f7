//! Saved rules in the copy of their author's data.

use serde_json::{Value, json};

use super::store;
use crate::{
    common::{PlayerId, ServerId},
    db::{self, Connection},
};

pub async fn of_player(
    db: &mut Connection,
    server: ServerId,
    player: PlayerId,
) -> db::Result<Value> {
    let own = store::list(db, server).await?.into_iter().filter(|saved| saved.author.id == player);
    Ok(own.map(|saved| json!({ "name": saved.name, "rules": saved.rules })).collect())
}
