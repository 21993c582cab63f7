//! The leaderboard.

use super::bold_name;
use crate::model::{Line, PROVISIONAL_GAMES, Record, SeasonNumber};

pub const CURRENT: &str = "Leaderboard";
pub const MONTH: &str = "This month's results";

pub fn season(number: SeasonNumber) -> String {
    format!("Season {number}")
}

/// A page of a table, counted from 0, with the asker's own line.
pub fn leaderboard(
    title: &str,
    lines: &[Line],
    own: Option<&Line>,
    (page, pages): (i64, i64),
) -> String {
    let mut text = vec![format!("### {title}")];
    if lines.is_empty() {
        text.push("No rated games to show yet. `/mancala challenge` starts one.".into());
        return text.join("\n");
    }
    text.extend(lines.iter().map(line));
    text.push(own.map_or_else(
        || "\nFinish a rated game to join this table.".into(),
        |own| format!("\nYou: {}", line(own)),
    ));
    let mut key = vec!["Wins–draws–losses".to_owned()];
    if lines.iter().chain(own).any(is_provisional) {
        key.push(format!("Provisional until {PROVISIONAL_GAMES} games"));
    }
    key.extend((pages > 1).then(|| format!("Page {} of {pages}", page + 1)));
    text.push(format!("-# {}", key.join(" · ")));
    text.join("\n")
}

fn line(line: &Line) -> String {
    let standing = match line.rating {
        Some(rating) => format!("{rating:.0}"),
        None => format!("{} pts", line.record.wins as f64 + line.record.draws as f64 / 2.0),
    };
    let provisional = if is_provisional(line) { " · *provisional*" } else { "" };
    format!(
        "`#{}` {} {standing} · {}{provisional}",
        line.rank,
        bold_name(&line.player),
        record(line.record)
    )
}

pub(super) fn is_provisional(line: &Line) -> bool {
    line.rating.is_some() && line.record.games() < PROVISIONAL_GAMES
}

pub(super) fn record(Record { wins, draws, losses }: Record) -> String {
    format!("{wins}–{draws}–{losses}")
}
