//! A board that fits in a few words.

use crate::engine::{Position, Preset, Seat};

/// A position as its mover sees it. Pairs give the mover's count first.
pub trait Board: Copy + PartialEq {
    const PRESET: Preset;

    fn of(position: &Position, mover: Seat) -> Self;

    fn key(self) -> u64;

    fn stores(self) -> [i32; 2];

    fn rows(self) -> [i32; 2];

    /// A bit for each bowl that may be played, from the mover's left.
    fn playable(self) -> u32;

    /// The board after a move, as the next mover sees it.
    fn after(self, bowl: usize) -> Self;

    /// As [`Playable::features`](super::form::Playable::features).
    fn features(self) -> impl Iterator<Item = u8>;

    /// Its two words if it is Oware's, which is the one game that has endings.
    fn as_oware(self) -> Option<[u64; 2]> {
        None
    }

    fn margin(self) -> i32 {
        self.stores()[0] - self.stores()[1]
    }

    /// What ending the game now would add to the mover's margin.
    fn sweep(self) -> i32 {
        self.rows()[0] - self.rows()[1]
    }
}

/// The bowls whose bits are set, from the right: those are the likelier moves.
pub fn bowls(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bowl = bits.checked_ilog2()?;
        bits ^= 1 << bowl;
        Some(bowl as usize)
    })
}
