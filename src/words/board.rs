//! The text above a board, and the description of its picture.

use super::{
    clip, count, escaped_names, link, names, narration, relative, row_and_direction, rules, stakes,
};
use crate::{
    engine::{BySeat, Game, Move, Position, Rules, Seat},
    model::{Access, News, Post, Proposal, Rated, Reason, Table},
};

pub fn message(table: &Table) -> String {
    let (names, game) = (escaped_names(table), &table.game);
    let score = |seat| score(game, seat);
    let mut lines = vec![format!(
        "**{}** {} – {} **{}**",
        names.south,
        score(Seat::South),
        score(Seat::North),
        names.north
    )];
    lines.extend(latest_turn(table, &names));
    lines.extend(table.manners.news.map(|latest| news(latest, &names)));
    lines.extend(state(table, &names, "**"));
    lines.extend(table.rated.map(|rated| ratings(rated, &names)));
    if Seat::BOTH
        .iter()
        .filter_map(|&seat| table.player(seat))
        .any(|player| player.preferences.text_board)
    {
        lines.push(format!("```\n{}\n```", diagram(game.position(), 5)));
    }
    let mut terms = vec![rules::name(table.terms.rules), stakes(table.terms.unrated).into()];
    terms.extend(table.deadline.map(|deadline| format!("Time runs out {}", relative(deadline))));
    if table.mover().is_some() && table.is_slow() && table.venue.access != Access::Full {
        terms.push("No reminders, since I cannot post here".into());
    }
    lines.push(format!("-# {}", terms.join(" · ")));
    lines.join("\n")
}

/// What counts at the end: in Azigo, the row as well as the reserve.
pub fn score(game: &Game, seat: Seat) -> u16 {
    let position = game.position();
    match game.rules() {
        Rules::Azigo(_) => position.store(seat) + position.in_row(seat),
        Rules::Mancala(_) | Rules::Oware(_) => position.store(seat),
    }
}

/// Whose turn it is or how the game ended, with the main words between `stress`.
fn state(table: &Table, names: &BySeat<String>, stress: &str) -> Vec<String> {
    let Some(ending) = table.ending else {
        let thinking = table.computer_to_move().map(|_| "The computer is thinking…".into());
        return thinking.or_else(|| turn(&table.game, names, stress)).into_iter().collect();
    };
    let why = (ending.reason == Reason::PlayedOut)
        .then(|| narration::finish(&table.game, names))
        .flatten();
    why.into_iter().chain([format!("{stress}{}.{stress}", result(table, names))]).collect()
}

/// Whose turn it is, with their row and direction.
pub fn turn(game: &Game, names: &BySeat<String>, stress: &str) -> Option<String> {
    let mover = game.mover()?;
    let mut text =
        format!("{stress}{} to move{stress}: {}.", names[mover], row_and_direction(mover));
    let moves_left = game.moves_left().map(|moves| format!("{} left.", count(moves, "move")));
    for more in [moves_left, narration::constraint(game, names)].into_iter().flatten() {
        text = format!("{text} {more}");
    }
    Some(text)
}

/// How a game ended, without a full stop.
pub fn result(table: &Table, names: &BySeat<String>) -> String {
    match table.ending.map(|ending| (ending.reason, ending.winner)) {
        Some((Reason::Resigned, Some(winner))) => {
            format!("{} resigned, so {} wins", names[winner.other()], names[winner])
        }
        Some((Reason::TimedOut, Some(winner))) => {
            format!("{} ran out of time, so {} wins", names[winner.other()], names[winner])
        }
        Some((Reason::Agreed, _)) => "A draw, by agreement".into(),
        Some((Reason::Aborted, _)) => "A moderator stopped this game, with no result".into(),
        _ => narration::result(&table.game, names),
    }
}

fn news(news: News, names: &BySeat<String>) -> String {
    match news {
        News::Offered(by, Proposal::Draw) => format!("🤝 {} offers a draw.", names[by]),
        News::Offered(by, Proposal::TakeBack) => {
            format!("↩️ {} asks to take back their last move.", names[by])
        }
        News::Declined(by, Proposal::Draw) => format!("{} declined the draw.", names[by.other()]),
        News::Declined(by, Proposal::TakeBack) => {
            format!("{} declined the take-back.", names[by.other()])
        }
        News::TookBack(by) => format!("↩️ {} took back a move.", names[by]),
    }
}

fn ratings(rated: Rated, names: &BySeat<String>) -> String {
    let Rated::Counted { before, after } = rated else {
        return "A moderator voided this result.".into();
    };
    let change = |seat| {
        let [before, after] = [before[seat], after[seat]].map(|rating: f64| rating.round() as i64);
        format!("{} {before} → {after} ({:+})", names[seat], after - before)
    };
    Seat::BOTH.map(change).join(" · ")
}

fn latest_turn(table: &Table, names: &BySeat<String>) -> Option<String> {
    let tell = if table.ending.is_some() { narration::final_turn } else { narration::latest_turn };
    tell(&table.game, names)
}

/// A table's picture in words, enough to play the whole game by.
pub fn description(table: &Table) -> String {
    let names = names(table);
    let mut sentences = vec![describe(&table.game, &names)];
    sentences.extend(latest_turn(table, &names).map(|turn| clip(&turn, 330)));
    sentences.extend(state(table, &names, ""));
    sentences.join(" ")
}

/// Every count on a board. Programs read this too, so its form is fixed.
pub fn describe(game: &Game, names: &BySeat<String>) -> String {
    let position = game.position();
    let row = |title, seat| {
        let bowls = position
            .columns()
            .zip(position.row(seat))
            .map(|(column, seeds)| format!("{column} {seeds}, "));
        format!(
            "{title}, {}: {}large bowl {}.",
            names[seat],
            bowls.collect::<String>(),
            position.store(seat)
        )
    };
    let reserves =
        if game.moves_left().is_some() { " The large bowls are the reserves." } else { "" };
    format!("{} {}{reserves}", row("Top", Seat::North), row("Bottom", Seat::South))
}

/// The board in monospaced text, folded so that no strip has more than one over `across` bowls.
pub fn diagram(position: &Position, across: usize) -> String {
    let columns: Vec<_> = position.columns().collect();
    let strips = if columns.len() <= across + 1 { 1 } else { columns.len().div_ceil(across) };
    let strips: Vec<_> = columns.chunks(columns.len().div_ceil(strips)).collect();
    let mut lines = Vec::new();
    for (index, strip) in strips.iter().enumerate() {
        let store = |seat, here: bool| {
            if here { format!("[{}]", position.store(seat)) } else { String::new() }
        };
        let row = |seat| {
            strip
                .iter()
                .map(|column| format!("{:>4}", position.row(seat)[column.index()]))
                .collect::<String>()
        };
        let letters: String = strip.iter().map(|column| format!("{column:>4}")).collect();
        lines.extend((index > 0).then(String::new));
        lines.push(format!("{:>5}{} ←", store(Seat::North, index == 0), row(Seat::North)));
        lines.push(format!("{:>5}{letters}", ""));
        lines.push(format!(
            "{:>5}{} {}",
            "→",
            row(Seat::South),
            store(Seat::South, index + 1 == strips.len())
        ));
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

pub fn moved(table: &Table, to: Post) -> String {
    let names = escaped_names(table);
    format!("The board for **{}** and **{}** has moved: {}", names.south, names.north, link(to))
}

pub fn replay(table: &Table) -> String {
    format!(
        "{}. {}.",
        count(table.game.moves().len(), "move"),
        result(table, &escaped_names(table))
    )
}

pub fn replay_description(table: &Table) -> String {
    format!(
        "An animation of the game. {}. The moves: {}",
        result(table, &names(table)),
        Move::write_list(table.game.moves())
    )
}

/// One line on an open game in a list, and a second with more.
pub fn summary(table: &Table, seat: Seat, here: bool) -> (String, String) {
    let whose = if table.mover() == Some(seat) { "Your move" } else { "Waiting" };
    let (own, other) = (score(&table.game, seat), score(&table.game, seat.other()));
    let place = if here { "" } else { " · from another channel" };
    let detail = format!(
        "{own}–{other} after {}{place} · {}",
        count(table.game.moves().len(), "move"),
        rules::name(table.terms.rules)
    );
    (format!("{whose}: {}", names(table)[seat.other()]), detail)
}

pub const OTHER_GAMES: &str = "You also have games in other channels. Pick one to bring it here.";
pub const WHICH_GAME: &str = "Which game shall I bring here?";
pub const MORE: &str = "What would you like to do?";
pub const MOVED_ON: &str = "The game has moved on, so nothing was done. Use the board's buttons.";
pub const PLAY_ON: &str = "The game goes on.";
pub const RESIGNED: &str = "You have resigned.";
pub const TAKEN_BACK: &str = "Your move is taken back.";
pub const OFFERED: &str = "Your offer is on the board.";

pub fn confirm_resignation(table: &Table) -> &'static str {
    if table.terms.unrated.is_none() {
        "Resign this game? It counts as a rated loss."
    } else {
        "Resign this game?"
    }
}

/// A few words for the corner of the final picture.
pub fn ending_note(reason: Reason) -> &'static str {
    match reason {
        Reason::PlayedOut => "",
        Reason::Resigned => "by resignation",
        Reason::TimedOut => "on time",
        Reason::Agreed => "by agreement",
        Reason::Aborted => "stopped",
    }
}
