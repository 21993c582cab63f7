//! Oware's board in two words.

use super::{board::Board, form::stir};
use crate::engine::{Position, Preset, Seat};

pub const BOWLS: usize = 6;
const SEEDS: usize = 48;
/// A one in each bowl's byte.
const ONES: u64 = 0x0101_0101_0101;
const ROW: u64 = 0xff * ONES;
const STORE: u32 = 56;

/// Each side has a byte for each bowl, from its own left, and its store in the top byte.
#[derive(Clone, Copy, PartialEq)]
pub struct Oware(pub [u64; 2]);

/// For each bowl and its seeds: what sowing them adds to each side, and the last bowl, from 0 to 11.
static SOWINGS: [[([u64; 2], usize); SEEDS + 1]; BOWLS] = {
    let mut sowings = [[([0; 2], 0); SEEDS + 1]; BOWLS];
    let mut from = 0;
    while from < BOWLS {
        let (mut sown, mut last, mut seeds) = ([0; 2], from, 0);
        while seeds < SEEDS {
            last = (last + 1) % (2 * BOWLS);
            if last != from {
                sown[last / BOWLS] += 1 << (8 * (last % BOWLS));
                seeds += 1;
                sowings[from][seeds] = (sown, last);
            }
        }
        from += 1;
    }
    sowings
};

/// A side's running totals, in the bytes of its bowls.
pub fn totals(side: u64) -> [u8; 8] {
    side.wrapping_mul(ONES).to_le_bytes()
}

impl Oware {
    /// Every board from which a move leads here without a capture, among a few from which none does.
    pub fn sources(self) -> impl Iterator<Item = Oware> {
        let [other, own] = self.0;
        let unsow = move |bowl: usize, seeds: usize| {
            let (sown, _) = SOWINGS[bowl][seeds];
            let (own, other) = (own.wrapping_sub(sown[0]), other.wrapping_sub(sown[1]));
            let had_enough = (own | other) & (0x80 * ONES) == 0;
            had_enough.then(|| Oware([own + ((seeds as u64) << (8 * bowl)), other]))
        };
        let emptied = (0..BOWLS).filter(move |&bowl| own.to_le_bytes()[bowl] == 0);
        emptied.flat_map(move |bowl| (1..=SEEDS).map_while(move |seeds| unsow(bowl, seeds)))
    }
}

impl Board for Oware {
    const PRESET: Preset = Preset::Oware;

    fn of(position: &Position, mover: Seat) -> Oware {
        Oware([mover, mover.other()].map(|seat| {
            let bowl = |step| u64::from(position[position.bowl(seat, step)]) << (8 * step);
            (0..BOWLS).map(bowl).sum::<u64>() | u64::from(position.store(seat)) << STORE
        }))
    }

    fn key(self) -> u64 {
        self.0.into_iter().fold(0, stir)
    }

    fn stores(self) -> [i32; 2] {
        self.0.map(|side| (side >> STORE) as i32)
    }

    fn rows(self) -> [i32; 2] {
        self.0.map(|side| totals(side)[BOWLS - 1].into())
    }

    fn playable(self) -> u32 {
        let fewest = if self.0[1] & ROW == 0 { 0x0102_0304_0506 } else { ONES };
        let has_enough = (self.0[0] + 0x80 * ONES - fewest) >> 7 & ONES;
        // This gathers the low bit of each byte.
        (has_enough.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
    }

    #[inline(always)]
    fn after(self, bowl: usize) -> Oware {
        let [own, other] = self.0;
        let (sown, last) = SOWINGS[bowl][usize::from((own >> (8 * bowl)) as u8)];
        let (own, other) = ((own & !(0xff << (8 * bowl))) + sown[0], other + sown[1]);
        let mut prizes = 0;
        for bowl in (0..(last + 1).saturating_sub(BOWLS)).rev() {
            if other >> (8 * bowl) & 0xfe != 2 {
                break;
            }
            prizes |= other & 0xff << (8 * bowl);
        }
        // A move that would take every seed takes none.
        let prizes = if prizes == other & ROW { 0 } else { prizes };
        Oware([other - prizes, own + (u64::from(totals(prizes)[BOWLS - 1]) << STORE)])
    }

    #[inline(always)]
    fn features(self) -> impl Iterator<Item = u8> {
        let [[a, b, c, d, e, f, _, own], [g, h, i, j, k, l, _, other]] =
            self.0.map(u64::to_le_bytes);
        [a, b, c, d, e, f, own, g, h, i, j, k, l, other].into_iter().map(|seeds| seeds.min(25))
    }

    #[inline(always)]
    fn as_oware(self) -> Option<[u64; 2]> {
        Some(self.0)
    }
}
