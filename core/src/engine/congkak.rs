//! Congkak, by the rules of Dakon: relay sowing, and play goes on until both rows are empty.

use super::{
    Capture, Choices, Event, Finish, Mancala, Move, Position, Preset, Seat, Setting,
    family::Family,
    hand::Hand,
    setting::{Field, Toggle},
};

/// The settings of a game of Congkak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Congkak(Mancala);

impl Congkak {
    pub(super) const DEFAULT: Congkak = Congkak(Mancala {
        bowls: 7,
        seeds: 7,
        capture: Capture::Opposite,
        relay: Toggle::On,
        ..Mancala::DEFAULT
    });

    /// When a last seed captures.
    pub fn capture(&self) -> Capture {
        self.0.capture
    }
}

impl Family for Congkak {
    fn namesake(&self) -> Preset {
        Preset::Congkak
    }

    fn settings(&self) -> &'static [(Setting, Choices)] {
        &[
            (Setting::Bowls, Choices::Between(3, 20)),
            (Setting::Seeds, Choices::Between(1, 12)),
            (Setting::Capture, Choices::Words(&["opposite", "always"])),
        ]
    }

    fn field(&mut self, setting: Setting) -> Option<&mut dyn Field> {
        let is_ours = self.settings().iter().any(|known| known.0 == setting);
        self.0.field(setting).filter(|_| is_ours)
    }

    fn opening(&self) -> Position {
        self.0.opening()
    }

    fn clauses(&self) -> Vec<&'static str> {
        let capture = self.capture().clause();
        vec!["mancala-sow", "mancala-relay", "mancala-go-again", capture, "congkak-finish"]
    }

    fn promise(&self, position: &Position, seat: Seat) -> i32 {
        self.0.promise(position, seat)
    }

    fn sow(&self, hand: &mut Hand<impl FnMut(Event)>, mv: Move) -> Seat {
        self.0.sow(hand, mv)
    }

    fn passes(&self, position: &Position, seat: Seat) -> bool {
        position.in_row(seat) == 0 && position.in_row(seat.other()) > 0
    }

    fn finish(&self, position: &Position, _: Seat, _: usize) -> Option<Finish> {
        (position.in_rows() == 0).then_some(Finish::EmptyBoard)
    }
}
