//! Puzzles in the copy of a player's data.

use serde_json::{Value, json};

use super::{Attempt, store::attempts};
use crate::{
    common::PlayerId,
    db::{self, Connection},
};

pub async fn of_player(db: &mut Connection, player: PlayerId) -> db::Result<Value> {
    Ok(attempts::of_player(db, player).await?.iter().map(attempt).collect())
}

fn attempt(attempt: &Attempt) -> Value {
    json!({
        "puzzle": attempt.puzzle.number(),
        "game": attempt.puzzle.game(),
        "began_at": attempt.began_at,
        "closes_at": attempt.closes_at,
        "stage": attempt.stage.to_string(),
        "moves_found": attempt.reached,
        "wrong_moves": attempt.misses,
        "wrong_move_shown": attempt.miss,
        "shared": attempt.is_shared,
    })
}
