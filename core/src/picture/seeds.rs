//! What a seed looks like, and where each one lies in its hollow.

use image::{Rgba, RgbaImage, imageops};

use super::{
    layout::{self, Shape},
    palette::{self, INK, SEEDS},
};

use crate::engine::Seat;

const TURNS: u8 = 3;
/// Heaps show this many layers; the count beside them says the rest.
const LAYERS: usize = 4;

/// One of the few seeds that every heap is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed {
    colour: usize,
    turn: u8,
    /// Half its length, in pixels.
    size: u8,
}

/// The seeds in a hollow, from the bottom of the heap up. Each one's spot and look depend only
/// on the hollow and its place in the heap, so a new seed never disturbs the others.
pub fn heap(hollow: Shape, count: u16) -> impl Iterator<Item = (Seed, f32, f32)> {
    let size: f32 = match (hollow.half_width, hollow.half_height) {
        (_, ..30.0) => 8.0,
        (..36.0, _) => 10.0,
        (..100.0, _) => 12.0,
        _ => 16.0,
    };
    let (reach_x, reach_y) = (hollow.half_width - size - 1.0, hollow.half_height - size - 3.0);
    let in_a_layer = (reach_x * reach_y / (size * size) * 1.2 + 1.5) as usize;
    let mut rng = fastrand::Rng::with_seed(hollow.x as u64 * 1009 + hollow.y as u64);
    let (spin, first_colour) = (rng.f32() * std::f32::consts::TAU, rng.usize(..SEEDS.len()));
    (0..usize::from(count).min(in_a_layer * LAYERS)).map(move |index| {
        // A sunflower's spiral fills outwards evenly, whatever the count.
        let (layer, step) = ((index / in_a_layer) as f32, (index % in_a_layer) as f32);
        let radius = ((step + 0.45) / in_a_layer as f32).sqrt() * (1.0 - 0.09 * layer);
        let (sin, cos) = (spin + step * 2.399_963 + layer * 1.1).sin_cos();
        let seed = Seed {
            colour: (first_colour + index) % SEEDS.len(),
            turn: rng.u8(..TURNS),
            size: size as u8,
        };
        (seed, hollow.x + cos * radius * reach_x, hollow.y + sin * radius * reach_y)
    })
}

/// The seeds in two columns, from the far end of a bowl towards its owner. An odd one lies alone,
/// in another colour. A very full bowl shows fewer pairs than it has.
pub fn pairs(hollow: Shape, count: u16, side: Seat) -> impl Iterator<Item = (Seed, f32, f32)> {
    const MOST_PAIRS: u16 = 10;
    let shown = count.min(2 * MOST_PAIRS + count % 2);
    let reach = hollow.half_height - 16.0;
    let step = (2.0 * reach / f32::from(shown.div_ceil(2).max(2) - 1)).min(14.0);
    (0..shown).map(move |index| {
        let is_odd = index + 1 == shown && shown % 2 == 1;
        let across = if is_odd { 0.0 } else { f32::from(index % 2) * 22.0 - 11.0 };
        let along = (f32::from(index / 2) * step - reach) * layout::side(side);
        (
            Seed { colour: if is_odd { 2 } else { 1 }, turn: 0, size: 9 },
            hollow.x + across,
            hollow.y + along,
        )
    })
}

impl Seed {
    /// An egg shape lit from the top left, with a shadow.
    pub fn draw(self) -> RgbaImage {
        const FINE: u32 = 3;
        let side = 2 * u32::from(self.size) + 8;
        let (sin, cos) =
            (f32::from(self.turn) * 2.0 * std::f32::consts::PI / f32::from(TURNS) + 0.3).sin_cos();
        // A point's place along and across the seed, where the outline is at distance 1.
        let within = |x: f32, y: f32| {
            let along = x * cos + y * sin;
            (along, (y * cos - x * sin) / (0.76 - 0.09 * along))
        };
        let fine = RgbaImage::from_fn(side * FINE, side * FINE, |x, y| {
            let [x, y] = [x, y].map(|i| {
                ((i as f32 + 0.5) / FINE as f32 - side as f32 / 2.0) / f32::from(self.size)
            });
            let (along, across) = within(x, y);
            let height = (1.0 - along * along - across * across).sqrt();
            if height.is_nan() {
                let (along, across) = within(x - 0.08, y - 0.14);
                let shadow = ((1.16 - along.hypot(across)) / 0.25).clamp(0.0, 1.0);
                return Rgba([INK[0], INK[1], INK[2], (shadow * 190.0) as u8]);
            }
            let (normal_x, normal_y) = (along * cos - across * sin, along * sin + across * cos);
            let lit = (-0.35 * normal_x - 0.5 * normal_y + 0.79 * height).max(0.0);

            let [r, g, b] =
                palette::seed(SEEDS[self.colour], 0.14 + 0.56 * lit + 0.3 * lit.powi(24));
            Rgba([r, g, b, 255])
        });
        imageops::thumbnail(&fine, side, side)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{Naming, Rules},
        picture::layout::Layout,
    };

    #[test]
    fn only_an_odd_number_has_a_seed_alone_in_the_middle() {
        let place = "togyzkumalak".parse::<Rules>().unwrap().opening().places().next().unwrap();
        let hollow = Layout::new(9, Naming::Numbers).hollow(place);
        for count in 0..=162 {
            let alone = pairs(hollow, count, Seat::South).filter(|seed| seed.1 == hollow.x).count();
            assert_eq!(alone, usize::from(count % 2));
            assert!(
                pairs(hollow, count, Seat::North).all(|(_, x, y)| hollow.distance(x, y) < -7.0)
            );
        }
    }

    #[test]
    fn seeds_lie_inside_their_hollow_and_stay_put_when_more_arrive() {
        for bowls in 1..=20 {
            let rules: Rules = format!("mancala bowls={bowls}").parse().unwrap();
            for hollow in rules
                .opening()
                .places()
                .map(|place| Layout::new(bowls, Naming::Columns).hollow(place))
            {
                let (few, many): (Vec<_>, Vec<_>) =
                    (heap(hollow, 12).collect(), heap(hollow, 480).collect());
                assert_eq!(few.len(), 12);
                assert!(many.starts_with(&few));
                assert!(
                    many.iter().all(|&(seed, x, y)| hollow.distance(x, y) <= -f32::from(seed.size))
                );
            }
        }
    }
}
