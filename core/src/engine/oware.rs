//! Oware, in its abapa form: sow past the stores, capture twos and threes, never starve a row.

use super::{
    Choices, Event, Finish, IllegalMove, Move, Place, Position, Preset, Seat, Setting,
    family::{Family, check_bowl},
    finish,
    hand::Hand,
    setting::Field,
};

/// The settings of a game of Oware.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Oware {
    bowls: u8,
    seeds: u8,
}

impl Oware {
    pub(super) const DEFAULT: Oware = Oware { bowls: 6, seeds: 4 };
}

impl Family for Oware {
    fn namesake(&self) -> Preset {
        Preset::Oware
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
        vec!["oware-sow", "oware-capture", "oware-spare", "oware-feed", "oware-finish"]
    }

    fn constraint(&self, position: &Position, mover: Seat) -> Option<IllegalMove> {
        (position.in_row(mover.other()) == 0).then_some(IllegalMove::MustFeed)
    }

    fn check(&self, position: &Position, mover: Seat, mv: Move) -> Result<(), IllegalMove> {
        let column = check_bowl(position, mover, mv)?;
        let reach = position.step(mover, column) + usize::from(position[mv.source(mover)]);
        self.constraint(position, mover).filter(|_| reach < position.bowls()).map_or(Ok(()), Err)
    }

    fn sow(&self, hand: &mut Hand<impl FnMut(Event)>, mv: Move) -> Seat {
        let (from, opponent) = (mv.source(hand.mover), hand.mover.other());
        let seeds = hand.lift_all(from);
        let last = hand.sow(from, seeds, |place| place == from || matches!(place, Place::Store(_)));
        if let Place::Bowl(row, column) = last
            && row == opponent
        {
            let sown = *hand.position;
            let backwards = (0..=sown.step(row, column)).rev().map(|step| sown.bowl(row, step));
            let prizes = backwards.take_while(|&bowl| matches!(sown[bowl], 2 | 3));
            match prizes.clone().map(|bowl| sown[bowl]).sum() {
                seeds if seeds == sown.in_row(row) => hand.emit(Event::Spared { seeds }),
                _ => prizes.for_each(|bowl| hand.capture(bowl)),
            }
        }
        opponent
    }

    fn finish(&self, position: &Position, mover: Seat, _: usize) -> Option<Finish> {
        finish::majority(position).or_else(|| finish::stuck(self, position, mover))
    }

    fn ends_on_repetition(&self) -> bool {
        true
    }
}
