//! The first three places of a tournament, on a plank.

use std::sync::Arc;

use super::{
    Name,
    canvas::{Canvas, Piece},
    layout::{WIDTH, size},
    palette::{GOLD, INK, IVORY, SEEDS},
    sprite::Sprite,
    wood,
};

const HEIGHT: u32 = 480;
const FLOOR: f32 = HEIGHT as f32 - 28.0;
const STEP_WIDTH: u16 = 244;

/// A tournament's first three places.
pub struct Podium {
    /// The tournament's name.
    pub title: Name,
    /// Up to three, the best first: a place, who has it, and their score.
    pub steps: Vec<(i64, Name, String)>,
}

impl Podium {
    /// The podium as a PNG, 840 pixels wide.
    pub fn png(&self) -> Vec<u8> {
        let (middle, mut pieces) = (WIDTH as f32 / 2.0, Vec::new());
        let mut put =
            |sprite: Sprite, x, y| pieces.push(Piece::centred(Arc::new(sprite.stamp()), x, y));
        let fitted = |text: &str, size, colour| Sprite::Text {
            text: text.into(),
            size,
            colour,
            room: STEP_WIDTH,
        };
        put(
            Sprite::Text { text: self.title.as_str().into(), size: 42, colour: GOLD, room: 720 },
            middle,
            56.0,
        );
        for ((place, name, score), side) in self.steps.iter().zip([0.0, -1.0, 1.0]) {
            let (height, colour) = match place {
                1 => (270, GOLD),
                2 => (200, IVORY),
                _ => (140, SEEDS[3]),
            };
            let (x, top) = (middle + side * f32::from(STEP_WIDTH + 10), FLOOR - f32::from(height));
            put(Sprite::Block { width: STEP_WIDTH, height, colour }, x, top.midpoint(FLOOR));
            put(fitted(name.as_str(), size::NAME, IVORY), x, top - 32.0);
            put(fitted(&place.to_string(), 64, INK), x, top + 48.0);
            put(fitted(score, size::SMALL, INK), x, top + 108.0);
        }
        Canvas::of(&wood::plank(HEIGHT)).with(&pieces).png()
    }
}
