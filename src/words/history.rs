//! Profiles, and looking back at games.

use super::{
    board, count, escape, escaped_names, names, rules,
    standings::{is_provisional, record},
};
use crate::{
    engine::{Move, Seat},
    model::{Career, Line, Outcome, PlayerId, Reason, Table},
};

pub fn profile(name: &str, career: &Career, line: Option<&Line>) -> String {
    let mut lines = vec![format!("### {}", escape(name))];
    lines.push(match (career.ratings.last(), line) {
        (Some(rating), Some(line)) => {
            let provisional = if is_provisional(line) { " (provisional)" } else { "" };
            format!(
                "Rating **{rating:.0}**{provisional}, ranked **{}** of {}",
                line.rank, line.out_of
            )
        }
        (Some(rating), None) => {
            format!("Rating **{rating:.0}**, and off the table until their next rated game")
        }
        (None, _) => "No rating here this season. `/mancala challenge` starts a game.".into(),
    });
    lines.extend(career.streak.map(|(outcome, games)| {
        let verb = match outcome {
            Outcome::Win => "won",
            Outcome::Draw => "drew",
            Outcome::Loss => "lost",
        };
        if games == 1 {
            format!("Streak: {verb} the latest game")
        } else {
            format!("Streak: {verb} the last {games} games")
        }
    }));
    let by_rules = career.by_rules.iter().map(|&(preset, games)| {
        (preset.map_or("House rules".into(), |preset| rules::name(preset.rules())), games)
    });
    let others = [
        ("Against you".into(), career.against_asker),
        ("Against the computer".into(), career.against_computer),
    ];
    let records = by_rules.chain(others).filter(|(_, games)| games.games() > 0);
    let records: Vec<_> =
        records.map(|(title, games)| format!("- {title}: {}", record(games))).collect();
    let key = (!records.is_empty()).then(|| "-# Wins–draws–losses".into());
    lines.into_iter().chain(records).chain(key).collect::<Vec<_>>().join("\n")
}

/// The words over a rating's graph and under it, and its description.
pub fn rating_chart(name: &str, ratings: &[f64]) -> [String; 3] {
    let (best, games) =
        (ratings.iter().copied().fold(f64::MIN, f64::max), count(ratings.len(), "rated game"));
    let description = format!(
        "A graph of the rating over {games}: {best:.0} at best, and {:.0} now.",
        ratings.last().unwrap_or(&best)
    );
    [name.into(), games, description]
}

/// A finished game from one player's side: a line, and a second with more.
pub fn summary(table: &Table, player: PlayerId) -> (String, String) {
    let seat = table.seat_of_player(player).unwrap_or(Seat::North);
    let verb = match table.ending.map(|ending| (ending.reason, Outcome::of(seat, ending.winner))) {
        Some((Reason::Aborted, _)) | None => "Stopped against",
        Some((_, Outcome::Win)) => "Beat",
        Some((_, Outcome::Draw)) => "Drew with",
        Some((_, Outcome::Loss)) => "Lost to",
    };
    (format!("{verb} {}", names(table)[seat.other()]), details(table))
}

/// When a game was played, and what it was.
pub fn details(table: &Table) -> String {
    let when = table.ending.map_or(table.started_at, |ending| ending.at);
    format!(
        "{} · {} · {}",
        when.date(),
        count(table.game.moves().len(), "move"),
        rules::name(table.terms.rules)
    )
}

pub fn page(tables: &[Table], player: PlayerId, page: u16) -> String {
    if tables.is_empty() {
        return NO_GAMES.into();
    }
    let line = |table| {
        let (what, details) = summary(table, player);
        format!("\n- **{}** · {}", escape(&what), super::clip(&details, 70))
    };
    format!(
        "### Finished games, page {}{}",
        u32::from(page) + 1,
        tables.iter().map(line).collect::<String>()
    )
}

pub const NO_GAMES: &str = "No finished games here yet.";

/// A game's moves, as the command that replays them.
pub fn record_of(table: &Table) -> String {
    format!(
        "azigo replay --rules \"{}\" \"{}\"",
        table.terms.rules,
        Move::write_list(table.game.moves())
    )
}

/// A finished game, with its moves if there is room for them.
pub fn game(table: &Table, moves: Option<&str>) -> String {
    let moves = moves.map(|moves| format!("\n```\n{moves}\n```")).unwrap_or_default();
    format!("**{}.**\n-# {}{moves}", board::result(table, &escaped_names(table)), details(table))
}
