//! Studies in the copy of a player's data.

use serde_json::{Value, json};

use super::{Study, store};
use crate::{
    common::PlayerId,
    db::{self, Connection},
    engine::Move,
};

pub async fn of_player(db: &mut Connection, player: PlayerId) -> db::Result<Value> {
    Ok(store::of_player(db, player).await?.iter().map(study).collect())
}

fn study(Study { game, trial, names, side, lost_at, used_at, .. }: &Study) -> Value {
    json!({
        "rules": game.rules(),
        "start": game.start().to_string(),
        "moves": Move::write_list(game.moves()),
        "line_tried": Move::write_list(trial.moves()),
        "names_in_record": names,
        "side": side,
        "losing_move": lost_at,
        "last_used_at": used_at,
    })
}
