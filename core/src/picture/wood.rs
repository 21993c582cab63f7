//! Carves the empty board: grain, bevelled edges and the hollows.

use image::{ImageBuffer, Luma};

use super::layout::{Layout, Shape, WIDTH, from_edge, side};
use crate::engine::{Position, Seat};

/// How light each pixel of wood is, from 0 to 1; `NaN` where there is none.
pub type Tones = ImageBuffer<Luma<f32>, Vec<f32>>;

/// The board for a position, without its seeds.
pub fn carve(layout: &Layout, position: &Position) -> Tones {
    let mut tones = Tones::from_pixel(WIDTH, layout.height(), Luma([f32::NAN]));
    for strip in &layout.strips {
        let slab = layout.slab(strip);
        let cut = Seat::BOTH.into_iter().find(|&seat| !layout.has_store(strip, seat));
        plane(&mut tones, slab, |x, y| {
            let Some(seat) = cut else { return slab.distance(x, y) };
            // The two halves of a folded board have teeth that would fit together.
            let tooth = (fraction((y - strip.middle).abs() / 38.0) - 0.5).abs() * 26.0 - 6.5;
            slab.distance(x, y).max((x - from_edge(seat, 7.0) - tooth) * side(seat) * 0.8)
        });
    }
    for place in position.places() {
        hollow(&mut tones, layout.hollow(place));
    }
    tones
}

/// A piece of wood with only these hollows.
pub fn tray(height: u32, hollows: &[Shape]) -> Tones {
    let mut tones = Tones::from_pixel(WIDTH, height, Luma([f32::NAN]));
    let shape = Shape::between((0.0, 0.0), (WIDTH as f32, height as f32), 34.0);
    plane(&mut tones, shape, |x, y| shape.distance(x, y));
    hollows.iter().for_each(|&shape| hollow(&mut tones, shape));
    tones
}

/// A bare piece of darker wood.
pub fn plank(height: u32) -> Tones {
    let mut tones = tray(height, &[]);
    tones.iter_mut().for_each(|tone| *tone *= 0.6);
    tones
}

/// Lays grained wood wherever `outline` is negative, with a bevel at its edge. The outline must
/// cross no row more than twice.
fn plane(tones: &mut Tones, bounds: Shape, outline: impl Fn(f32, f32) -> f32) {
    const BEVEL: f32 = 8.0;
    let noise = Noise::new(tones.height());
    let rows = (0..).map(|y| y as f32 + 0.5).zip(tones.chunks_exact_mut(WIDTH as usize));
    for (y, row) in rows.filter(|(y, _)| (y - bounds.y).abs() < bounds.half_height) {
        row.iter_mut().zip(noise.along(y)).for_each(|(tone, noise)| *tone = grain(y, noise));
        // Returns whether a pixel is past the bevel, and so are all up to the far one.
        let is_flat = |(x, tone): (usize, &mut f32)| {
            let (x, distance) = (x as f32 + 0.5, outline(x as f32 + 0.5, y));
            if distance >= 0.0 {
                *tone = f32::NAN;
            } else if distance >= -BEVEL {
                let bevel = (1.0 + distance / BEVEL).powi(2);
                *tone -= bevel * (0.24 * facing_light(&outline, x, y) + 0.05);
            }
            distance < -BEVEL
        };
        let mut pixels = row.iter_mut().enumerate();
        pixels.any(is_flat);
        pixels.rev().any(is_flat);
    }
}

/// Scoops a hollow: in shadow under the lip nearest the light, and lit on the far wall.
fn hollow(tones: &mut Tones, shape: Shape) {
    touch(tones, shape, |x, y, tone| {
        let distance = shape.distance(x, y);
        if distance >= 0.0 {
            return tone;
        }
        let facing = facing_light(|x, y| shape.distance(x, y), x, y);
        let wall = (1.0 + distance / shape.corner).clamp(0.0, 1.0).powi(2);
        0.25 + wall * (0.13 * facing - 0.05)
    });
}

/// From -1 to 1: how squarely a wall that falls towards the inside of `outline` faces the light,
/// which comes from the top left.
fn facing_light(outline: impl Fn(f32, f32) -> f32, x: f32, y: f32) -> f32 {
    outline(x + 0.25, y + 0.43) - outline(x - 0.25, y - 0.43)
}

/// Reworks the tone of each pixel in and just around a shape.
fn touch(tones: &mut Tones, shape: Shape, rework: impl Fn(f32, f32, f32) -> f32) {
    let span = |centre: f32, half: f32, limit: u32| {
        (centre - half - 5.0) as u32..limit.min((centre + half + 5.0) as u32)
    };
    for y in span(shape.y, shape.half_height, tones.height()) {
        for x in span(shape.x, shape.half_width, tones.width()) {
            let Luma([tone]) = &mut tones[(x, y)];
            *tone = rework(x as f32 + 0.5, y as f32 + 0.5, *tone);
        }
    }
}

/// Growth rings that wander along the board. Streaks that run with the rows also compress well.
fn grain(y: f32, noise: f32) -> f32 {
    let ring = fraction(y / 29.0 + 2.2 * noise);
    let late_wood = ring.powi(3) * ((1.0 - ring) * 7.0).min(1.0);
    0.46 - 0.07 * late_wood
}

/// Of a number that is not negative. `f32::fract` is a call to the C library on most targets.
fn fraction(number: f32) -> f32 {
    number - number as i32 as f32
}

/// Smooth noise from 0 to 1, held as its value at each pixel of the lines between rows of cells.
struct Noise(Vec<Vec<f32>>);

impl Noise {
    const CELL: (f32, f32) = (640.0, 90.0);

    fn new(height: u32) -> Noise {
        let corner = |x: u64, y: u64| fastrand::Rng::with_seed(x * 7919 + y * 104_729).f32();
        let line = |y| {
            let across = (0..WIDTH).map(|x| (x as f32 + 0.5) / Noise::CELL.0);
            across
                .map(|x| blend(corner(x as u64, y), corner(x as u64 + 1, y), fraction(x)))
                .collect()
        };
        Noise((0..(height as f32 / Noise::CELL.1) as u64 + 2).map(line).collect())
    }

    /// Its value at each pixel of a row.
    fn along(&self, y: f32) -> impl Iterator<Item = f32> {
        let (above, part) = ((y / Noise::CELL.1) as usize, fraction(y / Noise::CELL.1));
        self.0[above].iter().zip(&self.0[above + 1]).map(move |(&from, &to)| blend(from, to, part))
    }
}

fn blend(from: f32, to: f32, part: f32) -> f32 {
    from + (to - from) * part * part * (3.0 - 2.0 * part)
}
