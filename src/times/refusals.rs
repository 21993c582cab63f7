//! The reasons why a typed time or clock is not taken.

use super::{Doubt, Start};
use crate::common::{Pace, Typed, Voice, Why, footnote, moment, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TimeRefusal {
    NoSuchPace(Typed),
    /// A number without a unit, and the clocks that it may be.
    WhichPace(Typed, Vec<Pace>),
    NoSuchTime(Typed),
    /// With the readings that are still to come.
    WhichTime(Doubt, Vec<Start>),
    /// It is over so many days away.
    TimeTooFar(i64),
}

impl Why for TimeRefusal {
    fn sentence(&self, voice: &Voice) -> String {
        match self {
            TimeRefusal::NoSuchPace(typed) => say!(voice, "refusal-no-such-pace", typed = *typed),
            TimeRefusal::NoSuchTime(typed) => say!(voice, "refusal-no-such-time", typed = *typed),
            TimeRefusal::TimeTooFar(most) => say!(voice, "refusal-time-too-far", most = *most),
            TimeRefusal::WhichPace(typed, paces) => {
                let choices = paces.iter().map(|&pace| format!("`{pace}` ({})", voice.pace(pace)));
                let choices = voice.list("list-or", choices);
                say!(voice, "refusal-which-pace", typed = *typed, choices = choices)
            }
            TimeRefusal::WhichTime(doubt, starts) => {
                let mut lines = vec![voice.say(&format!("doubt-{}", doubt.as_ref()))];
                lines.extend(
                    starts.iter().map(|it| format!("- `{}` · {}", it.spelt, moment(it.time))),
                );
                lines.push(footnote([voice.say("refusal-which-time")]));
                lines.join("\n")
            }
        }
    }
}
