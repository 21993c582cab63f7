//! The small pieces that are laid on the wood. Each is drawn once and kept in a bounded cache.

use std::sync::{Arc, LazyLock};

use image::{GrayImage, Rgba, RgbaImage, imageops};
use quick_cache::{Weighter, sync::Cache};
use tiny_skia::{
    FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, StrokeDash, Transform,
};

use super::{
    canvas,
    layout::size,
    palette::{self, Colour, INK, IVORY, RED},
    seeds::Seed,
    text,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Seed(Seed),
    /// Text, cut to fit a width.
    Text {
        text: String,
        size: u8,
        colour: Colour,
        room: u16,
    },
    /// A player's name, with a word after it, on a plate.
    Plate {
        name: String,
        tag: String,
        colour: Colour,
    },
    /// Words on a plate that reads upwards.
    Upright(String),
    /// Words that point something out: a capture, or a mistake on a chart.
    Flag(String),
    /// Words on a small plate: a move's place in its turn, or a sign at a fold.
    Sign(String, Colour),
    Ring {
        width: u16,
        height: u16,
        weight: u8,
        colour: Colour,
    },
    /// A lid for a bowl, in its owner's colour.
    Tuzdik {
        width: u16,
        height: u16,
        colour: Colour,
    },
    Arrow {
        rightwards: bool,
        colour: Colour,
    },
    /// A straight piece of a trail, or a step of a podium.
    Block {
        width: u16,
        height: u16,
        colour: Colour,
    },
    /// Over the winner's heap.
    Crown(Colour),
    /// A trail's start, and its end.
    Dot,
    Head(Heading),
    /// Lines through points, on a sheet of the given width and height.
    Lines {
        lines: Vec<Vec<(u16, u16)>>,
        sheet: (u16, u16),
        weight: u8,
        colour: Colour,
        dashed: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    Right,
    Down,
    Left,
    Up,
}

/// The widest that a name is drawn.
pub const NAME_ROOM: u16 = 390;
const CACHE_BYTES: u64 = 4 << 20;

#[derive(Clone)]
struct Bytes;

impl Weighter<Sprite, Arc<GrayImage>> for Bytes {
    fn weight(&self, _: &Sprite, image: &Arc<GrayImage>) -> u64 {
        image.len() as u64
    }
}

static DRAWN: LazyLock<Cache<Sprite, Arc<GrayImage>, Bytes>> =
    LazyLock::new(|| Cache::with_weighter(400, CACHE_BYTES, Bytes));

impl Sprite {
    /// The same, pointing the other way if it points along a row.
    pub fn mirrored(self) -> Sprite {
        match self {
            Sprite::Arrow { rightwards, colour } => {
                Sprite::Arrow { rightwards: !rightwards, colour }
            }
            Sprite::Head(Heading::Left) => Sprite::Head(Heading::Right),
            Sprite::Head(Heading::Right) => Sprite::Head(Heading::Left),
            other => other,
        }
    }

    pub fn text(text: impl ToString, size: u8, colour: Colour) -> Sprite {
        Sprite::Text { text: text.to_string(), size, colour, room: 780 }
    }

    pub fn cached(self) -> Arc<GrayImage> {
        DRAWN.get(&self).unwrap_or_else(|| {
            let image = Arc::new(self.stamp());
            DRAWN.insert(self, image.clone());
            image
        })
    }

    pub fn stamp(&self) -> GrayImage {
        canvas::stamp(
            &self.draw(),
            palette::wood(if matches!(self, Sprite::Seed(_)) { 0.22 } else { 0.42 }),
        )
    }

    fn draw(&self) -> RgbaImage {
        match *self {
            Sprite::Seed(seed) => seed.draw(),
            Sprite::Text { ref text, size, colour, room } => {
                let text = text::fitted(text, size, room.into());
                let mut sheet = Sheet::new(text::width(&text, size) + 6.0, f32::from(size) * 1.6);
                sheet.write(&text, size, (3.0, 0.0), colour);
                sheet.0
            }
            Sprite::Plate { ref name, ref tag, colour } => {
                let name = text::fitted(name, size::NAME, NAME_ROOM.into());
                let tag_starts = 30.0 + text::width(&name, size::NAME);
                let mut sheet =
                    Sheet::pill(tag_starts + text::width(tag, size::SMALL) + 18.0, 48.0, colour);
                sheet.write(&name, size::NAME, (17.0, 0.0), INK);
                sheet.write(tag, size::SMALL, (tag_starts, 2.0), INK);
                sheet.0
            }
            Sprite::Upright(ref text) => imageops::rotate270(&Sheet::label(text, IVORY, INK)),
            Sprite::Flag(ref text) => Sheet::label(text, RED, IVORY),
            Sprite::Sign(ref text, colour) => Sheet::label(text, colour, INK),
            Sprite::Ring { width, height, weight, colour } => {
                let (width, height) = (f32::from(width), f32::from(height));
                let mut sheet = Sheet::new(width + 8.0, height + 8.0);
                sheet.stroke(stadium((4.0, 4.0), width, height), weight.into(), colour);
                sheet.0
            }
            Sprite::Tuzdik { width, height, colour } => {
                let (width, height) = (f32::from(width), f32::from(height));
                let (mut sheet, x, y) =
                    (Sheet::pill(width, height, colour), width / 2.0, height / 2.0);
                for lean in [-13.0, 13.0] {
                    sheet.stroke(through([(x - lean, y - 13.0), (x + lean, y + 13.0)]), 7.0, INK);
                }
                sheet.0
            }
            Sprite::Arrow { rightwards, colour } => {
                let mut sheet = Sheet::new(120.0, 32.0);
                sheet.stroke(through([(4.0, 16.0), (114.0, 16.0)]), 6.0, colour);
                sheet.stroke(through([(100.0, 4.0), (115.0, 16.0), (100.0, 28.0)]), 6.0, colour);
                if rightwards { sheet.0 } else { imageops::flip_horizontal(&sheet.0) }
            }
            Sprite::Crown(colour) => {
                let (mut sheet, xs) =
                    (Sheet::new(84.0, 56.0), [12.0, 4.0, 25.0, 42.0, 59.0, 80.0, 72.0, 12.0]);
                let points = xs.into_iter().zip([52.0, 12.0, 30.0, 4.0, 30.0, 12.0, 52.0, 52.0]);
                sheet.stroke(through(points.clone()), 6.0, INK);
                sheet.fill(through(points), colour);
                sheet.0
            }
            Sprite::Dot => Sheet::pill(20.0, 20.0, IVORY).0,
            Sprite::Block { width, height, colour: [r, g, b] } => {
                RgbaImage::from_pixel(width.into(), height.into(), Rgba([r, g, b, 255]))
            }
            Sprite::Head(heading) => {
                let mut sheet = Sheet::new(26.0, 26.0);
                sheet.fill(through([(3.0, 0.0), (23.0, 13.0), (3.0, 26.0)]), IVORY);
                (0..heading as u8).fold(sheet.0, |head, _| imageops::rotate90(&head))
            }
            Sprite::Lines { ref lines, sheet: (width, height), weight, colour, dashed } => {
                let mut sheet = Sheet::new(width.into(), height.into());
                let mut path = PathBuilder::new();
                let line = |points: &Vec<(u16, u16)>| {
                    through(points.iter().map(|&(x, y)| (x.into(), y.into())))
                };
                lines.iter().filter_map(line).for_each(|line| path.push_path(&line));
                sheet.stroke(dash(path.finish(), dashed.then_some(18.0)), weight.into(), colour);
                sheet.0
            }
        }
    }
}

/// A sprite in the making.
struct Sheet(RgbaImage);

impl Sheet {
    fn new(width: f32, height: f32) -> Sheet {
        Sheet(RgbaImage::new(width.ceil() as u32, height.ceil() as u32))
    }

    fn pill(width: f32, height: f32, colour: Colour) -> Sheet {
        let mut sheet = Sheet::new(width, height);
        sheet.fill(stadium((0.0, 0.0), width, height), INK);
        sheet.fill(stadium((1.5, 1.5), width - 3.0, height - 3.0), colour);
        sheet
    }

    fn label(text: &str, plate: Colour, ink: Colour) -> RgbaImage {
        let mut sheet = Sheet::pill(text::width(text, size::SMALL) + 18.0, 33.0, plate);
        sheet.write(text, size::SMALL, (9.0, -1.0), ink);
        sheet.0
    }

    /// Writes from `x`, with capitals centred `drop` below the sheet's middle.
    fn write(&mut self, text: &str, size: u8, (x, drop): (f32, f32), colour: Colour) {
        let baseline = (self.0.height() as f32 / 2.0 + f32::from(size) * 0.357 + drop).round();
        self.fill(text::outline(text, size, (x, baseline)), colour);
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Colour) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.fill(path.and_then(|path| path.stroke(&stroke, 1.0)), colour);
    }

    fn fill(&mut self, path: Option<Path>, [r, g, b]: Colour) {
        let (Some(path), Some(mut mask)) = (path, Mask::new(self.0.width(), self.0.height()))
        else {
            return;
        };
        mask.fill_path(&path, FillRule::Winding, true, Transform::identity());
        for (pixel, &cover) in self.0.pixels_mut().zip(mask.data()) {
            // Blending is slow, and only the edges of a shape need it.
            match (cover, pixel[3]) {
                (0, _) => {}
                (u8::MAX, _) | (_, 0) => *pixel = Rgba([r, g, b, cover]),
                _ => image::Pixel::blend(pixel, &Rgba([r, g, b, cover])),
            }
        }
    }
}

/// Breaks a path into dashes, one every `step`, if there is a step.
fn dash(path: Option<Path>, step: Option<f32>) -> Option<Path> {
    let Some(step) = step else { return path };
    path?.dash(&StrokeDash::new(vec![step * 0.42, step * 0.58], 0.0)?, 1.0)
}

fn through(points: impl IntoIterator<Item = (f32, f32)>) -> Option<Path> {
    let (mut path, mut points) = (PathBuilder::new(), points.into_iter());
    let (x, y) = points.next()?;
    path.move_to(x, y);
    points.for_each(|(x, y)| path.line_to(x, y));
    path.finish()
}

/// A box whose shorter sides are half circles.
fn stadium((left, top): (f32, f32), width: f32, height: f32) -> Option<Path> {
    let radius = width.min(height) / 2.0;
    through((0..=64).map(|step| {
        let (sin, cos) = ((step as f32 + 0.5) * std::f32::consts::TAU / 64.0).sin_cos();
        let along = |length: f32, turn: f32| {
            length / 2.0 + (length / 2.0 - radius).copysign(turn) + radius * turn
        };
        (left + along(width, cos), top + along(height, sin))
    }))
}
