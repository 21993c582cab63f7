//! Togyzkumalak, and Bestemshe: capture even numbers, and claim one bowl across as a tuzdik.

use super::{
    Choices, Column, Event, Finish, Move, Place, Position, Preset, Seat, Setting,
    family::Family,
    finish,
    hand::Hand,
    setting::{Field, Toggle},
};

/// The settings of a game of Togyzkumalak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Togyzkumalak {
    bowls: u8,
    seeds: u8,
    tuzdik: Toggle,
}

/// Why a bowl may not become a tuzdik.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Barred {
    /// The player has one already.
    HasOne,
    /// It is the last bowl of its row.
    LastBowl,
    /// The opponent's tuzdik has the same number.
    SameNumber,
}

impl Togyzkumalak {
    pub(super) const DEFAULT: Togyzkumalak =
        Togyzkumalak { bowls: 9, seeds: 9, tuzdik: Toggle::On };
    pub(super) const BESTEMSHE: Togyzkumalak =
        Togyzkumalak { bowls: 5, seeds: 5, tuzdik: Toggle::Off };

    /// Whether a three makes a tuzdik.
    pub fn has_tuzdik(&self) -> bool {
        self.tuzdik == Toggle::On
    }
}

/// What forbids `owner` a tuzdik in this column, even as their first.
pub(super) fn barred(position: &Position, owner: Seat, column: Column) -> Option<Barred> {
    let step = position.step(owner.other(), column);
    if step + 1 == position.bowls() {
        return Some(Barred::LastBowl);
    }
    let theirs = position.tuzdik(owner.other())?;
    (position.step(owner, theirs) == step).then_some(Barred::SameNumber)
}

impl Family for Togyzkumalak {
    fn namesake(&self) -> Preset {
        Preset::Togyzkumalak
    }

    fn settings(&self) -> &'static [(Setting, Choices)] {
        &[
            (Setting::Bowls, Choices::Between(3, 9)),
            (Setting::Seeds, Choices::Between(1, 12)),
            (Setting::Tuzdik, Choices::Words(&["on", "off"])),
        ]
    }

    fn field(&mut self, setting: Setting) -> Option<&mut dyn Field> {
        match setting {
            Setting::Bowls => Some(&mut self.bowls),
            Setting::Seeds => Some(&mut self.seeds),
            Setting::Tuzdik => Some(&mut self.tuzdik),
            _ => None,
        }
    }

    fn opening(&self) -> Position {
        Position::opening(self.bowls, 0, |_| self.seeds.into())
    }

    fn clauses(&self) -> Vec<&'static str> {
        let tuzdik: &[_] = if self.has_tuzdik() { &["tuzdik-make", "tuzdik-toll"] } else { &[] };
        [&["togyzkumalak-sow", "even-capture"], tuzdik, &["togyzkumalak-finish"]].concat()
    }

    fn numbers_bowls(&self) -> bool {
        true
    }

    fn allows_tuzdik(&self) -> bool {
        self.has_tuzdik()
    }

    /// A tuzdik goes on earning for as long as there are seeds to sow.
    fn promise(&self, position: &Position, seat: Seat) -> i32 {
        let tolls = position.tuzdik(seat).map_or(0, |_| position.in_rows() / 2);
        (2 * position.in_row(seat) + tolls).into()
    }

    fn sow(&self, hand: &mut Hand<impl FnMut(Event)>, mv: Move) -> Seat {
        let (mover, mut last) = (hand.mover, mv.source(hand.mover));
        for _ in 0..hand.lift_leaving_one(last) {
            last = hand.sow(last, 1, |place| matches!(place, Place::Store(_)));
            if let Some(by) = hand.position.tuzdik_owner(last) {
                hand.emit(Event::Tolled { from: last, by });
            }
        }
        match (last, hand.position[last]) {
            (Place::Bowl(row, _), _) if row == mover => {}
            (Place::Bowl(_, column), 3) if self.has_tuzdik() => {
                let has_one = hand.position.tuzdik(mover).map(|_| Barred::HasOne);
                match has_one.or_else(|| barred(hand.position, mover, column)) {
                    Some(why) => hand.emit(Event::NoTuzdik(why)),
                    None => {
                        hand.capture(last);
                        hand.emit(Event::Tuzdik(last));
                    }
                }
            }
            (_, seeds @ 1..) if seeds.is_multiple_of(2) => hand.capture(last),
            _ => {}
        }
        mover.other()
    }

    fn finish(&self, position: &Position, mover: Seat, _: usize) -> Option<Finish> {
        finish::majority(position)
            .or_else(|| (position.in_row(mover) == 0).then_some(Finish::Atsyrau(mover)))
    }

    fn ends_on_repetition(&self) -> bool {
        true
    }
}
