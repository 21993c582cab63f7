//! Turns a scene into pieces laid on the wood.

use std::sync::{Arc, LazyLock};

use image::{Luma, Rgba, RgbaImage, imageops};
use quick_cache::sync::Cache;

use super::{
    Label, Labels, Scene, Standing,
    canvas::{Canvas, Piece},
    layout::{Layout, Shape, from_edge, out, side, size},
    palette::{self, GOLD, IVORY},
    seeds,
    sprite::{NAME_ROOM, Sprite},
    wood,
};
use crate::engine::{Column, Place, Seat};

/// Carved and lettered boards, by their number of bowls. All twenty together are 12 MB.
static BOARDS: LazyLock<Cache<usize, Arc<Canvas>>> = LazyLock::new(|| Cache::new(20));

impl Scene {
    /// The picture as a PNG, 840 pixels wide.
    pub fn png(&self) -> Vec<u8> {
        self.labelled_png(&Label::english)
    }

    pub(crate) fn labelled_png(&self, labels: Labels) -> Vec<u8> {
        self.canvas(labels).png()
    }

    /// The picture in full colour, drawn from nothing. [`Scene::png`] is many times quicker.
    pub fn rgba(&self) -> RgbaImage {
        let layout = Layout::new(self.position.bowls());
        let tones = wood::carve(&layout, &self.position);
        let mut picture = RgbaImage::from_fn(tones.width(), tones.height(), |x, y| {
            let Luma([tone]) = tones[(x, y)];
            let [r, g, b] = palette::wood(tone);
            Rgba([r, g, b, if tone.is_nan() { 0 } else { 255 }])
        });
        let painter = Painter::new(&layout, &Label::english, |sprite| Arc::new(sprite.draw()));
        for piece in painter.lettering().scene(self).pieces {
            imageops::overlay(&mut picture, &*piece.image, piece.left, piece.top);
        }
        picture
    }

    pub(super) fn canvas(&self, labels: Labels) -> Canvas {
        let layout = Layout::new(self.position.bowls());
        let painter = || Painter::new(&layout, labels, Sprite::cached);
        let Ok(board) = BOARDS.get_or_insert_with(&self.position.bowls(), || {
            let wood = Canvas::of(&wood::carve(&layout, &self.position));
            Ok::<_, std::convert::Infallible>(Arc::new(wood.with(&painter().lettering().pieces)))
        });
        Canvas::clone(&board).with(&painter().scene(self).pieces)
    }
}

struct Painter<'a> {
    layout: &'a Layout,
    labels: Labels<'a>,
    draw: fn(Sprite) -> Arc<RgbaImage>,
    pieces: Vec<Piece>,
}

impl<'a> Painter<'a> {
    fn new(layout: &'a Layout, labels: Labels<'a>, draw: fn(Sprite) -> Arc<RgbaImage>) -> Self {
        Painter { layout, labels, draw, pieces: Vec::new() }
    }

    fn put(&mut self, sprite: Sprite, x: f32, y: f32) {
        self.pieces.push(Piece::centred((self.draw)(sprite), x, y));
    }

    /// Puts a sprite `inset` from the edge on a seat's side, and returns the inset just past it.
    fn put_from_edge(&mut self, sprite: Sprite, edge: Seat, inset: f32, y: f32) -> f32 {
        let image = (self.draw)(sprite);
        let width = image.width() as f32;
        self.pieces.push(Piece::centred(image, from_edge(edge, inset + width / 2.0), y));
        inset + width
    }

    /// What is the same in every picture of this board: letters, and arrows along the rows.
    fn lettering(mut self) -> Self {
        let layout = self.layout;
        for strip in &layout.strips {
            for column in strip.columns.clone().filter_map(Column::new) {
                let x = layout.column_x(strip, column.index());
                self.put(Sprite::text(column, size::LETTER, GOLD), x, strip.middle);
            }
            for seat in Seat::BOTH.into_iter().filter(|&seat| layout.has_store(strip, seat)) {
                let inset = if layout.has_store(strip, seat.other()) { 142.0 } else { 30.0 };
                self.put_from_edge(arrow(seat), seat.other(), inset, strip.line(seat, out::NAME));
            }
        }
        self
    }

    /// Where a folded row runs off the end of its strip, says where it goes on.
    fn signs(&mut self, seat: Seat) {
        let layout = self.layout;
        for strip in layout.strips.iter().filter(|strip| !layout.has_store(strip, seat)) {
            let next =
                if seat == Seat::South { strip.columns.end } else { strip.columns.start - 1 };
            let sign = Column::new(next).map(Label::OnTo).map(self.labels).unwrap_or_default();
            let y = strip.line(seat, out::NAME);
            let inset = self.put_from_edge(Sprite::text(sign, size::SMALL, IVORY), seat, 24.0, y);
            self.put_from_edge(arrow(seat), seat, inset + 8.0, y);
        }
    }

    fn scene(mut self, scene: &Scene) -> Self {
        for place in scene.position.places() {
            let count = scene.position[place];
            for (seed, x, y) in seeds::heap(self.layout.hollow(place), count) {
                self.put(Sprite::Seed(seed), x, y);
            }
            let (x, y, size) = self.layout.count(place);
            self.put(Sprite::text(count, size, IVORY), x, y);
        }
        for seat in Seat::BOTH {
            self.signs(seat);
            self.name(scene, seat);
            if let Some(label) = &scene.store_label {
                let store = self.layout.hollow(Place::Store(seat));
                self.put(Sprite::Upright(label.clone()), store.x, store.y);
            }
        }
        self.marks(scene);
        self.foot(scene);
        self
    }

    fn name(&mut self, scene: &Scene, seat: Seat) {
        let name = scene.names[seat].as_str().to_owned();
        let tag = match scene.standing {
            Standing::ToMove(mover) if mover == seat => Some(Label::ToMove),
            Standing::Sowing(mover) if mover == seat => Some(Label::Sowing),
            Standing::Won(winner) if winner == seat => Some(Label::Won),
            Standing::Drawn => Some(Label::Drew),
            _ => None,
        };
        let plain =
            Sprite::Text { text: name.clone(), size: size::NAME, colour: IVORY, room: NAME_ROOM };
        let layout = self.layout;
        for strip in &layout.strips {
            let (sprite, edge, inset) = match tag {
                _ if !layout.has_store(strip, seat) => (plain.clone(), seat.other(), 142.0),
                Some(tag) => {
                    (Sprite::Plate { name: name.clone(), tag: (self.labels)(tag) }, seat, 18.0)
                }
                None => (plain.clone(), seat, 32.0),
            };
            self.put_from_edge(sprite, edge, inset, strip.line(seat, out::NAME));
        }
    }

    fn marks(&mut self, Scene { marks, position, .. }: &Scene) {
        let ring = |hollow: Shape, grown: f32, dashed| {
            let [width, height] =
                [hollow.half_width, hollow.half_height].map(|half| (2.0 * (half + grown)) as u16);
            Sprite::Ring { width, height, dashed }
        };
        for place in position.places() {
            let hollow = self.layout.hollow(place);
            let (Place::Bowl(seat, _) | Place::Store(seat)) = place;
            let ended = marks.ended == Some(place);
            if marks.began.contains(&place) {
                self.put(ring(hollow, if ended { -7.0 } else { 0.0 }, true), hollow.x, hollow.y);
            }
            if ended {
                self.put(ring(hollow, 0.0, false), hollow.x, hollow.y);
            }
            if marks.captured.contains(&place) {
                self.put(Sprite::Cross { size: 24 }, hollow.x, hollow.y - side(seat) * 8.0);
            }
            if let Some(&(_, change)) = marks.changes.iter().find(|change| change.0 == place) {
                self.put(
                    Sprite::Badge(change),
                    hollow.x,
                    hollow.y + side(seat) * (hollow.half_height - 13.0),
                );
            }
        }
    }

    /// The key to whichever marks are showing, and the note.
    fn foot(&mut self, scene: &Scene) {
        let (y, marks) = (self.layout.foot(), &scene.marks);
        let words = |text: &str| Sprite::text(text, size::SMALL, IVORY);
        let ring = |dashed| Sprite::Ring { width: 22, height: 22, dashed };
        let mut inset = 30.0;
        let key = [
            (!marks.began.is_empty(), ring(true), Label::Began),
            (marks.ended.is_some(), ring(false), Label::Ended),
            (!marks.captured.is_empty(), Sprite::Cross { size: 14 }, Label::Captured),
        ];
        if let Some(caption) = &scene.caption {
            self.put_from_edge(words(caption), Seat::North, inset, y);
        } else {
            for (_, mark, meaning) in key.into_iter().filter(|entry| entry.0) {
                inset = self.put_from_edge(mark, Seat::North, inset, y) + 4.0;
                inset = self.put_from_edge(words(&(self.labels)(meaning)), Seat::North, inset, y)
                    + 22.0;
            }
        }
        self.put_from_edge(Sprite::text(&scene.note, size::SMALL, GOLD), Seat::South, 30.0, y);
    }
}

fn arrow(seat: Seat) -> Sprite {
    Sprite::Arrow { rightwards: seat == Seat::South }
}
