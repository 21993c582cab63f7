//! A trained eye: a network with one hidden layer, which guesses what counting seeds leaves out.

use std::sync::LazyLock;

use super::SEED;
use crate::engine::{Game, Preset};

/// The games that have a network. The solver has no need of one.
pub const TRAINED: [(Preset, &[u8]); 7] = [
    (Preset::Ayoayo, include_bytes!("weights/ayoayo.bin")),
    (Preset::Azigo, include_bytes!("weights/azigo.bin")),
    (Preset::Bestemshe, include_bytes!("weights/bestemshe.bin")),
    (Preset::Long, include_bytes!("weights/long.bin")),
    (Preset::Mangala, include_bytes!("weights/mangala.bin")),
    (Preset::Oware, include_bytes!("weights/oware.bin")),
    (Preset::Togyzkumalak, include_bytes!("weights/togyzkumalak.bin")),
];

/// Hidden units.
pub const UNITS: usize = 32;

/// Its weights are a signed byte each: the output's, then those of each value of each feature.
pub struct Network {
    output: [i16; UNITS],
    inputs: Vec<[[i16; UNITS]; Network::VALUES]>,
}

impl Network {
    /// How many values a feature can have.
    pub const VALUES: usize = 32;
    /// What a weight of 1 is stored as, on the way in and on the way out.
    pub const SCALES: (i16, i16) = (32, 64);

    /// The network that was trained on this game's rules, with as many seeds.
    pub fn of(game: &Game) -> Option<&'static Network> {
        static NETWORKS: LazyLock<[(Preset, Network); TRAINED.len()]> =
            LazyLock::new(|| TRAINED.map(|(preset, weights)| (preset, Network::read(weights))));
        let rules = game.rules();
        let (_, network) = NETWORKS.iter().find(|(preset, _)| preset.rules() == rules)?;
        (game.position().total() == rules.opening().total()).then_some(network)
    }

    pub fn read(bytes: &[u8]) -> Network {
        let widen = |row: &[u8; UNITS]| row.map(|byte| byte.cast_signed().into());
        let rows = Vec::from_iter(bytes.as_chunks().0.iter().map(widen));
        Network { output: rows[0], inputs: rows[1..].as_chunks().0.to_vec() }
    }

    /// What to add to the mover's score.
    #[inline(always)]
    pub fn gain(&self, features: impl Iterator<Item = u8>) -> i32 {
        let mut units = [0_i16; UNITS];
        // A closure here may not be inlined, and then the sums are not vectorised.
        for (weights, value) in self.inputs.iter().zip(features) {
            let weights = &weights[usize::from(value) % Self::VALUES];
            for (unit, weight) in units.iter_mut().zip(weights) {
                *unit += weight;
            }
        }
        let vote = |unit: usize| i32::from(units[unit].max(0)) * i32::from(self.output[unit]);
        (0..UNITS).map(vote).sum::<i32>() / (i32::from(Self::SCALES.0 * Self::SCALES.1) / SEED)
    }
}

/// A bowl as a feature. Of a very full one, it matters roughly how full, and whether it is even.
#[inline(always)]
pub fn heap(seeds: u8) -> u8 {
    seeds.min(24 + (seeds.saturating_sub(24) / 8).min(3) * 2 + seeds % 2)
}
