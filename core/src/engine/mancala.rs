//! The default game and its house rules: sow through your own store, capture from empty bowls.

use super::{
    Choices, Event, Finish, Move, Place, Position, Preset, Seat, Setting,
    family::Family,
    finish,
    hand::Hand,
    setting::{Field, Toggle},
};

/// The settings of a game in the `mancala` family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mancala {
    pub(super) bowls: u8,
    pub(super) seeds: u8,
    pub(super) capture: Capture,
    pub(super) extra_turn: Toggle,
    pub(super) relay: Toggle,
    pub(super) leftovers: Leftovers,
}

/// When a last seed in an empty bowl of the mover's row captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Capture {
    /// Even when the bowl opposite is empty.
    Always,
    /// Only when the bowl opposite holds seeds.
    Opposite,
    /// There are no captures.
    Never,
}

impl Capture {
    pub(super) fn clause(self) -> &'static str {
        match self {
            Capture::Always => "mancala-capture-always",
            Capture::Opposite => "mancala-capture-opposite",
            Capture::Never => "mancala-capture-never",
        }
    }
}

/// Who sweeps the seeds left at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Leftovers {
    /// The player whose row they lie in.
    Owner,
    /// The player who ran out.
    Other,
}

impl Mancala {
    pub(super) const DEFAULT: Mancala = Mancala {
        bowls: 6,
        seeds: 4,
        capture: Capture::Always,
        extra_turn: Toggle::On,
        relay: Toggle::Off,
        leftovers: Leftovers::Owner,
    };

    /// When a last seed captures.
    pub fn capture(&self) -> Capture {
        self.capture
    }

    /// Whether a last seed in the mover's store earns another move.
    pub fn extra_turn(&self) -> bool {
        self.extra_turn == Toggle::On
    }

    /// Whether a last seed that joins others lifts them all and sows on.
    pub fn relay(&self) -> bool {
        self.relay == Toggle::On
    }

    /// Who sweeps at the end.
    pub fn leftovers(&self) -> Leftovers {
        self.leftovers
    }
}

impl Family for Mancala {
    fn namesake(&self) -> Preset {
        Preset::Mancala
    }

    fn settings(&self) -> &'static [(Setting, Choices)] {
        &[
            (Setting::Bowls, Choices::Between(1, 20)),
            (Setting::Seeds, Choices::Between(1, 12)),
            (Setting::Capture, Choices::Words(&["always", "opposite", "never"])),
            (Setting::ExtraTurn, Choices::Words(&["on", "off"])),
            (Setting::Relay, Choices::Words(&["off", "on"])),
            (Setting::Leftovers, Choices::Words(&["owner", "other"])),
        ]
    }

    fn field(&mut self, setting: Setting) -> Option<&mut dyn Field> {
        match setting {
            Setting::Bowls => Some(&mut self.bowls),
            Setting::Seeds => Some(&mut self.seeds),
            Setting::Capture => Some(&mut self.capture),
            Setting::ExtraTurn => Some(&mut self.extra_turn),
            Setting::Relay => Some(&mut self.relay),
            Setting::Leftovers => Some(&mut self.leftovers),
            _ => None,
        }
    }

    fn opening(&self) -> Position {
        Position::opening(self.bowls, 0, |_| self.seeds.into())
    }

    fn clauses(&self) -> Vec<&'static str> {
        let finish = match self.leftovers {
            Leftovers::Owner => "mancala-finish-owner",
            Leftovers::Other => "mancala-finish-other",
        };
        let relay = self.relay().then_some("mancala-relay");
        let again = self.extra_turn().then_some("mancala-go-again");
        let clauses =
            [Some("mancala-sow"), relay, again, Some(self.capture.clause()), Some(finish)];
        clauses.into_iter().flatten().collect()
    }

    fn promise(&self, position: &Position, seat: Seat) -> i32 {
        let each = if self.leftovers == Leftovers::Owner { 2 } else { -1 };
        each * i32::from(position.in_row(seat)) + 8 * i32::from(position.mover() == Some(seat))
    }

    fn sow(&self, hand: &mut Hand<impl FnMut(Event)>, mv: Move) -> Seat {
        let mover = hand.mover;
        let mut last = mv.source(mover);
        loop {
            let seeds = hand.lift_all(last);
            last = hand.sow(last, seeds, |place| place == Place::Store(mover.other()));
            if !self.relay() || last == Place::Store(mover) || hand.position[last] == 1 {
                break;
            }
        }
        if last == Place::Store(mover) && self.extra_turn() {
            hand.emit(Event::ExtraTurn);
            return mover;
        }
        hand.capture_across(last, self.capture);
        mover.other()
    }

    fn finish(&self, position: &Position, _: Seat, _: usize) -> Option<Finish> {
        finish::empty_row(position)
    }

    fn sweeper(&self, row: Seat) -> Seat {
        match self.leftovers() {
            Leftovers::Owner => row,
            Leftovers::Other => row.other(),
        }
    }
}
