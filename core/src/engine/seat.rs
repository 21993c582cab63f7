//! The two sides of the board.

use std::ops::{Index, IndexMut};

/// A side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Seat {
    /// The bottom row and the right-hand store. Moves first.
    South,
    /// The top row and the left-hand store.
    North,
}

impl Seat {
    /// Both seats, south first.
    pub const BOTH: [Seat; 2] = [Seat::South, Seat::North];

    /// The seat across the board.
    pub fn other(self) -> Seat {
        match self {
            Seat::South => Seat::North,
            Seat::North => Seat::South,
        }
    }
}

/// One value for each seat, indexed by [`Seat`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct BySeat<T> {
    /// South's value.
    pub south: T,
    /// North's value.
    pub north: T,
}

impl<T> BySeat<T> {
    /// Asks `value` for each seat's value, south first.
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        BySeat { south: value(Seat::South), north: value(Seat::North) }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::South => &self.south,
            Seat::North => &self.north,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::South => &mut self.south,
            Seat::North => &mut self.north,
        }
    }
}
