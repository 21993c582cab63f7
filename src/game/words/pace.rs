//! A clock in words.

use fluent_bundle::FluentValue;

use crate::common::{DASH, Fact, Pace, Voice, say};

impl Fact for Pace {
    fn value(&self, voice: &Voice) -> FluentValue<'_> {
        voice.pace(*self).into()
    }
}

impl Voice {
    pub fn pace(&self, pace: Pace) -> String {
        match pace {
            Pace::Whole(minutes, seconds) => {
                say!(self, "pace-whole", minutes = minutes, seconds = seconds)
            }
            Pace::Live => self.say("pace-live"),
            Pace::Days(days) => say!(self, "pace-days", days = days),
        }
    }

    /// For a menu or a suggestion.
    pub fn pace_label(&self, pace: Pace) -> String {
        match pace.name() {
            Some(name) => say!(self, "choice-pace", name = name, pace = pace),
            None => format!("{pace}{DASH}{}", self.pace(pace)),
        }
    }
}
