//! The pool in the copy of a player's data.

use serde_json::{Value, json};

use super::{Search, store};
use crate::{
    db::{self, Connection},
    players::{self, Player},
};

pub async fn of_player(db: &mut Connection, player: &Player) -> db::Result<Value> {
    let search = store::load(db, player.id).await?.map(|Search { wanted: (game, pace), rating, opens_at, seen_at, answer_by, .. }| {
        json!({ "game": game, "pace": pace, "rating": rating, "opens_at": opens_at, "last_pressed_at": seen_at, "to_answer_by": answer_by })
    });
    let Some(account) = store::account_of(db, player).await? else { return Ok(Value::Null) };
    let panels = store::panels(db, player.id).await?;
    let avoided = store::avoided(db, player.id).await?.len();
    Ok(json!({
        "search": search,
        "messages_that_show_it": Vec::from_iter(panels.iter().map(ToString::to_string)),
        "people_avoided": avoided,
        "names_hidden_by_report": players::store::hidden(db, player.id, account).await?.len(),
        "barred": players::store::is_barred(db, account).await?,
        "hash_kept_after_forget_me_until": store::kept_until(db, account).await?,
    }))
}
