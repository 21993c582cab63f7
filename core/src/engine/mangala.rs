//! Mangala: one seed stays behind, even numbers are captured, and running out first pays.

use super::{
    Capture, Choices, Event, Finish, Move, Place, Position, Preset, Seat, Setting, family::Family,
    finish, hand::Hand, setting::Field,
};

/// The settings of a game of Mangala.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mangala {
    bowls: u8,
    seeds: u8,
}

impl Mangala {
    pub(super) const DEFAULT: Mangala = Mangala { bowls: 6, seeds: 4 };
}

impl Family for Mangala {
    fn namesake(&self) -> Preset {
        Preset::Mangala
    }

    fn settings(&self) -> &'static [(Setting, Choices)] {
        &[(Setting::Bowls, Choices::Between(3, 20)), (Setting::Seeds, Choices::Between(1, 12))]
    }

    fn field(&mut self, setting: Setting) -> Option<&mut dyn Field> {
        match setting {
            Setting::Bowls => Some(&mut self.bowls),
            Setting::Seeds => Some(&mut self.seeds),
            _ => None,
        }
    }

    fn opening(&self) -> Position {
        Position::opening(self.bowls, 0, |_| self.seeds.into())
    }

    fn clauses(&self) -> Vec<&'static str> {
        let across = Capture::Opposite.clause();
        vec!["mangala-sow", "mancala-go-again", "even-capture", across, "mancala-finish-other"]
    }

    fn promise(&self, position: &Position, seat: Seat) -> i32 {
        8 * i32::from(position.mover() == Some(seat)) - i32::from(position.in_row(seat))
    }

    fn sow(&self, hand: &mut Hand<impl FnMut(Event)>, mv: Move) -> Seat {
        let (mover, from) = (hand.mover, mv.source(hand.mover));
        let seeds = hand.lift_leaving_one(from);
        match hand.sow(from, seeds, |place| place == Place::Store(mover.other())) {
            Place::Store(_) => {
                hand.emit(Event::ExtraTurn);
                return mover;
            }
            last @ Place::Bowl(row, _) if row == mover => {
                hand.capture_across(last, Capture::Opposite)
            }
            last if hand.position[last].is_multiple_of(2) => hand.capture(last),
            _ => {}
        }
        mover.other()
    }

    fn finish(&self, position: &Position, _: Seat, _: usize) -> Option<Finish> {
        finish::empty_row(position)
    }

    fn sweeper(&self, row: Seat) -> Seat {
        row.other()
    }
}
