//! The real bot, through serenity, against the stand-in for Discord.

#[path = "../support/mod.rs"]
mod support;

mod anywhere;
mod challenges;
mod clocks;
mod command_line;
mod computer;
mod faults;
mod gateway;
mod history;
mod house_rules;
mod keeping;
mod leaderboard;
mod learning;
mod manual;
mod many_machines;
mod moderation;
mod offers;
mod operating;
mod playing;
mod privacy;
mod reminders;
mod replays;
mod rule_sets;
mod settings_file;
mod simulation;
mod strictness;

/// The first recorded game of a rule set: its moves, and its final position.
fn recorded_game(rules: &str) -> (&'static str, &'static str) {
    let mut lines = include_str!("../vectors/games.txt")
        .lines()
        .map(|line| line.split(" | ").collect::<Vec<_>>());
    lines.find(|fields| fields[0] == rules).map(|fields| (fields[1], fields[2])).unwrap()
}
