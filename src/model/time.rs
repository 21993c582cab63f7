//! Moments in game time. Calendar days and months are UTC's.

use std::ops::{Add, Sub};

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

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
        Time(self.0 - self.0.rem_euclid(DAY))
    }

    pub fn start_of_month(self) -> Time {
        self.start_of_day() + -DAY * i64::from(self.date().day() - 1)
    }

    pub fn date(self) -> time::Date {
        time::OffsetDateTime::from_unix_timestamp(self.0)
            .map_or(time::Date::MAX, |moment| moment.date())
    }
}

impl Add<i64> for Time {
    type Output = Time;

    fn add(self, seconds: i64) -> Time {
        Time(self.0 + seconds)
    }
}

impl Sub for Time {
    type Output = i64;

    fn sub(self, earlier: Time) -> i64 {
        self.0 - earlier.0
    }
}
