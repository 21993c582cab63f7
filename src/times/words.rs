//! Dates, and the words in which times are typed.

use std::sync::LazyLock;

use super::{Start, Vocabulary};
use crate::common::{Language, Pace, Time, Voice, Zone, say};

/// Every language's words at once, since people often type in one and read Discord in another.
pub fn vocabulary() -> &'static Vocabulary {
    const TESTED: &str = "no phrase has two meanings";
    static ALL: LazyLock<Vocabulary> = LazyLock::new(|| {
        let mut all = Vocabulary::default();
        for voice in Language::all().map(Voice::of) {
            all.learn(|list| voice.time_words(list)).expect(TESTED);
            for (name, pace) in Pace::NAMED {
                let label = say!(voice, "choice-pace", name = name, pace = "");
                all.learn_name(label.trim_matches(|c: char| !c.is_alphabetic()), pace)
                    .expect(TESTED);
            }
        }
        all
    });
    &ALL
}

impl Voice {
    /// The day of a time in a zone, for where Discord shows no timestamp.
    pub fn date(&self, time: Time, zone: &Zone) -> String {
        let date = zone.date(time);
        say!(
            self,
            "date",
            year = date.year().to_string(),
            month = format!("{:02}", date.month()),
            day = format!("{:02}", date.day())
        )
    }

    /// A start in full, likewise.
    pub fn start(&self, Start { time, zone, .. }: &Start) -> String {
        let (local, weekdays) = (zone.local(*time), self.time_words("weekdays"));
        let names = weekdays.lines().nth(local.weekday().to_monday_zero_offset() as usize);
        let weekday = names.and_then(|names| names.split([',', ';']).next()).unwrap_or_default();
        format!("{weekday} {} {} ({zone})", self.date(*time, zone), local.strftime("%R"))
    }

    fn time_words(&self, list: &str) -> String {
        self.say(&format!("time-words.{list}"))
    }
}
