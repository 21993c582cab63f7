//! Unsent messages in the copy of a player's data.

use serde_json::{Value, json};

use super::store;
use crate::{
    common::{PlayerId, ServerId},
    db::{self, Connection},
};

/// Those of any kind that have the player as a field.
pub async fn of_player(
    db: &mut Connection,
    server: ServerId,
    player: PlayerId,
) -> db::Result<Value> {
    let mut own = Vec::new();
    for entry in store::in_server(db, server).await? {
        let Some(Value::Object(message)) = entry.owed.read() else { continue };
        for (kind, fields) in message {
            let names = |field: &Value| *field == player.0;
            if fields.as_object().is_some_and(|fields| fields.values().any(names)) {
                own.push(json!({ "since": entry.owed_since, "kind": kind }));
            }
        }
    }
    Ok(own.into())
}
