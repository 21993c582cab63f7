//! A game's clock, as people write it. Whether a game is quick or slow follows from that alone.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::common::{DAY, HOUR, MINUTE, SECOND, Span, folded};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Pace {
    /// So many minutes each for the game, and so many seconds more for each move.
    Whole(u8, u8),
    /// Two minutes a move.
    Live,
    /// So many days a move.
    Days(u8),
}

impl Pace {
    pub const BLITZ: Pace = Pace::Whole(5, 5);
    pub const DAILY: Pace = Pace::Days(1);
    pub const RELAXED: Pace = Pace::Days(7);
    const NAMED: [(&str, Pace); 4] = [
        ("blitz", Pace::BLITZ),
        ("live", Pace::Live),
        ("daily", Pace::DAILY),
        ("relaxed", Pace::RELAXED),
    ];
    /// For menus and suggestions.
    pub const USUAL: [Pace; 8] = [
        Pace::BLITZ,
        Pace::Live,
        Pace::DAILY,
        Pace::RELAXED,
        Pace::Whole(3, 2),
        Pace::Whole(7, 0),
        Pace::Whole(10, 5),
        Pace::Days(3),
    ];

    pub fn name(self) -> Option<&'static str> {
        Pace::NAMED.iter().find(|it| it.1 == self).map(|it| it.0)
    }

    /// Whether both players are expected to stay at the board.
    pub fn is_quick(self) -> bool {
        !matches!(self, Pace::Days(_))
    }

    /// What each move adds, where a player's time carries over from turn to turn.
    pub fn increment(self) -> Option<Span> {
        if let Pace::Whole(_, seconds) = self { Some(SECOND * seconds.into()) } else { None }
    }

    /// The time for a player's first move, and for each other unless it carries over.
    pub fn allowance(self) -> Span {
        match self {
            Pace::Whole(minutes, _) => MINUTE * minutes.into(),
            Pace::Live => MINUTE * 2,
            Pace::Days(days) => DAY * days.into(),
        }
    }

    /// How long an unanswered challenge stays open.
    pub fn challenge_life(self) -> Span {
        if self.is_quick() { MINUTE * 10 } else { self.allowance().min(DAY * 7) }
    }

    /// The silence after which a player is taken to have looked away.
    pub fn attention_span(self) -> Span {
        if self.is_quick() { MINUTE } else { MINUTE * 10 }
    }

    /// How long before the deadline the last reminder goes. It is over an hour, so that the limit
    /// of one reminder an hour cannot push it past the deadline. Quick games have no reminders.
    pub fn last_call(self) -> Option<Span> {
        if let Pace::Days(days) = self { Some(HOUR * (2 * i64::from(days)).min(12)) } else { None }
    }
}

impl Default for Pace {
    fn default() -> Pace {
        Pace::RELAXED
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.name(), self) {
            (None, Pace::Whole(minutes, seconds)) => write!(f, "{minutes}+{seconds}"),
            (None, Pace::Days(days)) => write!(f, "{days}d"),
            (name, _) => f.write_str(name.unwrap_or_default()),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("that is not a clock")]
pub struct NotAPace;

impl FromStr for Pace {
    type Err = NotAPace;

    fn from_str(text: &str) -> std::result::Result<Pace, NotAPace> {
        let text = folded(text).replace([' ', '`'], "");
        let within =
            |text: &str, least, most| text.parse().ok().filter(|it| (least..=most).contains(it));
        let whole = || {
            let (minutes, seconds) = text.split_once(['+', '|'])?;
            let minutes = minutes.trim_end_matches("min").trim_end_matches('m');
            let seconds = seconds.trim_end_matches("sec").trim_end_matches('s');
            Some(Pace::Whole(within(minutes, 1, 180)?, within(seconds, 0, 180)?))
        };
        let days = || {
            let (count, unit) = text.split_at(text.find(char::is_alphabetic)?);
            let hours = u32::from(count.parse::<u8>().ok()?)
                * match unit {
                    "h" | "hours" => 1,
                    "d" | "day" | "days" => 24,
                    "w" | "week" | "weeks" => 7 * 24,
                    _ => return None,
                };
            (hours % 24 == 0 && (1..=14).contains(&(hours / 24)))
                .then_some(Pace::Days((hours / 24) as u8))
        };
        let named = Pace::NAMED.iter().find(|it| it.0 == text).map(|it| it.1);
        named.or_else(whole).or_else(days).ok_or(NotAPace)
    }
}

impl From<Pace> for String {
    fn from(pace: Pace) -> String {
        pace.to_string()
    }
}

impl TryFrom<String> for Pace {
    type Error = NotAPace;

    fn try_from(text: String) -> std::result::Result<Pace, NotAPace> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_read_as_people_write_it_and_within_its_limits() {
        let read = |text: &str| text.parse::<Pace>().ok().map(String::from);
        for (typed, meant) in [
            ("7 + 0", "7+0"),
            ("１０＋５", "10+5"),
            ("5|5", "blitz"),
            ("3 Days", "3d"),
            ("7d", "relaxed"),
            ("1w", "relaxed"),
            ("48h", "2d"),
            ("10m + 5s", "10+5"),
            (" LIVE", "live"),
        ] {
            assert_eq!(read(typed).as_deref(), Some(meant));
        }
        assert_eq!(
            ["10", "0+5", "181+0", "15d", "0d", "3m", "1+-1"].map(read),
            [const { None }; 7]
        );
    }
}
