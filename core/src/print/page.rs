//! A page as a list of marks. Lengths are millimetres from its centre, and y runs upwards.

use tiny_skia::{Path, PathBuilder, Transform};

use super::font;

/// Letter's long side, which is shorter than A4's.
pub const LONG: f32 = 279.4;
/// A4's short side, which is shorter than Letter's.
pub const SHORT: f32 = 210.0;

pub struct Page {
    pub width: f32,
    pub height: f32,
    pub marks: Vec<Mark>,
}

pub enum Mark {
    /// One line, whose baseline starts at the origin of `at`.
    Text {
        text: String,
        size: f32,
        at: Transform,
    },
    Shape(Path, Ink),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Filled,
    Thick,
    Thin,
    Dotted,
    Dashed,
}

impl Page {
    pub fn new(width: f32, height: f32) -> Page {
        Page { width, height, marks: Vec::new() }
    }

    pub fn text(&mut self, text: &str, size: f32, at: Transform) {
        self.marks.push(Mark::Text { text: text.into(), size, at });
    }

    /// A line with its middle at the origin of `at`, in smaller type if it is wider than `room`.
    pub fn centred(&mut self, text: &str, size: f32, room: f32, at: Transform) {
        let width = font::width(text);
        let size = if width * size > room { room / width } else { size };
        self.text(text, size, at.pre_translate(-width * size / 2.0, 0.0));
    }

    pub fn shape(&mut self, ink: Ink, at: Transform, trace: impl FnOnce(&mut PathBuilder)) {
        let mut path = PathBuilder::new();
        trace(&mut path);
        let path = path.finish().and_then(|path| path.transform(at));
        self.marks.extend(path.map(|path| Mark::Shape(path, ink)));
    }

    /// Straight lines from each point to the next.
    pub fn line(&mut self, ink: Ink, at: Transform, points: &[(f32, f32)]) {
        self.shape(ink, at, |path| {
            path.move_to(points[0].0, points[0].1);
            points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
        });
    }
}

/// Adds a quarter of a circle that rounds off `corner` on the way to `end`.
pub fn bend(path: &mut PathBuilder, corner: (f32, f32), end: (f32, f32)) {
    let start = path.last_point().unwrap_or_default();
    // A cubic is nearest to a circle when its handles go this far towards the corner.
    let handle = |from: f32, corner: f32| from + (corner - from) * 0.5523;
    let (x1, y1) = (handle(start.x, corner.0), handle(start.y, corner.1));
    path.cubic_to(x1, y1, handle(end.0, corner.0), handle(end.1, corner.1), end.0, end.1);
}
