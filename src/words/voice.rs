//! One language's Fluent file, and the way to fill its sentences in.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, OnceLock},
};

use anyhow::anyhow;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

use super::text::capitalised;
use crate::{
    engine::{Barred, Column, Move},
    model::{
        Conclusion, First, Language, Level, Pace, Presence, Proposal, Reason, SeasonNumber, Table,
        Unrated,
    },
};

/// Each is read when it is first spoken.
static VOICES: LazyLock<HashMap<Language, OnceLock<Voice>>> =
    LazyLock::new(|| Language::all().map(|language| (language, OnceLock::new())).collect());

/// Turns facts into sentences, in one language.
#[derive(Clone)]
pub struct Voice(Arc<FluentBundle<FluentResource>>);

/// A message, or `message.attribute`, with its facts: `say!(voice, "reminder-list", games = 2)`.
macro_rules! say {
    ($voice:expr, $id:expr $(, $name:ident = $fact:expr)* $(,)?) => {
        $voice.fill_in($id, &[$((stringify!($name), &$fact)),*])
    };
}
pub(crate) use say;

impl Voice {
    pub fn english() -> Voice {
        Voice::of(Language::default())
    }

    pub fn of(language: Language) -> Voice {
        let read = || {
            Voice::new(&language.to_string(), language.file()).expect("a test has read every file")
        };
        VOICES[&language].get_or_init(read).clone()
    }

    /// The voice for a game's messages, if this is its server's.
    pub fn at(&self, table: &Table) -> Voice {
        table.language.map_or_else(|| self.clone(), Voice::of)
    }

    /// Some of this language's own words, to begin a line.
    pub(super) fn capitalised(&self, text: &str) -> String {
        let keeps_its_dot = matches!(self.0.locales[0].language.as_str(), "tr" | "az");
        text.strip_prefix('i')
            .filter(|_| keeps_its_dot)
            .map_or_else(|| capitalised(text), |rest| format!("İ{rest}"))
    }

    /// `language` decides the plurals.
    fn new(language: &str, file: &str) -> anyhow::Result<Voice> {
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.parse::<LanguageIdentifier>()?]);
        // Direction marks would break mentions, links and the fixed description.
        bundle.set_use_isolating(false);
        let file =
            FluentResource::try_new(file.into()).map_err(|(_, faults)| anyhow!("{faults:?}"))?;
        bundle.add_resource(file).map_err(|faults| anyhow!("{faults:?}"))?;
        let mark = bundle.get_message("decimal-mark").and_then(|message| message.value());
        if mark.is_some_and(|mark| bundle.format_pattern(mark, None, &mut Vec::new()) == ",") {
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
                _ => None,
            }));
        }
        Ok(Voice(Arc::new(bundle)))
    }

    /// A message that needs no facts.
    pub fn say(&self, id: &str) -> String {
        self.fill_in(id, &[])
    }

    /// See [`say!`]. A missing message or fact fails a test, and costs a player only those words.
    pub fn fill_in(&self, id: &str, facts: &[(&str, &dyn Fact)]) -> String {
        let pattern = match id.split_once('.') {
            None => self.0.get_message(id).and_then(|message| message.value()),
            Some((id, part)) => self
                .0
                .get_message(id)
                .and_then(|message| Some(message.get_attribute(part)?.value())),
        };
        let facts: FluentArgs = facts.iter().map(|&(name, fact)| (name, fact.value())).collect();
        let mut faults = Vec::new();
        let text = pattern.map(|pattern| self.0.format_pattern(pattern, Some(&facts), &mut faults));
        debug_assert!(text.is_some() && faults.is_empty(), "cannot say {id}: {faults:?}");
        text.map_or_else(|| id.into(), String::from)
    }
}

/// Something that a sentence can show, or choose its form by.
pub trait Fact {
    fn value(&self) -> FluentValue<'_>;
}

macro_rules! facts {
    ($($kind:ty),+ : $fact:ident => $value:expr) => {$(
        impl Fact for $kind {
            fn value(&self) -> FluentValue<'_> {
                let $fact = self;
                $value.into()
            }
        }
    )+};
}
facts!(u8, u16, i32, i64, usize, f64: number => *number);
facts!(SeasonNumber: season => season.0);
facts!(String, &str, &String: text => text[..].as_ref() as &str);
facts!(Barred, Column, Move, First, Level, Pace, Proposal, Reason, Unrated, Conclusion, Presence: word => word.to_string());
