//! Makes the commands that a message names clickable, once Discord has given them their ids.

use serde::Deserialize;
use serenity::all::CommandId;

#[derive(Deserialize)]
pub struct Registered {
    id: CommandId,
    name: String,
}

/// People's own text is escaped, so it never reads as a command in backticks.
pub fn clickable(text: &str, commands: &[Registered]) -> String {
    commands.iter().fold(text.into(), |text: String, Registered { id, name }| {
        let opening = format!("`/{name} ");
        let mut parts = text.split(&opening);
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |text, part| match part.split_once('`') {
            Some((subcommand, rest)) if !subcommand.contains(' ') => {
                format!("{text}</{name} {subcommand}:{id}>{rest}")
            }
            _ => format!("{text}{opening}{part}"),
        })
    })
}
