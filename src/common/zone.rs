//! A time zone, and its local times.

use std::{fmt, str::FromStr};

use jiff::{
    ToSpan,
    civil::{Date, DateTime},
    tz::{Offset, TimeZone},
};

use super::{DAY, Refusal, Span, Time};

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Zone(pub TimeZone);

impl Zone {
    /// What the calendar and the clocks here show at a time.
    pub fn local(&self, time: Time) -> DateTime {
        time.in_zone(self.0.clone()).datetime()
    }

    pub fn date(&self, time: Time) -> Date {
        self.local(time).date()
    }

    /// The zone that stays as far from UTC as this one is at a time.
    pub fn fixed_at(&self, time: Time) -> Zone {
        Zone::fixed(time.in_zone(self.0.clone()).offset())
    }

    pub fn fixed(offset: Offset) -> Zone {
        Zone(TimeZone::fixed(offset))
    }

    /// When the clocks here show something. There are two answers where they skip or repeat it.
    pub fn times_of(&self, local: DateTime) -> Vec<Time> {
        let either = self.0.to_ambiguous_timestamp(local);
        let both = [either.earlier(), either.later()].into_iter().flatten();
        let mut times = Vec::from_iter(both.map(|moment| Time(moment.as_second())));
        times.dedup();
        times
    }

    /// The time at which UTC's clocks show what those here do at another.
    pub fn as_if_utc(&self, time: Time) -> Time {
        time + Span(time.in_zone(self.0.clone()).offset().seconds().into())
    }

    /// When the clocks here first reach an hour of a date. One that they skip stays on that date.
    pub fn hour_of(&self, date: Date, hour: i8) -> Option<Time> {
        let local = date.at(hour, 0, 0, 0);
        let on_the_day = self.times_of(local).into_iter().filter(|&time| self.date(time) == date);
        on_the_day.min_by_key(|&time| (self.local(time) < local, time))
    }

    /// When the clocks here show the same so many days later.
    pub fn days_after(&self, time: Time, days: i64) -> Time {
        let later = self.local(time).saturating_add(days.days()).to_zoned_datetime(self.0.clone());
        later.map_or(time + DAY * days, |moment| Time::of(&moment))
    }

    pub fn start_of_month(&self, time: Time) -> Time {
        self.hour_of(self.date(time).first_of_month(), 0).unwrap_or(time)
    }

    /// The first time after `now` that is whole weeks from `first`, by the clocks here.
    pub fn next_week(&self, first: Time, now: Time) -> Option<Time> {
        let weeks = self.local(first).series(1.week());
        let times = weeks.map_while(|local| local.to_zoned_datetime(self.0.clone()).ok());
        times.map(|moment| Time::of(&moment)).find(|&time| time > now.max(first))
    }
}

impl Default for Zone {
    fn default() -> Zone {
        Zone(TimeZone::UTC)
    }
}

/// "Africa/Lagos", "são paulo", "WAT" or "UTC+5:30".
impl FromStr for Zone {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Zone, Refusal> {
        Zone::as_stored(typed).map_or_else(|| Zone::the_one(typed, Zone::named(typed)), Ok)
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(name) = self.0.iana_name() {
            return f.write_str(name);
        }
        let minutes = self.0.to_fixed_offset().map_or(0, |offset| offset.seconds() / 60);
        let sign = if minutes < 0 { '-' } else { '+' };
        match (minutes.abs() / 60, minutes.abs() % 60) {
            (hours, 0) => write!(f, "UTC{sign}{hours}"),
            (hours, minutes) => write!(f, "UTC{sign}{hours}:{minutes:02}"),
        }
    }
}

impl From<Zone> for String {
    fn from(zone: Zone) -> String {
        zone.to_string()
    }
}

impl TryFrom<String> for Zone {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Zone, &'static str> {
        name.parse().map_err(|_| "no such time zone")
    }
}

#[test]
fn a_week_and_a_month_follow_the_local_clocks() {
    let zone: Zone = "America/New_York".parse().unwrap();
    let at = |text: &str| Time(text.parse::<jiff::Timestamp>().unwrap().as_second());
    assert_eq!(zone.days_after(at("2027-03-10T20:00-05"), 7), at("2027-03-17T20:00-04"));
    assert_eq!(zone.start_of_month(at("2027-03-31T22:00-04")), at("2027-03-01T00:00-05"));
}
