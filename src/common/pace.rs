//! A game's clock. Whether a game is quick or slow follows from that alone.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{DAY, HOUR, MINUTE, SECOND, Span};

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
    pub const NAMED: [(&str, Pace); 4] = [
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

    /// The clock with so long for each player and so much more for each move, if there is one.
    pub fn whole(each: Span, increment: Span) -> Option<Pace> {
        Some(Pace::Whole(count(each, MINUTE, 1..=180)?, count(increment, SECOND, 0..=180)?))
    }

    /// The clock with so long for each move, if there is one.
    pub fn a_move(time: Span) -> Option<Pace> {
        let live = (time == Pace::Live.allowance()).then_some(Pace::Live);
        live.or(count(time, DAY, 1..=14).map(Pace::Days))
    }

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

/// How many of a unit a time is, if that is a whole number within some limits.
fn count(time: Span, unit: Span, limits: RangeInclusive<u8>) -> Option<u8> {
    let count = u8::try_from(time.0 / unit.0).ok()?;
    (time.0 % unit.0 == 0 && limits.contains(&count)).then_some(count)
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

/// The form that is stored. What people type is for `times::read_pace`.
impl FromStr for Pace {
    type Err = NotAPace;

    fn from_str(text: &str) -> std::result::Result<Pace, NotAPace> {
        let of = |count: &str, unit: Span| Some(unit * count.parse::<u8>().ok()?.into());
        let whole = || {
            let (minutes, seconds) = text.split_once('+')?;
            Pace::whole(of(minutes, MINUTE)?, of(seconds, SECOND)?)
        };
        let days = || Pace::a_move(of(text.strip_suffix('d')?, DAY)?);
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
    fn a_clock_is_stored_in_a_short_form_and_within_its_limits() {
        let stored = ["blitz", "live", "daily", "relaxed", "3+2", "7+0", "10+5", "3d"];
        assert_eq!(Pace::USUAL.map(String::from), stored);
        assert_eq!(stored.map(|text| text.parse().ok()), Pace::USUAL.map(Some));
        let wrong = ["10", "0+5", "181+0", "15d", "0d", "1+-1"];
        assert_eq!(wrong.map(|text| text.parse::<Pace>().ok()), [None; 6]);
    }
}
