//! The wait between rounds.

use serde::{Deserialize, Serialize};

use crate::common::{HOUR, MINUTE, Time, Zone};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Pause {
    #[strum(serialize = "5m")]
    FiveMinutes,
    #[strum(serialize = "15m")]
    QuarterHour,
    #[strum(serialize = "1h")]
    Hour,
    #[strum(serialize = "1d")]
    Day,
    #[strum(serialize = "1w")]
    Week,
}

impl Pause {
    /// When the next round begins. A long pause counts from the last one's start, so that a league
    /// keeps its day and its hour.
    pub fn ends_at(self, began_at: Time, ended_at: Time, zone: &Zone) -> Time {
        match self {
            Pause::FiveMinutes => ended_at + MINUTE * 5,
            Pause::QuarterHour => ended_at + MINUTE * 15,
            Pause::Hour => ended_at + HOUR,
            Pause::Day => zone.days_after(began_at, 1),
            Pause::Week => zone.days_after(began_at, 7),
        }
    }
}
