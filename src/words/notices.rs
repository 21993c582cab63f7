//! The few messages that notify someone.

use super::{board, count, escaped_names, link, mention, relative};
use crate::model::{Table, UserId};

/// More games than this are counted rather than listed.
const MOST_LISTED: usize = 8;

pub fn accepted(challenger: UserId, table: &Table) -> String {
    let turn = if table.awaits(challenger) { ", and it is your move" } else { "" };
    format!(
        "{}, **{}** accepted your challenge{turn}. {}",
        mention(challenger),
        opponent(table, challenger),
        way_to(table)
    )
}

pub fn reminder(user: UserId, tables: &[Table]) -> String {
    let line = |table: &Table| {
        let until = table.deadline.map(relative).unwrap_or_default();
        format!("against **{}**. Time runs out {until}. {}", opponent(table, user), way_to(table))
    };
    if let [table] = tables {
        return format!("{}, it is your move {}", mention(user), line(table));
    }
    let mut lines =
        vec![format!("{}, it is your move in {}:", mention(user), count(tables.len(), "game"))];
    lines.extend(tables.iter().take(MOST_LISTED).map(|table| format!("- {}", line(table))));
    lines.extend((tables.len() > MOST_LISTED).then(|| "`/mancala board` lists the rest.".into()));
    lines.join("\n")
}

pub fn ended(absent: &[UserId], table: &Table) -> String {
    let mentions: Vec<_> = absent.iter().copied().map(mention).collect();
    let address = table.post().map(link).unwrap_or_default();
    format!(
        "{}, your game is over. {}. {address}",
        mentions.join(" "),
        board::result(table, &escaped_names(table))
    )
}

fn opponent(table: &Table, user: UserId) -> String {
    table.seat_of(user).map(|seat| escaped_names(table)[seat.other()].clone()).unwrap_or_default()
}

fn way_to(table: &Table) -> String {
    table.post().map_or_else(|| "`/mancala board` shows it.".into(), link)
}
