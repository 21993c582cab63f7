//! Discord's markup: keeping people's own text out of it, and writing it.

use crate::common::{ChannelId, Post, ServerId, Time, UserId};

/// Between a suggestion's value and the words about it.
pub const DASH: &str = " — ";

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

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

pub fn channel(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// A time that Discord shows in full, in its reader's own zone and language.
pub fn moment(time: Time) -> String {
    format!("<t:{}:F>", time.0)
}

/// A time that Discord shows as "in 2 minutes", and keeps counting.
pub fn relative(time: Time) -> String {
    format!("<t:{}:R>", time.0)
}

/// The address that jumps to a message.
pub fn link(Post { venue, message }: Post) -> String {
    format!("{}/{message}", channel_link(venue.server, venue.channel))
}

pub fn channel_link(server: ServerId, channel: ChannelId) -> String {
    let server = if server == ServerId::NONE { "@me".into() } else { server.to_string() };
    format!("https://discord.com/channels/{server}/{channel}")
}

/// A line of small print.
pub fn footnote(parts: impl IntoIterator<Item = String>) -> String {
    format!("-# {}", Vec::from_iter(parts).join(" · "))
}
