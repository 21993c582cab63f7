//! Moments in game time. A day is UTC's, unless a zone gives it.

use std::ops::{Add, Mul, Sub};

use jiff::{Timestamp, ZonedDateTime, civil::Date, tz::TimeZone};

pub const SECOND: Span = Span(1);
pub const MINUTE: Span = Span(60);
pub const HOUR: Span = Span(60 * 60);
pub const DAY: Span = Span(24 * 60 * 60);

/// A length of game time, in seconds.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    sqlx::Type,
    serde::Serialize,
    serde::Deserialize,
)]
#[sqlx(transparent)]
pub struct Span(pub i64);

/// Seconds since 1970.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
    sqlx::Type,
)]
#[sqlx(transparent)]
pub struct Time(pub i64);

impl Time {
    pub fn start_of_day(self) -> Time {
        Time(self.0 - self.0.rem_euclid(DAY.0))
    }

    pub fn date(self) -> Date {
        self.in_zone(TimeZone::UTC).date()
    }

    pub fn in_zone(self, zone: TimeZone) -> ZonedDateTime {
        Timestamp::from_second(self.0).unwrap_or(Timestamp::MAX).to_zoned_datetime(zone)
    }

    pub fn of(moment: &ZonedDateTime) -> Time {
        Time(moment.timestamp().as_second())
    }
}

impl Span {
    pub const fn times(self, count: i64) -> Span {
        Span(self.0 * count)
    }

    pub fn abs(self) -> Span {
        Span(self.0.abs())
    }

    /// The same length, for a real timer.
    pub fn real(self) -> std::time::Duration {
        std::time::Duration::from_secs(self.0.unsigned_abs())
    }
}

impl Mul<i64> for Span {
    type Output = Span;

    fn mul(self, count: i64) -> Span {
        self.times(count)
    }
}

impl Add<Span> for Time {
    type Output = Time;

    fn add(self, span: Span) -> Time {
        Time(self.0 + span.0)
    }
}

impl Add for Span {
    type Output = Span;

    fn add(self, other: Span) -> Span {
        Span(self.0 + other.0)
    }
}

impl Sub for Span {
    type Output = Span;

    fn sub(self, other: Span) -> Span {
        Span(self.0 - other.0)
    }
}

impl Sub<Span> for Time {
    type Output = Time;

    fn sub(self, span: Span) -> Time {
        Time(self.0 - span.0)
    }
}

impl Sub for Time {
    type Output = Span;

    fn sub(self, earlier: Time) -> Span {
        Span(self.0 - earlier.0)
    }
}

/// Time that was not the players' to use. `now` is the earlier after a jump back.
#[derive(Clone, Copy)]
pub struct Gap {
    pub since: Time,
    pub now: Time,
    /// Whatever began at about this time or later has lost nothing.
    pub fresh: Time,
}
