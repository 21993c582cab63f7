//! The fast form, as the prover sees it. A property test ties it to the engine.

use std::sync::atomic::AtomicI8;

use super::{
    endings::Known,
    form::{Branch, Provable, SEED},
    scout::INFINITY,
    sowing::{Row, Rows, Sowing},
};
use crate::engine::{Position, Seat};

pub struct Packed<'a> {
    pub sowing: &'a Sowing,
    pub endings: Known<'a>,
    pub salt: u64,
}

impl Provable for Packed<'_> {
    type Board = Rows;

    fn board(&self, position: &Position, mover: Seat) -> Rows {
        let byte = |seat, step| {
            u64::from(position[position.bowl(seat, step)]) << (8 * (self.sowing.first + step))
        };
        let row = |seat| Row((0..position.bowls()).map(|step| byte(seat, step)).sum());
        Rows { own: row(mover), other: row(mover.other()) }
    }

    #[inline(always)]
    fn steps(&self, rows: Rows) -> impl Iterator<Item = Branch<Rows>> {
        rows.own.playable().map(move |bowl| self.sowing.step(rows, bowl))
    }

    #[inline(always)]
    fn key(&self, Rows { own, other }: Rows) -> u64 {
        let stir = |bits: u64| {
            let bits = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (bits ^ bits >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
        };
        stir(stir(own.0 ^ self.salt).rotate_left(29) ^ other.0)
    }

    #[inline(always)]
    fn outlook(&self, rows: Rows) -> i32 {
        self.sowing.outlook(rows)
    }

    #[inline(always)]
    fn scout(&self, step: &Branch<Rows>, seeds: i32, rival: Option<i32>) -> Option<i32> {
        let depth = ((seeds - 25) * 3 / 4).min(14);
        (depth > 0).then(|| {
            self.sowing.score(
                step,
                depth + 2,
                rival.map_or(-INFINITY, |rival| rival - SEED),
                INFINITY,
            )
        })
    }

    /// Where captures need nothing opposite, the bowl nearest the store always banks a seed.
    fn floor(&self, seeds: i32) -> i32 {
        if seeds > 0 && self.sowing.fewest_captured == 0 { 2 - seeds } else { -seeds }
    }

    #[inline(always)]
    fn ending(&self, step: &Branch<Rows>) -> Option<&AtomicI8> {
        self.endings.get(step.board, step.seeds)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::{
        engine::Rules,
        search::{
            Limit,
            proof::{endings::Endings, form::Plain},
        },
    };

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

        #[test]
        fn the_packed_form_moves_as_the_engine_does(
            bowls in 1..=6usize,
            counts in prop::collection::vec(prop_oneof![3 => 0..3u16, 2 => 0..8u16, 1 => 0..40u16], 12),
            settings in "capture=(always|opposite|never) extra-turn=(on|off) leftovers=(owner|other)",
            seat in "south|north",
        ) {
            let row = |from: usize| counts[from..from + bowls].iter().map(u16::to_string).collect::<Vec<_>>().join(",");
            let position: Position = format!("{}/{} 0/0 {seat}", row(0), row(6)).parse().unwrap();
            let rules: Rules = format!("bowls={bowls} {settings}").parse().unwrap();
            let (Rules::Parts(mancala), mover) = (rules, seat.parse().unwrap()) else { unreachable!() };
            prop_assume!(position.total() <= 127 && Seat::BOTH.iter().all(|&seat| position.in_row(seat) > 0));

            let (sowing, endings) = (Sowing::new(mancala, &position).unwrap(), Endings::new(bowls, 0));
            let packed = Packed { sowing: &sowing, endings: endings.up_to(0, &sowing, 1, &Limit::none()), salt: 0 };
            let plain = Plain { rules, salt: 0 };
            let repack = |Branch { board: (after, next), bowl, again, gain, seeds }| Branch { board: packed.board(&after, next), bowl, again, gain, seeds };
            let expected: Vec<_> = plain.steps((position, mover)).map(repack).collect();
            prop_assert_eq!(packed.steps(packed.board(&position, mover)).collect::<Vec<_>>(), expected);
        }
    }
}
