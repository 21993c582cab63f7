//! Every sentence that a player reads: one on what happened, one on what to do.

pub mod advice;
pub mod board;
pub mod challenge;
pub mod help;
pub mod history;
pub mod house_rules;
pub mod learning;
pub mod moderation;
pub mod narration;
pub mod notices;
pub mod refusal;
pub mod rules;
pub mod settings;
pub mod standings;

use crate::{
    engine::{BySeat, Rules, Seat},
    model::{Level, Pace, Player, Post, ServerId, Sitter, Table, Time, Unrated, UserId},
    search::plays_perfectly,
};

/// Someone's own text, made safe to put in a message: it cannot format, link or mention.
pub fn escape(text: &str) -> String {
    let mut safe = String::new();
    for c in one_line(text).chars() {
        if c.is_ascii_punctuation() && !"',!?\"=+&%;".contains(c) {
            safe.push('\\');
        }
        safe.push(c);
    }
    safe
}

/// Text without the characters that break a line or turn it round.
pub fn one_line(text: &str) -> String {
    let turns = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(|c| !turns(c)).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// At most `limit` characters, ending in an ellipsis if any were cut.
pub fn clip(text: &str, limit: usize) -> String {
    match text.chars().nth(limit) {
        Some(_) => text.chars().take(limit - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

/// A player's name as plain text.
pub fn name(player: &Player) -> String {
    player.user.as_ref().map_or_else(|| "Former player".into(), |user| one_line(&user.name))
}

/// A player's name for a message.
pub fn bold_name(player: &Player) -> String {
    format!("**{}**", escape(&name(player)))
}

/// The names at a table, as plain text.
pub fn names(table: &Table) -> BySeat<String> {
    BySeat::from_fn(|seat| match &table.seats[seat] {
        Sitter::Person(player) => name(player),
        Sitter::Computer(level) => computer(*level, table.terms.rules),
    })
}

/// The top level claims perfection only where it has it.
pub fn computer(level: Level, rules: Rules) -> String {
    if level == Level::Perfect && !plays_perfectly(rules) {
        "Computer (strongest)".into()
    } else {
        format!("Computer ({level})")
    }
}

fn escaped_names(table: &Table) -> BySeat<String> {
    let names = names(table);
    BySeat::from_fn(|seat| escape(&names[seat]))
}

/// "a, b and c".
fn list(items: &[String]) -> String {
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, rest)) => format!("{} and {last}", rest.join(", ")),
        None => String::new(),
    }
}

/// "1 seed", "2 seeds".
pub fn count(number: impl TryInto<i64>, noun: &str) -> String {
    match number.try_into().unwrap_or(i64::MAX) {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

/// A time that Discord shows as "in 2 minutes", and keeps counting.
fn relative(time: Time) -> String {
    format!("<t:{}:R>", time.0)
}

/// The address that jumps to a message.
pub fn link(Post { venue, message }: Post) -> String {
    let server =
        if venue.server == ServerId::NONE { "@me".into() } else { venue.server.to_string() };
    format!("https://discord.com/channels/{server}/{}/{message}", venue.channel)
}

/// A seat's row and the way it sows.
pub fn row_and_direction(seat: Seat) -> &'static str {
    match seat {
        Seat::South => "bottom row, sowing rightwards",
        Seat::North => "top row, sowing leftwards",
    }
}

pub fn pace(pace: Pace) -> &'static str {
    match pace {
        Pace::Live => "2 minutes a move",
        Pace::Daily => "a day a move",
        Pace::Relaxed => "a week a move",
    }
}

fn stakes(unrated: Option<Unrated>) -> &'static str {
    match unrated {
        None => "Rated",
        Some(Unrated::Asked) => "Unrated, by choice",
        Some(Unrated::NoServer) => "Unrated: ratings need a server that has added the bot",
        Some(Unrated::HouseRules) => "Unrated: house rules",
        Some(Unrated::Lopsided) => "Unrated: the first mover can win Avalanche in one turn",
        Some(Unrated::FirstNamed) => "Unrated: the first mover was chosen",
        Some(Unrated::PlayedEnough) => "Unrated: only a pair's first five games each day count",
        Some(Unrated::Computer) => "Unrated: against the computer",
    }
}
