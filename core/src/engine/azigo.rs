//! Azigo, as recorded at Aro Chuku: sow round your own row, capture ones, threes and fives.

use super::{
    Choices, Event, Finish, IllegalMove, Move, Position, Seat, Setting,
    family::{Family, check_bowl},
    hand::Hand,
    setting::Field,
};

/// The settings of a game of Azigo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Azigo {
    bowls: u8,
    moves: u8,
}

impl Azigo {
    pub(super) const DEFAULT: Azigo = Azigo { bowls: 20, moves: 60 };

    pub(super) const SETTINGS: &[(Setting, Choices)] =
        &[(Setting::Bowls, Choices::Even(8, 20)), (Setting::Moves, Choices::Between(10, 200))];

    pub(super) fn part(&mut self, setting: Setting) -> Option<&mut dyn Field> {
        match setting {
            Setting::Bowls => Some(&mut self.bowls),
            Setting::Moves => Some(&mut self.moves),
            _ => None,
        }
    }

    /// How many moves each player makes before the seeds are counted.
    pub fn moves(&self) -> usize {
        self.moves.into()
    }

    /// How many bowls in each row start with five seeds.
    pub fn full_bowls(&self) -> usize {
        usize::from(self.bowls) / 2 - 3
    }
}

impl Family for Azigo {
    fn opening(&self) -> Position {
        let full = self.full_bowls();
        Position::opening(
            self.bowls,
            10,
            |step| if step < full { 5 } else { (step == full).into() },
        )
    }

    fn score(&self, position: &Position, seat: Seat) -> u16 {
        position.store(seat) + position.in_row(seat)
    }

    /// Seeds in the row count at the end, but can still be captured.
    fn promise(&self, position: &Position, seat: Seat) -> i32 {
        7 * i32::from(position.in_row(seat))
    }

    fn check(&self, position: &Position, mover: Seat, mv: Move) -> Result<(), IllegalMove> {
        match (mv, position.store(mover)) {
            (Move::Bowl(_), _) => check_bowl(position, mover, mv).map(drop),
            (Move::Reserve(_), 0) => Err(IllegalMove::EmptyReserve),
            (Move::Reserve(seeds), held) if (1..=held).contains(&seeds) => Ok(()),
            (Move::Reserve(_), held) => Err(IllegalMove::ReserveHolds(held)),
        }
    }

    fn sow(&self, hand: &mut Hand<impl FnMut(Event)>, mv: Move) -> Seat {
        let (mover, bowls) = (hand.mover, hand.position.bowls());
        let from = mv.source(mover);
        let (seeds, mut step) = match mv {
            Move::Bowl(column) => (hand.lift_leaving_one(from), hand.position.step(mover, column)),
            Move::Reserve(seeds) => (hand.lift(from, seeds), bowls - 1),
        };
        for _ in 0..seeds {
            step = if step + 1 == bowls { 0 } else { step + 1 };
            hand.emit(Event::Dropped { into: hand.position.bowl(mover, step) });
        }
        // The rows run opposite ways, so towards the mover's left is onwards in the other row.
        for facing in bowls - 1 - step.. {
            let target = hand.position.bowl(mover.other(), facing % bowls);
            if !matches!(hand.position[target], 1 | 3 | 5) {
                break;
            }
            hand.capture(target);
        }
        mover.other()
    }

    fn finish(&self, position: &Position, mover: Seat, moves: usize) -> Option<Finish> {
        if self.score(position, mover) == 0 {
            return Some(Finish::NoSeeds(mover));
        }
        (moves >= 2 * self.moves()).then_some(Finish::MoveLimit)
    }
}
