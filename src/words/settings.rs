//! Personal settings.

use super::count;
use crate::model::Preferences;

pub fn settings(Preferences { reminders, text_board }: Preferences) -> String {
    let state = |on| if on { "on" } else { "off" };
    format!(
        "### Your settings\nReminders are **{}**: a message when a slow game awaits you, or has ended.\n\
         The text board is **{}**: the counts in text beside the picture, in your games.\n-# These hold in every server.",
        state(reminders),
        state(text_board),
    )
}

pub fn switch(what: &str, on: bool) -> String {
    format!("Turn {what} {}", if on { "off" } else { "on" })
}

pub const EXPORT: &str = "Here is everything that I store about you. Times are seconds since 1970.";
pub const CONFIRM_FORGETTING: &str = "Forget you everywhere? This resigns your open games, closes your challenges, \
    and removes your id and names from my records. Your ratings go with them. It cannot be undone.\n\
    -# Messages that are already in Discord stay there.";
pub const FORGETTING_FAILED: &str = "I could not reach my records, so only part of that may be done. Please press the button again in a moment.";

pub fn forgotten(resigned: usize) -> String {
    format!(
        "Done: {} resigned, and I no longer know you. You are welcome back as someone new.",
        count(resigned, "game")
    )
}
