//! The settings that rules are made of, and what each may be.

use std::fmt;

/// Something about the rules that can be changed. Not every family has every setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Setting {
    /// Bowls in a row.
    Bowls,
    /// Seeds in each bowl at the start.
    Seeds,
    /// When a last seed captures.
    #[strum(to_string = "capture", serialize = "captures")]
    Capture,
    /// Whether a last seed in the store earns another move.
    #[strum(
        to_string = "extra-turn",
        serialize = "extra-turns",
        serialize = "extra_turn",
        serialize = "extraturn"
    )]
    ExtraTurn,
    /// Whether sowing goes on from a bowl that already held seeds.
    Relay,
    /// Who sweeps at the end.
    Leftovers,
    /// Moves for each player before the count.
    Moves,
}

/// The values that a setting may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choices {
    /// Any number from the first to the second.
    Between(u8, u8),
    /// Any even number from the first to the second.
    Even(u8, u8),
    /// One of these words.
    Words(&'static [&'static str]),
}

impl Choices {
    /// Every value, as it is written.
    pub fn all(self) -> Vec<String> {
        self.values().map(|value| self.write(value)).collect()
    }

    fn values(self) -> impl Iterator<Item = u8> {
        match self {
            Choices::Between(least, most) => (least..=most).step_by(1),
            Choices::Even(least, most) => (least..=most).step_by(2),
            Choices::Words(words) => (0..=words.len() as u8 - 1).step_by(1),
        }
    }

    pub(super) fn write(self, value: u8) -> String {
        match self {
            Choices::Words(words) => words[usize::from(value)].into(),
            _ => value.to_string(),
        }
    }

    pub(super) fn read(self, text: &str) -> Option<u8> {
        let text = text.trim().to_lowercase();
        let meanings: &[&str] = match text.as_str() {
            "yes" | "true" => &["on"],
            "no" | "false" | "off" | "none" => &["off", "never"],
            other => &[other.trim_start_matches('0')],
        };
        self.values().find(|&value| meanings.contains(&self.write(value).as_str()))
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Choices::Between(least, most) => write!(f, "a number from {least} to {most}"),
            Choices::Even(least, most) => write!(f, "an even number from {least} to {most}"),
            Choices::Words(words) => f.write_str(&alternatives(*words)),
        }
    }
}

/// "a, b or c".
pub(super) fn alternatives(words: impl IntoIterator<Item = impl ToString>) -> String {
    let mut words: Vec<String> = words.into_iter().map(|word| word.to_string()).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} or {last}", words.join(", ")) }
}
