//! A picture in palette indices: sprites are blended onto it, and it is written out as a PNG.

use std::sync::Arc;

use image::{GrayImage, Luma, RgbaImage};
use png::{DeflateCompression, Filter};

use super::{
    palette::{self, CLEAR, PALETTE},
    wood::Tones,
};

/// A sprite, and where its top left corner goes.
pub struct Piece {
    pub image: Arc<RgbaImage>,
    pub left: i64,
    pub top: i64,
}

impl Piece {
    pub fn centred(image: Arc<RgbaImage>, x: f32, y: f32) -> Piece {
        let corner = |centre: f32, length: u32| (centre - length as f32 / 2.0).round() as i64;
        Piece { left: corner(x, image.width()), top: corner(y, image.height()), image }
    }
}

#[derive(Clone, PartialEq)]
pub struct Canvas(pub GrayImage);

impl Canvas {
    pub fn of(tones: &Tones) -> Canvas {
        Canvas(GrayImage::from_fn(tones.width(), tones.height(), |x, y| {
            let Luma([tone]) = tones[(x, y)];
            Luma([if tone.is_nan() { CLEAR } else { palette::wood_index(tone) }])
        }))
    }

    /// Blends pieces on in order. Only their own pixels are touched, which is what makes it quick.
    pub fn with(mut self, pieces: &[Piece]) -> Canvas {
        let (palette, width) = (&*PALETTE, self.0.width() as usize);
        for Piece { image, left, top } in pieces {
            let lines = self.0.chunks_exact_mut(width).skip((*top).max(0) as usize);
            let rows = image.chunks_exact(image.width() as usize * 4).skip((-top).max(0) as usize);
            for (line, row) in lines.zip(rows) {
                let line = &mut line[((*left).max(0) as usize).min(width)..];
                let row = row.as_chunks().0.iter().skip((-left).max(0) as usize);
                for (index, &[r, g, b, alpha]) in
                    line.iter_mut().zip(row).filter(|(_, pixel)| pixel[3] > 8)
                {
                    let under = palette.colours[usize::from(*index)];
                    let mix = |over: u8, under: u8| {
                        ((u32::from(over) * u32::from(alpha)
                            + u32::from(under) * u32::from(!alpha))
                            / 255) as u8
                    };
                    *index = palette.index_of(match alpha {
                        u8::MAX => [r, g, b],
                        _ => [mix(r, under[0]), mix(g, under[1]), mix(b, under[2])],
                    });
                }
            }
        }
        self
    }

    /// The quickest compression serves most pictures. A busy one is squeezed again, harder, to
    /// keep to a byte for every seven pixels: 60 KB on the default board.
    pub fn png(&self) -> Vec<u8> {
        let quick = self.encode(DeflateCompression::FdeflateUltraFast, Filter::Paeth);
        if quick.len() * 7 <= self.0.len() {
            quick
        } else {
            self.encode(DeflateCompression::Level(3), Filter::NoFilter)
        }
    }

    fn encode(&self, compression: DeflateCompression, filter: Filter) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(64 << 10);
        let mut encoder = png::Encoder::new(&mut bytes, self.0.width(), self.0.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(PALETTE.colours.as_flattened());
        encoder.set_trns(&[0u8][..]);
        encoder.set_deflate_compression(compression);
        encoder.set_filter(filter);
        let written =
            encoder.write_header().and_then(|mut writer| writer.write_image_data(&self.0));
        written.expect("a picture of the stated size can be written to memory");
        bytes
    }
}
