//! Ayoayo: relay sowing past the stores, captures from an empty bowl, and a duty to feed.

use super::{
    Capture, Choices, Event, Finish, IllegalMove, Move, Place, Position, Preset, Seat, Setting,
    family::{Family, check_bowl},
    finish,
    hand::Hand,
    setting::Field,
};

/// Some relays never end. The longest known that does has 278 laps.
const MOST_LAPS: usize = 500;

/// The settings of a game of Ayoayo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ayoayo {
    bowls: u8,
    seeds: u8,
}

impl Ayoayo {
    pub(super) const DEFAULT: Ayoayo = Ayoayo { bowls: 6, seeds: 4 };
}

impl Family for Ayoayo {
    fn namesake(&self) -> Preset {
        Preset::Ayoayo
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
        vec!["oware-sow", "mancala-relay", across, "ayoayo-feed", "ayoayo-laps", "oware-finish"]
    }

    fn constraint(&self, position: &Position, mover: Seat) -> Option<IllegalMove> {
        (position.in_row(mover.other()) == 0).then_some(IllegalMove::MustLeaveSeed)
    }

    fn check(&self, position: &Position, mover: Seat, mv: Move) -> Result<(), IllegalMove> {
        check_bowl(position, mover, mv)?;
        let Some(constraint) = self.constraint(position, mover) else { return Ok(()) };
        let mut after = *position;
        self.sow(&mut Hand { position: &mut after, mover, watcher: |_| {} }, mv);
        if after.in_row(mover.other()) == 0 { Err(constraint) } else { Ok(()) }
    }

    fn sow(&self, hand: &mut Hand<impl FnMut(Event)>, mv: Move) -> Seat {
        let mut from = mv.source(hand.mover);
        for _ in 0..MOST_LAPS {
            let seeds = hand.lift_all(from);
            from = hand.sow(from, seeds, |place| place == from || matches!(place, Place::Store(_)));
            if hand.position[from] == 1 {
                hand.capture_across(from, Capture::Opposite);
                return hand.mover.other();
            }
        }
        hand.emit(Event::CutShort);
        hand.mover.other()
    }

    fn finish(&self, position: &Position, mover: Seat, _: usize) -> Option<Finish> {
        finish::majority(position).or_else(|| finish::stuck(self, position, mover))
    }

    fn ends_on_repetition(&self) -> bool {
        true
    }
}
