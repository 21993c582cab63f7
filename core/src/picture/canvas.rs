//! A picture in palette indices: stamps are pressed onto it, and it is written out as a PNG.

use std::sync::Arc;

use image::{GrayImage, Rgba, RgbaImage};
use png::{DeflateCompression, Filter};

use super::{
    palette::{self, CLEAR, Colour, PALETTE},
    wood::Tones,
};

/// A sprite in palette indices, and where its top left corner goes.
pub struct Piece {
    pub stamp: Arc<GrayImage>,
    pub left: i64,
    pub top: i64,
}

impl Piece {
    pub fn centred(stamp: Arc<GrayImage>, x: f32, y: f32) -> Piece {
        let corner = |centre: f32, length: u32| (centre - length as f32 / 2.0).round() as i64;
        Piece { left: corner(x, stamp.width()), top: corner(y, stamp.height()), stamp }
    }
}

/// A sprite with its soft edges blended into the `ground` that it usually lies on. It is then the
/// same bytes wherever it goes, which is quick to draw and compresses well.
pub fn stamp(sprite: &RgbaImage, ground: Colour) -> GrayImage {
    let index = |&Rgba([r, g, b, alpha]): &Rgba<u8>| match alpha {
        ..40 => CLEAR,
        255 => PALETTE.index_of([r, g, b]),
        _ => PALETTE.index_of(palette::ramp(&[ground, [r, g, b]], f32::from(alpha) / 255.0)),
    };
    let mut stamp = GrayImage::new(sprite.width(), sprite.height());
    stamp
        .iter_mut()
        .zip(sprite.pixels())
        .filter(|(_, pixel)| pixel[3] > 0)
        .for_each(|(to, from)| *to = index(from));
    stamp
}

#[derive(Clone, PartialEq)]
pub struct Canvas(pub GrayImage);

impl Canvas {
    pub fn of(tones: &Tones) -> Canvas {
        let mut image = GrayImage::new(tones.width(), tones.height());
        for (index, &tone) in image.iter_mut().zip(tones.iter()) {
            *index = if tone.is_nan() { CLEAR } else { palette::wood_index(tone) };
        }
        Canvas(image)
    }

    /// Presses pieces on, in order.
    pub fn with(mut self, pieces: &[Piece]) -> Canvas {
        let width = self.0.width() as usize;
        for Piece { stamp, left, top } in pieces {
            let lines = self.0.chunks_exact_mut(width).skip((*top).max(0) as usize);
            let rows = stamp.chunks_exact(stamp.width() as usize).skip((-top).max(0) as usize);
            for (line, row) in lines.zip(rows) {
                let line = &mut line[((*left).max(0) as usize).min(width)..];
                for (under, &over) in
                    line.iter_mut().zip(&row[((-left).max(0) as usize).min(row.len())..])
                {
                    *under = if over == CLEAR { *under } else { over };
                }
            }
        }
        self
    }

    /// Quick compression keeps nearly every default board within its 32 KB. One that is just over
    /// is squeezed again, harder.
    pub fn png(&self) -> Vec<u8> {
        let quick = self.encode(2);
        if (32_001..38_000).contains(&quick.len()) { self.encode(3) } else { quick }
    }

    fn encode(&self, level: u8) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(32 << 10);
        let mut encoder = png::Encoder::new(&mut bytes, self.0.width(), self.0.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(PALETTE.colours.as_flattened());
        encoder.set_trns(&[0u8][..]);
        encoder.set_deflate_compression(DeflateCompression::Level(level));
        encoder.set_filter(Filter::NoFilter);
        let written =
            encoder.write_header().and_then(|mut writer| writer.write_image_data(&self.0));
        written.expect("a picture of the stated size can be written to memory");
        bytes
    }
}
