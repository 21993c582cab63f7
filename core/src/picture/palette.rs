//! The colours of every picture. A fixed palette keeps a PNG small and lets a GIF reuse it.

use std::sync::{
    LazyLock,
    atomic::{AtomicU8, Ordering::Relaxed},
};

use crate::engine::Seat;

pub type Colour = [u8; 3];

pub const IVORY: Colour = [255, 246, 226];
pub const INK: Colour = [38, 20, 10];
pub const GOLD: Colour = [255, 205, 84];
pub const SKY: Colour = [134, 214, 255];
pub const RED: Colour = [200, 44, 36];
/// Grey-green nickernuts, pale cowries, red beans and amber palm kernels.
pub const SEEDS: [Colour; 4] = [[150, 176, 148], [236, 220, 184], [206, 84, 58], [226, 160, 64]];

pub const CLEAR: u8 = 0;
const WOOD_SHADES: usize = 22;

/// A seat's colour. The two differ in any kind of colour blindness.
pub fn of(seat: Seat) -> Colour {
    match seat {
        Seat::South => GOLD,
        Seat::North => SKY,
    }
}

/// Wood, from deepest shadow at 0 to brightest light at 1.
pub fn wood(tone: f32) -> Colour {
    ramp(&[[20, 10, 5], [72, 38, 19], [128, 74, 37], [182, 122, 66], [232, 186, 124]], tone)
}

/// The palette's index for [`wood`].
pub fn wood_index(tone: f32) -> u8 {
    (1.5 + tone.clamp(0.0, 1.0) * (WOOD_SHADES - 1) as f32) as u8
}

/// A seed of one colour, from shadow at 0 to its highlight at 1.
pub fn seed(colour: Colour, light: f32) -> Colour {
    ramp(
        &[
            ramp(&[INK, colour], 0.2),
            ramp(&[INK, colour], 0.62),
            colour,
            ramp(&[colour, IVORY], 0.85),
        ],
        light,
    )
}

pub fn ramp(stops: &[Colour], along: f32) -> Colour {
    let along = along.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let index = (along as usize).min(stops.len() - 2);
    let (from, to, part) = (stops[index], stops[index + 1], along - index as f32);
    std::array::from_fn(|i| {
        (f32::from(from[i]) * (1.0 - part) + f32::from(to[i]) * part + 0.5) as u8
    })
}

pub struct Palette {
    pub colours: [Colour; 128],
    /// The nearest index for each colour of six bits a channel, found on first use.
    nearest: Vec<AtomicU8>,
}

pub static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let steps = |count: usize| (0..count).map(move |step| step as f32 / (count - 1) as f32);
    let mut colours = vec![[0; 3]];
    colours.extend(steps(WOOD_SHADES).map(wood));
    for colour in SEEDS {
        colours.extend(steps(5).map(|light| seed(colour, light)));
    }
    // The soft edges of text and marks, over what they are drawn on.
    let board = wood(0.42);
    let pairs =
        [IVORY, GOLD, SKY, RED].into_iter().flat_map(|colour| [[colour, board], [colour, INK]]);
    for ends in pairs.chain([[RED, IVORY]]) {
        colours.extend(steps(4).map(|along| ramp(&ends, along)));
    }
    let colours = std::array::from_fn(|index| *colours.get(index).unwrap_or(&INK));
    Palette { colours, nearest: (0..1 << 18).map(|_| AtomicU8::new(CLEAR)).collect() }
});

impl Palette {
    /// The index of the nearest colour; never [`CLEAR`].
    #[inline]
    pub fn index_of(&self, colour: Colour) -> u8 {
        let [r, g, b] = colour.map(|channel| usize::from(channel >> 2));
        let known = &self.nearest[r << 12 | g << 6 | b];
        if known.load(Relaxed) == CLEAR {
            known.store(self.search(colour.map(|channel| channel & !3 | 2)), Relaxed);
        }
        known.load(Relaxed)
    }

    #[cold]
    fn search(&self, colour: Colour) -> u8 {
        let distance = |&index: &u8| -> u32 {
            let channels = self.colours[usize::from(index)].into_iter().zip(colour);
            channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        (1..128).min_by_key(distance).unwrap_or(1)
    }
}
