//! Where a player and their boards are, in the copy of their data.

use serde_json::{Value, json};

use super::{Board, Presence, Showing, store};
use crate::{
    common::{ChannelId, PlayerId, Time},
    db::{self, Connection},
    engine::Seat,
    game::Summary,
};

pub fn of_seat(showing: &Showing<Summary>, seat: Seat) -> Value {
    let Presence { seen_at, channel, unseen, tell_at } = showing.seats[seat];
    let board = |it: &Board| {
        json!({
            "channel": it.place.channel().map(|it| it.to_string()),
            "message": it.message.map(|it| it.to_string()),
            "is_own": it.place.seat().is_some(),
            "language": it.language,
        })
    };
    let is_theirs =
        |it: &&Board| it.place.seat().map_or(it.place.channel() == channel, |own| own == seat);
    json!({
        "began_in": showing.home.map(|home| home.channel.to_string()),
        "last_pressed_at": seen_at,
        "last_seen_in": channel.map(|it| it.to_string()),
        "not_yet_seen": unseen.map(|it| it.to_string()),
        "to_be_told_at": tell_at,
        "boards": Value::from_iter(showing.boards.iter().filter(is_theirs).map(board)),
    })
}

pub async fn reminders(db: &mut Connection, player: PlayerId) -> db::Result<Value> {
    let reminder =
        |(channel, at): (ChannelId, Time)| json!({ "channel": channel.to_string(), "at": at });
    Ok(store::reminders(db, player).await?.into_iter().map(reminder).collect())
}
