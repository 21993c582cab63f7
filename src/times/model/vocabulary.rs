//! The words for times in every language, and cutting a text into them.

use std::collections::HashMap;

use jiff::civil::Weekday;

use crate::common::{DAY, HOUR, MINUTE, Pace, SECOND, Span, folded};

/// In words.
const LONGEST_PHRASE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// With how many digits it was written in.
    Number(i32, usize),
    /// Punctuation between two numbers.
    Sign(char),
    /// Marks a wait: "in", "from now".
    In,
    Unit(Span),
    /// So many days from today.
    Ahead(i8),
    Weekday(Weekday),
    Month(i8),
    /// The "rd" of "23rd".
    Ordinal,
    Next,
    Every,
    At,
    /// The "h" of "20h", and the "min" of "20h30min".
    Hours,
    Minutes,
    /// The same as a word, which goes with either half of the day.
    OClock,
    /// "am" or "pm", as the hour at which it begins.
    Half(i32),
    DayPart(DayPart),
    Midnight,
    /// Whom a clock's time is for, and what joins its increment to it.
    AMove,
    APlayer,
    Plus,
    /// A clock's name: "blitz".
    Named(Pace),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayPart {
    Morning,
    /// Noon itself, unless an hour is given.
    AroundNoon,
    Afternoon,
    Evening,
}

/// Each kind of text has its own list: "minggu" is a week in a wait, and Sunday in a date.
#[derive(Default)]
pub struct Vocabulary {
    pub waits: Phrases,
    pub dates: Phrases,
    pub paces: Phrases,
    /// What stands before or after a zone's name: "in", "heure de", "time".
    zone_words: Vec<String>,
}

#[derive(Default)]
pub struct Phrases(HashMap<Vec<String>, Vec<Token>>);

impl Vocabulary {
    /// Adds a language, whose `list` of a name has phrases between commas. Those of the weekdays
    /// and the months have a line for each. An error is a phrase that means something else already.
    pub fn learn(&mut self, list: impl Fn(&str) -> String) -> Result<(), String> {
        use Token::*;
        let Vocabulary { waits, dates, paces, zone_words } = self;
        waits.add(&list("in"), &[In])?;
        waits.add(&list("now"), &[Number(0, 1), Unit(SECOND)])?;
        for (name, meaning) in [
            ("and", &[][..]),
            ("one", &[Number(1, 1)]),
            ("half-hour", &[Number(30, 2), Unit(MINUTE)]),
            ("seconds", &[Unit(SECOND)]),
            ("minutes", &[Unit(MINUTE)]),
            ("hours", &[Unit(HOUR)]),
            ("days", &[Unit(DAY)]),
            ("weeks", &[Unit(DAY * 7)]),
        ] {
            waits.add(&list(name), meaning)?;
            paces.add(&list(name), meaning)?;
        }
        for (name, meaning) in [("a-move", AMove), ("a-player", APlayer), ("plus", Plus)] {
            paces.add(&list(name), &[meaning])?;
        }
        paces.add("+, |, /", &[Plus])?;
        for (name, meaning) in [
            ("ignored", &[][..]),
            ("in", &[In]),
            ("minutes", &[Minutes]),
            ("yesterday", &[Ahead(-1)]),
            ("today", &[Ahead(0)]),
            ("tonight", &[Ahead(0), DayPart(self::DayPart::Evening)]),
            ("tomorrow", &[Ahead(1)]),
            ("in-two-days", &[Ahead(2)]),
            ("next", &[Next]),
            ("every", &[Every]),
            ("at", &[At]),
            ("o-clock", &[OClock]),
            ("morning", &[DayPart(self::DayPart::Morning)]),
            ("around-noon", &[DayPart(self::DayPart::AroundNoon)]),
            ("afternoon", &[DayPart(self::DayPart::Afternoon)]),
            ("evening", &[DayPart(self::DayPart::Evening)]),
            ("noon", &[Number(12, 2), Hours]),
            ("midnight", &[Midnight]),
        ] {
            dates.add(&list(name), meaning)?;
        }
        for (line, weekday) in list("weekdays").lines().zip(self::Weekday::Monday.cycle_forward()) {
            for (names, meaning) in
                line.split(';').zip([&[Weekday(weekday)][..], &[Every, Weekday(weekday)]])
            {
                dates.add(names, meaning)?;
            }
        }
        for (line, month) in list("months").lines().zip(1..) {
            dates.add(line, &[Month(month)])?;
        }
        // For "in 2 days at 20:00". A word that has another use in dates keeps that.
        for phrase in list("days").split(',') {
            dates.0.entry(pieces(&folded(phrase))).or_insert(vec![Unit(DAY)]);
        }
        dates.add("st, nd, rd, th, er, º, го", &[Ordinal])?;
        zone_words.extend(list("zone").split(',').map(|words| folded(words.trim())));
        dates.add("h, hs", &[Hours])?;
        dates.add("am, a.m.", &[Half(0)])?;
        dates.add("pm, p.m.", &[Half(12)])
    }

    /// Adds what a language calls a clock.
    pub fn learn_name(&mut self, name: &str, pace: Pace) -> Result<(), String> {
        self.paces.add(name, &[Token::Named(pace)])
    }

    /// A folded text without the brackets, and the words for a zone, that it ends in.
    pub fn without_zone_words<'a>(&self, text: &'a str) -> &'a str {
        let trimmed = |text: &'a str| text.trim_end_matches([' ', '(', ')']);
        let text = trimmed(text);
        let heads = self.zone_words.iter().filter_map(|words| text.strip_suffix(words));
        let heads = heads.filter(|head| head.ends_with([' ', '(']));
        heads.min_by_key(|head| head.len()).map_or(text, trimmed)
    }
}

impl Phrases {
    fn add(&mut self, list: &str, meaning: &[Token]) -> Result<(), String> {
        for phrase in list.split(',') {
            let words = pieces(&folded(phrase));
            let fits = (1..=LONGEST_PHRASE).contains(&words.len());
            if !fits || self.0.entry(words).or_insert(meaning.into()) != meaning {
                return Err(phrase.into());
            }
        }
        Ok(())
    }

    /// `None` unless every word of a folded text is known. The longest phrase is taken.
    pub fn tokens(&self, text: &str) -> Option<Vec<Token>> {
        let pieces = pieces(text);
        let (mut rest, mut tokens) = (&pieces[..], Vec::new());
        while let Some(piece) = rest.first() {
            let phrase = |length| Some((length, self.0.get(rest.get(..length)?)?.clone()));
            let (length, meaning) = match (1..=LONGEST_PHRASE).rev().find_map(phrase) {
                Some(known) => known,
                None => match piece.chars().next()? {
                    '0'..='9' => (1, vec![Token::Number(piece.parse().ok()?, piece.len())]),
                    sign if !sign.is_alphabetic() => (1, vec![Token::Sign(sign)]),
                    _ => return None,
                },
            };
            tokens.extend(meaning);
            rest = &rest[length..];
        }
        Some(tokens)
    }
}

/// Runs of letters, runs of digits, and signs. Mere punctuation is kept only between numbers.
fn pieces(text: &str) -> Vec<String> {
    let letters = Vec::from_iter(text.chars());
    let runs = letters.chunk_by(|one, next| {
        one.is_alphabetic() && next.is_alphabetic() || one.is_ascii_digit() && next.is_ascii_digit()
    });
    let runs = Vec::from_iter(runs.filter(|run| !run[0].is_whitespace()));
    let is_number = |index: usize| runs.get(index).is_some_and(|run| run[0].is_ascii_digit());
    let matters = |&index: &usize| {
        index == 0
            || !",.-'’".contains(runs[index][0])
            || is_number(index - 1) && is_number(index + 1)
    };
    (0..runs.len()).filter(matters).map(|index| String::from_iter(runs[index])).collect()
}
