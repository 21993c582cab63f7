//! Which puzzle belongs to which day.

use crate::{
    common::{ChannelId, DAY, PuzzleId, Time, Zone},
    engine::{Preset, Rules},
    search::{GRADES, Puzzle},
};

/// The numbers of each game's puzzles lie this far from the last game's.
const APART: i64 = 1 << 32;
/// The day of the file's first line: Monday, 21 December 2026.
const FIRST_DAY: i64 = 20_808;

/// A daily puzzle's day since 1970; or, counting down from -1, one for practice. Those of the
/// later [`Puzzle::GAMES`] are the same, with a multiple of [`APART`] added.
impl PuzzleId {
    pub fn of_day(time: Time) -> PuzzleId {
        PuzzleId(time.0.div_euclid(DAY.0))
    }

    /// The day's puzzle where the clocks are a zone's.
    pub fn on(time: Time, zone: &Zone) -> PuzzleId {
        PuzzleId::of_day(zone.as_if_utc(time))
    }

    pub fn all_for_practice(game: Preset) -> impl Iterator<Item = PuzzleId> {
        (1..=Puzzle::stored_count(game) as i64 - daily(game))
            .map(move |number| PuzzleId(-number).of_game(game))
    }

    /// The same day's puzzle in another game.
    pub fn of_game(self, game: Preset) -> PuzzleId {
        let index = Puzzle::GAMES.iter().position(|&it| it == game).unwrap_or(0);
        PuzzleId(self.number() + APART * index as i64)
    }

    /// The one that stands for its day in every game.
    pub fn of_any_game(self) -> PuzzleId {
        PuzzleId(self.number())
    }

    pub fn game(self) -> Preset {
        *Puzzle::GAMES.get(((self.0 - self.number()) / APART) as usize).unwrap_or(&Preset::Mancala)
    }

    pub fn number(self) -> i64 {
        (self.0 + APART / 2).rem_euclid(APART) - APART / 2
    }

    /// When its day begins in UTC, if it is a daily one.
    pub fn day(self) -> Option<Time> {
        (self.number() >= 0).then(|| Time(0) + DAY * self.number())
    }

    pub fn previous(self) -> PuzzleId {
        PuzzleId(self.0 - 1)
    }

    pub fn next(self) -> PuzzleId {
        PuzzleId(self.0 + 1)
    }

    /// When the clocks in a zone first reach an hour of its day.
    pub fn at(self, hour: i8, zone: &Zone) -> Option<Time> {
        zone.hour_of(self.day()?.date(), hour)
    }

    /// When it stops being open, if it is a daily one.
    pub fn closes_at(self, zone: &Zone) -> Option<Time> {
        self.day().and(self.next().next().at(0, zone))
    }

    /// A daily one lasts until the end of the next day, since a server's post may come late in its own.
    pub fn is_open(self, today: PuzzleId) -> bool {
        self.day().is_none()
            || [today, today.previous()].map(PuzzleId::number).contains(&self.number())
    }

    /// From 1 to [`GRADES`].
    pub fn grade(self) -> i64 {
        self.index() % GRADES + 1
    }

    pub fn puzzle(self) -> Option<Puzzle> {
        Puzzle::stored(self.game(), self.index() as usize)
    }

    fn index(self) -> i64 {
        let (number, daily) = (self.number(), daily(self.game()));
        if number >= 0 { (number - FIRST_DAY).rem_euclid(daily) } else { daily - 1 - number }
    }
}

/// After so many, a game's daily puzzles begin again. The rest of its file is for practice.
fn daily(game: Preset) -> i64 {
    GRADES * if game == Preset::Mancala { 520 } else { 105 }
}

/// The game whose puzzles go with some rules, if any does.
pub fn game_for(rules: Rules) -> Option<Preset> {
    let preset = rules.preset().map(|it| if it == Preset::Kalah { Preset::Mancala } else { it });
    preset.filter(|it| Puzzle::GAMES.contains(it))
}

/// A server's request to have the daily puzzle posted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzlePost {
    pub channel: ChannelId,
    /// In the server's time zone.
    pub hour: i8,
    /// `None` while it is off.
    pub due_at: Option<Time>,
    /// The latest puzzle that has been owed.
    pub posted: Option<PuzzleId>,
    /// Whether it stopped because the channel would not take it.
    pub was_refused: bool,
}

impl PuzzlePost {
    /// When the first puzzle from a day on that has not been posted is due.
    pub fn due_from(&self, day: PuzzleId, zone: &Zone) -> Option<Time> {
        self.posted.map_or(day, |posted| posted.next().max(day)).at(self.hour, zone)
    }

    /// Turns it on, or follows a new hour or zone. One that was on does not skip today's puzzle.
    pub fn schedule(&mut self, zone: &Zone, now: Time) {
        let today = PuzzleId::on(now, zone);
        let is_running = self.due_at.is_some() && self.posted.is_some();
        self.due_at = match self.due_from(today, zone) {
            Some(gone) if gone <= now && is_running => Some(now),
            Some(gone) if gone <= now => self.due_from(today.next(), zone),
            due_at => due_at,
        };
    }
}
