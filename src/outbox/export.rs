//! Unsent messages in the copy of a player's data.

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
    let own =
        store::in_server(db, server).await?.into_iter().filter(|it| it.outgoing.names(player));
    Ok(own.map(|it| json!({ "since": it.owed_since, "kind": it.outgoing.kind() })).collect())
}
